import type { ComponentChildren, VNode } from 'preact';
import { useTitle } from '../site/states.tsx';
import { Clock, type Timed } from './clock.tsx';
import { kindLineOf } from './words.ts';

export function Header({ event, serverDate, children }: Timed & { children?: ComponentChildren }): VNode {
  useTitle(event.title);
  return (
    <header class="event-header">
      <div>
        <h1 dir="auto">{event.title}</h1>
        <p class="event-kind">{kindLineOf(event)}</p>
      </div>
      {children}
      <Clock event={event} serverDate={serverDate} />
    </header>
  );
}
