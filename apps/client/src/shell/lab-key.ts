import { hasLab } from 'virtual:arcade';
import { unlessBlocked } from '@hoofbeat/kit/browser/stored.ts';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { isShortcut } from '../board/keys.ts';
import { bookmark } from '../site/bookmark.ts';
import { sitePath } from '../site/urls.ts';

type Side = 'lab' | 'site';

/** The last address on each side. The tab's storage keeps it over a reload, which an edit to the rules causes. */
const last: Partial<Record<Side, string>> = {};
const keyOf = (side: Side): string => `hoofbeat.last-in-${side}`;

function remember(side: Side, address: string): void {
  last[side] = address;
  unlessBlocked(() => sessionStorage.setItem(keyOf(side), address));
}

function lastOn(side: Side): string {
  const kept = last[side] ?? unlessBlocked(() => sessionStorage.getItem(keyOf(side)));
  return kept?.startsWith(sitePath()) ? kept : sitePath(side === 'lab' ? 'lab' : '');
}

/** F7 goes to the lab and back, each time to the page that was left there. */
export function useLabKey(): void {
  const { url, path, route } = useLocation();
  useLayoutEffect(() => {
    if (!hasLab) return;
    const isInLab = `${path}/`.startsWith(sitePath('lab/'));
    const [here, there]: [Side, Side] = isInLab ? ['lab', 'site'] : ['site', 'lab'];
    remember(here, url);
    // Unlike a game's keys, it also works from a text field.
    function cross(event: KeyboardEvent): void {
      if (event.code !== 'F7' || isShortcut(event)) return;
      event.preventDefault();
      if (event.repeat) return;
      remember(here, bookmark() ?? url);
      route(lastOn(there));
    }
    addEventListener('keydown', cross, { capture: true });
    return () => removeEventListener('keydown', cross, { capture: true });
  }, [url]);
}
