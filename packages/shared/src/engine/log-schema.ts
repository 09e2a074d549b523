import * as z from 'zod/mini';
import { Track } from './log.ts';

export const timeSchema = z.uint32();
export const trackSchema = z.literal(Object.values(Track));
export const sampleSchema = z.tuple([timeSchema, trackSchema, z.int32()]);

export const scoreSchema = z.nullable(z.int());

export const resultSchema = z.object({
  ending: z.string(),
  places: z.array(z.int()),
  badges: z.array(z.string()),
  scores: z.array(scoreSchema),
  durationMs: timeSchema,
});

export const headerSchema = z.object({
  id: z.string(),
  game: z.string(),
  version: z.int(),
  mode: z.string(),
  seats: z.int().check(z.gte(1), z.lte(16)),
  options: z.record(z.string(), z.string()),
  day: z.nullable(z.iso.date()),
  dealSeed: z.int(),
  luckSeed: z.int(),
  draws: z.optional(z.record(z.string(), z.array(z.int().check(z.gte(0))))),
});
