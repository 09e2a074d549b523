import { cosine, defineGame, sine, startState, z } from 'hoofbeat/rules';

const TICK_MS = 10;
export const LAPS = 2;
export const ROAD_WIDTH = 76;
const POINTS = 120;

interface Point {
  x: number;
  y: number;
}

/** The middle of the road. Angles are in turns, since `sine` is the same in every browser and `Math.sin` is not. */
export function roadAt(point: number): Point {
  const turns = point / POINTS;
  const radius = 196 + 34 * cosine(3 * turns) + 14 * cosine(2 * turns);
  return { x: 300 + radius * sine(turns), y: 332 - radius * cosine(turns) };
}
export const ROAD = Array.from({ length: POINTS }, (_, point) => roadAt(point));

interface Car extends Point {
  heading: number;
  speed: number;
  /** -1 is left and 1 is right. */
  wheel: number;
  /** How many points of the road it has passed, in their order. */
  passed: number;
}

const isNear = (car: Car, { x, y }: Point, distance: number): boolean =>
  (car.x - x) * (car.x - x) + (car.y - y) * (car.y - y) < distance * distance;

function drive(car: Car): void {
  while (isNear(car, roadAt(car.passed + 1), ROAD_WIDTH)) car.passed++;
  const isOnRoad = ROAD.some((point) => isNear(car, point, ROAD_WIDTH / 2));
  const topSpeed = isOnRoad ? 2.3 - 0.5 * Math.abs(car.wheel) : 0.6;
  car.speed += (topSpeed - car.speed) * (isOnRoad ? 0.02 : 0.08);
  car.heading += car.wheel * 0.0045;
  car.x = Math.max(10, Math.min(590, car.x + car.speed * cosine(car.heading)));
  car.y = Math.max(10, Math.min(590, car.y + car.speed * sine(car.heading)));
}

/** A point counts a little before the car is there, so the line is some points on. */
export const lapsOf = ({ passed }: Car): number => Math.floor(Math.max(0, passed - 6) / POINTS);

export default defineGame({
  name: 'rally',
  modes: { trial: { lowestWins: true, scoreIsTime: true } },
  commit: z.literal([-1, 0, 1]),
  rules: {
    version: 1,
    start: (setup) => ({
      ...startState(setup),
      isStarted: false,
      car: { ...roadAt(0), heading: 0, speed: 0, wheel: 0, passed: 0 },
    }),
    waits: ({ isStarted }) => !isStarted,
    advance(state, toMs) {
      for (let tick = Math.floor(state.timeMs / TICK_MS) + 1; tick * TICK_MS <= toMs; tick++) {
        state.timeMs = tick * TICK_MS;
        drive(state.car);
        if (lapsOf(state.car) === LAPS) return;
      }
      state.timeMs = toMs;
    },
    apply(state, _seat, wheel) {
      if (state.isStarted && wheel === state.car.wheel) return 'no-change';
      state.isStarted = true;
      state.car.wheel = wheel;
      return undefined;
    },
    // A run that is given up loses this score, since the lowest wins.
    scores: ({ timeMs }) => [timeMs],
    outcome: ({ car }) => (lapsOf(car) === LAPS ? { ending: 'finished' } : undefined),
  },
  createBot: () => ({
    everyMs: 60,
    decide({ car }) {
      const { x, y } = roadAt(car.passed + 1);
      const aside = (y - car.y) * cosine(car.heading) - (x - car.x) * sine(car.heading);
      return aside > 12 ? 1 : aside < -12 ? -1 : 0;
    },
  }),
});
