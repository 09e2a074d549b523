import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, changesBetween } from './bank-changes.ts';

const name = fc.constantFrom('a', 'b', 'c', 'constructor');
const { record } = fc.letrec<{ record: object; value: unknown }>((tie) => ({
  record: fc.dictionary(name, tie('value'), { noNullPrototype: true }),
  value: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(name, { maxLength: 2 }), tie('record')),
}));

test('the changes between two banks turn the first into the second', () => {
  fc.assert(
    fc.property(record, record, (before, after) => {
      const changes = JSON.parse(JSON.stringify(changesBetween(before, after) ?? {}));
      expect(changesBetween(applyChanges(before, changes), after)).toBeUndefined();
      expect(Object.keys(applyChanges(before, changes)).sort()).toEqual(Object.keys(after).sort());
    }),
    { seed: 1 },
  );
});

test('changes name only what differs, and so keep what was edited elsewhere meanwhile', () => {
  const changes = changesBetween(
    { clips: { bell: { volume: 1, muted: true }, drum: {} } },
    { clips: { bell: { volume: 0.5, muted: true } } },
  );
  expect(changes).toEqual({ clips: { bell: { volume: 0.5 }, drum: null } });
  const onDisk = { remark: null, clips: { bell: { volume: 1, remark: 'kept' }, drum: {}, horn: {} } };
  expect(applyChanges(onDisk, changes ?? {})).toEqual({
    remark: null,
    clips: { bell: { volume: 0.5, remark: 'kept' }, horn: {} },
  });
});
