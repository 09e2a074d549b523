import type { Mode } from './game.ts';
import type { Setup } from './rules.ts';

// A seat's handicap is kept among its run's options, and only if it has one.

const optionOf = (seat: number): string => `handicap${seat}`;

/** Undefined for a seat that has the first of its mode's `handicaps`, as all have in a rated game. */
export const handicapOf = ({ options }: Pick<Setup, 'options'>, seat: number): string | undefined =>
  options[optionOf(seat)];

/** The options in which a run of this mode may have handicaps, with their values. */
export function handicapOptions({ handicaps, seats }: Mode): Record<string, readonly string[]> {
  if (!handicaps) return {};
  return Object.fromEntries(
    Array.from({ length: seats.max }, (_, seat) => [optionOf(seat), handicaps.slice(1)]),
  );
}

/** The same options with these handicaps, by seat, in place of those that they had. */
export function withHandicaps(
  mode: Mode,
  options: Setup['options'],
  handicaps: (string | undefined)[],
): Setup['options'] {
  const known = handicapOptions(mode);
  return Object.fromEntries([
    ...Object.entries(options).filter(([name]) => !(name in known)),
    ...handicaps.flatMap((value, seat) =>
      value !== undefined && known[optionOf(seat)]?.includes(value) ? [[optionOf(seat), value]] : [],
    ),
  ]);
}

export const handicapsIn = (setup: Pick<Setup, 'options' | 'seats'>): (string | undefined)[] =>
  Array.from({ length: setup.seats }, (_, seat) => handicapOf(setup, seat));
