import type { Exhibit } from '@hoofbeat/kit/board/exhibit.ts';

type Searched = Pick<Exhibit, 'name' | 'text' | 'family' | 'tags'>;

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The exhibits that have the tag, if one is given, and every word of the query, whatever its case and accents. */
export function search<Found extends Searched>(exhibits: Found[], query: string, tag = ''): Found[] {
  const words = wordsOf(query);
  return exhibits.filter(({ name, text, family, tags }) => {
    const content = fold([name, name.replaceAll(' ', ''), text, family, ...tags].join(' '));
    return (!tag || tags.includes(tag)) && words.every((word) => content.includes(word));
  });
}
