import type { Bot, BotSeat } from 'hoofbeat/rules';
import type { WordsScene } from '../rules/state.ts';
import { createWordsBot } from './bot.ts';
import { DEMO_WORDS } from './demo-words.ts';

const HASTE = 3;

/** For the home page. It knows only the few thousand most common words, and hardly stops to think. */
export function createDemoBot(seat: BotSeat): Bot<string, WordsScene> {
  const bot = createWordsBot({ common: DEMO_WORDS }, seat);
  return { ...bot, decide: (scene, botMs) => bot.decide(scene, botMs * HASTE) };
}
