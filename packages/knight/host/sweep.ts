import type { SweepCase, SweepPlan, SweptCase } from 'hoofbeat/host';
import { median } from 'hoofbeat/host';
import type { Result } from 'hoofbeat/rules';
import { ITEMS } from '../items/catalog.ts';
import type { Cue } from '../rules/cues.ts';
import { ITEM_IDS, type ItemId, parseItemIds } from '../rules/item-ids.ts';

const PARTNERS = 4;

const plainCase = (name: string, mode: string, level: string): SweepCase => ({
  name,
  mode,
  level,
  preset: {},
});

const PLAIN = plainCase('endless', 'endless', 'person');
const PLAIN_CASES = [
  PLAIN,
  plainCase('endless, beginner', 'endless', 'beginner'),
  plainCase('endless, fast', 'endless', 'fast'),
  plainCase('daily', 'daily', 'person'),
  plainCase('campaign', 'campaign', 'person'),
  plainCase('versus', 'versus', 'person'),
];

/** An answer to the campaign's enemies is tried there. */
export const modeOf = (id: ItemId | undefined, usual: string): string =>
  id && ITEMS[id].answers ? 'campaign' : usual;

export const itemsIn = ({ badges }: Result): number => badges.filter((badge) => badge in ITEMS).length;

function granting(ids: readonly ItemId[], name = ids.join('+')): SweepCase {
  return { name, mode: modeOf(ids.at(-1), 'endless'), level: 'person', preset: { items: ids.join(',') } };
}

/** For an item that only changes others, the commonest items that give it something to change. */
export function partnersOf(id: ItemId): ItemId[] {
  const { changes } = ITEMS[id];
  const fitting = ITEM_IDS.filter(
    (other) => other !== id && changes?.some((tag) => ITEMS[other].tags.includes(tag)),
  );
  return fitting.sort((a, b) => ITEMS[b].weight - ITEMS[a].weight).slice(0, PARTNERS);
}

/** An item alone, and then, if it has partners, they without it and with it. */
function casesOf(id: ItemId): SweepCase[] {
  const partners = partnersOf(id);
  return (partners.length === 0 ? [[id]] : [[id], partners, [...partners, id]]).map((ids) => granting(ids));
}

const medianScore = ({ results }: SweptCase): number => median(results.map(({ scores }) => scores[0] ?? 0));
export const grantedIn = ({ preset }: SweepCase): ItemId[] => parseItemIds(preset.items ?? '');

/** A case is about the last item that it grants, and is measured against the same mode without that item. */
function judge(swept: SweptCase, all: SweptCase[]): ReturnType<SweepPlan['judge']> {
  const granted = grantedIn(swept);
  const items = median(swept.results.map(itemsIn)) - granted.length;
  const id = granted.at(-1);
  const nameWithout = granted.slice(0, -1).join('+') || swept.mode;
  const without = all.find(({ name, mode }) => name === nameWithout && mode === swept.mode);
  const victories = swept.results.filter(({ ending }) => ending === 'victory').length;
  if (swept.mode === 'campaign' && !id) return { columns: { items, victories } };
  if (!id || !without) return { columns: { items } };
  const firings = ({ tallies }: SweptCase): number => tallies.get(id) ?? 0;
  const change = Math.round((medianScore(swept) / Math.max(1, medianScore(without)) - 1) * 100);
  const columns = {
    items,
    'fired per run': (firings(swept) / swept.results.length).toFixed(1),
    'score change': `${change < 0 ? '' : '+'}${change}%`,
  };
  return all.some((other) => firings(other) > 0) ? { columns } : { columns, failure: `${id} never fired` };
}

function sweepCases(items: string[] | undefined): SweepCase[] {
  if (!items) return [...PLAIN_CASES, ...ITEM_IDS.flatMap(casesOf), granting(ITEM_IDS, 'all items')];
  if (items.join() === 'none') return PLAIN_CASES;
  const chosen = parseItemIds(items.join());
  return [
    PLAIN,
    ...PLAIN_CASES.filter(({ name }) => chosen.some((id) => modeOf(id, PLAIN.name) === name)),
    ...chosen.flatMap(casesOf),
    granting(chosen),
  ];
}

export const withoutRepeats = (cases: SweepCase[]): SweepCase[] => [
  ...new Map(cases.map((sweepCase) => [sweepCase.name, sweepCase])).values(),
];

export const knightSweep: SweepPlan = {
  cases: (items) => withoutRepeats(sweepCases(items)),
  tally: (cue) => (cue.kind === 'fired' ? ((cue as Cue).item ?? undefined) : undefined),
  judge,
};
