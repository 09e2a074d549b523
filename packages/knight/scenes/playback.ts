import { boardRules as rules } from '../game.ts';
import { allPieces, freeSquares, isOnBoard } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { firstHeading, traitsOf } from '../rules/enemies/enemies.ts';
import { isBoss } from '../rules/ids.ts';
import type { ItemId } from '../rules/item-ids.ts';
import { hopsBetween, hopsFrom } from '../rules/leaps.ts';
import { legalSquares } from '../rules/legal.ts';
import { owns } from '../rules/pickup.ts';
import { trayMark } from '../rules/purse.ts';
import type { PieceKind } from '../rules/scene.ts';
import { cheapest, SIDE, type Square } from '../rules/squares.ts';
import type { Piece, State } from '../rules/state.ts';
import {
  armCounter,
  emptyState,
  forceChance,
  grant,
  nearSpike,
  place,
  placeKnight,
  queueSpawn,
} from './arrange.ts';
import { readPlacement, readPosition } from './position.ts';
import type { Scenario } from './templates.ts';

const OPENING_MS = 550;
/** This far into a run the tray is too large to fill, so no stray drop steals the scene. */
const DROPS_EARNED = 4;
/** The pawns that keep the march going, by when they come. They keep to the edges, out of the scene's way. */
const EXTRAS = { 400: 'h8', 2400: 'a8', 3400: 'g8', 4400: 'b8', 5400: 'h8' };

/** A scenario being played by the ordinary rules. */
export interface ScenarioPlayback {
  state: State;
  /** Plays on to a time, and gives the cues on the way. */
  playTo(toMs: number): Cue[];
}

type Step = [atMs: number, act: (out: Cue[]) => void];

export function startScenario(scenario: Scenario): ScenarioPlayback {
  const { seed, knight } = scenario;
  const state = emptyState(knight ? { seed, mode: 'campaign', options: { knight } } : { seed });
  if (!knight) {
    state.drops.earned = DROPS_EARNED;
    state.purse = trayMark(DROPS_EARNED);
  }
  const steps = [
    ...setUpKnight(state, scenario),
    ...setUpItems(state, scenario),
    ...setUpPieces(state, scenario),
  ];
  steps.sort(([a], [b]) => a - b);
  return {
    state,
    playTo(toMs) {
      const out: Cue[] = [];
      for (let step = steps[0]; step && step[0] <= toMs; step = steps[0]) {
        const [atMs, act] = step;
        steps.shift();
        rules.advance(state, atMs, out);
        act(out);
      }
      rules.advance(state, toMs, out);
      return out;
    },
  };
}

/** A move that the rules refuse is not made, and the scene goes on without it. */
function moveTo(state: State, square: Square | undefined, out: Cue[]): void {
  if (square !== undefined) rules.apply(state, 0, square, out);
}

function setUpKnight(state: State, { board, opening, lives = state.lives }: Scenario): Step[] {
  const { square } = readPosition(board).find(({ kind }) => kind === 'knight') ?? readPlacement('Nd3');
  state.lives = lives;
  placeKnight(state, square);
  if (!opening) return [];
  placeKnight(state, freeSquares(state, hopsFrom(square))[0] ?? square);
  place(state, 'pawn', square);
  return [[OPENING_MS, (out) => moveTo(state, square, out)]];
}

function setUpItems(state: State, scenario: Scenario): Step[] {
  const { owns: items, shortBy = {}, chances = {}, charges = {}, triggerMs } = scenario;
  for (const id of items) grant(state, id);
  for (const memory of state.items) memory.charge = charges[memory.id] ?? memory.charge;
  for (const id of items) if (shortBy[id]) armCounter(state, id, shortBy[id]);
  const forced = (): ItemId[] => items.filter((id) => chances[id] && owns(state, id));
  for (const id of forced()) forceChance(state, id, false);
  const favour = (): void => {
    for (const id of forced()) forceChance(state, id, chances[id]);
  };
  return [[triggerMs - 1, favour]];
}

function setUpPieces(state: State, scenario: Scenario): Step[] {
  const { board, drops = ['clover'], moves = {}, spawn, spike, triggerMs } = scenario;
  const placed = new Map<Square, Piece>();
  for (const { kind, square, traits } of readPosition(board)) {
    if (kind === 'knight') continue;
    const item = kind === 'drop' ? drops[allPieces(state, 'drop').length] : null;
    placed.set(square, place(state, kind, squareBefore(square, traits), { ...traits, item }));
  }
  for (const [atMs, text] of Object.entries({ ...EXTRAS, ...(spawn && { [triggerMs]: spawn }) })) {
    const { square, traits } = readPlacement(text);
    queueSpawn(state, square, { kind: traits.enemy ?? 'pawn', hp: traits.hp, delayMs: Number(atMs) });
  }

  function aimAt(name: string): Square | undefined {
    if (name === 'coin' || name === 'pawn') return towardNearest(state, name);
    const { square } = readPlacement(name);
    const piece = placed.get(square);
    return piece && isOnBoard(state, piece) ? piece.square : square;
  }
  const steps = Object.entries(moves).map(
    ([atMs, name]): Step => [Number(atMs), (out) => moveTo(state, aimAt(name), out)],
  );
  return spike ? [...steps, [triggerMs - 1, () => nearSpike(state)]] : steps;
}

/** Where a piece must start to be on a square after the first beat. */
function squareBefore(square: Square, { enemy = null }: Partial<Piece>): Square {
  if (isBoss(enemy)) return square;
  return square - SIDE * traitsOf({ enemy }).steps - firstHeading({ enemy }, square);
}

function towardNearest(state: State, kind: PieceKind): Square | undefined {
  const pieces = allPieces(state, kind);
  const hopsLeft = (from: Square): number =>
    Math.min(...pieces.map(({ square }) => hopsBetween(from, square)));
  return pieces.length > 0 ? cheapest(legalSquares(state), hopsLeft) : undefined;
}
