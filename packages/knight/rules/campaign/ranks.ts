import type { KnightId } from '../ids.ts';
import { PLAIN_TERMS, type Terms } from '../terms.ts';
import { KNIGHTS } from './knights.ts';

/** From the first up. Each rank has its own hardship and all those before it. */
export const RANKS = [
  { hardship: null, changes: { beatPercent: 42, choices: 2 } },
  { hardship: 'quick-march', changes: { beatPercent: -15 } },
  { hardship: 'graveyard', changes: { skullPercent: 400, beatPercent: -12 } },
  { hardship: 'armour', changes: { tankHpPercent: 40 } },
  { hardship: 'forced-march', changes: { beatPercent: -30 } },
  { hardship: 'famine', changes: { pricePercent: 100, slots: -3 } },
  { hardship: 'tyrants', changes: { bossHpPercent: 80 } },
  { hardship: 'horde', changes: { crowdPercent: 150 } },
] as const satisfies readonly { hardship: string | null; changes: Partial<Terms> }[];

export function termsOf(knight: KnightId, rank: number): Terms {
  const terms = { ...PLAIN_TERMS };
  for (const { changes } of [...RANKS.slice(0, rank), KNIGHTS[knight]]) {
    for (const [name, change] of Object.entries(changes)) {
      const before = terms[name as keyof Terms];
      Object.assign(terms, { [name]: typeof before === 'number' ? before + Number(change) : change });
    }
  }
  return terms;
}
