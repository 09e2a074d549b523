import { median, type Target } from 'hoofbeat/host';
import type { Bot, Game, Result } from 'hoofbeat/rules';
import { playOffline, seededRun, seededSeat } from 'hoofbeat/testing';
import { createKnightBot } from '../bot/bot.ts';
import { BOT_LEVELS } from '../bot/levels.ts';
import knight from '../game.ts';
import { percent, seconds, shareOf, target } from './figures.ts';
import { LONGEST_MS } from './runs.ts';

/** Plays as `hoofbeat sweep` does, but each seat may have a level of its own. */
function playMatch(levels: string[], seed: number): Result {
  const run = seededRun(knight as Game, 'versus', seed);
  const bots = levels.map((level, seat) => createKnightBot(seededSeat(run.header, seed, seat, level)));
  return playOffline(knight as Game, run, bots as Bot[], { resignAtMs: LONGEST_MS }).result;
}

const firstSeatWins = (results: Result[]): number => shareOf(results, ({ places }) => places[1] === 2);

export function versusTargets(seeds: number[]): Target[] {
  const play = (levels: string[]): Result[] => seeds.map((seed) => playMatch(levels, seed));
  const equals = BOT_LEVELS.map((level) => play([level, level]));
  const wins = firstSeatWins(equals.flat());
  const mediansMs = equals.map((results) => median(results.map(({ durationMs }) => durationMs)));
  const better = BOT_LEVELS.slice(1).map((level, below) =>
    firstSeatWins(play([level, BOT_LEVELS[below] as string])),
  );
  return [
    target(
      'versus: the first seat of two equal bots wins',
      '45 to 55%',
      `${percent(wins)} (level by level: ${equals.map((results) => percent(firstSeatWins(results))).join(', ')})`,
      wins >= 0.45 && wins <= 0.55,
    ),
    target(
      'versus: the median match of equal bots',
      '120 to 240 s',
      mediansMs.map(seconds),
      mediansMs.every((ms) => ms >= 120_000 && ms <= 240_000),
    ),
    target(
      'versus: each level beats the one below',
      'at least 75%',
      better.map(percent),
      Math.min(...better) >= 0.75,
    ),
  ];
}
