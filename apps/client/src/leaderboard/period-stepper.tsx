import { t } from '@hoofbeat/kit/texts/texts.ts';
import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Listing, pathOf } from './listing.ts';
import { dayAfter, dayBefore, isCurrent, nameOfPeriod } from './periods.ts';

/** Names the day or the week on show, and leads to those before and after it. */
export function PeriodStepper({ listing, window }: { listing: Listing; window: 'day' | 'week' }): VNode {
  const { day, tries } = listing.board;
  const link = (way: string, Icon: LucideIcon, to: string, inert = false): VNode => {
    const label = t(`leaderboard.${way}.${window}`);
    const path = pathOf(listing, {
      window: tries ? undefined : window,
      day: isCurrent(window, to) ? undefined : to,
    });
    return (
      <a class="button icon" href={path} inert={inert} aria-label={label} title={label}>
        <Icon size={20} aria-hidden />
      </a>
    );
  };
  return (
    <div class="pager leaderboard-period">
      {link('previous', ChevronLeft, dayBefore(window, day))}
      <p>
        <b>{nameOfPeriod(window, day)}</b> <small class="muted">UTC</small>
      </p>
      {link('next', ChevronRight, dayAfter(window, day), isCurrent(window, day))}
    </div>
  );
}
