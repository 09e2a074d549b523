export const BUDGET_BEFORE_PLAY_MS = 8;
export const BUDGET_DURING_PLAY_MS = 1.5;

interface Frames {
  nowMs(): number;
  /** Waits for a frame and gives its budget, or null to give up. */
  nextFrame(): Promise<number | null>;
}

/**
 * Works through `jobs` one at a time, so that a clip which is needed now never waits behind a queue. A job
 * cannot be cut short, so the frames after it pay back what it took beyond its own frame's budget.
 */
export async function warm(jobs: (() => Promise<unknown>)[], { nowMs, nextFrame }: Frames): Promise<void> {
  let creditMs = 0;
  for (const job of jobs) {
    while (creditMs <= 0) {
      const budgetMs = await nextFrame();
      if (budgetMs === null) return;
      creditMs += budgetMs;
    }
    const startMs = nowMs();
    await job();
    creditMs -= nowMs() - startMs;
  }
}
