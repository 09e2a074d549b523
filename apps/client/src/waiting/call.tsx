import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { openSounds } from '@hoofbeat/kit/sound/sounds.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { NewRoom } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { signal } from '@preact/signals-core';
import { Swords, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { releaseFocus } from '../board/keys.ts';
import { kindNameOf } from '../games/names.ts';
import { post, send } from '../site/api.ts';
import { PASSING } from '../site/follow.ts';
import { IconButton } from '../site/icon-button.tsx';
import { goOnCall, isAnswering, type OnCall, onCall } from '../site/on-call.ts';
import type { Problem } from '../site/problem.ts';
import { startTicker } from '../site/ticker.ts';
import { matchPath } from '../site/urls.ts';
import { RING } from './ring.ts';
import { ASK_AGAIN_MS, isFor, waiting } from './topic.ts';
import { whoWaits } from './waiting.tsx';
import './call.css';

/** One who lets a call pass for this long is no longer shown to others as waiting. */
const ANSWER_WITHIN_MS = 30_000;
const RING_EVERY_MS = 5000;

/** A strip under the header that keeps one height, so that a call neither covers nor moves a board. */
export function Call({ request, until }: OnCall): VNode {
  const [isOver, setOver] = useState(false);
  const { calls } = useValue(waiting);
  const call = isOver ? undefined : calls.find((lobby) => isFor(lobby, request));
  const state = isOver ? 'over' : call ? 'called' : 'looking';
  const leave = useSearch(isOver ? undefined : request, () => setOver(true));
  useRinging(state === 'called');
  useEffect(() => {
    if (isOver) return;
    const timer = setTimeout(
      () => {
        setOver(true);
        leave();
      },
      call ? ANSWER_WITHIN_MS : until - Date.now(),
    );
    return () => clearTimeout(timer);
  }, [state, until]);

  function answer(): void {
    isAnswering.value = true;
    onCall.value = undefined;
  }
  function lookAgain(): void {
    goOnCall(request);
    setOver(false);
  }
  function stop(): void {
    leave();
    onCall.value = undefined;
  }

  return (
    <section
      class="continue-alert call"
      data-state={state}
      aria-label={t('lobby.titles.quick')}
      onClickCapture={releaseFocus}
    >
      {state === 'looking' && <span class="spinner" />}
      <p role="alert">
        <b>{call ? whoWaits(call) : t(`waiting.${state}`)}</b> <span>{kindNameOf(request)}</span>
      </p>
      {call && (
        <a class="button" href={matchPath(request)} onClick={answer}>
          <Swords size={16} aria-hidden />
          {t('waiting.join')}
        </a>
      )}
      {isOver && (
        <button type="button" class="button" onClick={lookAgain}>
          {t('waiting.again')}
        </button>
      )}
      <IconButton Icon={X} label={t('waiting.stop')} onPress={stop} />
    </section>
  );
}

/** Keeps the player's place, also from a hidden tab, and gives what frees it. A place that is not kept lapses. */
function useSearch(request: MatchRequest | undefined, onRefused: () => void): () => void {
  const room = useRef<Promise<NewRoom>>(undefined);
  useEffect(() => {
    if (!request) return;
    const ask = (): void => {
      room.current = post<NewRoom>('matches', { ...request, onCall: true });
      room.current.catch(({ code }: Partial<Problem>) => code && !PASSING.includes(code) && onRefused());
    };
    ask();
    return startTicker(ASK_AGAIN_MS, ask);
  }, [request]);
  return () => void room.current?.then(({ id }) => send('DELETE', `rooms/${id}/seat`)).catch(ignore);
}

/** For a player who looks at their board, or at another tab. */
function useRinging(rings: boolean): void {
  const sounds = useMemo(() => openSounds(Promise.resolve(signal(RING))), []);
  useEffect(() => sounds.close, [sounds]);
  useEffect(() => {
    if (!rings) return;
    const mark = `${t('waiting.someone')} · `;
    const ring = (): void => sounds.play({ kind: 'call' });
    const stopRinging = startTicker(RING_EVERY_MS, ring);
    ring();
    document.title = mark + document.title;
    return () => {
      stopRinging();
      document.title = document.title.replace(mark, '');
    };
  }, [sounds, rings]);
}

function ignore(): void {}
