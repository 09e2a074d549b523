import { stripVTControlCharacters } from 'node:util';

/** The bundler's messages come in colour, and with the stacks of its own code. */
export const messageOf = (error: Error): string =>
  stripVTControlCharacters(error.message)
    .replace(/^\s+at .*$\n?/gm, '')
    .trim();
