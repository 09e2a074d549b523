import { type Signal, signal } from '@preact/signals';

/** A value that outlives the page. Where the browser blocks storage, it lasts as long as the page does. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `hoofbeat.${name}`;
  const value = signal(
    unlessBlocked<Value>(() => JSON.parse(localStorage.getItem(key) ?? 'null')) ?? initial,
  );
  value.subscribe((latest) => {
    if (latest !== initial) unlessBlocked(() => localStorage.setItem(key, JSON.stringify(latest)));
    else unlessBlocked(() => localStorage.removeItem(key));
  });
  return value;
}

function unlessBlocked<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
