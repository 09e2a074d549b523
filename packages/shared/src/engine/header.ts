import type { Game } from './game.ts';
import type { Header } from './log.ts';
import { defaultsOf, optionsOf } from './options.ts';
import { saltsFrom } from './salts.ts';

export interface RunChoices {
  id: string;
  mode: string;
  seats: number;
  options: Record<string, string>;
  daily: { day: string; seed: number } | null;
}

/** The first second has no salt to mix in; its salt seeds the generators instead. */
export function createHeader(game: Game, choices: RunChoices, secret: Uint8Array): Header {
  const { id, mode, seats, options, daily } = choices;
  const luckSeed = saltsFrom(secret)(0);
  return {
    id,
    mode,
    seats,
    game: game.name,
    version: game.rules.version,
    options: { ...defaultsOf(optionsOf(game, mode)), ...options },
    day: daily?.day ?? null,
    dealSeed: daily?.seed ?? Math.imul(luckSeed + 1, 0x9e3779b1),
    luckSeed,
  };
}
