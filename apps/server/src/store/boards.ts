import type { PlayerKind, TimeWindow } from '@hoofbeat/shared/protocol/api.ts';
import { sql } from 'kysely';
import { DAY_MS, dayOf } from '../world.ts';
import type { RowFilter } from './tables.ts';

/** What runs must share to be ranked together. */
export interface BoardKind {
  game: string;
  mode: string;
  version: number;
  options: Record<string, string>;
}

/** One ranked list: a board over a day, a week or all time. */
export interface List {
  board: string;
  period: string;
}

export function boardOf({ game, mode, version, options }: BoardKind): string {
  const choices = Object.entries(options).map(([name, choice]) => `${name}=${choice}`);
  return [game, mode, `v${version}`, ...choices.sort()].join('/');
}

/** Ends the key of a board of programs. Scores and ratings never have it, so a move touches only standings. */
const PROGRAMS = '/programs';

/** Where a player of this kind stands, given either kind's board. */
export function boardFor(board: string, { program }: PlayerKind): string {
  const plain = board.endsWith(PROGRAMS) ? board.slice(0, -PROGRAMS.length) : board;
  return program ? plain + PROGRAMS : plain;
}

/** The board of a row of `standings`, as scores and ratings name it. */
export const PLAIN_BOARD = sql<string>`case when standings.board like ${sql.lit(`%${PROGRAMS}`)}
  then substr(standings.board, 1, length(standings.board) - ${sql.lit(PROGRAMS.length)}) else standings.board end`;

/** Picks the rows of both kinds, since a player who is being moved has some of each. */
export const onBoard = (board: string): RowFilter => sql`board in (${board}, ${board + PROGRAMS})`;

/** Picks the rows that are not where a player of this kind stands. */
export const misplacedFor = ({ program }: PlayerKind): RowFilter =>
  sql`board ${sql.raw(program ? 'not like' : 'like')} ${sql.lit(`%${PROGRAMS}`)}`;

/** Of a run's choices, those that all runs on its board share. */
export const choicesIn = (board: string, options: BoardKind['options']): BoardKind['options'] =>
  Object.fromEntries(Object.entries(options).filter(([name]) => board.includes(`/${name}=`)));

export const ALL_TIME = 'all';

function mondayOf(day: string): number {
  const date = new Date(day);
  return date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS;
}

/** The seven days of a day's week. */
export const weekOf = (day: string): string[] =>
  Array.from({ length: 7 }, (_, index) => dayOf(mondayOf(day) + index * DAY_MS));

/** The period of each window that holds a day. They sort by date, within a window. */
export function periodsOf(day: string): Record<TimeWindow, string> {
  return { day: `d${day}`, week: `w${dayOf(mondayOf(day))}`, all: ALL_TIME };
}

/** The period that holds a daily's first tries. */
export const firstTriesOf = (day: string): string => `f${day}`;

export const dayOfPeriod = (period: string): string => period.slice(1);
