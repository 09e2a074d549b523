import { t } from 'hoofbeat/view';
import { type BossId, ENEMY_IDS, type EnemyId, isBoss } from '../../rules/ids.ts';
import type { ItemId } from '../../rules/item-ids.ts';
import type { Scene, ScenePiece } from '../../rules/scene.ts';
import { rowOf } from '../../rules/squares.ts';
import type { Sprite } from '../art/sprites.ts';
import { firstVersionOf, isTodaysCampaign } from '../first-version.ts';
import { enemySprite } from '../looks.ts';
import { enemyName, enemyText, itemName, itemText, plainText } from './cards.ts';

/** A few words beside the board that never stop play. */
export interface Notice {
  icon: Sprite;
  /** Functions, so that the words follow a change of language. */
  title(): string;
  text(): string;
}

interface Lesson extends Notice {
  name: string;
  isDue(scene: Scene): boolean;
}

const lesson = (name: string, icon: Sprite, isDue: Lesson['isDue']): Lesson => ({
  name,
  icon,
  isDue,
  title: () => t(`knight:lessons.${name}.title`),
  text: () => t(`knight:lessons.${name}.text`),
});

export const enemyNotice = (id: EnemyId | BossId): Notice => ({
  icon: enemySprite(id),
  title: () => enemyName(id),
  text: () => enemyText(id),
});

const shows =
  (isMeant: (piece: ScenePiece) => boolean): Lesson['isDue'] =>
  ({ pieces }) =>
    pieces.some(isMeant);

const hasVeteran = shows(({ veteran, enemy }) => veteran && !isBoss(enemy));

/** Each is told once to a player, when its subject first shows up. The most pressing come first. */
const LESSONS: Lesson[] = [
  lesson('form', 'queen', ({ knight }) => knight.form !== 'knight'),
  lesson('camel', 'camel', ({ knight }) => knight.leap === 'camel'),
  lesson('zebra', 'zebra', ({ knight }) => knight.leap === 'zebra'),
  lesson(
    'skull',
    'skull',
    shows(({ kind }) => kind === 'skull'),
  ),
  ...ENEMY_IDS.filter((id) => id !== 'pawn').map((id) => ({
    ...enemyNotice(id),
    name: id,
    isDue: shows(({ enemy }) => enemy === id),
  })),
  lesson('iron', 'armour-iron', (scene) => hasVeteran(scene) && firstVersionOf(scene) !== undefined),
  lesson('veteran', 'horns', (scene) => hasVeteran(scene) && !firstVersionOf(scene)),
  lesson(
    'tank',
    'armour',
    shows(({ enemy, hp }) => enemy === 'pawn' && hp > 1),
  ),
  lesson(
    'drop',
    'gift',
    shows(({ kind }) => kind === 'drop'),
  ),
  lesson(
    'escape',
    'broken-heart',
    shows(({ kind, square }) => kind === 'pawn' && rowOf(square) >= 5),
  ),
  lesson(
    'capture',
    'pawn',
    shows(({ kind }) => kind === 'pawn'),
  ),
  lesson('early', 'star', (scene) => isTodaysCampaign(scene) && scene.score > 0),
];

export const dueLesson = (scene: Scene, told: readonly string[]): Lesson | undefined =>
  LESSONS.find(({ name, isDue }) => !told.includes(name) && isDue(scene));

export const pickupNotice = (id: ItemId, scene: Scene): Notice => ({
  icon: id,
  title: () => itemName(id),
  text: () => plainText(itemText(id, scene)),
});
