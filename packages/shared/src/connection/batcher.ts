import { encodeFrame, MAX_FRAME_BYTES, MAX_FRAMES_PER_BATCH, Up, type UpFrame } from '../protocol/frames.ts';
import type { Link } from './link.ts';

/** Less the batch's own head. */
const MOST_BYTES = MAX_FRAME_BYTES - 4;

/** Sends a seat's frames in their order, and several as one where they may wait. Each frame wakes the server. */
export class Batcher {
  readonly #link: Link;
  #held: UpFrame[] = [];
  #heldBytes = 0;

  constructor(link: Link) {
    this.#link = link;
  }

  get holds(): boolean {
    return this.#held.length > 0;
  }

  hold(frame: UpFrame): void {
    const bytes = encodeFrame(frame).length;
    if (this.#heldBytes + bytes > MOST_BYTES || this.#held.length === MAX_FRAMES_PER_BATCH) this.flush();
    if (bytes > MOST_BYTES) {
      this.#link.send(frame);
    } else {
      this.#held.push(frame);
      this.#heldBytes += bytes;
    }
  }

  /** What is held goes with it. */
  send(frame: UpFrame): void {
    if (this.holds) this.sendAsBatch(frame);
    else this.#link.send(frame);
  }

  /** Also by itself, which tells the room that it need not seal so often. */
  sendAsBatch(frame: UpFrame): void {
    this.hold(frame);
    this.flush();
  }

  flush(): void {
    if (this.holds) this.#link.send([Up.batch, ...this.#held]);
    this.drop();
  }

  drop(): void {
    this.#held = [];
    this.#heldBytes = 0;
  }
}
