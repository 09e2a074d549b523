import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { RoomStatus, SeatStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Bot, UserRound } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { levelNameOf } from '../games/names.ts';
import { ModeratorPick, type Target } from '../site/moderation.tsx';
import { ProgramBadge, withKind } from '../site/program-badge.tsx';
import './roster.css';

export function occupantName(
  game: string,
  { name, bot, program }: Pick<SeatStatus, 'name' | 'bot' | 'program'>,
  seat: number,
): string {
  if (bot) return t('seat.botOfLevel', { level: levelNameOf(game, bot) });
  return withKind(name ?? t('seat.numbered', { number: seat + 1 }), { program });
}

/** The players in the other seats. */
export const othersIn = ({ seats, event }: RoomStatus, ownSeat: number | null): Target[] =>
  seats.flatMap(({ player, name }, seat) => (player && seat !== ownSeat ? { player, name, event } : []));

interface SeatRowProps {
  game: string;
  seat: number;
  occupant: SeatStatus;
  /** In an event's room, a seat shows its player's name there. */
  event?: string;
  /** Words such as "You" and "Host". */
  marks: (string | false)[];
  children?: ComponentChildren;
}

/** One row of a `roster` list: who has a seat, and whether they are there. */
export function SeatRow({ game, seat, occupant, event, marks, children }: SeatRowProps): VNode {
  const Icon = occupant.bot || occupant.program ? Bot : UserRound;
  const isAway = !occupant.bot && !occupant.present;
  return (
    <li data-away={isAway}>
      <span class="roster-face">
        <Icon size={20} aria-hidden />
      </span>
      <bdi>{occupantName(game, { name: occupant.name, bot: occupant.bot }, seat)}</bdi>
      <ProgramBadge of={occupant} />
      {[...marks, isAway && t('seat.away')].map((mark) => mark && <small key={mark}>{mark}</small>)}
      {occupant.player && <ModeratorPick player={occupant.player} name={occupant.name} event={event} />}
      {children}
    </li>
  );
}
