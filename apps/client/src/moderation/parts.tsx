import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { NamedEvent } from '@hoofbeat/shared/protocol/moderation.ts';
import type { ComponentChildren, VNode } from 'preact';
import { kindNameOf } from '../games/names.ts';
import { get } from '../site/api.ts';
import { actionCount } from '../site/moderation.tsx';
import { Await } from '../site/states.tsx';
import { replayPath, sitePath } from '../site/urls.ts';
import { isBusy, noteRefusal, showFailure } from './actions.ts';
import './parts.css';

/** Shows the answer of a route under `moderation/`, and asks again after each action. */
export function Fetched<Value>(props: { route: string; children(value: Value): ComponentChildren }): VNode {
  const load = (): Promise<Value> =>
    get<Value>(`moderation/${props.route}`).catch((error: Error) => {
      noteRefusal(error);
      throw error;
    });
  return (
    <Await of={`${props.route} ${useValue(actionCount)}`} load={load}>
      {props.children}
    </Await>
  );
}

export function ActButton({ label, act }: { label: string; act(): Promise<void> }): VNode {
  return (
    <button type="button" class="button" disabled={useValue(isBusy)} onClick={() => act().catch(showFailure)}>
      {label}
    </button>
  );
}

export function RunLink({ run, player }: { run: RunSummary; player?: string }): VNode {
  const seat = run.seats.findIndex((seat) => seat.player && (!player || seat.player.id === player));
  return (
    <a href={replayPath(run.id)}>
      {kindNameOf(run)} · {formatScore(run, run.scores[seat])}
    </a>
  );
}

export const EventLink = ({ id, title }: NamedEvent): VNode => (
  <a href={sitePath(`events/${id}`)}>
    <bdi>{title}</bdi>
  </a>
);

export const timeOf = (date: string): string => t('moderation:time', { date: new Date(date) });

export const Empty = ({ text }: { text: string }): VNode => <p class="card muted moderation-empty">{text}</p>;
