import type { ReadonlySignal } from '@preact/signals-core';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A signal's value. The component renders again when it changes, and so do those under it. */
export function useValue<Value>(signal: ReadonlySignal<Value>): Value {
  const [, setShown] = useState(() => signal.peek());
  useLayoutEffect(() => signal.subscribe((value) => setShown(() => value)), [signal]);
  return signal.peek();
}
