import * as z from 'zod/mini';

/** The least and the most of every number in a bank, and the step of its slider. */
export const RANGES = {
  gain: [0, 2, 0.05],
  volume: [0, 1, 0.01],
  pitchMin: [0.25, 4, 0.01],
  pitchMax: [0.25, 4, 0.01],
  bitDepth: [1, 16, 1],
  rateDivisor: [1, 32, 1],
  delayMs: [-500, 500, 5],
  echoMs: [0, 500, 10],
  hz: [20, 5000, 1],
  glide: [-36, 36, 0.5],
  attackMs: [1, 1000, 1],
  holdMs: [0, 1000, 5],
  fadeMs: [5, 2000, 5],
  grit: [0, 20, 0.1],
  flutterHz: [0, 80, 1],
  lowPassHz: [100, 16000, 50],
  note: [-36, 36, 0.1],
  noteMs: [0, 400, 5],
  falloff: [0.1, 1.5, 0.05],
} as const;
export type Ranged = keyof typeof RANGES;

export const WAVES = ['sine', 'triangle', 'saw', 'square', 'noise'] as const;
const MAX_NOTES = 12;

const ranged = (name: Ranged) => z.number().check(z.gte(RANGES[name][0]), z.lte(RANGES[name][1]));

const synthSchema = z.object({
  wave: z.enum(WAVES),
  hz: ranged('hz'),
  /** Semitones by which each note has risen when it ends. */
  glide: ranged('glide'),
  attackMs: ranged('attackMs'),
  holdMs: ranged('holdMs'),
  fadeMs: ranged('fadeMs'),
  /** Smears the pitch into a band of noise. */
  grit: ranged('grit'),
  flutterHz: ranged('flutterHz'),
  lowPassHz: ranged('lowPassHz'),
  /** Semitones above `hz`: a tune when `noteMs` parts them, a chord or a bell's overtones when it is 0. */
  notes: z.array(ranged('note')).check(z.minLength(1), z.maxLength(MAX_NOTES)),
  noteMs: ranged('noteMs'),
  /** Each note's loudness against the one before. */
  falloff: ranged('falloff'),
});
export type Synth = z.infer<typeof synthSchema>;

const clipSettingsSchema = z.object({
  volume: ranged('volume'),
  pitchMin: ranged('pitchMin'),
  pitchMax: ranged('pitchMax'),
  bitDepth: ranged('bitDepth'),
  rateDivisor: ranged('rateDivisor'),
  /** Positive waits; negative starts that far into the clip. */
  delayMs: ranged('delayMs'),
  /** The time between its repeats, or 0 for none. */
  echoMs: ranged('echoMs'),
  muted: z.boolean(),
});
export type ClipSettings = z.infer<typeof clipSettingsSchema>;

/** A clip plays its file if it has one, and otherwise its synth. With neither it is an empty slot. */
const clipSchema = z.extend(z.partial(clipSettingsSchema), {
  synth: z.optional(z.partial(synthSchema)),
  file: z.optional(z.nullable(z.string().check(z.regex(/^[\w-]+\.(ogg|wav|mp3)$/)))),
  /** The file that was imported, for credit: its name, and the day on which it was last changed. */
  source: z.optional(z.object({ name: z.string().check(z.maxLength(255)), date: z.iso.date() })),
});
export type Clip = z.infer<typeof clipSchema>;

const bindingSchema = z.object({
  /** Moments, each with its gain. */
  play: z.optional(z.record(z.string(), ranged('gain'))),
  /** Moments that are cut off, even if the same cue has just begun them. */
  stop: z.optional(z.array(z.string())),
});
export type Binding = z.infer<typeof bindingSchema>;

/** All the sounds of one game, as its `sounds.json` holds them. */
export const bankSchema = z.object({
  /** By the cues they answer: a kind, then any fields that must match, as in `fired item=comet`. */
  bindings: z.record(z.string(), bindingSchema),
  /** Clips or families that play together. */
  moments: z.record(z.string(), z.array(z.string())),
  /** Clips of which one plays. */
  families: z.record(z.string(), z.array(z.string())),
  clips: z.record(z.string(), clipSchema),
});
export type Bank = z.infer<typeof bankSchema>;
