import { Depth, type Effects, type Painter } from 'hoofbeat/pixi';
import { clamp01, type Followers, type Scheduler } from 'hoofbeat/view';
import type { Scene } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import type { Hero } from './hero.ts';
import type { PieceSprites } from './piece-sprites.ts';

export type Fx = Effects<Sprite>;

/** All that a cue may set in motion. */
export interface Visuals {
  fx: Fx;
  /** Real time at playback speed. It also passes while the game's clock stands still. */
  clock: Scheduler;
  sprites: PieceSprites;
  hero: Hero;
  /** Among them the summons, by item. */
  followers: Followers;
}

/** What all that is drawn afresh on each frame is drawn from. */
export interface Drawing {
  painter: Painter<Sprite>;
  scene: Scene;
  nowMs: number;
  /** Reduced motion: no flashes, blinking or idle swaying. */
  calm: boolean;
}

/** Swings between -1 and 1, or rests at 0 in reduced motion. */
export const sway = ({ nowMs, calm }: Drawing, periodMs: number, phase = 0): number =>
  calm ? 0 : Math.sin((2 * Math.PI * nowMs) / periodMs + phase);

/** From 0 just after a beat to 1 at the next. */
export const beatProgress = ({ timeMs, beat }: Scene): number =>
  clamp01((timeMs - beat.lastMs) / (beat.nextMs - beat.lastMs));

/** Pieces stand on a point just above their art's bottom edge. */
export const FEET = { x: 0.5, y: 0.88 };

/** The height of a piece's middle, where blows land. */
export const CHEST = 10;

/** What a player acts on is drawn above every effect, in this order. */
export const Top = {
  marker: Depth.top,
  badge: Depth.top + 1,
  knight: Depth.top + 2,
  hp: Depth.top + 3,
  warning: Depth.top + 4,
};
