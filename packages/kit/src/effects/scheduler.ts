/** Things to do later, on a clock that moves only when it is told to. */
export class Scheduler {
  nowMs = 0;
  /** Soonest first, and in the order of adding at equal times. */
  #tasks: { dueMs: number; run(): void }[] = [];

  after(delayMs: number, run: () => void): void {
    const dueMs = this.nowMs + Math.max(0, delayMs);
    const index = this.#tasks.findLastIndex((task) => task.dueMs <= dueMs);
    this.#tasks.splice(index + 1, 0, { dueMs, run });
  }

  /** Each task sees the clock at its own due time, so what it starts does not drift with the frame rate. */
  advance(elapsedMs: number): void {
    const toMs = this.nowMs + elapsedMs;
    for (let task = this.#tasks[0]; task && task.dueMs <= toMs; task = this.#tasks[0]) {
      this.#tasks.shift();
      this.nowMs = task.dueMs;
      task.run();
    }
    this.nowMs = toMs;
  }

  clear(): void {
    this.nowMs = 0;
    this.#tasks = [];
  }
}
