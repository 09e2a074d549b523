import { onButton } from '../input/gamepad.ts';
import { language } from '../texts/texts.ts';

const EVENTS = [
  // The player may have moved a run on or changed a setting, here or in another tab.
  ...['keydown', 'pointerdown', 'pointerup', 'click', 'input', 'change', 'popstate', 'storage'],
  ...['resize', 'visibilitychange', 'webglcontextrestored', 'contextrestored'],
];

/** Hears all that may set a still board going or change how it looks, until `signal` aborts. */
export function onDisturbance(listener: () => void, signal: AbortSignal): void {
  // Captured, since some do not bubble.
  for (const type of EVENTS) addEventListener(type, listener, { capture: true, signal });
  addEventListener('pointermove', ({ buttons }) => buttons > 0 && listener(), { capture: true, signal });
  document.fonts.addEventListener('loadingdone', listener, { signal });
  for (const stop of [onButton(listener), language.subscribe(listener)])
    signal.addEventListener('abort', stop);
}
