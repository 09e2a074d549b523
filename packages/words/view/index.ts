import { pixiSurface } from 'hoofbeat/pixi';
import type { Bot, BotSeat, Setup } from 'hoofbeat/rules';
import { defineView, reducesMotion } from 'hoofbeat/view';
import { createWordsBot } from '../bot/bot.ts';
import words from '../game.ts';
import { moverOf, type WordsScene, waveMs } from '../rules/state.ts';
import { BOARD } from './garden.ts';
import { Help, Hints } from './hints.tsx';
import { History } from './history.tsx';
import { Hud } from './hud.tsx';
import { createView } from './view.ts';
import { Below } from './word-field.tsx';
import './words.css';

const DEMO_HASTE = 3;

/** It knows only the few thousand most common words, and hardly stops to think. */
async function createDemoBot(_setup: Setup, seat: BotSeat): Promise<Bot<string, WordsScene>> {
  const { DEMO_WORDS } = await import('./demo-words.ts');
  const bot = createWordsBot({ common: DEMO_WORDS }, seat);
  return { ...bot, decide: (scene, botMs) => bot.decide(scene, botMs * DEMO_HASTE) };
}

function resultDelayMs(scene: WordsScene): number {
  const waves = scene.phase === 'collided' && !reducesMotion();
  return 400 + (waves ? waveMs(moverOf(scene).body.length) : 0);
}

export default defineView({
  game: words,
  size: BOARD,
  surface: pixiSurface,
  createView,
  resultDelayMs,
  demo: { mode: 'duel', headStartMs: 25_000, createBot: createDemoBot },
  Hud,
  Notices: Hints,
  Below,
  Side: History,
  Help,
});
