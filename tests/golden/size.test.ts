import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { runLasting } from '../bench/load/long-run.ts';
import { withAimTrail } from './aim-trail.ts';

test.each(['endless', 'campaign'])(
  '160 s of Knight in %s, with its aim trail, is under 2 KB',
  async (mode) => {
    const replay = await runLasting({ hosted: gameNamed('knight'), mode, level: 'person' }, 160_000, 1);
    expect(writeReplay(withAimTrail(replay)).length).toBeLessThan(2000);
  },
);
