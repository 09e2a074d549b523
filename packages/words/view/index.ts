import { painterSurface } from 'hoofbeat/pixi';
import { defineView, reducesMotion } from 'hoofbeat/view';
import words from '../game.ts';
import { moverOf, type WordsScene, waveMs } from '../rules/state.ts';
import { BOARD, paintGarden } from './garden.ts';
import { Help, Hints } from './hints.tsx';
import { History } from './history.tsx';
import { Hud } from './hud.tsx';
import type { Sprite } from './sprites.ts';
import sheet from './sprites.ts?atlas';
import { createView } from './view.ts';
import { Below } from './word-field.tsx';
import './words.css';

function resultDelayMs(scene: WordsScene): number {
  const waves = scene.phase === 'collided' && !reducesMotion();
  return 400 + (waves ? waveMs(moverOf(scene).body.length) : 0);
}

export default defineView({
  game: words,
  size: BOARD,
  surface: painterSurface<Sprite>(sheet, paintGarden),
  createView,
  resultDelayMs,
  demo: {
    mode: 'duel',
    headStartMs: 25_000,
    createBot: async (_setup, seat) => (await import('../bot/demo.ts')).createDemoBot(seat),
  },
  Hud,
  Notices: Hints,
  Below,
  Side: History,
  Help,
});
