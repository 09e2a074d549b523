import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { Problem } from '../site/problem.ts';
import { type Adapter, adaptRules } from './adapter.ts';

const bundles = import.meta.glob<Game>('../../../../frozen/*/*/game.js', { import: 'default' });
const adapters = import.meta.glob<Adapter>('./*/adapters/*.ts', { import: 'default' });

/** An older version of a game, with its scenes and cues in the shapes that today's view takes. */
export async function loadFrozen({ name, rules }: Game, version: number): Promise<Game> {
  const load = bundles[`../../../../frozen/${name}/${version}/game.js`];
  if (!load) throw new Problem('other-rules');
  const since = Array.from({ length: rules.version - version }, (_, index) => version + index);
  const [frozen, ...chain] = await Promise.all([
    load(),
    ...since.flatMap((passed) => adapters[`./${name}/adapters/${passed}.ts`]?.() ?? []),
  ]);
  return { ...frozen, rules: chain.reduce(adaptRules, frozen.rules) };
}
