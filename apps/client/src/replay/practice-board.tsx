import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { Clapperboard, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useKeys } from '../board/keys.ts';
import { measureFor } from '../games/modes.ts';
import { endingNameOf, titleOf } from '../games/names.ts';
import { ResultCard } from '../play/result-card.tsx';
import { LocalBoard } from '../practice/local-board.tsx';
import type { Practice } from '../practice/practice.ts';
import { useTitle } from '../site/states.tsx';
import { compareWith } from './comparison.ts';
import { ghostOf } from './ghost.tsx';
import type { Recording } from './recording.ts';
import './replay.css';

interface PracticeProps {
  /** The run to beat. */
  recording: Recording;
  start(): Practice;
  about: string;
  onLeave(): void;
}

/** Unranked play against a recorded run, as often as the player likes. */
export function PracticeBoard(props: PracticeProps): VNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetry={() => setAttempt(attempt + 1)} />;
}

type AttemptProps = PracticeProps & { onRetry(): void };

function Attempt(props: AttemptProps): VNode {
  const { recording, start, about, onLeave, onRetry } = props;
  const practice = useMemo(() => {
    const run = start();
    return Object.assign(run, { ghost: ghostOf(recording, () => run.result() !== undefined) });
  }, []);
  const { game } = practice.header;
  useTitle(titleOf(game), t('replay:practice.unranked'));
  const aside = (
    <div class="replay-about">
      <h1>{titleOf(game)}</h1>
      <p class="muted">
        <b class="replay-tag">{t('replay:practice.unranked')}</b> {about}
      </p>
      <button type="button" class="button" onClick={onLeave}>
        <Clapperboard size={18} aria-hidden />
        {t('replay:practice.leave')}
      </button>
    </div>
  );
  return (
    <LocalBoard client={recording.client} practice={practice} aside={aside} onRetry={onRetry}>
      {(feed, result) => <Verdict {...props} feed={feed} result={result} />}
    </LocalBoard>
  );
}

function Verdict({ recording, feed, result, onRetry }: AttemptProps & { feed: Feed; result: Result }): VNode {
  useKeys({ Enter: onRetry, Space: onRetry });
  const [score = null] = result.scores;
  const measure = measureFor(recording.client.game, feed.source.header);
  const { verdict, headline, toBeat } = compareWith(recording, score);
  return (
    <ResultCard verdict={verdict}>
      <div role="alert">
        <h2>{headline}</h2>
        <p class="muted">{endingNameOf(feed.source.header.game, result.ending)}</p>
        {score !== null && <p class="result-score">{formatScore(measure, score)}</p>}
      </div>
      <p class="muted">{toBeat}</p>
      <button type="button" class="button primary" onClick={onRetry}>
        <RotateCcw size={18} aria-hidden />
        {t('tryAgain')}
      </button>
    </ResultCard>
  );
}
