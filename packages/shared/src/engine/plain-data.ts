function describe(data: unknown): string {
  if (typeof data === 'object') return `an instance of ${data?.constructor?.name ?? 'no class'}`;
  return data === undefined || Number.isNaN(data) ? String(data) : `a ${typeof data}`;
}

function findUnplain(data: unknown, path: string, parents: unknown[]): string | undefined {
  if (data === null || typeof data === 'string' || typeof data === 'boolean') return undefined;
  if (typeof data === 'number' && !Number.isNaN(data)) return undefined;
  if (parents.includes(data)) return `${path} contains itself`;
  const isList = Array.isArray(data);
  if (!isList && (typeof data !== 'object' || Object.getPrototypeOf(data) !== Object.prototype))
    return `${path} is ${describe(data)}`;
  const inside = [...parents, data];
  for (const [key, value] of isList ? data.entries() : Object.entries(data as object)) {
    const found = findUnplain(value, isList ? `${path}[${key}]` : `${path}.${key}`, inside);
    if (found) return found;
  }
  return undefined;
}

/** A state is copied, sent and digested, and anything else would be lost on the way without a word. */
export function requirePlain(state: unknown): void {
  const found = findUnplain(state, 'state', []);
  if (found)
    throw new Error(
      `${found}. A state may hold only numbers, strings, booleans, null, arrays and plain objects.`,
    );
}
