// Apart from the schemas, so that a page can have these without downloading those.

export const REPORT_REASONS = ['name', 'cheating', 'program', 'other'] as const;
export const MAX_NOTE_LENGTH = 200;
/** In one request. */
export const MAX_ACTIONS = 100;
/** Of each kind of sanction, in one answer. */
export const MAX_SANCTIONS_LISTED = 200;

/** The names of a list that is typed, or comes from a file or a spreadsheet. */
export const namesIn = (list: string): string[] =>
  list.split(/[,;、，；\t\r\n]/).flatMap((name) => name.trim().replace(/^"(.*)"$/, '$1') || []);
