import { gameText, t } from '@hoofbeat/kit/texts/texts.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { countToward, type Goal, type Progress } from '@hoofbeat/shared/engine/progress.ts';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import type { VNode } from 'preact';
import { choiceNameOf } from '../games/names.ts';
import './goal.css';

export const goalTextOf = ({ name, goals }: Game, id: string): string =>
  gameText(`${name}-progress:goals.${id}`, {
    ...countToward(goals?.[id] as Goal, {}),
    defaultValue: plainName(id),
  });

export const rewardOf = (game: string, { unlocks = {} }: Goal): string =>
  Object.entries(unlocks)
    .map(([option, value]) => choiceNameOf(game, option, value))
    .join(' · ');

/** What an open goal asks for, and how far the player has come. */
export function GoalLine({ game, id, progress }: { game: Game; id: string; progress: Progress }): VNode {
  const { reached, needed } = countToward(game.goals?.[id] as Goal, progress);
  const text = goalTextOf(game, id);
  return (
    <span class="goal">
      <span>{text}</span>
      {reached > 0 && (
        <>
          <progress value={reached} max={needed} aria-label={text} />
          <small>{t('progress:count', { reached, needed })}</small>
        </>
      )}
    </span>
  );
}
