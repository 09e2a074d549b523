import { readStored, writeStored } from '@hoofbeat/kit/browser/stored.ts';
import { useEffect } from 'preact/hooks';
import { isEmbedded, sitePath } from '../site/urls.ts';

const ANSWER_WITHIN_MS = 2000;

/** This page's first script, whose name tells its release. */
export const entry = document.querySelector('script[src*="assets/"]')?.getAttribute('src') ?? '';

/** There is none over plain HTTP, and a frame leaves it to the site. */
export const workers: ServiceWorkerContainer | undefined =
  import.meta.env.PROD && !isEmbedded ? navigator.serviceWorker : undefined;

const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];

const isInRun = (): boolean =>
  document.querySelector('.board') !== null ||
  ['rooms/', 'practice/'].some((route) => location.pathname.startsWith(sitePath(route)));

async function check(): Promise<void> {
  const response = await fetch(location.origin + sitePath(), {
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  });
  const page = await response.text();
  if (!response.ok || page.includes(entry) || isInRun()) return;
  const latest = /assets\/[\w-]+\.js/.exec(page)?.[0] ?? 'none';
  // While two releases answer behind one balancer, a reload can bring the same page again.
  if (visit?.type === 'reload' && readStored('reloaded-for') === latest) return;
  writeStored('reloaded-for', latest);
  // Something else has this address now, such as `hoofbeat dev`.
  if (latest === 'none') await (await workers?.getRegistration())?.unregister();
  location.reload();
  await new Promise(() => {});
}

let checking: Promise<void> | undefined;

/**
 * A page that came from the cache may be older than its server. This reloads such a page, unless it is in a run,
 * and resolves if the page stays.
 */
export async function ensureLatestRelease(): Promise<void> {
  if (!workers?.controller || isInRun()) return;
  // With no network, the page is as new as it can be.
  checking ??= check().catch(() => {});
  await checking;
  checking = undefined;
}

/** Checks on each new page, and when an arcade that was left on its home page is looked at again. */
export function useLatestRelease(path: string): void {
  useEffect(() => {
    const onPage = new AbortController();
    const recheck = (): void => void (document.hidden || ensureLatestRelease());
    recheck();
    if (path === sitePath())
      document.addEventListener('visibilitychange', recheck, { signal: onPage.signal });
    return () => onPage.abort();
  }, [path]);
}
