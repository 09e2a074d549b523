import { deepEqual, equal } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { hoofbeat, startServer } from '../server/server.fixture.ts';
import { checkSeals } from '../simulation/seals.ts';
import { gatherCrowd } from './crowd.ts';

/** Kills a busy server again and again, then checks every seal and score that it had acknowledged. */
export async function crashRounds({ rounds, bots, longestRunMs = 8000 }) {
  const server = await startServer({ env: { HOOFBEAT_ROOMS_PER_ADDRESS: '100000' } });
  try {
    const runs = [];
    const crowd = gatherCrowd({ url: server.url, bots, longestRunMs, onFinished: (run) => runs.push(run) });
    for (let round = 0; round < rounds; round++) {
      // Each round waits until most rooms have sealed again, so that every kill falls in real play.
      const before = [...crowd.live].map((run) => ({ run, seals: run.seals.length }));
      const movedOn = () =>
        before.filter(({ run, seals }) => run.seals.length > seals || !crowd.live.has(run)).length;
      do await Promise.race([crowd.playing, sleep(500 + ((round * 379) % 1000))]);
      while (movedOn() < before.length * 0.8);
      await server.restart('SIGKILL');
    }
    await crowd.dismiss();

    const checked = await checkRuns(server.url, runs);
    const verified = await hoofbeat(['verify', '--all', '--data', server.dataDir]);
    deepEqual([verified.code, server.log()], [0, ''], verified.stderr);
    return checked;
  } finally {
    await server.stop();
  }
}

/** Compares what a crowd was told with what is stored. */
export async function checkRuns(url: string, runs) {
  for (const { id, game, mode, seals, result, desyncs, isSubmitted } of runs) {
    const name = `${game.name} ${mode} ${id}`;
    const replay = readReplay(
      new Uint8Array(await (await fetch(`${url}/api/runs/${id}/replay`)).arrayBuffer()),
    );
    // A frozen server may send its last seal on an old socket long after, even once the run is saved.
    const inOrderOfMaking = seals.toSorted((a, b) => a.dial - b.dial);
    checkSeals(game, replay, inOrderOfMaking, name);
    deepEqual([replay.result, desyncs], [result, 0], name);
    equal((await (await fetch(`${url}/api/runs/${id}`)).json()).submitted, isSubmitted, `${name}: its score`);
  }
  return {
    runs: runs.length,
    seals: runs.reduce((sum, { seals }) => sum + seals.length, 0),
    scores: runs.filter(({ isSubmitted }) => isSubmitted).length,
  };
}
