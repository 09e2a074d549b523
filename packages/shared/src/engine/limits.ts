/** A run that reaches either limit is timed out, or with several seats called off. */
export const MAX_RUN_MS = 4 * 60 * 60 * 1000;
export const MAX_ENTRIES = 200_000;

/** For each seat. In an untimed run the seconds are the wall clock's. */
export const COMMITS_PER_SECOND = 20;

/** A seat's commits past this number are refused. */
export const mostCommitsBy = (timeMs: number): number => 100 + (timeMs * COMMITS_PER_SECOND) / 1000;

export const MAX_SAMPLES = 200_000;

/** Samples past this number, 40 for each second played, are dropped; the run goes on. */
export const mostSamplesBy = (timeMs: number): number => Math.min(MAX_SAMPLES, 100 + timeMs / 25);
