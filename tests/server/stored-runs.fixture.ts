import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { CountsAs } from '@hoofbeat/shared/protocol/api.ts';
import { afterAll } from 'vitest';
import { gameNamed, optionsFrom } from '../../apps/server/src/games/find.ts';
import type { Opening } from '../../apps/server/src/store/journal-pages.ts';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import type { FinishedRun } from '../../apps/server/src/store/runs.ts';
import { type Store, storeOn } from '../../apps/server/src/store/store.ts';
import { startServer } from './server.fixture.ts';

let runCount = 0;

interface Sketch extends Partial<Header> {
  /** A player's id, or `{ bot: level }`, for each seat. */
  players: (string | { bot: string })[];
  scores?: number[];
  places?: number[];
  badges?: string[];
  feats?: FinishedRun['feats'];
  boardOptions?: FinishedRun['boardOptions'];
  countsAs?: CountsAs;
  endedAt?: number;
}

/** A run as a room would hand it to the store, for scores and dates that no test can play its way to. */
export function sketchRun({
  players,
  scores,
  places,
  badges = [],
  feats,
  boardOptions,
  countsAs = players.length === 1 ? 'scored' : 'rated',
  endedAt = Date.now(),
  ...header
}: Sketch): FinishedRun {
  const { game } = gameNamed(header.game ?? 'snake');
  return {
    header: {
      id: `run${String(++runCount).padStart(10, '0')}`,
      game: game.name,
      mode: players.length === 1 ? 'classic' : 'arena',
      version: game.rules.version,
      seats: players.length,
      options: optionsFrom(game, header.mode ?? ''),
      day: null,
      dealSeed: 1,
      luckSeed: 1,
      ...header,
    },
    occupants: players.map((who) => ({
      player: null,
      name: null,
      bot: null,
      ...(typeof who === 'string' ? { player: who } : who),
    })),
    result: {
      ending: 'resigned',
      scores: scores ?? players.map(() => 0),
      places: places ?? players.map((_who, seat) => seat + 1),
      badges,
      durationMs: 61_000,
    },
    feats,
    boardOptions,
    countsAs,
    endedAt,
    file: new Uint8Array(1),
  };
}

/** The opening of that run's room. */
export const openingOf = ({ header, occupants }: FinishedRun): Opening => ({
  header,
  occupants,
  secretHex: '',
  meeting: null,
  opener: occupants[0].player,
  started: false,
});

export async function mergePlayers(
  { write }: Pick<Store, 'write'>,
  from: string,
  into: string,
): Promise<void> {
  await write.setRecoveryCode(into, into);
  await write.recoverPlayer({
    codeHash: into,
    tokenHash: `new ${from}`,
    visitor: from,
    merge: true,
    date: 0,
  });
}

export const storeRuns = (store: Store, ...finished: FinishedRun[]): Promise<unknown> =>
  store.write.saveRuns(finished);

/** Stores a one-seat run of a player with this name, and gives their ranks. */
export async function storeScore(store: Store, run: FinishedRun, name = 'Ada') {
  const { player } = run.occupants[0];
  await store.write.renamePlayer(player, name);
  await storeRuns(store, run);
  return store.read.readRanks(await store.read.findRun(run.header.id), player);
}

/** A second way into a server's database, as another process has. */
export const storeIn = async (dataDir: string): Promise<Store> => storeOn(await openDatabase(dataDir));

/** A server for a whole test file, and that second way in. */
export async function serverWithStore() {
  const server = await startServer();
  const store = await storeIn(server.dataDir);
  afterAll(async () => {
    await store.close();
    await server.stop();
  });
  return { server, store };
}
