import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import './streak.css';

/** Its flame is lit once today's daily is played. */
export const Streak = ({ days, hasToday }: { days: number; hasToday: boolean }): VNode => (
  <span class="streak" data-lit={hasToday}>
    <Flame size={18} fill={hasToday ? 'currentColor' : 'none'} aria-hidden />
    {days === 0 ? t('daily:noStreak') : t(hasToday ? 'daily:streak' : 'daily:streakAtStake', { count: days })}
  </span>
);
