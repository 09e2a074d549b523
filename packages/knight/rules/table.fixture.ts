import type { Refusal } from 'hoofbeat/rules';
import { boardRules as rules } from '../game.ts';
import { armCounter, emptyState, grant, place, placeKnight } from '../scenes/arrange.ts';
import { ENEMY_LETTERS } from '../scenes/position.ts';
import type { Commit } from './commit.ts';
import type { Cue } from './cues.ts';
import { isBoss, type KnightId } from './ids.ts';
import type { ItemId } from './item-ids.ts';
import type { ModeName, PieceKind, Scene } from './scene.ts';
import { rowSquares, SIDE, type Square, squareAt } from './squares.ts';
import type { Piece, State } from './state.ts';

export const BOSS_HP = 20;

const PIECES: Record<string, [PieceKind, Partial<Piece>]> = {
  p: ['pawn', {}],
  x: ['skull', {}],
  a: ['ally', {}],
  d: ['drop', { item: 'clover' }],
  h: ['pony', { left: 4 }],
  c: ['coin', { left: 6 }],
  f: ['flame', { left: 2 }],
  t: ['trap', { item: 'mousetrap', left: 6 }],
  ...Object.fromEntries(
    Object.entries(ENEMY_LETTERS).map(([letter, enemy]) => [
      letter,
      ['pawn', { enemy, hp: isBoss(enemy) ? BOSS_HP : 1 }],
    ]),
  ),
};

/**
 * A game set up from a drawing, with a beat at every full second and no spawns.
 *
 * A drawing lists the rows that are not empty, such as `5:..p.3... 7:...N....`. N is the knight, p a pawn, a digit
 * a tank with that HP, x a skull, a an ally, d a drop, h a pony, c a coin, f a flame and t a trap. U is a runner,
 * B a bishop, H a shield-bearer and Y a splitter, and R, Q and K are the bosses.
 */
export class Table {
  readonly state: State;
  readonly cues: Cue[] = [];

  constructor(drawing: string, items: ItemId[], mode: ModeName, options: Record<string, string> = {}) {
    this.state = emptyState({ mode, options });
    // Puts the next drop out of reach, so that none wanders into the drawing.
    this.state.drops.earned = 1000;
    for (const line of drawing.split(' ')) {
      for (const [column, letter] of [...line.slice(2)].entries()) this.put(letter, column, Number(line[0]));
    }
    for (const id of items) grant(this.state, id, this.cues);
  }

  put(letter: string, column: number, row: number): this {
    const square = squareAt(column, row);
    const [kind, traits] = PIECES[letter] ?? ['pawn', { hp: Number(letter) }];
    if (letter === 'N') placeKnight(this.state, square);
    else if (letter !== '.') place(this.state, kind, square, traits);
    return this;
  }

  get drawing(): string {
    const rows = Array.from(
      { length: SIDE },
      (_, row) =>
        `${row}:${rowSquares(row)
          .map((square) => this.letterOn(square))
          .join('')}`,
    );
    return rows.filter((line) => !line.endsWith('.'.repeat(SIDE))).join(' ');
  }

  get scene(): Scene {
    return rules.scene(this.state);
  }

  at(column: number, row: number): Piece {
    const piece = this.state.board[squareAt(column, row)];
    if (!piece) throw new Error(`No piece at ${column}, ${row} of ${this.drawing}`);
    return piece;
  }

  count(kind: PieceKind): number {
    return this.state.board.filter((piece) => piece?.kind === kind).length;
  }

  firings(id: ItemId): number {
    return this.cues.filter(({ kind, item }) => kind === 'fired' && item === id).length;
  }

  arm(id: ItemId, short = 1): this {
    armCounter(this.state, id, short);
    return this;
  }

  try(commit: Commit): Refusal | undefined {
    return rules.apply(this.state, 0, commit, this.cues);
  }

  /** Commits a square and leaves him in the air. */
  commit(column: number, row: number): this {
    const refusal = this.try(squareAt(column, row));
    if (refusal) throw new Error(`${column}, ${row} is refused (${refusal}) on ${this.drawing}`);
    return this;
  }

  /** Commits a square and waits until he stands again. */
  hop(column: number, row: number): this {
    return this.commit(column, row).land();
  }

  land(): this {
    while (this.state.knight.airborne && this.state.phase === 'playing')
      this.until(this.state.knight.landsMs);
    return this;
  }

  until(timeMs: number): this {
    rules.advance(this.state, timeMs, this.cues);
    return this;
  }

  beats(count = 1): this {
    for (let beat = 0; beat < count; beat++) this.until(this.state.beat.nextMs);
    return this;
  }

  private letterOn(square: Square): string {
    const piece = this.state.board[square];
    if (!piece) return square === this.state.knight.square ? 'N' : '.';
    const special = Object.keys(ENEMY_LETTERS).find((letter) => ENEMY_LETTERS[letter] === piece.enemy);
    if (special) return special;
    if (piece.hp > 1) return String(piece.hp);
    return Object.keys(PIECES).find((letter) => PIECES[letter]?.[0] === piece.kind) ?? '?';
  }
}

export const table = (drawing: string, ...items: ItemId[]): Table => new Table(drawing, items, 'endless');
export const campaignTable = (drawing: string, ...items: ItemId[]): Table =>
  new Table(drawing, items, 'campaign');
export const knightTable = (knight: KnightId, drawing: string): Table =>
  new Table(drawing, [], 'campaign', { knight });
