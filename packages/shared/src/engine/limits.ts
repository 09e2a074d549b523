/** A run that reaches either limit ends as a resigned one does. */
export const MAX_RUN_MS = 4 * 60 * 60 * 1000;
export const MAX_ENTRIES = 200_000;

export const MAX_SAMPLES = 200_000;

/** Samples past this number, 40 for each second played, are dropped; the run goes on. */
export const mostSamplesBy = (timeMs: number): number => Math.min(MAX_SAMPLES, 100 + timeMs / 25);
