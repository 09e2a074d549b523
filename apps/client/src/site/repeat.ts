import { useEffect, useRef } from 'preact/hooks';

/** Runs the newest `work` again and again, with this long between. A try that fails is made up for by the next. */
export function useRepeat(pauseMs: number | null, work: (signal: AbortSignal) => Promise<void>): void {
  const newest = useRef(work);
  newest.current = work;
  useEffect(() => {
    if (pauseMs === null) return;
    const wanted = new AbortController();
    let timer = setTimeout(async function repeat() {
      await newest.current(wanted.signal).catch(() => {});
      if (!wanted.signal.aborted) timer = setTimeout(repeat, pauseMs);
    }, pauseMs);
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, [pauseMs]);
}
