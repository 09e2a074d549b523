import { expect, test } from 'vitest';
import { search } from './search.ts';

const exhibits = [
  { name: 'Water Gun', text: 'Freezes the lowest pawn.', family: 'Tempo', tags: ['Freeze'] },
  { name: 'Épée', text: '+1 damage to a Frozen pawn.', family: 'Damage', tags: ['Damage'] },
];

test.each<[string, string, string[]]>([
  ['', '', ['Water Gun', 'Épée']],
  ['  GUN   water ', '', ['Water Gun']],
  ['water-gun', '', ['Water Gun']],
  ['watergun', '', ['Water Gun']],
  ['epee', '', ['Épée']],
  ['TÉMPO', '', ['Water Gun']],
  ['pawn', 'Damage', ['Épée']],
  ['gun', 'Damage', []],
])('"%s" with the tag "%s" finds %j', (query, tag, names) => {
  expect(search(exhibits, query, tag).map(({ name }) => name)).toEqual(names);
});
