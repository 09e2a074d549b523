import { Decoder } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import { sampleSchema, timeSchema } from '../engine/log-schema.ts';
import { MAX_FRAMES_PER_BATCH, MAX_SAMPLES_PER_FRAME, Up, type UpBatch, type UpFrame } from './frames.ts';

const kind = z.number();
const samples = z.optional(z.array(sampleSchema));
const schemas = {
  [Up.commit]: z.tuple([kind, z.uint32(), timeSchema, z.unknown(), samples]),
  [Up.reach]: z.tuple([kind, timeSchema, samples]),
  [Up.pause]: z.tuple([kind, timeSchema, z.optional(z.enum(['player', 'connection', 'call']))]),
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
export function readUpFrame(bytes: Uint8Array): UpFrame | UpBatch | undefined {
  let frame: unknown;
  try {
    frame = decoder.decode(bytes);
  } catch {
    return undefined;
  }
  return isFrame(frame) || isBatch(frame) ? frame : undefined;
}

function isFrame(data: unknown): data is UpFrame {
  const schema = Array.isArray(data) && schemasByKind.get(data[0]);
  return !!schema && z.validate(schema, data);
}

const isBatch = (data: unknown): data is UpBatch =>
  Array.isArray(data) &&
  data.length > 1 &&
  data.length <= 1 + MAX_FRAMES_PER_BATCH &&
  data.every((item, index) => (index === 0 ? item === Up.batch : isFrame(item)));
