import { useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { STAGES } from '../../rules/campaign/plan.ts';
import { isTodaysCampaign } from '../first-version.ts';
import type { KnightFeed } from '../view.ts';
import { knightName, rankName } from './cards.ts';
import { Portrait } from './portrait.tsx';

/** Who plays, and the campaign's stages with what each brings. */
export function Route({ feed }: { feed: KnightFeed }): VNode | null {
  const shown = useScene(feed, (scene) => {
    const { campaign } = scene;
    return (
      campaign &&
      isTodaysCampaign(scene) && { knight: campaign.knight, rank: campaign.rank, stage: campaign.stage }
    );
  });
  if (!shown) return null;
  return (
    <div class="knight-route">
      <Portrait id={shown.knight} />
      <strong>{knightName(shown.knight)}</strong>
      <span class="muted">{rankName(shown.rank)}</span>
      <ol aria-hidden="true">
        {STAGES.map(({ newEnemy, boss }, index) => (
          <li key={index} data-boss={boss !== null} data-when={Math.sign(index + 1 - shown.stage)}>
            <Portrait id={boss ?? newEnemy ?? 'pawn'} />
          </li>
        ))}
      </ol>
    </div>
  );
}
