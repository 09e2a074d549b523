import { median, type Row, shown } from '../report.ts';
import type { Contender } from './contender.ts';

export type Runs<Figures> = Map<string, Figures[]>;

/** Takes turns, with another contender first each time, so that a slow minute of the machine hits both. */
export async function interleave<Figures>(
  contenders: Contender[],
  repeats: number,
  measure: (contender: Contender) => Promise<Figures>,
): Promise<Runs<Figures>> {
  const runs: Runs<Figures> = new Map(contenders.map(({ name }) => [name, []]));
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const contender of repeat % 2 ? contenders.toReversed() : contenders)
      runs.get(contender.name)?.push(await measure(contender));
  }
  return runs;
}

/** One figure of each contender, as its median and range, and how many times better the first is. */
export function compared<Figures>(
  runs: Runs<Figures>,
  what: string,
  figure: keyof Figures,
  better?: 'less' | 'more',
  target?: number,
): Row {
  const series = [...runs].map(([name, all]) => ({ name, values: all.map((run) => Number(run[figure])) }));
  const row: Row = { Figure: what };
  for (const { name, values } of series) {
    const range =
      values.length > 1 ? ` (${shown(Math.min(...values))} to ${shown(Math.max(...values))})` : '';
    row[name] = shown(median(values)) + range;
  }
  if (!better || series.length < 2) return row;
  const [ours, theirs] = series.map(({ values }) => median(values));
  const ratio = better === 'less' ? theirs / ours : ours / theirs;
  row['Times better'] = ratio.toFixed(2);
  if (target) row.Target = `${target}, ${ratio >= target ? 'met' : 'missed'}`;
  return row;
}
