import { describe, expect, test } from 'vitest';
import { gameAtVersion } from '../../apps/server/src/games/find.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { faultsOfGoldens, versionsOf } from './goldens.ts';

const ADVICE = 'Changed rules need a new version, and the old one its frozen bundle: see docs/replays.md';

describe.for(hostedGames.map(({ game }) => game))('$name', (today) => {
  test.for(versionsOf(today))('version %i is there, and plays its golden replays', async (version) => {
    const game = await gameAtVersion(today.name, version);
    expect(game.rules.version).toBe(version);
    expect(faultsOfGoldens(game), ADVICE).toEqual([]);
  });

  test('a version that this release lacks is refused by name', async () => {
    for (const version of [0, today.rules.version + 1])
      await expect(gameAtVersion(today.name, version)).rejects.toThrow(`version ${version} of the rules`);
  });
});
