import type { Game, Mode } from '@hoofbeat/shared/engine/game.ts';
import type { Host } from '@hoofbeat/shared/engine/host.ts';

type Check = [fails: unknown, fault: string];

const MAX_SEATS = 16;

/** Throws for a game that asks for things which cannot go together, and says what to change. */
export function requireCoherent(game: Game, host: Host): void {
  const modes = Object.entries(game.modes);
  const hasSeveralSeats = modes.some(([, { seats }]) => seats.max > 1);
  const checks: Check[] = [
    [
      'checked' in game,
      '`checked` is now three fields: `serverCheck: true`, `predicted: false` and `stampedOnArrival: true`.',
    ],
    [game.serverCheck && !host.loadCheck, '`serverCheck` needs a `loadCheck` in host.ts.'],
    [host.loadCheck && !game.serverCheck, 'host.ts has a `loadCheck`, so game.ts needs `serverCheck: true`.'],
    [
      game.stampedOnArrival && !hasSeveralSeats,
      "`stampedOnArrival` needs a mode with several seats, since a lone player's commits keep their own times. Leave it out.",
    ],
    [
      game.predicted === false && hasSeveralSeats && !game.stampedOnArrival,
      'With several seats `predicted: false` needs `stampedOnArrival: true`, or the server could not answer a commit at once.',
    ],
    ...modes.flatMap(([name, mode]) =>
      checksOf(mode, Boolean(game.createBot ?? host.createBot)).map(
        ([fails, fault]): Check => [fails, `The mode "${name}" ${fault}`],
      ),
    ),
  ];
  const faults = checks.flatMap(([fails, fault]) => (fails ? [fault] : []));
  if (faults.length > 0) throw new Error(`The game "${game.name}" cannot be served. ${faults.join(' ')}`);
}

function checksOf(mode: Mode, hasBot: boolean): Check[] {
  const { min, max } = mode.seats;
  return [
    [
      !(min >= 1 && min <= max && max <= MAX_SEATS),
      `needs from 1 to ${MAX_SEATS} seats, with \`min\` at most \`max\`.`,
    ],
    [mode.untimed && max > 1, 'has several seats, so it follows the wall clock and cannot be `untimed`.'],
    [mode.untimed && mode.realTime, 'cannot be both `untimed` and `realTime`.'],
    [
      mode.untimed && mode.scoreIsTime,
      'has no clock, so its score cannot be a time. Give the rules an `advance`, or leave out `scoreIsTime`.',
    ],
    [mode.ranking === 'rating' && max === 1, 'has one seat, so it cannot rank by rating.'],
    [
      mode.hiddenForTheDay && (!mode.daily || max > 1),
      'can be `hiddenForTheDay` only as a daily with one seat.',
    ],
    [
      mode.againstBots && (!hasBot || max === 1),
      'is `againstBots`, which needs several seats and a `createBot`.',
    ],
  ];
}
