import parts from 'virtual:arcade/progress';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Profile } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { titleOf } from '../games/names.ts';
import { loadProgressParts } from './parts.ts';

/** One for each game in which the player has feats, if the game draws one. */
export async function loadCollections(profile: Profile): Promise<() => VNode[]> {
  const played = Object.entries(profile.progress).filter(([game]) => parts.has(game));
  const loaded = await Promise.all(
    played.map(async ([game, progress]) => ({ game, progress, ...(await loadProgressParts(game)) })),
  );
  return () =>
    loaded.flatMap(({ game, progress, Collection }) => {
      const title = t('progress:collection', { game: titleOf(game) });
      return Collection ? (
        <section key={game} aria-label={title}>
          <h2>{title}</h2>
          <Collection progress={progress} />
        </section>
      ) : (
        []
      );
    });
}
