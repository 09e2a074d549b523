import type { BaseCue } from 'hoofbeat/rules';
import type { ComponentChildren } from 'preact';

/** One playing of an item's scene, from a fresh state. */
interface Take {
  /** Plays on to a time since the take began. */
  playTo(takeMs: number): { scene: unknown; timeMs: number; cues: BaseCue[] };
}

/** One item of a game, as the lab lists and shows it. All texts are as a player reads them. */
export interface Exhibit {
  id: string;
  name: string;
  text: string;
  family: string;
  tags: string[];
  icon: ComponentChildren;
  card: ComponentChildren;
  /** Every take of an exhibit plays the same. */
  start(): Take;
  /** When in a take the item is set off, and when all is over. */
  triggerMs: number;
  lengthMs: number;
  /** Whether a cue of a take is the item's doing. */
  owns(cue: BaseCue): boolean;
}

/** The default export of a game's `lab.tsx`. It is called once the game's texts are there. */
export type Catalogue = () => Exhibit[];
