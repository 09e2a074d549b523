import type { Bank, Binding, Clip } from './bank.ts';
import { CLIP_DEFAULTS } from './defaults.ts';

/** A game's cue, or anything else with a kind that a page wants heard. */
export interface SoundCue {
  kind: string;
}

/** One playing of one clip. */
export interface Voice {
  moment: string;
  clip: Clip;
  gain: number;
  pitch: number;
  waitMs: number;
  skipMs: number;
}

/** A number from 0 up to 1, like `Math.random`. */
type Roll = () => number;

/** What a key may ask of a cue, such as `item=comet` or `piece.kind=drop`. */
export function termsOf(fields: object, path = ''): string[] {
  return Object.entries(fields).flatMap(([field, value]) =>
    value?.constructor === Object ? termsOf(value, `${path}${field}.`) : `${path}${field}=${value}`,
  );
}

/** The key of every binding that the cue matches, so that a narrow one adds to a broad one. */
export function keysFor(bank: Bank, cue: SoundCue): string[] {
  const terms = new Set([cue.kind, ...termsOf(cue)]);
  return Object.keys(bank.bindings).filter(
    (key) => key.startsWith(cue.kind) && key.split(' ').every((term) => terms.has(term)),
  );
}

/** What a cue plays for the listener in a seat, and the moments that it then stops. */
export function soundsOf(
  bank: Bank,
  cue: SoundCue,
  seat: number | null | undefined,
  roll: Roll,
): { voices: Voice[]; stops: string[] } {
  // A spectator hears every seat as a player hears their own.
  const heard = { ...cue, own: typeof seat !== 'number' || !('seat' in cue) || cue.seat === seat };
  const bindings = keysFor(bank, heard).flatMap((key) => bank.bindings[key] ?? []);
  return {
    voices: bindings.flatMap((binding) => voicesOf(bank, binding, roll)),
    stops: bindings.flatMap(({ stop = [] }) => stop),
  };
}

/** The clips that an entry of a moment stands for: a family's members, or itself. */
export function clipNames(bank: Bank, entry: string): string[] {
  return bank.families[entry] ?? [entry];
}

export function voicesOf(bank: Bank, binding: Binding, roll: Roll): Voice[] {
  return Object.entries(binding.play ?? {}).flatMap(([moment, gain]) =>
    (bank.moments[moment] ?? []).flatMap((entry) => {
      const names = clipNames(bank, entry);
      const clip = bank.clips[names[Math.floor(roll() * names.length)] ?? ''];
      return (clip && voiceOf(clip, moment, gain, roll)) ?? [];
    }),
  );
}

export function voiceOf(clip: Clip, moment: string, gain: number, roll: Roll): Voice | undefined {
  const { volume, pitchMin, pitchMax, delayMs, muted } = { ...CLIP_DEFAULTS, ...clip };
  if (muted || gain * volume === 0 || !(clip.file || clip.synth)) return undefined;
  return {
    moment,
    clip,
    gain: gain * volume,
    pitch: pitchMin + (pitchMax - pitchMin) * roll(),
    waitMs: Math.max(0, delayMs),
    skipMs: Math.max(0, -delayMs),
  };
}
