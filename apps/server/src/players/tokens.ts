import { hash } from 'node:crypto';
import type { World } from '../world.ts';

export const newToken = (world: Pick<World, 'randomBytes'>): string =>
  world.randomBytes(24).toString('base64url');

export const looksLikeToken = (text: string): boolean => /^[\w-]{32}$/.test(text);

/** Tokens are long and random, so a quick hash protects them as well as a slow one. */
export const hashToken = (token: string): string => hash('sha256', token, 'base64url');
