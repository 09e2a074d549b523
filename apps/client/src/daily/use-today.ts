import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { useEffect, useState } from 'preact/hooks';
import { gameNames } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { fetchToday } from '../site/today.ts';

const MINUTE_MS = 60_000;

/**
 * The visitor's day, asked for anew each minute while the page is in view, and on coming back to it.
 * So the server's clock says when the day ends, whatever the device's shows.
 */
export function useToday(): Today | undefined {
  const [today, setToday] = useState<Today>();
  useEffect(() => {
    const wanted = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      // The home page stands without it.
      const [latest] = await Promise.all([fetchToday(), ...['daily', ...gameNames].map(loadTexts)]).catch(
        () => [],
      );
      if (wanted.signal.aborted) return;
      setToday(latest);
      clearTimeout(timer);
      timer = setTimeout(refresh, (latest?.nextDealInMs ?? 0) % MINUTE_MS || MINUTE_MS);
    }
    document.addEventListener('visibilitychange', refresh, { signal: wanted.signal });
    void refresh();
    return () => {
      wanted.abort();
      clearTimeout(timer);
    };
  }, []);
  return today;
}
