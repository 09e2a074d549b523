import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import type { Actions } from './actions.ts';
import { bindKey, boundKeys, changedKeys, resetKeys } from './key-bindings.ts';

const ACTIONS: Actions = {
  hop: { keys: ['KeyQ'], when: 'hopping' },
  leap: { keys: ['KeyW'], when: 'hopping' },
  slide: { keys: ['KeyQ'], when: 'sliding' },
  mark: { keys: ['KeyM', 'Space'] },
};

const bind = (action: string, slot: number, code?: string) =>
  bindKey('game', ACTIONS, { action, slot }, code);
const keys = () => boundKeys('game', ACTIONS);

beforeEach(() => {
  changedKeys.value = {};
});

test('a free key takes its slot, in that game alone, until the keys are reset', () => {
  expect([bind('hop', 0, 'KeyJ'), bind('hop', 1, 'KeyK'), bind('mark', 0)]).toEqual([[], [], []]);
  expect(keys()).toEqual({ hop: ['KeyJ', 'KeyK'], leap: ['KeyW'], slide: ['KeyQ'], mark: ['Space'] });
  expect(boundKeys('other', ACTIONS).hop).toEqual(['KeyQ']);
  resetKeys('game');
  expect(keys().hop).toEqual(['KeyQ']);
});

test('a key in use is swapped, unless its action is never of use at the same time', () => {
  expect(bind('slide', 0, 'KeyW')).toEqual([]);
  expect(bind('hop', 0, 'KeyW')).toEqual([{ action: 'leap', got: 'KeyQ' }]);
  expect(bind('mark', 0, 'KeyW')).toEqual([
    { action: 'hop', got: 'KeyM' },
    { action: 'slide', got: 'KeyM' },
  ]);
});

test('an action gets nothing in exchange for a key that would clash, or for an empty slot', () => {
  expect(bind('hop', 0, 'KeyM')).toEqual([{ action: 'mark', got: undefined }]);
  expect(bind('hop', 1, 'KeyW')).toEqual([{ action: 'leap', got: undefined }]);
  expect(keys()).toEqual({ hop: ['KeyM', 'KeyW'], leap: [], slide: ['KeyQ'], mark: ['Space'] });
});

test('the default of a new action gives way to a key that the player chose', () => {
  bind('hop', 0, 'KeyJ');
  expect(boundKeys('game', { ...ACTIONS, jump: { keys: ['KeyJ', 'KeyK'] } }).jump).toEqual(['KeyK']);
});

test('no changes leave one key with two uses at a time, or an action with three keys', () => {
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS)),
    fc.nat(1),
    fc.constantFrom('KeyQ', 'KeyW', 'KeyM', 'Space', 'KeyJ', undefined),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      resetKeys('game');
      for (const [action, slot, code] of changes) {
        bind(action, slot, code);
        const { hop, leap, slide, mark } = keys();
        if (code) expect(keys()[action]).toContain(code);
        expect([hop, leap, slide, mark].filter((codes) => codes.length > 2)).toEqual([]);
        for (const together of [[hop, leap, mark].flat(), [slide, mark].flat()])
          expect(together).toEqual([...new Set(together)]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
