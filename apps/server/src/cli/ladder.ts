import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Mode } from '@hoofbeat/shared/engine/game.ts';
import { MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import { formatTime } from '@hoofbeat/shared/engine/measure.ts';
import { Command } from 'commander';
import { gameNamed, modeNamed, optionsFrom } from '../games/find.ts';
import type { Listener, Plan, SeatResult } from '../ladder/plan.ts';
import { type Pool, startPool } from '../ladder/pool.ts';
import { ProgressLine } from '../ladder/progress-line.ts';
import { type BotResult, sumUp } from '../ladder/results.ts';
import { inBatches, type Pairing, schedule } from '../ladder/schedule.ts';
import { warningsOnce } from '../programs/open.ts';
import { choicesOption, filledIn, timeoutOption, wholeNumber } from './options.ts';
import { INTERRUPTED, stopRequest } from './stop-request.ts';
import { formatTable } from './table.ts';

const MAX_BOTS = 64;
/** A program that forfeits this many first games without one answer is not started again. */
const TRIAL_GAMES = 2;

interface LadderOptions {
  game: string;
  mode: string;
  games: number;
  seed: number;
  seats?: number;
  option?: Record<string, string>;
  timeout: number;
  seconds: number;
  jobs: number;
  fresh?: true;
  replays: string | false;
  json?: true;
}

export const ladderCommand = new Command('ladder')
  .description('play bots against each other, or alone on the same deals, with no server')
  .argument('<bot...>', "a built-in level, a command in quotes, or a program's URL")
  .requiredOption('--game <name>')
  .requiredOption('--mode <name>')
  .option('--games <number>', 'how many games, or deals for each bot', wholeNumber(1, 100_000), 100)
  .option('--seed <number>', 'decides the deals and who meets whom', wholeNumber(0, 2 ** 30), 1)
  .option('--seats <number>', 'bots in each game, by default as many as fit', wholeNumber(1, 16))
  .addOption(choicesOption())
  .addOption(timeoutOption(500))
  .option(
    '--seconds <number>',
    'end a game by its scores after this much play',
    wholeNumber(1, MAX_RUN_MS / 1000),
    MAX_RUN_MS / 1000,
  )
  .option('--jobs <number>', 'how many games at once', wholeNumber(1, 256), availableParallelism())
  .option('--fresh', 'start each command anew for every run')
  .option('--replays <folder>', 'where replays are kept', filledIn, 'ladder-replays')
  .option('--no-replays', 'keep none')
  .option('--json', 'print each bot as a line of JSON')
  .action(async (bots: string[], options: LadderOptions) => {
    const plan = planOf(bots, options);
    const mode = modeNamed(gameNamed(plan.game).game, plan.mode);
    const seats = seatsFor(mode, bots.length, options.seats);
    const pairings = schedule(bots.length, seats, options.games, options.seed);
    if (plan.replays) mkdirSync(plan.replays, { recursive: true });

    const progress = new ProgressLine(pairings.length);
    const warn = warningsOnce((line) => progress.print(line));
    const results: SeatResult[] = [];
    const pool = startPool(Math.min(options.jobs, pairings.length), {
      played(seatResults) {
        results.push(...seatResults);
        progress.step();
      },
      show: (bot, line) => progress.print(`${bot}: ${line}`),
      warn,
    });
    try {
      const playing = playAll(pool, plan, pairings, results, warn);
      if (await Promise.race([playing, stopRequest().then(() => true)])) process.exitCode = INTERRUPTED;
    } finally {
      pool.stop();
      progress.clear();
    }

    const rows = sumUp(plan.bots, results, mode);
    if (options.json) for (const row of rows) console.log(JSON.stringify(row));
    else console.log(formatTable(rows.map((row, index) => ({ '#': index + 1, ...columnsOf(row, mode) }))));
    console.error(summaryOf(results, seats, progress.seconds, plan));
  });

function planOf(
  bots: string[],
  { game, mode, option, timeout, seconds, fresh, replays }: LadderOptions,
): Plan {
  const hosted = gameNamed(game);
  modeNamed(hosted.game, mode);
  if (bots.length > MAX_BOTS) throw new Error(`A ladder takes up to ${MAX_BOTS} bots.`);
  if (bots.some((bot) => bot.trim() === '')) throw new Error('A bot cannot be empty.');
  return {
    game,
    mode,
    options: optionsFrom(hosted.game, mode, option),
    bots: bots.map((bot) => bot.trim()),
    absent: [],
    reusesCommands: !fresh,
    timeoutMs: timeout,
    resignAtMs: seconds * 1000,
    replays: replays || undefined,
  };
}

function seatsFor({ seats: { min, max } }: Mode, botCount: number, asked: number | undefined): number {
  const seats = asked ?? Math.max(min, Math.min(max, botCount));
  if (seats < min || seats > max)
    throw new Error(`This mode has ${min === max ? min : `${min} to ${max}`} seats, and not ${seats}.`);
  if (seats > botCount)
    throw new Error(`A game of ${seats} seats needs ${seats} bots. One may be named twice.`);
  return seats;
}

/** A few games come first, so that a silent program does not cost its time limit in every game. */
async function playAll(
  pool: Pool,
  plan: Plan,
  pairings: Pairing[],
  results: readonly SeatResult[],
  warn: Listener['warn'],
): Promise<void> {
  const trialCount = Math.ceil((TRIAL_GAMES * plan.bots.length) / (pairings[0]?.bots.length ?? 1));
  await pool.play(plan, inBatches(pairings.slice(0, trialCount)));
  if (pairings.length <= trialCount) return;
  const absent = [...plan.bots.keys()].filter((index) =>
    results.every(({ bot, answers, hasForfeited }) => bot !== index || (hasForfeited && answers === 0)),
  );
  for (const bot of absent)
    warn(plan.bots[bot] as string, 'absent', 'has never answered, and forfeits its other games.');
  await pool.play({ ...plan, absent }, inBatches(pairings.slice(trialCount)));
}

const columnsOf = (
  { bot, rating, uncertainty, games, wins, meanScore, forfeits }: BotResult,
  { scoreIsTime }: Mode,
) => ({
  bot,
  rating,
  '±': uncertainty,
  games,
  wins,
  'mean score': scoreIsTime && meanScore !== null ? formatTime(meanScore) : meanScore,
  forfeits,
});

function summaryOf(results: SeatResult[], seats: number, seconds: number, { replays }: Plan): string {
  const moves = results.reduce((sum, { answers }) => sum + answers, 0);
  return [
    `${results.length / seats} runs in ${seconds.toFixed(1)} s.`,
    moves > 0 && `Programs made ${moves} moves, ${Math.round(moves / seconds)} a second.`,
    replays && `The replays are in ${replays}. Open one at /replays on any server of this arcade.`,
  ]
    .filter(Boolean)
    .join(' ');
}
