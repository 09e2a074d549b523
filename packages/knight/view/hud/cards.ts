import { t } from 'hoofbeat/view';
import { cardNumbers } from '../../items/catalog.ts';
import type { ItemId } from '../../rules/item-ids.ts';

/** A text of the cards, such as `glossary.strike.name`. */
export const cardText = (key: string, numbers = {}): string => t(`knight-cards:${key}`, { replace: numbers });

export const itemName = (id: ItemId): string => cardText(`items.${id}.name`);
export const itemText = (id: ItemId): string => cardText(`items.${id}.text`, cardNumbers(id));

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
