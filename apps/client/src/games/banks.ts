import files from 'virtual:arcade/sounds';
import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { type Signal, signal } from '@preact/signals-core';

const SILENCE: Bank = { bindings: {}, moments: {}, families: {}, clips: {} };

const banks = new Map<string, Promise<Signal<Bank>>>();

export const hasSounds = (game: string): boolean => files.has(game);

/** A game's sounds, which the workshop may change while they play. */
export function loadBank(game: string): Promise<Signal<Bank>> {
  const bank =
    banks.get(game) ??
    Promise.resolve(files.get(game)?.()).then((file) => signal({ ...SILENCE, ...file?.default }));
  banks.set(game, bank);
  return bank;
}
