import type { KnightId } from '../ids.ts';
import type { Family } from '../item.ts';
import type { ItemId } from '../item-ids.ts';
import type { Terms } from '../terms.ts';

interface KnightKind {
  /** He starts with it, and may sell it. */
  item: ItemId;
  /** His runs have more of these in their pool. */
  families: Family[];
  /** His strength and his drawback, each added to the plain terms if it is a number. */
  changes: Partial<Terms>;
}

export const KNIGHTS: Record<KnightId, KnightKind> = {
  squire: { item: 'helmet', families: ['life', 'guard'], changes: { lives: 1, pricePercent: 20 } },
  lancer: { item: 'web', families: ['strike', 'force', 'overkill'], changes: { damage: 1, lives: -1 } },
  camel: {
    item: 'fire',
    families: ['trail', 'summons'],
    changes: { leap: 'camel', tramples: 'beside', lives: -1 },
  },
  zebra: { item: 'link', families: ['spread', 'combo'], changes: { leap: 'zebra', tramples: 'over' } },
  monk: { item: 'moai', families: ['tempo', 'damage'], changes: { beatPercent: 15, slots: -2 } },
  merchant: { item: 'coffee', families: ['fortune', 'trigger'], changes: { pricePercent: -25, choices: -1 } },
};
