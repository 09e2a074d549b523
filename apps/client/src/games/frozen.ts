import adapters from 'virtual:arcade/adapters';
import bundles from 'virtual:arcade/frozen';
import { adaptRules } from '@hoofbeat/kit/board/adapter.ts';
import { fromFrozen } from '@hoofbeat/shared/engine/frozen.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { Problem } from '../site/problem.ts';

/** An older version of a game, with its scenes and cues in the shapes that today's view takes. */
export async function loadFrozen({ name, rules }: Game, version: number): Promise<Game> {
  const load = bundles.get(`${name}/${version}`);
  if (!load) throw new Problem('other-rules');
  const since = Array.from({ length: rules.version - version }, (_, index) => version + index);
  const [{ default: frozen }, ...chain] = await Promise.all([
    load(),
    ...since.flatMap((passed) => adapters.get(`${name}/${passed}`)?.() ?? []),
  ]);
  return {
    ...fromFrozen(frozen),
    rules: chain.map((adapter) => adapter.default).reduce(adaptRules, frozen.rules),
  };
}
