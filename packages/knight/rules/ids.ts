export const ENEMY_IDS = ['pawn', 'runner', 'bishop', 'shield-bearer', 'splitter'] as const;
export const BOSS_IDS = ['rook', 'queen', 'king'] as const;
export const KNIGHT_IDS = ['squire', 'lancer', 'camel', 'zebra', 'monk', 'merchant'] as const;
export const RANK_IDS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

export type EnemyId = (typeof ENEMY_IDS)[number];
export type BossId = (typeof BOSS_IDS)[number];
export type KnightId = (typeof KNIGHT_IDS)[number];

export const isBoss = (enemy: string | null): enemy is BossId =>
  enemy === 'rook' || enemy === 'queen' || enemy === 'king';
