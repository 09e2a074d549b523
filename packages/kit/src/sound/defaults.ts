import type { Bank, ClipSettings, Synth } from './bank.ts';

/** A game's file may leave out any section. */
export const EMPTY_BANK: Bank = { bindings: {}, moments: {}, families: {}, clips: {} };

export const SYNTH_RATE_HZ = 44_100;

export const SYNTH_DEFAULTS: Synth = {
  wave: 'sine',
  hz: 440,
  glide: 0,
  attackMs: 3,
  holdMs: 0,
  fadeMs: 150,
  grit: 0,
  flutterHz: 0,
  lowPassHz: 8000,
  notes: [0],
  noteMs: 0,
  falloff: 1,
};

export const CLIP_DEFAULTS: ClipSettings = {
  volume: 0.5,
  pitchMin: 0.95,
  pitchMax: 1.05,
  bitDepth: 16,
  rateDivisor: 1,
  delayMs: 0,
  echoMs: 0,
  muted: false,
};
