import type { BaseCue, Score } from 'hoofbeat/rules';
import type { VNode } from 'preact';
import type { Surface } from '../surface/surface.ts';

/** A moment that the timeline points out. Each kind has a shape and a colour of its own. */
export interface Mark {
  atMs: number;
  kind: 'note' | 'gain' | 'loss' | 'own';
  label: string;
  /** Takes the place of the kind's shape. */
  icon?: VNode;
}

/** The default export of a game's `replay.ts`, which only replays and races load. */
export interface ReplayParts<Scene = unknown, Cue = BaseCue> {
  /** From all of a run's cues, and its last scene. `seat` is the viewer's own, or else the first. */
  marksOf(cues: Cue[], last: Scene, seat: number): Mark[];
  /** Only a game that can be raced has this. */
  race?: {
    scoreOf(scene: Scene): Score;
    /** Gives the way to draw a rival's scene over the board. */
    createGhost(surface: Surface): ((scene: Scene) => void) | Promise<(scene: Scene) => void>;
  };
}
