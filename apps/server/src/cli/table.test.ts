import { expect, test } from 'vitest';
import { formatTable } from './table.ts';

test('text lines up on the left and figures on the right, whichever cells a row has', () => {
  const rows = [
    { bot: 'python3 bot.py', wins: 7, time: null },
    { bot: 'easy', wins: 12_000, time: '1:02.345', note: 'slow' },
  ];
  expect(formatTable(rows).split('\n')).toEqual([
    'bot              wins      time  note',
    'python3 bot.py      7',
    'easy            12000  1:02.345  slow',
  ]);
});
