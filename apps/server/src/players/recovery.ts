import type { World } from '../world.ts';
import { hashToken } from './tokens.ts';

/** Crockford's 32 characters, which leave out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUPS = 5;
const GROUP_LENGTH = 4;

/** 100 random bits, as five groups of four characters. */
export const newRecoveryCode = (world: World): string =>
  Array.from({ length: GROUPS }, () =>
    Array.from(world.randomBytes(GROUP_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join(''),
  ).join('-');

/** The same however the code was typed: in any case, with any spaces or dashes, with O for 0 and I or L for 1. */
export const hashRecoveryCode = (typed: string): string =>
  hashToken(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1'),
  );
