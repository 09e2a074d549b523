import type { SweepCase, SweepPlan, SweptCase } from '@hoofbeat/shared/engine/host.ts';
import { MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import { playOffline, seededRun, withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import { median } from '@hoofbeat/shared/helpers/statistics.ts';
import { Command } from 'commander';
import { gameNamed, levelNamed } from '../games/find.ts';
import type { HostedGame } from '../games/hosted.ts';
import { wholeNumber } from './options.ts';

/** Each run is played again in one jump per commit, in frames, and in odd strides. */
const STRIDES_MS = [Infinity, 16, 333];

interface SweepOptions {
  game: string;
  seeds: number;
  from: number;
  items?: string[];
  balance?: true;
}

export const sweepCommand = new Command('sweep')
  .description('let bots play without a server, then replay and compare every run')
  .requiredOption('--game <name>')
  .option('--seeds <number>', 'how many runs of each kind', wholeNumber(1, 1_000_000), 20)
  .option('--from <number>', 'the first seed', wholeNumber(0, 2 ** 30), 1)
  .option('--items <a,b>', 'only the runs with these items, or "none" for the plain ones', (list) =>
    list.split(',').map((item) => item.trim().toLowerCase()),
  )
  .option('--balance', 'measure what each item is worth, and replay nothing')
  .action(async (options: SweepOptions) => {
    const hosted = gameNamed(options.game);
    const plan = planOf(hosted, options);
    const failures: string[] = [];
    const all: SweptCase[] = [];
    for (const kind of plan.cases(options.items))
      all.push(await sweepCase(hosted, plan, kind, options, failures));
    const rows = all.map((swept) => {
      const { columns, failure } = plan.judge(swept, all);
      if (failure) failures.push(`${swept.name}: ${failure}`);
      const seconds = swept.results.map(({ durationMs }) => Math.round(durationMs / 1000));
      const score = median(swept.results.map(({ scores }) => Math.max(...scores)));
      const longest = seconds.reduce((a, b) => Math.max(a, b));
      return [
        swept.name,
        { 'median s': median(seconds), 'longest s': longest, 'median score': score, ...columns },
      ];
    });
    console.table(Object.fromEntries(rows));
    for (const failure of failures) console.error(failure);
    console.log(`${all.length * options.seeds} runs, ${failures.length} failures`);
    if (failures.length > 0) process.exitCode = 1;
  });

function planOf(hosted: HostedGame, options: SweepOptions): SweepPlan {
  const { game, sweep, balance } = hosted;
  const plan = options.balance ? balance : sweep;
  if (plan) return plan;
  if (options.items || options.balance) throw new Error(`${game.name} has no items.`);
  return {
    cases: () =>
      Object.keys(game.modes).map((mode) => ({ name: mode, mode, level: levelNamed(hosted), preset: {} })),
    tally: () => undefined,
    judge: () => ({ columns: {} }),
  };
}

async function sweepCase(
  hosted: HostedGame,
  plan: SweepPlan,
  kind: SweepCase,
  { seeds, from, balance }: SweepOptions,
  failures: string[],
): Promise<SweptCase> {
  const game = withPreset(hosted.game, kind.preset);
  const swept: SweptCase = { ...kind, results: [], tallies: new Map() };
  for (let seed = from; seed < from + seeds; seed++) {
    const run = seededRun(game, kind.mode, seed);
    const bots = await Promise.all(
      Array.from({ length: run.header.seats }, (_, seat) =>
        hosted.createBot(run.header, {
          seat,
          level: kind.level,
          random: seedRandom(~(seed * run.header.seats + seat)),
        }),
      ),
    );
    const out: BaseCue[] = [];
    const replay = playOffline(game, run, bots, { out });
    swept.results.push(replay.result);
    for (const name of out.map(plan.tally)) {
      if (name !== undefined) swept.tallies.set(name, (swept.tallies.get(name) ?? 0) + 1);
    }
    if (replay.result.durationMs >= MAX_RUN_MS)
      failures.push(`${kind.name}, seed ${seed}: the run did not end`);
    if (balance) continue;
    const stored = readReplay(writeReplay(replay));
    for (const strideMs of STRIDES_MS) {
      const mismatch = findMismatch(game.rules, stored, strideMs);
      if (mismatch) failures.push(`${kind.name}, seed ${seed}, advancing by ${strideMs} ms: ${mismatch}`);
    }
  }
  return swept;
}
