import type { Bot, BotSeat } from '@hoofbeat/shared/engine/game.ts';
import { createWordsBot } from '@hoofbeat/shared/games/words/bot.ts';
import { words } from '@hoofbeat/shared/games/words/game.ts';
import { moverOf, type WordsCue, type WordsScene, waveMs } from '@hoofbeat/shared/games/words/state.ts';
import { reducesMotion } from '../../site/motion.ts';
import type { GameClient } from '../client.ts';
import { BOARD } from './garden.ts';
import { Help, Hints } from './hints.tsx';
import { History } from './history.tsx';
import { Hud } from './hud.tsx';
import { createView } from './view.ts';
import { Below } from './word-field.tsx';
import './words.css';

const DEMO_HASTE = 3;

/** It knows only the few thousand most common words, and hardly stops to think. */
async function createDemoBot(seat: Omit<BotSeat, 'level'>): Promise<Bot<string, WordsScene>> {
  const { DEMO_WORDS } = await import('./demo-words.ts');
  const bot = createWordsBot({ common: DEMO_WORDS }, { ...seat, level: 'normal' });
  return { ...bot, decide: (scene, botMs) => bot.decide(scene, botMs * DEMO_HASTE) };
}

function resultDelayMs(scene: WordsScene): number {
  const waves = scene.phase === 'collided' && !reducesMotion();
  return 400 + (waves ? waveMs(moverOf(scene).body.length) : 0);
}

export default {
  game: words,
  size: BOARD,
  createView,
  resultDelayMs,
  botLevels: ['easy', 'normal', 'hard'],
  demo: { mode: 'duel', headStartMs: 25_000, createBot: createDemoBot },
  Hud,
  Notices: Hints,
  Below,
  Side: History,
  Help,
} satisfies GameClient<string, WordsScene, WordsCue>;
