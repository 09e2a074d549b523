import { findMode, type Game } from '@hoofbeat/shared/engine/game.ts';

/** Whether a browser can play a mode by itself. A daily's deal and a host's check are the server's, and so may be its bot. */
export function canPractise(game: Game, name: string): boolean {
  const mode = findMode(game, name);
  return mode !== undefined && !game.serverCheck && !mode.daily && (mode.seats.max === 1 || !!game.createBot);
}
