import { computed } from '@preact/signals-core';
import type { PixiSurface } from 'hoofbeat/pixi';
import { Track } from 'hoofbeat/rules';
import { boundKeys, gamepadInUse, type Handlers, type Input, type Point, stick } from 'hoofbeat/view';
import knight from '../game.ts';
import type { Commit } from '../rules/commit.ts';
import type { Scene } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import { ACTIONS, AIMS, MOVES } from './actions.ts';
import { type Choices, nearest, squareFor, squareToward, stepAim } from './aim.ts';
import { letterOf } from './key-letters.ts';

/** Keeps the aim trail of a 160 s run to 320 samples at most. */
const SAMPLE_GAP_MS = 500;

/** Each move that has a key which a square can show, with that key. */
const shownKeys = computed(() => {
  const keys = boundKeys(knight.name, ACTIONS);
  return MOVES.flatMap((move) =>
    (keys[move] ?? [])
      .filter(letterOf)
      .slice(0, 1)
      .map((code) => ({ move, code })),
  );
});

/** Turns pointer, touch, keys and a gamepad into an aim and commits. */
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
    const shown = this.#input && this.hasKeys && !gamepadInUse.value ? shownKeys.value : [];
    return new Map(shown.map(({ move, code }) => [squareFor(this.#choices, move), code]));
  }

  /** The legal squares move with the knight, so a pointer or a stick that rests aims anew. */
  follow(): void {
    const {
      knight: { square: from, form, leap },
      legal,
      timeMs,
    } = this.#readScene();
    // The aim that a stick has kept belongs to the square that it was taken from.
    const kept = from === this.#choices.from ? this.aim : undefined;
    this.#choices = {
      from,
      form,
      leap,
      legal: legal.map(({ square }) => square),
    };
    const tilt = this.#input && stick.value;
    if (tilt) this.#pointer = undefined;
    if (tilt) this.aim = squareToward(this.#choices, tilt, kept);
    else if (this.#pointer) this.aim = nearest(this.#choices.legal, this.#pointer);
    else this.aim = this.#choices.legal.find((square) => square === this.aim);

    const { aim } = this;
    if (aim === undefined || aim === this.#sampled.aim || timeMs < this.#sampled.atMs + SAMPLE_GAP_MS) return;
    this.#sampled = { atMs: timeMs, aim };
    this.#input?.sample(Track.aim, aim);
  }

  listen(surface: PixiSurface, input: Input<Commit>, signal: AbortSignal, onMark: () => void): Handlers {
    this.#input = input;
    signal.addEventListener('abort', () => {
      this.#input = this.#pointer = this.aim = undefined;
    });
    this.#listenToPointer(surface, signal);

    const handlers: Handlers = {};
    const bind = (action: string, act: () => void): void => {
      handlers[action] = () => {
        this.hasKeys ||= !gamepadInUse.value;
        this.follow();
        act();
      };
    };
    for (const move of MOVES)
      bind(move, () => {
        this.#pointer = this.aim = undefined;
        this.#commit(squareFor(this.#choices, move));
      });
    for (const [action, offset] of Object.entries(AIMS))
      bind(action, () => {
        this.#pointer = undefined;
        this.aim = stepAim(this.#choices.legal, this.aim ?? this.#choices.from, offset) ?? this.aim;
      });
    bind('confirm', () => this.#commit(this.aim));
    bind('mark', () => {
      input.sample(Track.mark, this.#choices.from);
      onMark();
    });
    return handlers;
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
