import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import type { ComponentChildren } from 'preact';
import type { GameClient } from '../games/client.ts';
import { loadGame } from '../games/registry.ts';

/** One playing of a staged scene, from a fresh state. */
interface Take {
  header: Header;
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
  stage(): Take;
  /** When in a take the item is set off, and when all is over. */
  triggerMs: number;
  lengthMs: number;
  /** Whether a cue of a take is the item's doing. */
  owns(cue: BaseCue): boolean;
}

/** The default export of `catalogues/<game>.tsx`. It is called once the game's texts are there. */
export type Catalogue = () => Exhibit[];

export interface Collection {
  client: GameClient;
  exhibits: Exhibit[];
}

const catalogues = import.meta.glob<Catalogue>('./catalogues/*.tsx', { import: 'default' });

export function loadCollections(): Promise<Collection[]> {
  return Promise.all(
    Object.entries(catalogues).map(async ([path, loadCatalogue]) => {
      const game = path.slice('./catalogues/'.length, -'.tsx'.length);
      const [client, catalogue] = await Promise.all([loadGame(game), loadCatalogue()]);
      return { client, exhibits: catalogue() };
    }),
  );
}
