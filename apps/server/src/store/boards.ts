import type { TimeWindow } from '@hoofbeat/shared/protocol/api.ts';
import { dayOf } from '../world.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** What runs must share to be ranked together. */
export interface RunKind {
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

export function boardOf({ game, mode, version, options }: RunKind): string {
  const choices = Object.entries(options).map(([name, choice]) => `${name}=${choice}`);
  return [game, mode, `v${version}`, ...choices.sort()].join('/');
}

/** Of a run's choices, those that all runs on its board share. */
export const choicesIn = (board: string, options: RunKind['options']): RunKind['options'] =>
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

export const dayOfPeriod = (period: string): string => period.slice(1);
