import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { SeatStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Bot, UserRound } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { levelNameOf } from '../games/names.ts';
import './roster.css';

export function occupantName(
  game: string,
  { name, bot }: Pick<SeatStatus, 'name' | 'bot'>,
  seat: number,
): string {
  if (bot) return t('seat.botOfLevel', { level: levelNameOf(game, bot) });
  return name ?? t('seat.numbered', { number: seat + 1 });
}

interface SeatRowProps {
  game: string;
  seat: number;
  occupant: SeatStatus;
  /** Words such as "You" and "Host". */
  marks: (string | false)[];
  children?: ComponentChildren;
}

/** One row of a `roster` list: who has a seat, and whether they are there. */
export function SeatRow({ game, seat, occupant, marks, children }: SeatRowProps): VNode {
  const Icon = occupant.bot ? Bot : UserRound;
  const isAway = !occupant.bot && !occupant.present;
  return (
    <li data-away={isAway}>
      <span class="roster-face">
        <Icon size={20} aria-hidden />
      </span>
      <bdi>{occupantName(game, occupant, seat)}</bdi>
      {[...marks, isAway && t('seat.away')].map((mark) => mark && <small key={mark}>{mark}</small>)}
      {children}
    </li>
  );
}
