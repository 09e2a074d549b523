import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { ProgramBadge } from '../site/program-badge.tsx';
import { playerPath } from '../site/urls.ts';

export const PlayerLink = ({ id, name, tag, program }: Player): VNode => (
  <a class="player-link" href={playerPath(id)}>
    <bdi>{name || t('guest')}</bdi> <small>#{tag}</small>
    <ProgramBadge of={{ program }} />
  </a>
);

/** A score, or a rating with its provisional mark. */
export const Points = ({
  score,
  provisional,
  scoreIsTime,
}: Measure & { score: number; provisional: boolean }): VNode => (
  <>
    {formatScore({ scoreIsTime }, score)}
    {provisional && (
      <abbr class="provisional" title={t('rating.provisional')}>
        ?
      </abbr>
    )}
  </>
);
