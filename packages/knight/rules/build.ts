import type { Catalog, Hooks, Owned, Stat } from './item.ts';
import type { Memory } from './state.ts';

export type Hearer<Name extends keyof Hooks> = Owned & { item: Pick<Hooks, Name> };

/** The owned items joined to their definitions, each list in the order of pickup. */
export interface Build {
  items: Owned[];
  counters: Owned[];
  /** Those with a beat counter or a beat hook. */
  beatHearers: Owned[];
  /** Those that add to a stat. */
  statGivers: Owned[];
  stats: Record<Stat, number>;
  hearers: Map<keyof Hooks, Owned[]>;
}

/** Only a memo: a build follows from its key alone, so no run can tell whether it was kept. */
const builds = new WeakMap<readonly Memory[], Build>();

export function buildOf(catalog: Catalog, memories: readonly Memory[]): Build {
  const kept = builds.get(memories);
  if (kept) return kept;
  const build = assemble(catalog, memories);
  builds.set(memories, build);
  return build;
}

function assemble(catalog: Catalog, memories: readonly Memory[]): Build {
  const items = memories
    .filter(({ inert }) => !inert)
    .map((memory): Owned => {
      const item = catalog[memory.id];
      return { id: memory.id, item, numbers: item.numbers ?? {}, counter: item.counter ?? null, memory };
    });
  const statGivers = items.filter(({ item }) => item.stats);
  const total = (stat: Stat): number =>
    statGivers.reduce((sum, { item }) => sum + (item.stats?.[stat] ?? 0), 0);
  return {
    items,
    counters: items.filter(({ counter }) => counter),
    beatHearers: items.filter(({ item, counter }) => counter?.unit === 'beats' || item.onBeat),
    statGivers,
    stats: {
      chain: total('chain'),
      luck: total('luck'),
      luckPerMiss: total('luckPerMiss'),
      push: total('push'),
      strikeStun: total('strikeStun'),
      beatCut: total('beatCut'),
      captureCut: total('captureCut'),
      comboMs: total('comboMs'),
      trailBeats: total('trailBeats'),
    },
    hearers: new Map(),
  };
}

/** The owned items that have a hook. */
export function hearing<Name extends keyof Hooks>({ build }: { build: Build }, name: Name): Hearer<Name>[] {
  let hearers = build.hearers.get(name);
  if (!hearers) {
    hearers = build.items
      .filter(({ item }) => item[name])
      .sort((a, b) => Number(a.item.lastResort ?? false) - Number(b.item.lastResort ?? false));
    build.hearers.set(name, hearers);
  }
  return hearers as Hearer<Name>[];
}
