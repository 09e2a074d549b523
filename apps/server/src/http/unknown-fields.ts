import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { Refused } from '../refused.ts';

const FIELDS_NAMED = 5;
const MOST_LETTERS = 64;

/** The fields of a body's schema, which may itself be optional. */
function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.core.$ZodObject) return Object.keys(schema._zod.def.shape);
  const mayBeAbsent = schema instanceof z.core.$ZodOptional || schema instanceof z.core.$ZodNullable;
  return mayBeAbsent ? fieldsOf(schema._zod.def.innerType) : [];
}

/** A misspelt field would be dropped in silence. A route with no schema takes no fields at all. */
export async function refuseUnknownFields({ body, routeOptions }: FastifyRequest): Promise<void> {
  const { url, schema } = routeOptions;
  const isPublic = url?.startsWith('/api/') && !schema?.hide;
  if (!isPublic || typeof body !== 'object' || body === null || Array.isArray(body)) return;
  const known = fieldsOf(schema?.body);
  const unknown = Object.keys(body).filter((field) => !known.includes(field));
  if (unknown.length === 0) return;
  const names = unknown.slice(0, FIELDS_NAMED).map((field) => JSON.stringify(field.slice(0, MOST_LETTERS)));
  throw new Refused(
    400,
    'unknown-field',
    `There is no field ${names.join(' or ')}. This request takes: ${known.join(', ') || 'none'}.`,
  );
}
