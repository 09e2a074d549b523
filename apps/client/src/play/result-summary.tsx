import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { seatName } from '@hoofbeat/kit/board/seats.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import type { ComponentChildren, VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { measureFor } from '../games/modes.ts';
import { describeEnding } from './ending.ts';
import { Places } from './places.tsx';

interface SummaryProps {
  client: GameClient;
  feed: Feed;
  result: Result;
  headline: string;
  /** For a headline that says how the run ended. */
  withoutEnding?: boolean;
  isCalledOff?: boolean;
  children?: ComponentChildren;
}

/** The top of a result card: how the run ended, and its score or its places. */
export function ResultSummary(props: SummaryProps): VNode {
  const { client, feed, result, headline, withoutEnding, isCalledOff, children } = props;
  const { source } = feed;
  const { header, seat } = source;
  const measure = measureFor(client.game, header);
  const isAlone = header.seats === 1;
  const [score = null] = result.scores;
  const nameOf = (who: number): string | undefined => (who === seat ? undefined : seatName(source, who));
  return (
    <div class="result-summary" role="alert">
      <h2>{headline}</h2>
      {!withoutEnding && <p class="muted">{describeEnding(header.game, result, nameOf)}</p>}
      {isAlone && score !== null && <p class="result-score">{formatScore(measure, score)}</p>}
      {!isAlone && !isCalledOff && <Places feed={feed} result={result} measure={measure} />}
      {children}
    </div>
  );
}
