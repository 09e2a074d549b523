import { randomBytes } from 'node:crypto';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { botRun } from '../../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../../apps/server/src/games/find.ts';
import { hashToken } from '../../../apps/server/src/players/tokens.ts';
import { RUNS_PER_SAVE } from '../../../apps/server/src/rooms/journal/filer.ts';
import type { FinishedRun } from '../../../apps/server/src/store/runs.ts';
import type { Store } from '../../../apps/server/src/store/store.ts';
import { idFrom } from '../../../apps/server/src/world.ts';
import { runLasting } from './long-run.ts';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const KINDS = [
  ['snake', 'classic'],
  ['knight', 'endless'],
  ['knight', 'campaign'],
];
const LONG_RUN_MS = 300_000;

const newId = (): string => idFrom(randomBytes(9));

/** Their token is their id. */
export async function addPlayer({ write }: Store, name?: string): Promise<string> {
  const id = newId();
  await write.createPlayers([id, hashToken(id), Date.now()]);
  if (name) await write.renamePlayer(id, name);
  return id;
}

function runOf(player: string, { header, result }: Replay, more: Partial<FinishedRun>): FinishedRun {
  const occupants = [{ player, bot: null }];
  const run = {
    header: { ...header, id: newId() },
    occupants,
    result,
    countsAs: 'scored',
    endedAt: Date.now(),
  };
  return { ...run, file: new Uint8Array(1000), ...more } as FinishedRun;
}

/** Gives how many were stored a second. */
async function save({ write }: Store, runs: FinishedRun[]): Promise<number> {
  const startMs = performance.now();
  for (let start = 0; start < runs.length; start += RUNS_PER_SAVE)
    await write.saveRuns(runs.slice(start, start + RUNS_PER_SAVE));
  return (1000 * runs.length) / (performance.now() - startMs);
}

/** A scored run for each entry of `players`, on three boards and spread over some time. Their replays are blank. */
export async function addScores(store: Store, players: string[], overMs = YEAR_MS): Promise<number> {
  const replays = await Promise.all(KINDS.map(([game, mode]) => botRun(gameNamed(game), { mode }, 1, 1000)));
  const runs = players.map((player, index) => {
    const replay = replays[index % replays.length];
    return runOf(player, replay, {
      result: { ...replay.result, scores: [Math.floor(Math.random() * 5000)] },
      endedAt: Date.now() - Math.floor(overMs * (1 - index / players.length)),
    });
  });
  return save(store, runs);
}

/** Copies of one long Knight run, which can be opened as rooms. Gives their ids. */
export async function addLongRuns(store: Store, count: number): Promise<string[]> {
  const replay = await runLasting(
    { hosted: gameNamed('knight'), mode: 'endless', level: 'fast' },
    LONG_RUN_MS,
    1,
  );
  const player = await addPlayer(store);
  const runs = Array.from({ length: count }, () => {
    const header = { ...replay.header, id: newId() };
    return runOf(player, replay, { header, file: writeReplay({ ...replay, header }) });
  });
  await save(store, runs);
  return runs.map(({ header }) => header.id);
}
