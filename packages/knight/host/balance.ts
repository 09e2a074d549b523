import type { SweepCase, SweepPlan, SweptCase } from 'hoofbeat/host';
import { mean, median, standardError } from 'hoofbeat/host';
import type { Result } from 'hoofbeat/rules';
import { ITEM_IDS, type ItemId, parseItemIds } from '../rules/item-ids.ts';
import { grantedIn, itemsIn, modeOf, partnersOf, withoutRepeats } from './sweep.ts';
import { measureTargets } from './targets.ts';

/** An item must add at least this share to one of the metrics. */
const LEAST_GAIN = 0.01;
/** Standard errors to each side, for 99% confidence. */
const MARGIN = 2.58;

/** In a daily the waves do not depend on the play, so runs of one seed can be compared. */
const ORDINARY: SweepCase = { name: 'ordinary run', mode: 'daily', level: 'person', preset: {} };

type Metric = (result: Result, granted: number) => number;

const METRICS: Record<string, Metric> = {
  length: ({ durationMs }) => durationMs,
  score: ({ scores }) => scores[0] ?? 0,
  drops: (result, granted) => itemsIn(result) - granted,
};

/** A run in which only these items work. */
function trial(ids: ItemId[], hurt: boolean, mode: string, name: string): SweepCase {
  const preset = { items: ids.join(','), drops: 'inert', ...(hurt && { hurt: 'yes' }) };
  return { ...ORDINARY, name, mode, preset };
}

/** The trial without an item, and the one with it. The Heart drops only for a hurt knight, so its trials start hurt. */
function trialsOf(id: ItemId): [control: SweepCase, granted: SweepCase] {
  const partners = partnersOf(id);
  const hurt = id === 'heart';
  const mode = modeOf(id, ORDINARY.mode);
  const name = `(${partners.join('+') || 'no item'}${hurt ? ', hurt' : ''}${mode === ORDINARY.mode ? '' : `, ${mode}`})`;
  return [trial(partners, hurt, mode, name), trial([...partners, id], hurt, mode, id)];
}

interface Gain {
  share: number;
  margin: number;
}

/** The mean difference between runs of the same seed, as a share of the control's mean. */
function gainOf(metric: Metric, control: SweptCase, granted: SweptCase): Gain {
  const valuesOf = (swept: SweptCase): number[] =>
    swept.results.map((result) => metric(result, grantedIn(swept).length));
  const before = valuesOf(control);
  const differences = valuesOf(granted).map((value, index) => value - (before[index] ?? 0));
  const base = Math.max(1, mean(before));
  return { share: mean(differences) / base, margin: (MARGIN * standardError(differences)) / base };
}

function verdictOf(gains: Gain[]): 'helps' | 'blank' | 'unclear' {
  if (gains.some(({ share, margin }) => share >= LEAST_GAIN && share > margin)) return 'helps';
  return gains.every(({ share, margin }) => share + margin < LEAST_GAIN) ? 'blank' : 'unclear';
}

const percentPoints = (share: number): string => (100 * share).toFixed(1);

function judge(swept: SweptCase, all: SweptCase[]): ReturnType<SweepPlan['judge']> {
  const id = ITEM_IDS.find((other) => other === swept.name);
  const control = id && all.find(({ name }) => name === trialsOf(id)[0].name);
  const ordinary = all.find(({ name }) => name === ORDINARY.name);
  if (!id || !control || !ordinary) return { columns: {} };
  const gains = Object.entries(METRICS).map(([name, metric]) => ({
    name,
    ...gainOf(metric, control, swept),
  }));
  const lengthOf = ({ results }: SweptCase): number => median(results.map(({ durationMs }) => durationMs));
  // An item that needs partners is never alone.
  const winsAlone =
    partnersOf(id).length === 0 && swept.mode === ordinary.mode && lengthOf(swept) >= lengthOf(ordinary);
  const verdict = winsAlone ? 'wins alone' : verdictOf(gains);
  const columns = Object.fromEntries(
    gains.map(({ name, share, margin }) => [
      `${name} %`,
      `${percentPoints(share)} ± ${percentPoints(margin)}`,
    ]),
  );
  const fails = verdict === 'blank' || verdict === 'wins alone';
  return { columns: { ...columns, verdict }, ...(fails && { failure: verdict }) };
}

export const knightBalance: SweepPlan = {
  cases(items) {
    if (items?.join() === 'none') return [];
    return withoutRepeats([ORDINARY, ...(items ? parseItemIds(items.join()) : ITEM_IDS).flatMap(trialsOf)]);
  },
  tally: () => undefined,
  judge,
  targets: measureTargets,
};
