import { Decoder } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import { sampleSchema, timeSchema } from '../engine/log-schema.ts';
import { MAX_SAMPLES_PER_FRAME, Up, type UpFrame } from './frames.ts';

const kind = z.number();
const samples = z.optional(z.array(sampleSchema));
const schemas = {
  [Up.commit]: z.tuple([kind, z.uint32(), timeSchema, z.unknown(), samples]),
  [Up.reach]: z.tuple([kind, timeSchema, samples]),
  [Up.pause]: z.tuple([kind, timeSchema, z.optional(z.enum(['player', 'connection']))]),
  [Up.resume]: z.tuple([kind]),
  [Up.ping]: z.tuple([kind, z.number()]),
  [Up.desync]: z.tuple([kind]),
  [Up.salt]: z.tuple([kind, timeSchema, z.int32()]),
};
const schemasByKind = new Map<unknown, z.ZodMiniType>(
  Object.entries(schemas).map(([key, schema]) => [+key, z.compile(schema, { strict: true })]),
);

// Without these, a few bytes could announce an array of four billion items.
const decoder = new Decoder({ maxArrayLength: MAX_SAMPLES_PER_FRAME, maxMapLength: 16, maxExtLength: 0 });

/** The frame in these bytes, or undefined if they hold none. The game's own schema checks the commit. */
export function readUpFrame(bytes: Uint8Array): UpFrame | undefined {
  let frame: unknown;
  try {
    frame = decoder.decode(bytes);
  } catch {
    return undefined;
  }
  const schema = Array.isArray(frame) && schemasByKind.get(frame[0]);
  return schema && z.validate(schema, frame) ? (frame as UpFrame) : undefined;
}
