import { findMode, hasFirstTries } from '@hoofbeat/shared/engine/game.ts';
import type { ContestKind, OwnTries, OwnTry } from '@hoofbeat/shared/protocol/tries.ts';
import type { ContestLoader, Contests } from '../play/contest.ts';
import { get } from '../site/api.ts';

const LOADERS: Partial<Record<ContestKind, () => Promise<ContestLoader>>> = {
  daily: async () => (await import('../daily/first-try.tsx')).loadFirstTry,
  challenge: async () => (await import('../challenge/answer.tsx')).loadAnswer,
};

/** Those that the server knows the run as a try at, or that the address names. The run goes on without any that fails. */
export async function loadContests(
  visit: Omit<Parameters<ContestLoader>[0], 'id' | 'own'>,
  query: Record<string, string>,
): Promise<Contests> {
  const { header } = visit.source;
  const { tries } = await get<OwnTries>(`me/tries/${header.id}`);
  const mode = findMode(visit.client.game, header.mode);
  const isDaily = mode && hasFirstTries(mode) && !header.draws;
  const named: Record<string, string | null> = { ...query, daily: isDaily ? header.day : null };
  const ownOf = (kind: string): OwnTry | undefined => tries.find((one) => one.kind === kind);
  // The room shows the first one's label, which must be a try's if there is one.
  const loaders = Object.entries(LOADERS).sort(([a], [b]) => Number(!ownOf(a)) - Number(!ownOf(b)));
  const loading = loaders.flatMap(([kind, getLoader]) => {
    const own = ownOf(kind);
    const id = own?.contest ?? named[kind];
    return id ? getLoader().then((load) => load({ ...visit, id, own })) : [];
  });
  const settled = await Promise.allSettled(loading);
  return { parts: settled.flatMap((one) => ('value' in one ? one.value : [])), isTry: tries.length > 0 };
}
