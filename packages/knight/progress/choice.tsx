import type { Progress } from 'hoofbeat/rules';
import type { VNode } from 'preact';
import { KNIGHTS } from '../rules/campaign/knights.ts';
import { RANKS } from '../rules/campaign/ranks.ts';
import type { KnightId } from '../rules/ids.ts';
import type { Terms } from '../rules/terms.ts';
import { itemName, rankName } from '../view/hud/cards.ts';
import { Icon } from '../view/hud/icon.tsx';
import { Portrait } from '../view/hud/portrait.tsx';
import { describeChanges } from './changes.ts';
import { text } from './texts.ts';
import './choice.css';

export function Choice({
  option,
  value,
  progress,
}: {
  option: string;
  value: string;
  progress: Progress;
}): VNode {
  return option === 'knight' ? (
    <KnightChoice id={value as KnightId} wonRank={progress[`rank:knight:${value}`]?.best} />
  ) : (
    <RankChoice rank={Number(value)} />
  );
}

function KnightChoice({ id, wonRank }: { id: KnightId; wonRank: number | undefined }): VNode {
  const { item, changes } = KNIGHTS[id];
  return (
    <span class="knight-option">
      <Portrait id={id} />
      <span class="knight-changes">
        <Changes changes={changes} />
        <span>
          <Icon name={item} />
          {text('startsWith', { item: itemName(item) })}
        </span>
        {wonRank && (
          <span>
            <Icon name="crown" />
            {text('wonAt', { rank: rankName(wonRank) })}
          </span>
        )}
      </span>
    </span>
  );
}

function RankChoice({ rank }: { rank: number }): VNode {
  const { hardship, changes } = RANKS[rank - 1] ?? RANKS[0];
  if (!hardship) return <span>{text('noHardship')}</span>;
  return (
    <span class="knight-changes">
      <i>{text(rank > 2 ? 'addedHardship' : 'hardship', { name: text(`hardships.${hardship}`) })}</i>
      <Changes changes={changes} />
    </span>
  );
}

const Changes = ({ changes }: { changes: Partial<Terms> }): VNode[] =>
  describeChanges(changes).map(({ key, amount, helps }) => (
    <span key={key}>
      <span role="img" data-helps={helps} aria-label={text(helps ? 'strength' : 'drawback')} />
      {text(key, { amount })}
    </span>
  ));
