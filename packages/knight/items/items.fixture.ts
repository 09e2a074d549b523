import { expect, test } from 'vitest';
import type { ItemId } from '../rules/item-ids.ts';
import type { Table } from '../rules/table.fixture.ts';
import { fireNow, forceChance, grant, queueSpawn } from '../scenes/arrange.ts';
import { cardNumbers } from './catalog.ts';

/** A pawn or a tank one hop away, at (2, 5), which is a dark square. */
export const PAWN = '5:..p..... 7:...N....';
export const TANK = '5:..9..... 7:...N....';
export const SKULL = '5:..x..... 7:...N....';
export const EMPTY = '7:...N....';

export const numberOf = (id: ItemId, name: string): number => cardNumbers(id)[name] ?? Number.NaN;
export const damageOf = (id: ItemId): number => numberOf(id, 'damage');

export function withLives(game: Table, lives: number): Table {
  game.state.lives = lives;
  return game;
}

export function lucky(game: Table, id: ItemId, luck: boolean | 'barely' = true): Table {
  forceChance(game.state, id, luck);
  return game;
}

export function granted(game: Table, id: ItemId): Table {
  grant(game.state, id, game.cues);
  return game;
}

export function forced(game: Table, id: ItemId): Table {
  fireNow(game.state, id, game.cues);
  return game;
}

/** Brings a pawn on in the top row. */
export function spawn(game: Table, column: number, hp = 1): Table {
  queueSpawn(game.state, column, { hp });
  return game.until(game.state.timeMs);
}

/** The damage of the last hit after he has moved to a square. */
export function dealt(game: Table, column = 2, row = 5): number | undefined {
  return game.hop(column, row).cues.findLast((cue) => cue.kind === 'hit' || cue.kind === 'capture')?.damage;
}

/** A test of one item. It gives its table, on which the item must also have told that it fired. */
export function testItem(id: ItemId, effect: string, play: (id: ItemId) => Table): void {
  test(`${id}: ${effect}`, () => {
    expect(play(id).firings(id)).toBeGreaterThan(0);
  });
}
