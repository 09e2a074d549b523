export const BUDGET_BEFORE_PLAY_MS = 8;
export const BUDGET_DURING_PLAY_MS = 1.5;

/**
 * Works through `jobs` a frame at a time; the function returned says whether any are left. A job cannot
 * be cut short, so the frames after it pay back what it took beyond its own frame's budget.
 */
export function createWarmer(jobs: (() => void)[], nowMs: () => number): (budgetMs: number) => boolean {
  const waiting = [...jobs];
  let creditMs = 0;
  return (budgetMs) => {
    creditMs += budgetMs;
    while (creditMs > 0 && waiting.length > 0) {
      const startMs = nowMs();
      waiting.shift()?.();
      creditMs -= nowMs() - startMs;
    }
    return waiting.length > 0;
  };
}
