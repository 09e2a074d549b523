import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { seatName } from '@hoofbeat/kit/board/seats.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { RatingChange } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';

export function Places({ feed, result, measure }: { feed: Feed; result: Result; measure: Measure }): VNode {
  const rows = result.places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place);
  return (
    <ol class="result-places">
      {rows.map(({ place, seat }) => (
        <li key={seat} aria-current={seat === feed.source.seat}>
          <span class="muted">{place}</span>
          <bdi>{seatName(feed.source, seat)}</bdi>
          <b>{formatScore(measure, result.scores[seat])}</b>
        </li>
      ))}
    </ol>
  );
}

/** `change` is undefined until it is known. */
export function RatingLine({ change }: { change: RatingChange | undefined }): VNode {
  const gain = change ? change.after - change.before : 0;
  return (
    <p class="result-rating" role="status">
      {change ? (
        <>
          <b>{t('result.rating', { rating: change.after })}</b>
          <b data-gains={gain >= 0}>{t('result.ratingChange', { gain })}</b>
          {change.provisional && (
            <small title={t('result.provisionalAbout')}>{t('result.provisional')}</small>
          )}
        </>
      ) : (
        <span class="muted">{t('result.saving')}</span>
      )}
    </p>
  );
}
