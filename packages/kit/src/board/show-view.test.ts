import { expect, test } from 'vitest';
import { showView } from './show-view.ts';

test('a view whose ghost fails to load is destroyed before its surface closes', async () => {
  const calls: string[] = [];
  const definition = {
    surface: { open: async () => ({ surface: {}, close: () => calls.push('close') }) },
    createView: () => ({ destroy: () => calls.push('destroy') }),
  };
  const ghost = { show: () => Promise.reject(new Error('No sprites')) };
  await expect(showView({}, definition, {}, ghost)).rejects.toThrow('No sprites');
  expect(calls).toEqual(['destroy', 'close']);
});
