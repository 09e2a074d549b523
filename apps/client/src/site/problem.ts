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
  const unexplained = t('problems.other', { cause: error.message });
  return error instanceof Problem ? t(`problems.${error.code}`, { defaultValue: unexplained }) : unexplained;
}
