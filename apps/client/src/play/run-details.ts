import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { EndedRun } from '../progress/run-details.tsx';

/** Fetched anew when the run is saved and when it gets a rank. The result stands without them, if that fails. */
export function useRunDetails(run: EndedRun, isRanked: boolean): VNode | undefined {
  const [details, setDetails] = useState<() => VNode>();
  useEffect(() => {
    const wanted = new AbortController();
    import('../progress/run-details.tsx')
      .then(({ loadRunDetails }) => loadRunDetails(run))
      .then(
        (latest) => wanted.signal.aborted || setDetails(() => latest),
        () => {},
      );
    return () => wanted.abort();
  }, [run.isSaved, isRanked]);
  return details?.();
}
