import { language, t } from 'hoofbeat/view';
import { cardNumbers } from '../../items/catalog.ts';
import { type BossId, type EnemyId, isBoss, type KnightId } from '../../rules/ids.ts';
import type { ItemId } from '../../rules/item-ids.ts';
import type { Scene } from '../../rules/scene.ts';
import { firstVersionOf } from '../first-version.ts';

/** A text of the cards, such as `glossary.strike.name`. */
export const cardText = (key: string, numbers = {}): string => t(`knight-cards:${key}`, { replace: numbers });

export const itemName = (id: ItemId): string => cardText(`items.${id}.name`);

/** Given the scene of a run under older rules, it says what the item did then. */
export const itemText = (id: ItemId, scene?: Scene): string =>
  (scene && firstVersionOf(scene)?.cards[language.value]?.[id]) ??
  cardText(`items.${id}.text`, cardNumbers(id));

const enemyKey = (id: EnemyId | BossId): string => `knight:${isBoss(id) ? 'bosses' : 'enemies'}.${id}`;

export const enemyName = (id: EnemyId | BossId): string => t(`${enemyKey(id)}.name`);
export const enemyText = (id: EnemyId | BossId): string => t(`${enemyKey(id)}.text`);
export const knightName = (id: KnightId): string => t(`knight:options.knight.values.${id}`);

export const rankName = (rank: number): string => t(`knight:options.rank.values.${rank}`);

export interface Phrase {
  words: string;
  keyword?: string;
}

/** Cuts a text at its `[[keyword|shown words]]` marks. */
export function phrasesOf(text: string): Phrase[] {
  return text.split(/\[\[(.*?)\]\]/).map((part, index) => {
    if (index % 2 === 0) return { words: part };
    const [keyword = '', words = keyword] = part.split('|');
    return { keyword, words };
  });
}

export const plainText = (text: string): string =>
  phrasesOf(text)
    .map(({ words }) => words)
    .join('');
