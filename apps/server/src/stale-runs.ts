import { digest } from '@hoofbeat/shared/engine/digest.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { defaultsOf, optionsOf, splittingBoards } from '@hoofbeat/shared/engine/options.ts';
import { findFault, findUndeclared, playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { gameAtVersion } from './games/find.ts';
import { manifest } from './games/registry.ts';
import { readSnapshot } from './rooms/journal/snapshot.ts';
import { boardFor, boardOf } from './store/boards.ts';
import { fileJournal, NO_NODE } from './store/journal.ts';
import { entryOf, joinPages, PAGE, readOpening, readPage, secretOf } from './store/journal-pages.ts';
import { readLiveRooms, readPages } from './store/live-rooms.ts';
import { isHidden } from './store/moderation.ts';
import {
  findFingerprint,
  listLeadingRuns,
  listNewestRuns,
  listRoomsOf,
  type RuleVersion,
  saveFingerprint,
} from './store/rule-versions.ts';
import { findMeasure, findReplay } from './store/run-summaries.ts';
import type { Database } from './store/tables.ts';

/** For each of a version's three lists of runs. The run that passes it is the list's last. */
const MOST_PLAYED_MS = 4 * 60 * 60_000;

interface StoredRun {
  durationMs: number;
  findFault(game: Game): string | undefined;
}

/** Undefined for what cannot be read, which says nothing of the rules. */
function ifReadable<Data>(read: () => Data): Data | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

async function readFinished(db: Database, id: string): Promise<StoredRun | undefined> {
  const file = await findReplay(db, id);
  const replay = file && ifReadable(() => readReplay(file));
  if (!replay || (await isHidden(db, id))) return undefined;
  const { lowestWins } = await findMeasure(db, id);
  return {
    durationMs: replay.result.durationMs,
    findFault: (game) =>
      findFault(game, replay) ??
      // The log plays alike, but old and new scores would be sorted in opposite ways on one board.
      (Boolean(game.modes[replay.header.mode]?.lowestWins) === Boolean(lowestWins)
        ? undefined
        : 'it was ranked with another lowestWins'),
  };
}

/** A live run has no result yet. Its log must be taken, and must pass through its snapshot. */
async function readLive(db: Database, id: string): Promise<StoredRun | undefined> {
  const [room] = await readLiveRooms(db, [id]);
  const pages = await readPages(db, id);
  const opening = room && ifReadable(() => readOpening(room.opening));
  const log = ifReadable(() => joinPages(pages.map(readPage))[0]);
  if (!opening || log?.[PAGE.firstEntry] !== 0) return undefined;
  const snapshot = ifReadable(() => readSnapshot(room.snapshot ?? new Uint8Array()));
  const entries = log[PAGE.entries].map(entryOf);
  const durationMs = log[PAGE.timeMs];
  return {
    durationMs,
    findFault(game) {
      const undeclared = findUndeclared(game, opening.header);
      if (undeclared) return undeclared;
      const playhead = startPlayhead(game.rules, opening.header, secretOf(opening));
      const { state } = playhead.timeline;
      if (snapshot && snapshot.entryCount <= entries.length && snapshot.state.timeMs <= durationMs) {
        playTo(playhead, entries.slice(0, snapshot.entryCount), snapshot.state.timeMs);
        if (digest(state) !== digest(snapshot.state))
          return `its state at ${snapshot.state.timeMs} ms differs`;
      }
      playTo(playhead, entries, durationMs);
      return state.timeMs === durationMs
        ? undefined
        : `it stops at ${state.timeMs} ms, not at ${durationMs} ms`;
    },
  };
}

/** Each mode's board with the default options, and then those with one option changed, and the programs'. */
function boardsOf(game: Game, rules: RuleVersion): string[] {
  const byMode = Object.keys(game.modes).map((mode) => {
    const options = splittingBoards(game, mode, optionsOf(game, mode));
    const changes = Object.entries(options).flatMap(([name, [, ...others]]) =>
      others.map((other) => ({ [name]: other })),
    );
    return [{}, ...changes].map((change) =>
      boardOf({ ...rules, mode, options: { ...defaultsOf(options), ...change } }),
    );
  });
  const firsts = byMode.flatMap((boards) => boards.slice(0, 1));
  const ofPeople = [...firsts, ...byMode.flatMap((boards) => boards.slice(1))];
  return [...ofPeople, ...firsts.map((board) => boardFor(board, { program: true }))];
}

async function findStaleRun(db: Database, rules: RuleVersion): Promise<string | undefined> {
  const game = await gameAtVersion(rules.game, rules.version);
  await db.transaction().execute((tx) => fileJournal(tx, NO_NODE));
  const lists = [
    [readFinished, await listLeadingRuns(db, boardsOf(game, rules))],
    [readFinished, await listNewestRuns(db, rules)],
    [readLive, await listRoomsOf(db, rules)],
  ] as const;
  for (const [read, ids] of lists) {
    let playedMs = 0;
    for (const id of ids) {
      if (playedMs >= MOST_PLAYED_MS) break;
      const run = await read(db, id);
      playedMs += run?.durationMs ?? 0;
      try {
        const fault = run?.findFault(game);
        if (fault) return `${id} (${fault})`;
      } catch (error) {
        return `${id} (${(error as Error).message})`;
      }
    }
  }
  return undefined;
}

const OR_START_AFRESH = 'If the stored runs do not matter, serve a new database, as with --data NEW_FOLDER.';

/** Throws if this build would play the database's runs differently, or lacks rules that they need. */
export async function requirePlayableRuns(db: Database): Promise<void> {
  for (const [game, { version: newest, fingerprints }] of Object.entries(manifest.games)) {
    for (let version = 1; version <= newest; version++) {
      const rules = { game, version };
      const fingerprint = fingerprints[version];
      const freeze = `go back to the rules that they were played by, run "npm run freeze -- ${game}"`;
      if (fingerprint === undefined) {
        const [id] = [...(await listNewestRuns(db, rules)), ...(await listRoomsOf(db, rules))];
        if (id === undefined) continue;
        throw new Error(
          `The database holds runs of version ${version} of ${game}, such as ${id}, but that version was not frozen.\nTo keep them, ${freeze}, and make your change again.\n${OR_START_AFRESH}`,
        );
      }
      const known = await findFingerprint(db, rules);
      if (known === fingerprint) continue;
      const stale = known && (await findStaleRun(db, rules));
      if (stale)
        throw new Error(
          `Version ${version} of the rules of ${game} has changed, and no longer plays the stored run ${stale}.\nTo keep its runs, ${freeze}, and make your change in version ${version + 1}.\nIf the rules are right and that one run is not, take it off its board with "hoofbeat moderate hide".\n${OR_START_AFRESH}`,
        );
      await saveFingerprint(db, rules, fingerprint);
    }
  }
}
