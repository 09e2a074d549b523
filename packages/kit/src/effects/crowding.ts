/** Up to this many sprites in quick succession all show. One item's largest show has about as many. */
const ROOMY = 110;
const HALF_LIFE_MS = 350;
const LEAST_ROOM = 0.1;

/** Keeps count of the effects that have begun lately. */
export class Crowding {
  #load = 0;

  /** 1 while there is room for everything, and less the more crowded the picture is. */
  get room(): number {
    return this.#load > ROOMY ? Math.max(LEAST_ROOM, (ROOMY / this.#load) ** 2) : 1;
  }

  add(sprites: number): void {
    this.#load += sprites;
  }

  advance(elapsedMs: number): void {
    this.#load *= 0.5 ** (elapsedMs / HALF_LIFE_MS);
  }

  clear(): void {
    this.#load = 0;
  }
}
