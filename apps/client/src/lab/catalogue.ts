import catalogues from 'virtual:arcade/lab';
import type { Exhibit } from '@hoofbeat/kit/board/exhibit.ts';
import type { GameClient } from '../games/client.ts';
import { loadGame } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';

export interface Collection {
  client: GameClient;
  exhibits: Exhibit[];
}

export function loadCollections(): Promise<Collection[]> {
  return Promise.all(
    [...catalogues].map(async ([game, loadCatalogue]) => {
      const [client, catalogue] = await Promise.all([
        loadGame(game),
        loadCatalogue(),
        loadTexts(`${game}-progress`),
      ]);
      return { client, exhibits: catalogue.default() };
    }),
  );
}
