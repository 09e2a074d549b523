import type { Bot, BotSeat } from 'hoofbeat/rules';
import { below, pick, type Random, turned } from 'hoofbeat/rules';
import { isUsed, type WordsScene } from '../rules/state.ts';
import { fruitPoints, startWalk, takeStep, type Walk } from '../rules/walk.ts';
import { BOT_LEVELS } from './levels.ts';
import { type Routes, routesOf, visitSafe } from './routes.ts';

/** How many common words a level considers, and how many steps past a word it looks for a way out. */
const SKILLS = {
  easy: { considers: 10, foresight: 0 },
  normal: { considers: 40, foresight: 3 },
  hard: { considers: 0, foresight: 6 },
};

/** With no safe word among those it considers, it thinks of this many more before it gives in. */
const SECOND_THOUGHTS = 2000;

const HEART_WORTH = 2000;
const DEAD_END_COST = 100_000;

// It takes about as long as a quick typist, and offers a word again if nothing came of it.
const PAUSE_MS = { least: 700, spread: 700, perLetter: 70, retry: 3000 };

/** All that a bot may play. */
export interface Vocabulary {
  common: readonly string[];
  /** The common words in all their forms, which only the hard level needs. */
  whole?: Routes;
}

/** What the end of a word is worth to a bot, apart from the danger there. */
export type Worth = (start: Walk, end: Walk, letters: number) => number;

export const pointsAndHearts: Worth = (start, end, letters) => {
  const fruit = start.fruit.length - end.fruit.length;
  const hearts = start.hearts.length - end.hearts.length;
  return fruitPoints(letters, (fruit * (fruit + 1)) / 2) + hearts * HEART_WORTH;
};

export function createWordsBot(
  vocabulary: Vocabulary,
  seat: BotSeat,
  worth: Worth = pointsAndHearts,
): Bot<string, WordsScene> {
  let plan: { turn: number; word: string | undefined; atMs: number } | undefined;
  return {
    everyMs: 200,
    decide(scene, botMs) {
      if (scene.mover !== seat.seat || scene.phase !== 'typing' || scene.ending) return undefined;
      if (plan?.turn !== scene.turn) {
        const word = chooseWord(scene, vocabulary, seat, worth);
        const typingMs = (word?.length ?? 0) * PAUSE_MS.perLetter;
        const atMs = botMs + PAUSE_MS.least + below(seat.random, PAUSE_MS.spread) + typingMs;
        plan = { turn: scene.turn, word, atMs };
      }
      if (botMs < plan.atMs) return undefined;
      plan.atMs = botMs + PAUSE_MS.retry;
      return plan.word;
    },
  };
}

function chooseWord(
  scene: WordsScene,
  { common, whole }: Vocabulary,
  { seat, level, random }: BotSeat,
  worth: Worth,
): string | undefined {
  const { considers, foresight } = SKILLS[BOT_LEVELS.find((known) => known === level) ?? 'normal'];
  const start = startWalk(scene, seat);
  const mayPlay = (word: string): boolean => !isUsed(scene, word);

  function bestSafeWord(routes: Routes): string | undefined {
    let best: string | undefined;
    let bestValue = -Infinity;
    visitSafe(routes, start, (words, end, letters) => {
      const gain = worth(start, end, letters);
      if (gain <= bestValue) return;
      const value = gain - (foresight - safeSteps(end, foresight)) * DEAD_END_COST;
      const word = value > bestValue ? words.find(mayPlay) : undefined;
      if (word === undefined) return;
      best = word;
      bestValue = value;
    });
    return best;
  }

  return (
    bestSafeWord(whole ?? routesOf(sample(random, common, considers))) ??
    bestSafeWord(routesOf(sample(random, common, SECOND_THOUGHTS))) ??
    sample(random, common, SECOND_THOUGHTS).find(mayPlay)
  );
}

function sample(random: Random, words: readonly string[], count: number): string[] {
  return Array.from({ length: count }, () => pick(random, words) ?? []).flat();
}

/** How many more steps, up to `most`, the snake could take if it steered freely. */
function safeSteps(walk: Walk, most: number): number {
  let steps = 0;
  for (const quarters of [0, 1, 3]) {
    if (steps === most) break;
    const next = takeStep(walk, turned(walk.heading, quarters));
    if (typeof next !== 'string') steps = Math.max(steps, 1 + safeSteps(next, most - 1));
  }
  return steps;
}
