import { t } from '@hoofbeat/kit/texts/texts.ts';

/** A fault with a code that the interface has its own words for. */
export class Problem extends Error {
  readonly code: string;

  constructor(code: string, message = code) {
    super(message);
    this.code = code;
  }
}

export const codeOf = (error: Error): string => ('code' in error ? String(error.code) : 'other');

/** A folder's own texts have the words for what only its requests can meet. */
export function describeProblem(error: Error, folder = 'site'): string {
  const code = codeOf(error);
  // A game's own options each have such a code, which only a wrong address brings about.
  const fallback = code.startsWith('unknown-') ? 'bad-request' : 'other';
  return t([`${folder}:problems.${code}`, `problems.${code}`, `problems.${fallback}`], {
    cause: error.message,
  });
}
