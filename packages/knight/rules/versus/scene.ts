import type { Cue } from '../cues.ts';
import type { Scene } from '../scene.ts';

/** A pawn on its way to a board. */
export interface SentPawn {
  column: number;
  hp: number;
  arrivesMs: number;
}

export interface VersusScene {
  timeMs: number;
  /** By seat. */
  boards: Scene[];
  /** By the seat that they come to, the next one first. */
  incoming: SentPawn[][];
}

/** In `versus`, a board's cue names its seat, and `sent` names the sender's. */
export type VersusCue = (Cue | { kind: 'sent'; atMs: number }) & { seat: number };

export type GameScene = Scene | VersusScene;
export type GameCue = Cue | VersusCue;

export const isVersus = (scene: GameScene): scene is VersusScene => 'boards' in scene;

export const boardOf = (scene: GameScene, seat: number): Scene =>
  isVersus(scene) ? (scene.boards[seat] as Scene) : scene;

export const cuesOf = (cues: GameCue[], seat: number): Cue[] =>
  cues.filter((cue): cue is Cue => cue.kind !== 'sent' && (!('seat' in cue) || cue.seat === seat));

export const rivalOf = (seat: number): number => 1 - seat;
