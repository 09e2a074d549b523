import catalogues from 'virtual:arcade/lab';
import type { Exhibit } from '@hoofbeat/kit/board/exhibit.ts';
import type { GameClient } from '../games/client.ts';
import { loadGame } from '../games/registry.ts';

export interface Collection {
  client: GameClient;
  exhibits: Exhibit[];
}

export function loadCollections(): Promise<Collection[]> {
  return Promise.all(
    [...catalogues].map(async ([game, loadCatalogue]) => {
      const [client, catalogue] = await Promise.all([loadGame(game), loadCatalogue()]);
      return { client, exhibits: catalogue.default() };
    }),
  );
}
