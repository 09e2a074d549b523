import type { Music } from 'hoofbeat/view';
import { boardOf, type GameScene } from '../rules/versus/scene.ts';
import { cardBar, marchBar } from './arrangement.ts';

const CARD_BAR_MS = 1600;

const music: Music<GameScene> = (game, { seat, seed }) => {
  const scene = boardOf(game, seat ?? 0);
  const { phase, card, beat, timeMs } = scene;
  if (card) return { name: 'card', beatMs: CARD_BAR_MS, notesAt: (bar) => cardBar(bar, seed + card.stage) };
  if (phase !== 'playing') return undefined;
  const beatMs = beat.nextMs - beat.lastMs;
  return {
    name: 'march',
    beatMs,
    position: beat.count + (timeMs - beat.lastMs) / beatMs,
    notesAt: (bar) => marchBar(bar, scene, seed),
  };
};

export default music;
