/** What differs between two banks, as a JSON merge patch (RFC 7386): only those fields, and null for one that is gone. */
export type BankChanges = Record<string, unknown>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every field that the changes do not name stays, also one that is unknown here. */
export function applyChanges<Base extends object>(base: Base, changes: BankChanges): Base {
  const fields = new Map<string, unknown>(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    const old = fields.get(key);
    if (change === null) fields.delete(key);
    else fields.set(key, isRecord(change) ? applyChanges(isRecord(old) ? old : {}, change) : change);
  }
  return Object.fromEntries(fields) as Base;
}

/** Gives nothing if the two are alike. */
export function changesBetween(before: object, after: object): BankChanges | undefined {
  const [olds, news] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const changes = [...new Set([...olds.keys(), ...news.keys()])].flatMap((key) => {
    const [old, latest] = [olds.get(key), news.get(key)];
    if (old === latest) return [];
    if (!isRecord(old) || !isRecord(latest))
      return JSON.stringify(old) === JSON.stringify(latest) ? [] : [[key, latest ?? null]];
    const inner = changesBetween(old, latest);
    return inner ? [[key, inner]] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}
