// Apart from the schemas, so that a page can have these without downloading those.

export const REPORT_REASONS = ['name', 'cheating', 'program', 'other'] as const;
export const MAX_NOTE_LENGTH = 200;
/** In one request. */
export const MAX_ACTIONS = 100;
/** Of each kind of sanction, in one answer. */
export const MAX_SANCTIONS_LISTED = 200;
