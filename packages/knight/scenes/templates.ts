import type { KnightId } from '../rules/ids.ts';
import type { ItemId } from '../rules/item-ids.ts';

/** A staged scene. Its beats fall on the whole seconds. */
export interface Scenario {
  /** The pieces as they stand after the first beat, in the notation of `readPlacement`. The knight is on d3 unless named. */
  board: string;
  /** In the order of pickup. */
  owns: ItemId[];
  /** What the board's drops hold, in order. */
  drops?: ItemId[];
  lives?: number;
  /** With one, the scene is played in the campaign. */
  knight?: KnightId;
  /** What some items have stored up. */
  charges?: Partial<Record<ItemId, number>>;
  /** He begins a move away, and takes a pawn on his square before the first beat. */
  opening?: true;
  /** By time: the square of `board` whose piece he goes for, wherever it has marched, or `coin` or `pawn` to chase the nearest. */
  moves?: Record<number, string>;
  /** How far from firing counters begin. */
  shortBy?: Partial<Record<ItemId, number>>;
  /** Chances that fail before the trigger and succeed at it, `barely` if only Luck makes them. */
  chances?: Partial<Record<ItemId, true | 'barely'>>;
  /** A pawn that the director brings on at the trigger. */
  spawn?: string;
  /** A spike begins at the trigger. */
  spike?: true;
  /** The move, beat or spawn that sets the item off. */
  triggerMs: number;
  /** How long the scene goes on after the trigger. */
  afterMs: number;
  seed?: number;
}

/** What an item changes of its template. `also` is what it needs besides itself, and `lucky` forces its chance. */
type Parameters = Partial<Scenario> & { also?: ItemId[]; lucky?: true };
type Template = (parameters?: Parameters) => (id: ItemId) => Scenario;

/** Late enough after a beat to be no grace move, and early enough to leave the show the rest of it. */
const MOVE_MS = 1300;
const SECOND_BEAT_MS = 2000;

function template(defaults: (id: ItemId, also: ItemId[]) => Partial<Scenario>): Template {
  return ({ also = [], lucky, ...changes } = {}) =>
    (id) => ({
      board: 'e5 b6 g5',
      owns: [...also, id],
      triggerMs: MOVE_MS,
      afterMs: 2500,
      ...(lucky && { chances: { [id]: true } }),
      ...defaults(id, also),
      ...changes,
    });
}

const toE5 = { [MOVE_MS]: 'e5' };

/** He collects the item from a drop. */
export const pickup = template((id, also) => ({
  board: 'De5 b6 g5',
  owns: also,
  drops: [id, 'clover'],
  moves: toE5,
}));

/** He lands on e5, and on whatever is there. */
export const onLanding = template(() => ({ moves: toE5 }));

/** Two captures, of which the second fills the counter of the item, or of the first one that it changes. */
export const nthCapture = template((id, [changed = id]) => ({
  board: 'e5 b6 g4',
  opening: true,
  moves: toE5,
  shortBy: { [changed]: 2 },
}));

/** The second beat fills the counter of the item, or of the first one that it changes. */
export const nthBeat = template((id, [changed = id]) => ({
  board: 'b6 c7 e6 f5 g6',
  shortBy: { [changed]: 2 },
  triggerMs: SECOND_BEAT_MS,
}));

/** A pawn is about to escape. */
export const defence = template(() => ({ board: 'f1 b6 e6 g5', triggerMs: SECOND_BEAT_MS, afterMs: 1900 }));

/** He hits a tank that he could not kill without the item. */
export const damage = template(() => ({ board: '2e5 b6 g5', moves: toE5, afterMs: 2000 }));

/** He Strikes a tank with the Glove, which Pushes it up and to the right. */
export const push = template((id, also) => ({
  board: '3e5 b6',
  owns: [...new Set<ItemId>(['glove', ...also, id])],
  moves: toE5,
}));

/** He stays Still, and the march brings the item its moment. */
export const watch = template(() => ({ board: 'b6 g5', triggerMs: SECOND_BEAT_MS }));

/** He takes a pawn with 2 damage to spare. */
export const overkill = template((id) => ({ owns: ['trident', id], moves: toE5 }));

/** Three captures in a row, of which the last is the trigger. */
export const combo = template(() => ({
  board: 'e5 g4 b6 c7',
  opening: true,
  moves: { [MOVE_MS]: 'e5', 1700: 'g4' },
  triggerMs: 1700,
}));
