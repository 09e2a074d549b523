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
let suspendTimer: number | undefined;
/** Of a suspension that is this page's own doing, and so needs no gesture to end. */
let ownSuspension: 'on' | 'ending' | undefined;

/** Says that a sound may come at any moment. */
export function keepAwake(): void {
  clearTimeout(suspendTimer);
  suspendTimer = window.setTimeout(suspend, SUSPEND_AFTER_MS);
  if (ownSuspension !== 'on') return;
  ownSuspension = 'ending';
  context.resume().then(() => {
    ownSuspension = undefined;
  });
}

function suspend(): void {
  if (context.state !== 'running') return;
  if (mixer.isSounding) keepAwake();
  else {
    ownSuspension = 'on';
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
  // Voices given to a sleeping context would all sound at once when it wakes. A gesture is waking it now.
  const awake = context.state === 'running' || ownSuspension || navigator.userActivation.isActive;
  if (!awake || settings.muted.value) return;
  keepAwake();
  mixer.play(voice);
}

export function silence(moment?: string): void {
  mixer.stop(moment);
}
