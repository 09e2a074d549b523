import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { playerPath } from '../site/urls.ts';

export const PlayerLink = ({ id, name, tag }: Player): VNode => (
  <a class="player-link" href={playerPath(id)}>
    <bdi>{name || t('guest')}</bdi> <small>#{tag}</small>
  </a>
);

/** A score, or a rating with its provisional mark. */
export const Points = ({ score, provisional }: { score: number; provisional: boolean }): VNode => (
  <>
    {t('number', { value: score })}
    {provisional && (
      <abbr class="provisional" title={t('rating.provisional')}>
        ?
      </abbr>
    )}
  </>
);
