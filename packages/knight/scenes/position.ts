import type { BossId, EnemyId } from '../rules/ids.ts';
import type { PieceKind } from '../rules/scene.ts';
import { SIDE, type Square, squareAt } from '../rules/squares.ts';
import type { Piece } from '../rules/state.ts';

export interface Placement {
  kind: PieceKind | 'knight';
  square: Square;
  traits: Partial<Piece>;
}

const KINDS: Record<string, Placement['kind']> = { N: 'knight', S: 'skull', D: 'drop' };
export const ENEMY_LETTERS: Record<string, EnemyId | BossId> = {
  U: 'runner',
  B: 'bishop',
  H: 'shield-bearer',
  Y: 'splitter',
  R: 'rook',
  Q: 'queen',
  K: 'king',
};
const PLACEMENT = /^(?:(\d)(?:\/(\d))?)?([NSDUBHYRQK])?([a-h])([1-8])$/;

/**
 * Reads a piece in chess notation: `e5` is a pawn, `3e5` a tank of 3 HP, `2/5e5` one with 2 of its 5 left,
 * `Se5` a skull, `De5` a drop and `Nd3` the knight. `2Be5` is a bishop of 2 HP, and so on by `ENEMY_LETTERS`.
 * Pawns march toward rank 1.
 */
export function readPlacement(text: string): Placement {
  const [, hp = 1, maxHp = hp, letter = '', file, rank] = PLACEMENT.exec(text) ?? [];
  if (!file) throw new Error(`"${text}" is not a piece on a square, such as e5, 3e5 or Se5`);
  return {
    kind: KINDS[letter] ?? 'pawn',
    square: squareAt('abcdefgh'.indexOf(file), SIDE - Number(rank)),
    traits: {
      hp: Number(hp),
      maxHp: Number(maxHp),
      ...(letter in ENEMY_LETTERS && { enemy: ENEMY_LETTERS[letter] }),
    },
  };
}

export const readPosition = (text: string): Placement[] => text.split(' ').map(readPlacement);
