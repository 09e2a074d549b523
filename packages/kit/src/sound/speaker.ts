import { effect } from '@preact/signals-core';
import { gamepadInUse } from '../input/gamepad.ts';
import { settings } from '../settings/settings.ts';
import { Mixer } from './mixer.ts';
import type { Voice } from './voices.ts';

/** The page's one way out to the loudspeakers. */
export const context = new AudioContext();
const output = new GainNode(context);
output.connect(context.destination);
export const mixer = new Mixer(output);

effect(() => {
  // Squared, so that a slider's lower half is not all loud.
  output.gain.value = settings.muted.value ? 0 : settings.volume.value ** 2;
  mixer.effects.gain.value = settings.effectsVolume.value ** 2;
  mixer.music.gain.value = settings.musicVolume.value ** 2;
});

/** A running context keeps a thread busy even in silence, so it is suspended this long after it was last needed. */
const SUSPEND_AFTER_MS = 5000;
/** A context that has not resumed by then is held back by the browser. */
const RESUMES_WITHIN_MS = 1000;
let suspendTimer: number | undefined;
/** A suspension that is this page's own doing needs no gesture to end. */
let hasSuspended = false;
let resumedAtMs = -Infinity;

/** Says that a sound may come at any moment. */
export function keepAwake(): void {
  clearTimeout(suspendTimer);
  suspendTimer = window.setTimeout(suspend, SUSPEND_AFTER_MS);
  if (!hasSuspended) return;
  hasSuspended = false;
  resumedAtMs = performance.now();
  context.resume();
}

function suspend(): void {
  if (context.state !== 'running') return;
  if (mixer.isSounding) keepAwake();
  else {
    hasSuspended = true;
    context.suspend();
  }
}

/** Browsers hold audio back until a gesture, and suspend it again for a call or a hidden tab. */
function wake(): void {
  if (context.state !== 'running' && navigator.userActivation.hasBeenActive) context.resume();
}
// A context that is opened after a gesture starts by itself.
context.addEventListener('statechange', () => context.state === 'running' && keepAwake());
keepAwake();
for (const type of ['pointerdown', 'pointerup', 'keydown', 'visibilitychange'])
  document.addEventListener(type, wake, { capture: true });
gamepadInUse.subscribe((id) => id && wake());

export function speak(voice: Voice): void {
  if (settings.muted.value) return;
  keepAwake();
  const isWaking = navigator.userActivation.isActive || performance.now() < resumedAtMs + RESUMES_WITHIN_MS;
  // Voices given to a sleeping context would all sound at once when it wakes.
  if (context.state === 'running' || isWaking) mixer.play(voice);
}

export function silence(moment?: string): void {
  mixer.stop(moment);
}
