import { type Signal, signal } from '@preact/signals-core';

/** A value that outlives the page. Where the browser blocks storage, it lasts as long as the page does. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const value = signal(readStored<Value>(name) ?? initial);
  value.subscribe((latest) => writeStored(name, latest === initial ? undefined : latest));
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
