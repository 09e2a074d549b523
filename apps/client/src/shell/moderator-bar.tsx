import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isModerator, moderatorTools } from '../site/moderation.tsx';

/** A frame has none, so no other site can lay its own page over a moderator's buttons. */
export function ModeratorBar(): VNode | undefined {
  const [isWanted, tools] = [useValue(isModerator), useValue(moderatorTools)];
  useEffect(() => {
    // The page is of use without them.
    if (isWanted) import('../moderation/tools.ts').then(({ startTools }) => startTools()).catch(() => {});
    else moderatorTools.value = undefined;
  }, [isWanted]);
  return tools && <tools.Bar />;
}
