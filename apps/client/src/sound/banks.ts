import { type Signal, signal } from '@preact/signals';
import type { Bank } from './bank.ts';

const files = import.meta.glob<Bank>('../games/*/sounds.json', { import: 'default' });
const banks = new Map<string, Promise<Signal<Bank>>>();

/** A game's sounds, which the workshop may change while they play. A game with no file is silent. */
export function loadBank(game: string): Promise<Signal<Bank>> {
  const load = files[`../games/${game}/sounds.json`] ?? emptyBank;
  const bank = banks.get(game) ?? load().then((loaded) => signal(loaded));
  banks.set(game, bank);
  return bank;
}

async function emptyBank(): Promise<Bank> {
  return { bindings: {}, moments: {}, families: {}, clips: {} };
}
