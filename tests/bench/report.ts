export type Row = Record<string, string | number>;

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function shown(value: string | number): string {
  if (typeof value === 'string') return value;
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** Repeats a measurement, and gives the median of each of its figures. */
export async function mediansOf<Figures extends Record<string, number>>(
  repeats: number,
  measure: () => Promise<Figures>,
): Promise<Figures> {
  const runs: Figures[] = [];
  while (runs.length < repeats) runs.push(await measure());
  const names = Object.keys(runs[0] ?? {});
  return Object.fromEntries(names.map((name) => [name, median(runs.map((run) => run[name]))])) as Figures;
}

/** Results go to standard output as Markdown. */
export function printTable(title: string, rows: Row[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((name) => shown(row[name] ?? ''))),
  ];
  console.log(`### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')}`);
}

/** Progress goes to standard error. */
export function note(what: string, figures: Row): void {
  const list = Object.entries(figures).map(([name, value]) => `${name} ${shown(value)}`);
  console.error(`${what}: ${list.join(', ')}`);
}

/** Figures from a workload that broke are no result, so this also fails the command. */
export function disqualify(why: string): void {
  console.log(`**Not valid: ${why}.**\n`);
  process.exitCode = 1;
}

export const spreadOf = (timesMs: number[]): Row => ({
  'p50, ms': median(timesMs),
  'p99, ms': percentile(timesMs, 0.99),
  'Longest, ms': percentile(timesMs, 1),
});
