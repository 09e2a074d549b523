import { easeSinOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import type { Point, Scheduler } from 'hoofbeat/view';
import { chain, clamp01, type Pose, poseAt, type Step } from 'hoofbeat/view';
import type { Cue } from '../rules/cues.ts';
import type { KnightId } from '../rules/ids.ts';
import type { Form, Scene } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import type { Sprite } from './art/sprites.ts';
import { MIDDLE, spotOf } from './layout.ts';
import { knightOf } from './looks.ts';
import { INK, WHITE, YELLOW } from './palette.ts';
import { type Figure, LANDING, standing } from './piece-sprites.ts';
import { type Drawing, FEET, sway, Top } from './visuals.ts';

export const HERO_SIZE = 30;
const DARKENING_MS = 500;
const ARCS = { hop: 15, chain: 9, strike: 11, bounce: 17 };

/** The knight as he is shown. */
export class Hero {
  form: Form = 'knight';
  /** 1 to the left, as he is drawn, or -1. */
  facing = 1;
  /** The cues about him that have yet to show. */
  holds = 0;
  /** When he fell, while he lies in pieces. */
  #fellMs: number | undefined;
  #knight: KnightId = 'squire';
  #square: Square | undefined;
  #figure: Figure = standing(0);
  readonly #clock: Scheduler;

  constructor(clock: Scheduler) {
    this.#clock = clock;
  }

  get fallen(): boolean {
    return this.#fellMs !== undefined;
  }

  get sprite(): Sprite {
    return this.form === 'knight' ? this.#knight : this.form;
  }

  get pose(): Pose {
    return poseAt(this.#figure.motion, this.#clock.nowMs - this.#figure.movedMs);
  }

  /** Where he stands, or is about to land. */
  get spot(): Point {
    const { x, y } = this.#figure.motion.end;
    return { x, y };
  }

  /** Where his blows come from: the start of his flight until he has landed from it. */
  get home(): Point {
    const { motion, movedMs } = this.#figure;
    const { x, y } = (this.#clock.nowMs < movedMs + motion.durationMs && motion.links[0]?.from) || motion.end;
    return { x, y };
  }

  fall(): void {
    this.#fellMs = this.#clock.nowMs;
  }

  rise(): void {
    this.#fellMs = undefined;
  }

  /** He left at `leftMs` on the real clock, which may be a part of a frame ago. */
  hop(cue: Cue & { kind: 'hop' }, leftMs: number): void {
    const [from, to] = [spotOf(cue.from), spotOf(cue.to)];
    this.facing = Math.sign(from.x - to.x) || this.facing;
    this.#square = cue.to;
    this.rise();
    const arc = this.form === 'knight' ? ARCS[cue.motion] : 3;
    const start = { ...from, wide: 0.85, tall: 1.2, rotation: this.facing * 0.3 };
    const flight = {
      ...to,
      ms: cue.landsMs - cue.showMs,
      arc,
      wide: 1,
      tall: 1,
      rotation: 0,
      ease: easeSinOut,
    };
    this.#figure = { motion: chain(start, [flight, ...LANDING]), movedMs: leftMs };
  }

  /** Adds steps to the end of what he is doing. */
  perform(...steps: Step[]): void {
    const { motion, movedMs } = this.#figure;
    const [flight] = motion.links;
    const flying = flight && this.#clock.nowMs < movedMs + flight.step.ms;
    this.#figure = flying
      ? { motion: chain(flight.from, [flight.step, ...steps]), movedMs }
      : { motion: chain(motion.end, steps), movedMs: this.#clock.nowMs };
  }

  /** With no cue to say how he got there, as after a correction, he glides to where the scene has him. */
  follow(scene: Scene): void {
    const { knight, lives } = scene;
    this.#knight = knightOf(scene);
    if (this.#square === undefined) {
      this.#figure = standing(knight.to);
      this.#fellMs = lives === 0 ? -Infinity : undefined;
      this.facing = Math.sign(spotOf(knight.from).x - spotOf(knight.to).x) || 1;
    } else if (this.holds > 0) return;
    else if (this.#square !== knight.to)
      this.#figure = {
        motion: chain(this.pose, [{ ...standing(knight.to).motion.end, ms: 120 }]),
        movedMs: this.#clock.nowMs,
      };
    this.#square = knight.to;
    this.form = knight.form;
    if (lives > 0) this.rise();
  }

  clear(): void {
    this.#square = undefined;
    this.holds = 0;
  }

  draw(drawing: Drawing): void {
    const { painter, scene, nowMs } = drawing;
    if (this.#fellMs !== undefined) {
      const alpha = 0.55 * easeSinOut(clamp01((nowMs - this.#fellMs) / DARKENING_MS));
      painter.sprite('block', { ...MIDDLE, size: 240, tall: 0.9, tint: INK, alpha, depth: Depth.shadow - 1 });
      return;
    }
    const { pose } = this;
    const breath = 1 + 0.02 * sway(drawing, 1400);
    const fading = scene.knight.formWarns && sway(drawing, 260) > 0.3;
    const ring = { x: pose.x, y: pose.y + 0.5, size: 27, tall: 0.45, depth: Depth.shadow + 1 };
    painter.shadow(pose, 24 - pose.z * 0.4);
    painter.sprite('ring', { ...ring, tint: YELLOW });
    const body = {
      ...pose,
      size: HERO_SIZE,
      wide: pose.wide * this.facing,
      tall: pose.tall * breath,
      alpha: fading ? 0.55 : pose.alpha,
      pivot: FEET,
      depth: Top.knight,
    };
    painter.sprite(this.sprite, body);
    if (this.form !== 'knight') {
      const tint = scene.knight.formWarns ? YELLOW : WHITE;
      painter.label(`${scene.knight.formMovesLeft}`, {
        x: pose.x + 11,
        y: pose.y,
        z: pose.z,
        size: 9,
        tint,
        depth: Top.hp,
      });
    }
  }
}
