import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { Check, Clock, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { measureFor, optionsFrom } from '../games/modes.ts';
import { titleOf } from '../games/names.ts';
import { withKind } from '../site/program-badge.tsx';
import { challengePath, type RunKind, roomPath } from '../site/urls.ts';
import { Streak } from './streak.tsx';
import './today.css';

/** The streak, the time to the next deal and the answers to challenges. A newcomer has none of them. */
export function TodayNews({ streak, nextDealInMs, challenges }: Today): VNode | null {
  if (!streak && challenges.length === 0) return null;
  const inMinutes = Math.ceil(nextDealInMs / 60_000);
  const [hours, minutes] = [Math.floor(inMinutes / 60), inMinutes % 60];
  return (
    <ul class="today" aria-label={t('daily:today')}>
      {streak && (
        <>
          <li>
            <Streak {...streak} />
          </li>
          <li>
            <Clock size={17} aria-hidden />
            {hours > 0 ? t('daily:nextInHours', { hours, minutes }) : t('daily:nextInMinutes', { minutes })}
          </li>
        </>
      )}
      {challenges.map(({ id, game, player, verdict }) => (
        <li key={id}>
          <Swords size={17} aria-hidden />
          <a href={challengePath(id)}>
            {t(`daily:answered.${verdict}`, {
              name: `\u2068${withKind(player.name ?? t('guest'), player)}\u2069`,
              game: titleOf(game),
            })}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The score of today's first try at a daily. It leads back to its result, from where it can be shared. */
export function PlayedToday(props: { today: Today; game: Game; kind: RunKind }): VNode | null {
  const { today, game, kind } = props;
  const chosen = optionsFrom(game, kind.options ?? {});
  const first = today.firstTries.find(
    (one) =>
      one.game === kind.game &&
      one.mode === kind.mode &&
      Object.entries(chosen).every(([name, value]) => (one.options[name] ?? value) === value),
  );
  if (!first) return null;
  const score = formatScore(measureFor(game, kind), first.score);
  const label = t('daily:firstStands', { score });
  return (
    <a class="played-today" href={roomPath(first.run)} aria-label={label} title={label}>
      <Check size={16} strokeWidth={3} aria-hidden />
      {score}
    </a>
  );
}
