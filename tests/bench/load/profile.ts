import { readFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename } from 'node:path';
import { printTable, sum } from '../report.ts';

const ROWS = 45;

/** Prints where a profile's time went. Chrome's developer tools open the file itself. */
export function printProfile(title: string, file: string): void {
  const { nodes }: Profiler.Profile = JSON.parse(readFileSync(file, 'utf8'));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = new Map<string, { own: number; all: number }>();

  function visit(
    { callFrame, hitCount = 0, children = [] }: Profiler.ProfileNode,
    callers: string[],
  ): number {
    if (callFrame.functionName === '(idle)') return 0;
    const name = `${callFrame.functionName} ${basename(callFrame.url)}:${callFrame.lineNumber + 1}`;
    const all =
      hitCount + sum(children.map((id) => visit(byId.get(id) as Profiler.ProfileNode, [...callers, name])));
    const { own: ownBefore = 0, all: allBefore = 0 } = hits.get(name) ?? {};
    hits.set(name, { own: ownBefore + hitCount, all: allBefore + (callers.includes(name) ? 0 : all) });
    return all;
  }

  const busy = visit(nodes[0], []);
  const rows = [...hits]
    .sort(([, a], [, b]) => b.own - a.own)
    .slice(0, ROWS)
    .map(([name, { own, all }]) => ({
      Function: name,
      'Own %': (100 * own) / busy,
      'With callees %': (100 * all) / busy,
    }));
  printTable(`${title}: the main thread's busy time (${file})`, rows);
}
