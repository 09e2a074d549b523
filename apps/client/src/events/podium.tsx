import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import { Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeScore } from './words.ts';
import './podium.css';

export const PODIUM_PLACES = 3;

export function Podium({ event }: { event: EventView }): VNode {
  const best = event.standings.slice(0, PODIUM_PLACES).filter(({ rank }) => rank !== null);
  if (best.length === 0) return <p class="podium-empty">{t('events:noResults')}</p>;
  return (
    <ol class="podium" aria-label={t('events:podium')}>
      {best.map(({ rank, player, name, score }) => (
        <li key={player} data-rank={rank}>
          {rank === 1 && <Crown fill="currentColor" aria-hidden />}
          <bdi>{name}</bdi>
          <span>{describeScore(event, score)}</span>
          <b aria-hidden>{rank}</b>
        </li>
      ))}
    </ol>
  );
}
