import type { Bank } from './bank.ts';

/** Only the fields that were changed, by the name of their binding or clip. */
export type BankChanges = Partial<Pick<Bank, 'bindings' | 'clips'>>;

/** Lays changes over a bank, or over earlier changes. Every other field stays, also one that is unknown here. */
export function mergeBank<Base extends BankChanges>(base: Base, changes: BankChanges): Base {
  return {
    ...base,
    bindings: merge(base.bindings, changes.bindings),
    clips: merge(base.clips, changes.clips),
  };
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function merge(base: unknown, changes: unknown): unknown {
  if (!isRecord(base) || !isRecord(changes)) return changes === undefined ? base : changes;
  const merged = Object.entries(changes).map(([key, value]) => [key, merge(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}
