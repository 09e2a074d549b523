import { type Signal, signal } from '@preact/signals-core';

/**
 * A value that outlives the page, and is the same in every tab. Where the browser blocks storage, it lasts as long
 * as the page does. A stored value that `accepts` refuses counts as none.
 */
export function stored<Value>(
  name: string,
  initial: Value,
  accepts: (value: unknown) => boolean = () => true,
): Signal<Value> {
  function read(): Value {
    const found = readStored<Value>(name);
    return found !== undefined && accepts(found) ? found : initial;
  }
  let lastRead = read();
  const value = signal(lastRead);
  value.subscribe((latest) => {
    // Writing back what another tab wrote could undo that tab's next change.
    if (latest !== lastRead) writeStored(name, latest === initial ? undefined : latest);
    lastRead = latest;
  });
  globalThis.addEventListener?.('storage', ({ key }) => {
    if (key !== null && key !== keyOf(name)) return;
    lastRead = read();
    value.value = lastRead;
  });
  return value;
}

export const readStored = <Value>(name: string): Value | undefined =>
  unlessBlocked(() => JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null') ?? undefined);

/** Without a value, it removes the name. */
export function writeStored(name: string, value?: unknown): void {
  if (value === undefined) unlessBlocked(() => localStorage.removeItem(keyOf(name)));
  else unlessBlocked(() => localStorage.setItem(keyOf(name), JSON.stringify(value)));
}

const keyOf = (name: string): string => `hoofbeat.${name}`;

export function unlessBlocked<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
