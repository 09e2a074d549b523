import type { Game } from './game.ts';
import type { Header } from './log.ts';
import { defaultsOf, optionsOf } from './options.ts';
import type { Draws } from './rules.ts';
import { saltsFrom } from './salts.ts';

/** A deal that several runs share: a daily's, or with `draws` a known one. */
export interface Deal {
  seed: number;
  day: string | null;
  draws?: Draws;
}

export interface RunChoices {
  id: string;
  mode: string;
  seats: number;
  options: Record<string, string>;
  /** Null for a deal of its own. */
  deal: Deal | null;
}

/** The first second has no salt to mix in; its salt seeds the generators instead. */
export function createHeader(game: Game, choices: RunChoices, secret: Uint8Array): Header {
  const { id, mode, seats, options, deal } = choices;
  const luckSeed = saltsFrom(secret)(0);
  return {
    id,
    mode,
    seats,
    game: game.name,
    version: game.rules.version,
    options: { ...defaultsOf(optionsOf(game, mode)), ...options },
    day: deal?.day ?? null,
    dealSeed: deal?.seed ?? Math.imul(luckSeed + 1, 0x9e3779b1),
    luckSeed,
    ...(deal?.draws && { draws: deal.draws }),
  };
}
