import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadTexts } from '../i18n/texts.ts';
import { onCall } from '../site/on-call.ts';
import type { Call } from '../waiting/call.tsx';

/** Fetched only by one who is on call. Without it their place lapses, and nobody waits for them. */
export function CallStrip(): VNode | undefined {
  const search = useValue(onCall);
  const [loaded, setLoaded] = useState<{ Call: typeof Call; game: string }>();
  const game = search?.request.game;
  useEffect(() => {
    if (!game) return;
    Promise.all([import('../waiting/call.tsx'), loadTexts(game)]).then(
      ([{ Call }]) => setLoaded({ Call, game }),
      () => {},
    );
  }, [game]);
  return search && loaded?.game === search.request.game ? <loaded.Call {...search} /> : undefined;
}
