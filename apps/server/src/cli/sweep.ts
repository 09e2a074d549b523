import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { SweepCase, SweepPlan, SweptCase } from '@hoofbeat/shared/engine/host.ts';
import { MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { formatTime, type Measure, movesIn } from '@hoofbeat/shared/engine/measure.ts';
import { playOffline, seededRun, withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { featsOf } from '@hoofbeat/shared/engine/progress.ts';
import { findMismatch, playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { BaseCue, Preset } from '@hoofbeat/shared/engine/rules.ts';
import { median } from '@hoofbeat/shared/helpers/statistics.ts';
import { STRIDES_MS } from '@hoofbeat/shared/testing/bots.ts';
import { Command, Option } from 'commander';
import { seededBots } from '../games/bot-run.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import type { HostedGame } from '../games/hosted.ts';
import { choicesOption, namedValues, wholeNumber } from './options.ts';
import { formatTable } from './table.ts';

/** Any of these asks for one kind of run, in place of the game's own plan. */
const PLAIN_FLAGS = ['mode', 'level', 'option', 'preset', 'json'] as const;

interface SweepOptions {
  game: string;
  seeds: number;
  from: number;
  items?: string[];
  balance?: true;
  mode?: string;
  level?: string;
  option?: Record<string, string>;
  preset?: Preset;
  json?: true;
}

export const sweepCommand = new Command('sweep')
  .description('let bots play without a server, then replay and compare every run')
  .requiredOption('--game <name>')
  .option('--seeds <number>', 'how many runs of each kind', wholeNumber(1, 1_000_000), 20)
  .option('--from <number>', 'the first seed', wholeNumber(0, 2 ** 30), 1)
  .option('--items <a,b>', 'only the runs with these items, or "none" for the plain ones', (list) =>
    list.split(',').map((item) => item.trim().toLowerCase()),
  )
  .option('--mode <name>', 'only plain runs of this mode')
  .option('--level <name>', 'only plain runs, by bots of this level')
  .addOption(choicesOption())
  .option('--preset <name=value>', "a head start that the game's rules know; may be repeated", namedValues)
  .option('--json', 'print each plain run as a line of JSON, and compare nothing')
  .addOption(
    new Option('--balance', 'measure the targets and what each item is worth, on 200 seeds by default')
      .conflicts([...PLAIN_FLAGS])
      .implies({ seeds: 200 }),
  )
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
      return { run: swept.name, ...figuresOf(swept.results, modeNamed(hosted.game, swept.mode)), ...columns };
    });
    if (!options.json && rows.length > 0) console.log(formatTable(rows));
    failures.push(...reportTargets(plan, options));
    for (const failure of failures) console.error(failure);
    if (!options.json) console.log(`${all.length * options.seeds} runs, ${failures.length} failures`);
    if (failures.length > 0) process.exitCode = 1;
  });

/** Prints the plan's targets, and gives those that are missed. */
function reportTargets({ targets }: SweepPlan, { items, seeds, from }: SweepOptions): string[] {
  if (!targets || (items && items.join() !== 'none')) return [];
  const all = targets(Array.from({ length: seeds }, (_, index) => from + index));
  console.log(formatTable(all.map(({ name, ...columns }) => ({ target: name, ...columns }))));
  return all
    .filter(({ met }) => !met)
    .map(({ name, wanted, measured }) => `${name}: ${measured}, and not ${wanted}`);
}

function figuresOf(
  results: Result[],
  { untimed, lowestWins, scoreIsTime }: Measure,
): Record<string, unknown> {
  const unit = untimed ? 'moves' : 's';
  const lengths = results.map(({ durationMs }) =>
    untimed ? movesIn(durationMs) : Math.round(durationMs / 1000),
  );
  const bests = results.flatMap(({ scores }) => {
    const made = scores.filter((score) => score !== null);
    return made.length === 0 ? [] : (lowestWins ? Math.min : Math.max)(...made);
  });
  return {
    [`median ${unit}`]: median(lengths),
    [`longest ${unit}`]: lengths.reduce((a, b) => Math.max(a, b)),
    ...(bests.length > 0 && { 'median score': scoreIsTime ? formatTime(median(bests)) : median(bests) }),
    ...(bests.length < results.length && { 'no score': results.length - bests.length }),
  };
}

function planOf(hosted: HostedGame, options: SweepOptions): SweepPlan {
  const { game, sweep, balance } = hosted;
  if (PLAIN_FLAGS.some((flag) => options[flag] !== undefined))
    return plainPlan([chosenCase(hosted, options)]);
  const plan = options.balance ? balance : sweep;
  if (plan) return plan;
  if (options.items || options.balance) throw new Error(`${game.name} has no items.`);
  return plainPlan(Object.keys(game.modes).map((mode) => chosenCase(hosted, { mode })));
}

const plainPlan = (cases: SweepCase[]): SweepPlan => ({
  cases: () => cases,
  tally: () => undefined,
  judge: () => ({ columns: {} }),
});

function chosenCase(hosted: HostedGame, chosen: Partial<SweepOptions>): SweepCase {
  const { game } = hosted;
  const { mode = Object.keys(game.modes)[0] as string, level, option, preset, items } = chosen;
  modeNamed(game, mode);
  const granted = items?.filter((item) => item !== 'none').join();
  return {
    name: mode,
    mode,
    level: levelNamed(hosted, level),
    options: optionsFrom(game, mode, option),
    preset: { ...preset, ...(granted && { items: granted }) },
  };
}

async function sweepCase(
  hosted: HostedGame,
  plan: SweepPlan,
  kind: SweepCase,
  { seeds, from, balance, json }: SweepOptions,
  failures: string[],
): Promise<SweptCase> {
  const game = withPreset(hosted.game, kind.preset);
  const swept: SweptCase = { ...kind, results: [], tallies: new Map() };
  for (let seed = from; seed < from + seeds; seed++) {
    const run = seededRun(game, kind.mode, seed, { options: kind.options ?? {} });
    const bots = await seededBots(hosted, run.header, kind.level, seed);
    const out: BaseCue[] = [];
    const replay = playOffline(game, run, bots, { out });
    swept.results.push(replay.result);
    for (const name of out.map(plan.tally)) {
      if (name !== undefined) swept.tallies.set(name, (swept.tallies.get(name) ?? 0) + 1);
    }
    if (replay.result.durationMs >= MAX_RUN_MS)
      failures.push(`${kind.name}, seed ${seed}: the run did not end`);
    if (json) console.log(JSON.stringify(lineOf(game, seed, replay)));
    if (balance || json) continue;
    const stored = readReplay(writeReplay(replay));
    for (const strideMs of STRIDES_MS) {
      const mismatch = findMismatch(game.rules, stored, strideMs);
      if (mismatch) failures.push(`${kind.name}, seed ${seed}, advancing by ${strideMs} ms: ${mismatch}`);
    }
  }
  return swept;
}

/** Of the first seat. */
function lineOf({ rules }: Game, seed: number, { header, secret, entries, result }: Replay): object {
  const { scores, durationMs, ending, badges } = result;
  const playhead = startPlayhead(rules, header, secret);
  playTo(playhead, entries, durationMs);
  const feats = featsOf(rules, playhead.timeline.state, 0);
  return { seed, score: scores[0], durationMs, ending, badges, feats };
}
