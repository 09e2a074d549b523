import { createReadStream, existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { findFault } from '@hoofbeat/shared/engine/replay.ts';
import { MAX_REPLAY_BYTES, readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { Command } from 'commander';
import { gameAtVersion, modeNamed } from '../games/find.ts';
import { describeScores } from '../games/score-text.ts';
import { checkIntegrity } from '../store/integrity.ts';
import { type Store, storeOn } from '../store/store.ts';
import { type Location, openDatabaseAt } from './database.ts';
import { databaseUrlOption, dataOption, idIn } from './options.ts';

const MOST_LETTERS = 300;
/** What a stored run shares with its replay. Its places and its ending are the server's, which knows who left. */
const AS_PLAYED = ['id', 'game', 'mode', 'version', 'day', 'scores', 'durationMs', 'badges'] as const;

export const verifyCommand = new Command('verify')
  .description('re-run replays and compare their results')
  .argument('[file-or-id...]', "replay files, or stored runs by their id or their page's address")
  .option('--all', 'the whole database, and every run in it')
  .addOption(dataOption())
  .addOption(databaseUrlOption())
  .action(async (names: string[], { all, ...location }: { all?: true } & Location) => {
    if (!all && names.length === 0) throw new Error('Name a replay file or the id of a run, or give --all.');
    // PostgreSQL checks its own pages as it restores them.
    if (all && location.databaseUrl === undefined) checkIntegrity(location.data);
    let opened: Promise<Store> | undefined;
    const store = (): Promise<Store> => {
      opened ??= openDatabaseAt(location).then(storeOn);
      return opened;
    };
    let [passed, failed] = [0, 0];
    const report = async (name: string, verifying: Promise<string>, isQuiet: boolean): Promise<void> => {
      try {
        const summary = await verifying;
        passed++;
        if (!isQuiet) console.log(`${name}: ok, ${summary}`);
      } catch (error) {
        failed++;
        // The message may quote the file, whose text must not steer or flood the terminal.
        console.error(`${name}: ${(error as Error).message.slice(0, MOST_LETTERS)}`.replace(/\p{C}/gu, '?'));
      }
    };
    for (const name of names)
      await report(name, isId(name) ? verifyStored(store(), idIn(name)) : verifyFile(name), false);
    if (all) for await (const id of allIds(await store())) await report(id, verifyStored(store(), id), true);
    console.log(`${passed} verified, ${failed} failed`);
    await opened?.then(
      ({ close }) => close(),
      () => {},
    );
    if (failed > 0) process.exitCode = 1;
  });

const isId = (name: string): boolean => /^[a-z0-9]+$/.test(idIn(name)) && !existsSync(name);

async function* allIds(store: Store): AsyncGenerator<string> {
  for (
    let ids = await store.read.listRunIds('');
    ids.length > 0;
    ids = await store.read.listRunIds(ids.at(-1) ?? '')
  )
    yield* ids;
}

async function verifyFile(path: string): Promise<string> {
  // One byte past the limit is enough to know that a file is too large.
  return verify(await buffer(createReadStream(path, { end: MAX_REPLAY_BYTES })));
}

async function verifyStored(store: Promise<Store>, id: string): Promise<string> {
  const { read } = await store;
  const [run, file] = [await read.findRun(id), await read.findReplay(id)];
  if (!run || !file) throw new Error('there is no such file, and no run with this id');
  return verify(file, run);
}

async function verify(file: Uint8Array, stored?: RunSummary): Promise<string> {
  const replay = readReplay(file);
  const { header, result } = replay;
  const game = await gameAtVersion(header.game, header.version);
  const mismatch = findFault(game, replay);
  if (mismatch) throw new Error(`mismatch: ${mismatch}`);
  // The server takes the score of a seat that left, which the rules cannot know.
  const scores = result.scores.map((score, seat) => (stored?.scores[seat] === null ? null : score));
  const played = { ...header, ...result, scores };
  for (const key of AS_PLAYED)
    if (stored && String(stored[key]) !== String(played[key]))
      throw new Error(`mismatch: ${key}: stored ${stored[key]}, played ${played[key]}`);
  const word = scores[0] === null ? '' : 'score ';
  return `${header.game} ${header.mode}, ${word}${describeScores(modeNamed(game, header.mode), scores)}`;
}
