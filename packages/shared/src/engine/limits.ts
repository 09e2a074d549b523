/** A run that reaches either limit ends as a resigned one does. */
export const MAX_RUN_MS = 4 * 60 * 60 * 1000;
export const MAX_ENTRIES = 200_000;

/** Samples past this number are dropped; the run goes on. */
export const MAX_SAMPLES = 200_000;
