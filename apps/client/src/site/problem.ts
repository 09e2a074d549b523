import { t } from '../i18n/texts.ts';

/** A fault with a code that the interface has its own words for. */
export class Problem extends Error {
  readonly code: string;

  constructor(code: string, message = code) {
    super(message);
    this.code = code;
  }
}

export function describeProblem(error: Error): string {
  const code = 'code' in error ? error.code : 'other';
  return t([`problems.${code}`, 'problems.other'], { cause: error.message });
}
