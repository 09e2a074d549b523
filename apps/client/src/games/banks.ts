import files from 'virtual:arcade/sounds';
import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { EMPTY_BANK } from '@hoofbeat/kit/sound/defaults.ts';
import { type Signal, signal } from '@preact/signals-core';

const banks = new Map<string, Promise<Signal<Bank>>>();

export const hasSounds = (game: string): boolean => files.has(game);

/** A game's sounds, which the workshop may change while they play. */
export function loadBank(game: string): Promise<Signal<Bank>> {
  const bank =
    banks.get(game) ??
    Promise.resolve(files.get(game)?.()).then((file) => signal({ ...EMPTY_BANK, ...file?.default }));
  banks.set(game, bank);
  return bank;
}
