import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { Check, Clock, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { nameOf } from '../challenge/name.ts';
import { kindNameOf, titleOf } from '../games/names.ts';
import { challengePath, roomPath } from '../site/urls.ts';
import { Streak } from './streak.tsx';
import './today.css';

/** The streak, the next deal, today's first tries and the answers to challenges. A newcomer has none of them. */
export function TodayNews({ streak, nextDealInMs, firstTries, challenges }: Today): VNode | null {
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
      {firstTries.map((first) => (
        <li key={first.run} class="today-played">
          <Check size={17} strokeWidth={3} aria-hidden />
          <a href={roomPath(first.run)} title={kindNameOf(first)}>
            {titleOf(first.game)} <b>{formatScore(first, first.score)}</b>
          </a>
        </li>
      ))}
      {challenges.map(({ id, game, player, verdict }) => (
        <li key={id}>
          <Swords size={17} aria-hidden />
          <a href={challengePath(id)}>
            {t(`daily:answered.${verdict}`, {
              name: nameOf(player),
              game: titleOf(game),
            })}
          </a>
        </li>
      ))}
    </ul>
  );
}
