import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import type { VNode } from 'preact';
import { loadTexts } from '../i18n/texts.ts';
import type { Surface } from '../stage/surface.ts';

/** A moment that the timeline points out. Each kind has a shape and a colour of its own. */
export interface Mark {
  atMs: number;
  kind: 'note' | 'gain' | 'loss' | 'own';
  label: string;
  /** Takes the place of the kind's shape. */
  icon?: VNode;
}

/** The default export of `games/<game>/replay.tsx`, which only replays and races load. */
export interface ReplayParts<Scene = unknown, Cue = BaseCue> {
  /** From all of a run's cues, and its last scene. */
  marksOf(cues: Cue[], last: Scene): Mark[];
  /** Only a game that can be raced has this. */
  race?: {
    scoreOf(scene: Scene): number;
    /** Gives the way to draw a rival's scene over the board. */
    createGhost(layer: Surface['root']): Promise<(scene: Scene) => void>;
  };
}

const files = import.meta.glob<ReplayParts>('../games/*/replay.tsx', { import: 'default' });

export async function loadParts(game: string): Promise<ReplayParts> {
  const [parts] = await Promise.all([files[`../games/${game}/replay.tsx`]?.(), loadTexts('replay')]);
  return parts ?? { marksOf: () => [] };
}
