import { MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import { Command } from 'commander';
import { gameNamed } from '../games/find.ts';
import type { HostedGame, SweepCase, SweptCase } from '../games/hosted.ts';
import { wholeNumber } from './options.ts';

/** Each run is played again in one jump per commit, in frames, and in odd strides. */
const STRIDES_MS = [Infinity, 16, 333];

interface SweepOptions {
  game: string;
  seeds: number;
  from: number;
  items?: string[];
}

export const sweepCommand = new Command('sweep')
  .description('let bots play without a server, then replay and compare every run')
  .requiredOption('--game <name>')
  .option('--seeds <number>', 'how many runs of each kind', wholeNumber(1, 1_000_000), 20)
  .option('--from <number>', 'the first seed', wholeNumber(0, 2 ** 30), 1)
  .option('--items <a,b>', 'only the runs with these items', (list) =>
    list.split(',').map((item) => item.trim().toLowerCase()),
  )
  .action(async (options: SweepOptions) => {
    const hosted = gameNamed(options.game);
    const failures: string[] = [];
    const all: SweptCase[] = [];
    for (const kind of casesOf(hosted, options.items))
      all.push(await sweepCase(hosted, kind, options, failures));
    const rows = all.map((swept) => {
      const { columns, failure } = hosted.sweep?.judge(swept, all) ?? {};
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

function casesOf({ game, sweep, botLevels }: HostedGame, items: string[] | undefined): SweepCase[] {
  if (sweep) return sweep.cases(items);
  if (items) throw new Error(`${game.name} has no items.`);
  return Object.keys(game.modes).map((mode) => ({ name: mode, mode, level: botLevels[0], options: {} }));
}

async function sweepCase(
  hosted: HostedGame,
  kind: SweepCase,
  { seeds, from }: SweepOptions,
  failures: string[],
): Promise<SweptCase> {
  const { game } = hosted;
  const swept: SweptCase = { ...kind, results: [], tallies: new Map() };
  for (let seed = from; seed < from + seeds; seed++) {
    const run = seededRun(game, kind.mode, seed, { options: kind.options });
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
    const replay = readReplay(writeReplay(playOffline(game, run, bots, { out })));
    swept.results.push(replay.result);
    for (const name of out.map((cue) => hosted.sweep?.tally(cue))) {
      if (name !== undefined) swept.tallies.set(name, (swept.tallies.get(name) ?? 0) + 1);
    }
    if (replay.result.durationMs >= MAX_RUN_MS)
      failures.push(`${kind.name}, seed ${seed}: the run did not end`);
    for (const strideMs of STRIDES_MS) {
      const mismatch = findMismatch(game.rules, replay, strideMs);
      if (mismatch) failures.push(`${kind.name}, seed ${seed}, advancing by ${strideMs} ms: ${mismatch}`);
    }
  }
  return swept;
}

const median = (values: number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
