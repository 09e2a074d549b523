import type { PixiSurface } from 'hoofbeat/pixi';
import { Track } from 'hoofbeat/rules';
import type { Input, Keys, Point } from 'hoofbeat/view';
import type { Commit } from '../rules/commit.ts';
import type { Scene } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import { ARROWS, type Choices, HOP_KEYS, nearest, SLIDE_KEYS, squareForKey, stepAim } from './aim.ts';

/** Keeps the aim trail of a 160 s run to 320 samples at most. */
const SAMPLE_GAP_MS = 500;
const LETTER_KEYS = [...new Set([...HOP_KEYS, ...Object.keys(SLIDE_KEYS)])];

/** Turns pointer, touch and keys into an aim and commits. */
export class Controls {
  aim: Square | undefined;
  /** Whether the markers should show their keys. */
  hasKeys = !matchMedia('(pointer: coarse)').matches;
  #input: Input<Commit> | undefined;
  #choices: Choices = { from: 0, form: 'knight', leap: 'knight', legal: [] };
  #pointer: Point | undefined;
  #sampled = { atMs: -Infinity, aim: -1 };
  readonly #readScene: () => Scene;

  constructor(readScene: () => Scene) {
    this.#readScene = readScene;
  }

  /** The legal squares by the key that moves there, while someone with keys is playing. */
  keyed(): Map<Square | undefined, string> {
    const codes = this.#input && this.hasKeys ? LETTER_KEYS : [];
    return new Map(codes.map((code) => [squareForKey(this.#choices, code), code]));
  }

  /** The legal squares move with the knight, so a pointer that rests aims anew. */
  follow(): void {
    const { knight, legal, timeMs } = this.#readScene();
    this.#choices = {
      from: knight.square,
      form: knight.form,
      leap: knight.leap,
      legal: legal.map(({ square }) => square),
    };
    if (this.#pointer) this.aim = nearest(this.#choices.legal, this.#pointer);
    else this.aim = this.#choices.legal.find((square) => square === this.aim);

    const { aim } = this;
    if (aim === undefined || aim === this.#sampled.aim || timeMs < this.#sampled.atMs + SAMPLE_GAP_MS) return;
    this.#sampled = { atMs: timeMs, aim };
    this.#input?.sample(Track.aim, aim);
  }

  listen(surface: PixiSurface, input: Input<Commit>, signal: AbortSignal, onMark: () => void): Keys {
    this.#input = input;
    signal.addEventListener('abort', () => {
      this.#input = this.#pointer = this.aim = undefined;
    });
    this.#listenToPointer(surface, signal);

    const keys: Keys = {};
    const bind = (code: string, act: () => void): void => {
      keys[code] = () => {
        this.hasKeys = true;
        this.follow();
        act();
      };
    };
    for (const code of LETTER_KEYS)
      bind(code, () => {
        this.#pointer = this.aim = undefined;
        this.#commit(squareForKey(this.#choices, code));
      });
    for (const [code, offset] of Object.entries(ARROWS))
      bind(code, () => {
        this.#pointer = undefined;
        this.aim = stepAim(this.#choices.legal, this.aim ?? this.#choices.from, offset) ?? this.aim;
      });
    for (const code of ['Enter', 'NumpadEnter']) bind(code, () => this.#commit(this.aim));
    bind('KeyM', () => {
      input.sample(Track.mark, this.#choices.from);
      onMark();
    });
    return keys;
  }

  #listenToPointer({ element, locate }: PixiSurface, signal: AbortSignal): void {
    const point = (event: PointerEvent): void => {
      this.#pointer = locate(event);
    };
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      point(event);
      this.follow();
      this.#commit(this.aim);
    };
    // A finger that lifts leaves too, so touch shows no aim between presses.
    const leave = (): void => {
      this.#pointer = this.aim = undefined;
    };
    element.addEventListener('pointermove', point, { signal });
    element.addEventListener('pointerdown', press, { signal });
    element.addEventListener('pointerleave', leave, { signal });
  }

  #commit(square: Square | undefined): void {
    if (square !== undefined) this.#input?.commit(square);
  }
}
