import { BUTTONS, type Button, type Tilt } from '@hoofbeat/kit/input/actions.ts';
import type { Point } from '@hoofbeat/kit/surface/surface.ts';

/** Well past a worn stick's drift, and past its swing back when it is let go. */
const TILTS_FROM = 0.5;
const RESTS_BELOW = 0.35;
/** A stick near a diagonal keeps its direction until the other axis is this many times as far out. */
const TURNS_AT = 1.3;

export interface Reading {
  held: Button[];
  stick?: Point;
  tilt?: Tilt;
}

export const AT_REST: Reading = { held: [] };

/** What a gamepad's player is doing, given what they did at the last look. */
export function readGamepad(
  { axes: [x = 0, y = 0], buttons }: Pick<Gamepad, 'axes' | 'buttons'>,
  last: Reading,
): Reading {
  const held = BUTTONS.filter((_, index) => buttons[index]?.pressed);
  const reach = Math.hypot(x, y);
  if (reach < (last.tilt ? RESTS_BELOW : TILTS_FROM)) return { held };
  const shares: [Tilt, number][] = [
    ['tiltUp', -y],
    ['tiltDown', y],
    ['tiltLeft', -x],
    ['tiltRight', x],
  ];
  const weightOf = ([tilt, share]: [Tilt, number]): number => share * (tilt === last.tilt ? TURNS_AT : 1);
  const [tilt] = shares.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best));
  // On its way back to the centre, a stick no longer points anywhere in particular.
  return { held: [...held, tilt], tilt, stick: reach >= TILTS_FROM ? { x, y } : undefined };
}
