import { below, DIRECTIONS, defineGame, movesIn, neighbour, startState, z } from 'hoofbeat/rules';

export const SIZE = 10;
export const COLOURS = 5;

/** The cells that are joined to the top left one by its colour. */
export function floodOf(cells: number[]): Set<number> {
  const flood = new Set([0]);
  for (const cell of flood)
    for (const next of DIRECTIONS.map((direction) => neighbour(cell, direction, SIZE)))
      if (cells[next] === cells[0]) flood.add(next);
  return flood;
}

export default defineGame({
  name: 'flood',
  modes: { classic: { lowestWins: true }, daily: { lowestWins: true, daily: true, hiddenForTheDay: true } },
  commit: z.int().check(z.gte(0), z.lt(COLOURS)),
  // With no `advance` there is no clock, and each commit is a move.
  rules: {
    version: 1,
    start(setup) {
      const state = startState(setup);
      return { ...state, cells: Array.from({ length: SIZE * SIZE }, () => below(state.deal, COLOURS)) };
    },
    apply({ cells }, _seat, colour) {
      if (colour === cells[0]) return 'same-colour';
      for (const cell of floodOf(cells)) cells[cell] = colour;
      return undefined;
    },
    scores: ({ timeMs }) => [movesIn(timeMs)],
    outcome: ({ cells }) => (new Set(cells).size === 1 ? { ending: 'flooded' } : undefined),
  },
  createBot: (_setup, { random }) => ({ everyMs: 500, decide: () => below(random, COLOURS) }),
});
