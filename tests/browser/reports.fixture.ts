import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { moderateOn } from '../server/moderator.fixture.ts';
import { newGuest } from '../server/playing.fixture.ts';
import { sketchRun, storeIn, storeScore } from '../server/stored-runs.fixture.ts';

/** Players with long names on Snake's board, of whom one has a reported run and one a reported and blocked name. */
export async function storeReports(server: { url: string; dataDir: string }) {
  const store = await storeIn(server.dataDir);
  const [cheat, rude, smith, reporter] = await Promise.all([1, 2, 3, 4].map(() => newGuest(server.url)));
  const replay = await botRun(gameNamed('snake'), { mode: 'classic' }, 77, 60_000);
  const { header, result } = replay;
  await storeScore(
    store,
    { ...sketchRun({ players: [cheat.id] }), header, result, file: writeReplay(replay) },
    'Speedy Gonzalez',
  );
  for (const [score, [{ id }, name]] of (
    [
      [smith, 'Mr Sm1th'],
      [reporter, 'Александра'],
      [rude, 'W'.repeat(24)],
    ] as const
  ).entries())
    await storeScore(store, sketchRun({ players: [id], scores: [score] }), name);
  await store.close();
  const note = 'Nobody can turn that fast. Look at the corner after ten seconds.';
  await reporter.post('reports', { player: cheat.id, run: header.id, reason: 'program', note });
  await reporter.post('reports', { player: rude.id, reason: 'name' });
  await moderateOn(server)('block', 'Smith');
  return { run: header.id };
}
