import { readDrawing } from '@hoofbeat/shared/helpers/drawing.fixture.ts';
import type { Outcome, Refusal } from 'hoofbeat/rules';
import { type Cell, Direction, straightBody } from 'hoofbeat/rules';
import { seededRun } from 'hoofbeat/testing';
import words from '../game.ts';
import { type Player, SIZE, type WordsCue, type WordsState } from './state.ts';

const { rules } = words;

export interface Table {
  state: WordsState;
  cues: WordsCue[];
  player(seat?: number): Player;
  /** Offers a word for the seat whose turn it is, and lets it play out. */
  say(word: string): Refusal | undefined;
  /** Plays on to the next turn or the end. */
  settle(): void;
  outcome(): Outcome | undefined;
}

export function startTable(mode: string, options: Record<string, string> = {}, seed = 1): Table {
  const state = rules.start(seededRun(words, mode, seed, { options }).header);
  const cues: WordsCue[] = [];
  function settle(): void {
    const { turn } = state;
    while (state.turn === turn && state.dueAtMs !== null) rules.advance(state, state.dueAtMs, cues);
  }
  return {
    state,
    cues,
    settle,
    player: (seat = 0) => state.players[seat] as Player,
    say(word) {
      const refusal = rules.apply(state, state.mover, word, cues);
      if (!refusal) settle();
      return refusal;
    },
    outcome: () => rules.outcome(state),
  };
}

/** Seat 0 is to move. Heads are `A` and `B` by seat, `o` is fruit, `+` a heart and `#` a rock. */
export function drawnTable(mode: string, text: string, language = 'en'): Table {
  const table = startTable(mode, { first: '0', language });
  const drawing = readDrawing(text, SIZE);
  Object.assign(table.player(), drawing.snakeAt('A'));
  Object.assign(table.state, {
    fruit: drawing.cellsOf('o'),
    hearts: drawing.cellsOf('+'),
    rocks: drawing.cellsOf('#'),
  });
  if (text.includes('B')) Object.assign(table.player(1), drawing.snakeAt('B'));
  return table;
}

export const bodyIn = (text: string): Cell[] => readDrawing(text, SIZE).snakeAt('A').body;

/** Lays the mover's snake at the start of a row of its own, with fruit so many steps ahead and nothing else. */
export function lineUp({ state, player }: Table, ...fruitSteps: number[]): void {
  for (const seat of state.players.keys()) {
    const body = straightBody(seat * 8 * SIZE + 2, Direction.right, 3, SIZE);
    Object.assign(player(seat), { body, heading: Direction.right });
  }
  Object.assign(state, { fruit: fruitSteps.map((steps) => state.mover * 8 * SIZE + 2 + steps), rocks: [] });
}

/** A word that has not been played and goes straight on. The rules know no dictionary. */
export function freshWord({ state }: Table, letters = 3): string {
  const straight = 'abcefghijkmnopqstvwxyz';
  const count = state.plays.length;
  return `${straight[count % 22]}${straight[Math.floor(count / 22)]}`.padEnd(letters, 'a');
}
