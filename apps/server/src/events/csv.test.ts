import { expect, test } from 'vitest';
import type { StoredEvent } from '../store/events.ts';
import { csvOf } from './csv.ts';

const ROW = { player: 'a', name: 'Ada', run: 'r', played: 2, draws: 1, room: null, isResting: false };

test.for<[Pick<StoredEvent, 'kind' | 'measure'>, number, string, string]>([
  [{ kind: 'score', measure: {} }, -5, '', '1,Ada,-5,r,2'],
  [{ kind: 'score', measure: { scoreIsTime: true } }, 61_250, ',time', '1,Ada,61250,r,2,1:01.250'],
  [{ kind: 'match', measure: { scoreIsTime: true } }, 1, ',draws', '1,Ada,1,r,2,1'],
])('the score in %j stays a number, beside the columns of its kind', ([event, score, extra, line]) => {
  expect(csvOf(event, [{ ...ROW, rank: 1, score }])).toBe(
    `\ufeffrank,name,score,run,played${extra}\r\n${line}\r\n`,
  );
});
