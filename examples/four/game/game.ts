import { below, defineGame, pick, startState, z } from 'hoofbeat/rules';

export const [COLUMNS, ROWS] = [7, 6];
export const TURN_MS = 20_000;

/** Each column's discs from the bottom up, as the seats that own them. */
type Columns = number[][];
type Spot = [column: number, row: number];

/** The discs in a row of four or more that a seat's next disc in a column would make. */
function rowMadeBy(columns: Columns, seat: number, column: number): Spot[] {
  const spot: Spot = [column, columns[column]?.length ?? 0];
  const follow = ([x, y]: Spot, dx: number, dy: number): Spot[] =>
    columns[x + dx]?.[y + dy] === seat ? [[x + dx, y + dy], ...follow([x + dx, y + dy], dx, dy)] : [];
  const through = (dx: number, dy: number): Spot[] => [
    spot,
    ...follow(spot, dx, dy),
    ...follow(spot, -dx, -dy),
  ];
  return [through(1, 0), through(0, 1), through(1, 1), through(1, -1)].find((row) => row.length >= 4) ?? [];
}

const openIn = (columns: Columns): number[] =>
  columns.flatMap((discs, column) => (discs.length < ROWS ? [column] : []));

export default defineGame({
  name: 'four',
  modes: { duel: { seats: 2 }, practice: { seats: 2, againstBots: true, ranking: null } },
  commit: z.int(),
  // By turns nobody races, so the server alone says when a disc fell.
  predicted: false,
  stampedOnArrival: true,
  rules: {
    version: 1,
    start(setup) {
      const state = startState(setup);
      const columns: Columns = Array.from({ length: COLUMNS }, () => []);
      return { ...state, columns, mover: below(state.luck, 2), turnBeganMs: 0, row: [] as Spot[] };
    },
    // Without a limit on a turn, one who is losing could stall.
    advance(state, toMs) {
      state.timeMs = Math.min(toMs, state.turnBeganMs + TURN_MS);
    },
    apply(state, seat, column) {
      if (seat !== state.mover) return 'not-your-turn';
      if (!openIn(state.columns).includes(column)) return 'no-room';
      state.row = rowMadeBy(state.columns, seat, column);
      state.columns[column]?.push(seat);
      state.mover = 1 - seat;
      state.turnBeganMs = state.timeMs;
      return undefined;
    },
    // The places follow the scores. Whoever is to move when the game is decided has lost.
    scores: ({ row, mover, timeMs, turnBeganMs }) =>
      [0, 1].map((seat) => Number(seat !== mover && (row.length > 0 || timeMs === turnBeganMs + TURN_MS))),
    outcome({ row, columns, timeMs, turnBeganMs }) {
      if (row.length > 0) return { ending: 'four-in-a-row' };
      if (timeMs === turnBeganMs + TURN_MS) return { ending: 'out-of-time' };
      return openIn(columns).length === 0 ? { ending: 'board-full' } : undefined;
    },
  },
  turnBeganMs: ({ turnBeganMs }) => turnBeganMs,
  createBot: (_setup, { seat, random }) => ({
    everyMs: 700,
    decide({ columns, mover }) {
      if (mover !== seat) return undefined;
      const open = openIn(columns);
      const winning = (who: number): number | undefined =>
        open.find((column) => rowMadeBy(columns, who, column).length > 0);
      return winning(seat) ?? winning(1 - seat) ?? pick(random, open);
    },
  }),
});
