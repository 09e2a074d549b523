import { useEffect, useRef } from 'preact/hooks';

/** Runs the newest `work` again and again, with this long between. A try that fails is made up for by the next. */
export function useRepeat(pauseMs: number | null, work: () => Promise<void>): void {
  const newest = useRef(work);
  newest.current = work;
  useEffect(() => {
    if (pauseMs === null) return;
    let isWanted = true;
    let timer = setTimeout(async function repeat() {
      await newest.current().catch(() => {});
      if (isWanted) timer = setTimeout(repeat, pauseMs);
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [pauseMs]);
}
