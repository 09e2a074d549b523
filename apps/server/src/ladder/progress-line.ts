const REDRAW_MS = 100;
const LINES = 10;

/** On standard error: one line that a terminal rewrites, or else a line for each tenth. */
export class ProgressLine {
  readonly #total: number;
  readonly #startedAtMs = performance.now();
  #done = 0;
  #drawnAtMs = 0;

  constructor(total: number) {
    this.#total = total;
    this.#draw();
  }

  get seconds(): number {
    return (performance.now() - this.#startedAtMs) / 1000;
  }

  step(): void {
    const tenthOf = (done: number): number => Math.floor((LINES * done) / this.#total);
    this.#done++;
    if (process.stderr.isTTY) {
      if (performance.now() - this.#drawnAtMs >= REDRAW_MS) this.#draw();
    } else if (tenthOf(this.#done) > tenthOf(this.#done - 1)) console.error(this.#text());
  }

  /** Prints a line that stays. */
  print(line: string): void {
    this.clear();
    console.error(line);
    this.#draw();
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }

  #draw(): void {
    this.#drawnAtMs = performance.now();
    if (process.stderr.isTTY) process.stderr.write(`\r${this.#text()}\x1b[K`);
  }

  #text(): string {
    const left = Math.ceil((this.seconds * (this.#total - this.#done)) / this.#done);
    return `${this.#done} of ${this.#total} runs${left > 0 && this.#done > 0 ? `, about ${left} s to go` : ''}`;
  }
}
