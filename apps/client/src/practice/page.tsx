import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { verdictOf } from '@hoofbeat/kit/board/seats.ts';
import { readStored } from '@hoofbeat/kit/browser/stored.ts';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findMode } from '@hoofbeat/shared/engine/game.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { optionsOf } from '@hoofbeat/shared/engine/options.ts';
import { RotateCcw, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { onAnyKey } from '../board/keys.ts';
import type { GameClient } from '../games/client.ts';
import { optionsFrom } from '../games/modes.ts';
import { modeNameOf, titleOf } from '../games/names.ts';
import { loadGame } from '../games/registry.ts';
import { isOnline } from '../offline/notice.tsx';
import { ResultCard } from '../play/result-card.tsx';
import { ResultSummary } from '../play/result-summary.tsx';
import { Problem } from '../site/problem.ts';
import { Await, useTitle } from '../site/states.tsx';
import { playPath } from '../site/urls.ts';
import { forgetPractice, type KeptPractice, openPractice } from './kept-practice.ts';
import { LocalBoard } from './local-board.tsx';
import { canPractise } from './modes.ts';

/** A run that needs no server. */
export default function PracticePage(): VNode {
  const { params, query } = useRoute();
  const { game = '', mode = '' } = params;
  const [attempt, setAttempt] = useState(0);
  const key = `${game} ${mode} ${attempt}`;

  async function open(): Promise<Omit<AttemptProps, 'onRetry'> & { key: string }> {
    const client = await loadGame(game);
    if (!canPractise(client.game, mode))
      throw new Problem(findMode(client.game, mode) ? 'no-practice' : 'unknown-mode');
    // Only the server knows what is unlocked, but what was chosen last is.
    const asked = { ...optionsFrom(client.game, query), ...readStored<object>(`choices.${game}.${mode}`) };
    const offered = optionsOf(client.game, mode);
    const options = Object.entries(asked).filter(([option, value]) => offered[option]?.includes(value));
    return { key, client, run: await openPractice(client.game, mode, Object.fromEntries(options)) };
  }

  return (
    <Await of={key} load={open}>
      {({ key, ...opened }) => <Attempt key={key} {...opened} onRetry={() => setAttempt(attempt + 1)} />}
    </Await>
  );
}

interface AttemptProps {
  client: GameClient;
  run: KeptPractice;
  onRetry(): void;
}

function Attempt({ client, run, onRetry }: AttemptProps): VNode {
  const { header } = run;
  const [keeping] = useState(() => new AbortController());
  useTitle(titleOf(header.game), t('offline.unranked'));
  useLayoutEffect(() => {
    const { signal } = keeping;
    run.keep();
    // A phone ends a hidden page without another word.
    document.addEventListener('visibilitychange', run.keep, { signal });
    addEventListener('pagehide', run.keep, { signal });
    return () => {
      if (!signal.aborted) run.keep();
      keeping.abort();
    };
  }, []);

  function retry(): void {
    keeping.abort();
    forgetPractice(client.game, header.mode);
    onRetry();
  }

  const aside = (
    <div class="room-about">
      <h1>{titleOf(header.game)}</h1>
      <p class="room-kind">{modeNameOf(header)}</p>
      <p class="muted">{t('offline.about')}</p>
    </div>
  );
  return (
    <LocalBoard
      client={client}
      practice={run}
      aside={aside}
      notice={t('offline.unranked')}
      asksBeforeRetry
      onRetry={retry}
    >
      {(feed, result) => <Outcome client={client} feed={feed} result={result} onRetry={retry} />}
    </LocalBoard>
  );
}

function Outcome(props: { client: GameClient; feed: Feed; result: Result; onRetry(): void }): VNode {
  const { client, feed, result, onRetry } = props;
  const { header } = feed.source;
  const isAlone = header.seats === 1;
  const verdict = isAlone ? (result.ending === 'victory' ? 'won' : 'over') : verdictOf(result.places, 0);
  const hasNetwork = useValue(isOnline);
  useEffect(() => feed.sound({ kind: verdict }), [feed, verdict]);
  useLayoutEffect(() => (client.restartsOnAnyKey && isAlone ? onAnyKey(onRetry) : undefined), []);
  return (
    <ResultCard verdict={verdict}>
      <ResultSummary client={client} feed={feed} result={result} headline={t(`result.${verdict}`)} />
      {client.Badges && result.badges.length > 0 && <client.Badges badges={result.badges} />}
      <p class="result-rank muted">{t('result.unranked')}</p>
      <div class="actions">
        <button type="button" class={hasNetwork ? 'button' : 'button primary'} onClick={onRetry}>
          <RotateCcw size={18} aria-hidden />
          {t('result.again')}
        </button>
      </div>
      {hasNetwork && (
        <a class="button primary" href={playPath(header)}>
          <Trophy size={18} aria-hidden />
          {t('offline.playOnline')}
        </a>
      )}
    </ResultCard>
  );
}
