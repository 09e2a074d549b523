import { t } from 'hoofbeat/view';
import type { ItemId } from '../../rules/item-ids.ts';
import type { Scene } from '../../rules/scene.ts';
import { rowOf } from '../../rules/squares.ts';
import type { Sprite } from '../art/sprites.ts';
import { itemName, itemText, plainText } from './cards.ts';

/** A few words beside the board that never stop play. */
export interface Notice {
  icon: Sprite;
  /** Functions, so that the words follow a change of language. */
  title(): string;
  text(): string;
}

interface Lesson {
  icon: Sprite;
  isDue(scene: Scene): boolean;
}

/** Each is told once to a player, when its subject first shows up. The most pressing come first. */
const LESSONS: Record<string, Lesson> = {
  form: { icon: 'queen', isDue: ({ knight }) => knight.form !== 'knight' },
  skull: { icon: 'skull', isDue: ({ pieces }) => pieces.some(({ kind }) => kind === 'skull') },
  iron: { icon: 'armour-iron', isDue: ({ pieces }) => pieces.some(({ iron }) => iron) },
  tank: { icon: 'armour', isDue: ({ pieces }) => pieces.some(({ kind, hp }) => kind === 'pawn' && hp > 1) },
  drop: { icon: 'gift', isDue: ({ pieces }) => pieces.some(({ kind }) => kind === 'drop') },
  escape: {
    icon: 'broken-heart',
    isDue: ({ pieces }) => pieces.some(({ kind, square }) => kind === 'pawn' && rowOf(square) >= 5),
  },
  capture: { icon: 'pawn', isDue: ({ pieces }) => pieces.some(({ kind }) => kind === 'pawn') },
};

export function dueLesson(scene: Scene, told: readonly string[]): (Notice & { name: string }) | undefined {
  const [name, lesson] =
    Object.entries(LESSONS).find(([name, { isDue }]) => !told.includes(name) && isDue(scene)) ?? [];
  return name && lesson
    ? {
        name,
        icon: lesson.icon,
        title: () => t(`knight:lessons.${name}.title`),
        text: () => t(`knight:lessons.${name}.text`),
      }
    : undefined;
}

export const pickupNotice = (id: ItemId): Notice => ({
  icon: id,
  title: () => itemName(id),
  text: () => plainText(itemText(id)),
});
