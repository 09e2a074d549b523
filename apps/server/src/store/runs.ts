import { handicapsIn } from '@hoofbeat/shared/engine/handicap.ts';
import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import { leadOf, type Measure } from '@hoofbeat/shared/engine/measure.ts';
import { progressOf } from '@hoofbeat/shared/engine/progress.ts';
import type { Feats } from '@hoofbeat/shared/engine/rules.ts';
import type { CountsAs } from '@hoofbeat/shared/protocol/api.ts';
import { addBotRecords, type BotRecord, botRecordsOf } from './bot-records.ts';
import { noteAnswers } from './challenges.ts';
import { fileEventGame } from './event-games.ts';
import { dailyOf, firstTryStanding } from './first-tries.ts';
import { countRuns } from './history.ts';
import type { Occupant } from './journal-pages.ts';
import { insertRows } from './json-rows.ts';
import { type Account, findPlayers } from './players.ts';
import { type AddedProgress, fileProgress } from './progress.ts';
import { countLast } from './ranks.ts';
import { rateGame } from './ratings.ts';
import { fileScores, filingOf, type NewScore } from './scores.ts';
import { offer } from './standings.ts';
import { addDays, dayNumberOf } from './streaks.ts';
import { type Database, lotsOf } from './tables.ts';
import { lockPlayers, shareStandings } from './transactions.ts';
import { finishTries, type Try, type TryResult } from './tries.ts';

export interface FinishedRun {
  header: Header;
  occupants: Occupant[];
  result: Result;
  /** By seat. */
  feats?: Feats[];
  /** The header's options, less those that share a board. */
  boardOptions?: Header['options'];
  measure?: Measure;
  countsAs: CountsAs;
  /** For a game of a match event. */
  match?: { event: string; leavers: number[] };
  endedAt: number;
  file: Uint8Array;
}

/** With each seat's player as they are now, who may have been merged or deleted during the run. */
type SeatedRun = FinishedRun & { accounts: (Account | undefined)[] };

/** Stores runs with all that follows from them, and takes their rooms out of the journal. A repeat changes nothing. */
export const saveRuns = (db: Database, runs: FinishedRun[]): Promise<void> =>
  db.transaction().execute((tx) => writeRuns(tx, runs));

export async function writeRuns(tx: Database, runs: FinishedRun[]): Promise<void> {
  await shareStandings(tx);
  const seated = await seat(tx, runs);
  await lockPlayers(
    tx,
    seated.flatMap(({ accounts }) => accounts.flatMap((account) => account?.id ?? [])),
  );
  await countLast(tx, async () => {
    const tries: Try[] = [];
    for (const lot of lotsOf(seated)) tries.push(...(await fileRuns(tx, lot)));
    for (const ids of lotsOf(runs.map(({ header }) => header.id)))
      await tx.deleteFrom('live_rooms').where('id', 'in', ids).execute();
    // Other nodes change these rows too, so all lock them in one order.
    await noteAnswers(
      tx,
      tries.sort((a, b) => (a.contest < b.contest ? -1 : 1)),
    );
  });
}

/** Changes only rows of these runs and their players, and gives the tries that they were. */
async function fileRuns(tx: Database, runs: SeatedRun[]): Promise<Try[]> {
  const fresh = (await insertRuns(tx, runs)).map(onItsBoard);
  await insertSeats(tx, fresh);
  const scores = fresh.flatMap(scoresOf);
  await fileScores(tx, scores);
  const tries = await finishTries(tx, fresh.map(tryResultOf));
  await fileFirstTries(tx, tries, scores);
  for (const run of fresh) await fileMatch(tx, run);
  for (const run of fresh) await addBotRecords(tx, recordsOf(run));
  await fileProgress(tx, fresh.flatMap(progressAddedBy));
  return tries;
}

/** Leaves out a run whose people all deleted their data while it was live, since it is part of that data. */
async function seat(tx: Database, runs: FinishedRun[]): Promise<SeatedRun[]> {
  const ids = runs.flatMap(({ occupants }) => occupants.flatMap(({ player }) => player ?? []));
  const found = await findPlayers(tx, ids);
  const accounts = new Map<string | null, Account | undefined>(ids.map((id, index) => [id, found[index]]));
  return runs
    .map((run) => ({ ...run, accounts: run.occupants.map(({ player }) => accounts.get(player)) }))
    .filter((run) => run.accounts.some(Boolean) || run.occupants.every(({ player }) => player === null));
}

/** Gives those that were not stored yet. */
async function insertRuns(tx: Database, runs: SeatedRun[]): Promise<SeatedRun[]> {
  const inserted = await tx
    .insertInto('runs')
    .values(
      runs.map(
        ({
          header: { id, game, mode, version, options, day },
          result,
          measure,
          countsAs,
          endedAt,
          file,
        }) => ({
          id,
          game,
          mode,
          version,
          options: JSON.stringify(options),
          day,
          result: JSON.stringify({ ...result, ...measure }),
          counts_as: countsAs,
          ended_at: endedAt,
          replay: file,
        }),
      ),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  const ids = new Set(inserted.map(({ id }) => id));
  return runs.filter(({ header }) => ids.delete(header.id));
}

const onItsBoard = ({ header, ...run }: SeatedRun): SeatedRun => ({
  ...run,
  header: { ...header, options: run.boardOptions ?? header.options },
});

const tryResultOf = ({ header, result, countsAs, endedAt }: SeatedRun): TryResult => ({
  run: header.id,
  score: countsAs === 'scored' || countsAs === 'contest' ? (result.scores[0] ?? null) : null,
  ended_at: endedAt,
});

async function fileFirstTries(tx: Database, tries: Try[], scores: NewScore[]): Promise<void> {
  const firsts = tries.filter(({ kind }) => kind === 'daily');
  const runs = new Set(firsts.map(({ run }) => run));
  await offer(tx, scores.filter(([, { run }]) => runs.has(run)).map(firstTryStanding));
  for (const { player, contest } of firsts) await addDays(tx, player, dayNumberOf(dailyOf(contest).day));
}

async function fileMatch(tx: Database, run: SeatedRun): Promise<void> {
  const { header, match, accounts, result, countsAs, endedAt } = run;
  if (!match) return;
  const players = accounts.map((account) => account?.id);
  const places = countsAs === 'called-off' ? undefined : result.places;
  await fileEventGame(tx, { id: header.id, ...match, players, places, endedAt });
}

/** Whether a run adds to its players' feats, unlocks and records against bots. */
const addsToRecords = (countsAs: CountsAs): boolean =>
  countsAs === 'scored' || countsAs === 'rated' || countsAs === 'unranked';

function progressAddedBy({ header: { game }, accounts, feats = [], countsAs }: SeatedRun): AddedProgress[] {
  if (!addsToRecords(countsAs)) return [];
  return accounts.flatMap((account, seat) =>
    account ? { player: account.id, game, added: progressOf(feats[seat] ?? {}) } : [],
  );
}

/** Rates the rated games, since a seat keeps its change of rating. */
async function insertSeats(tx: Database, runs: SeatedRun[]): Promise<void> {
  const seats = [];
  for (const { header, occupants, accounts, result, feats, countsAs, endedAt } of runs) {
    const changes =
      countsAs === 'rated' ? await rateGame(tx, filingOf(header, endedAt), accounts, result.places) : [];
    for (const [seat, { bot }] of occupants.entries()) {
      const rating_change = changes[seat] ? JSON.stringify(changes[seat]) : null;
      const player = accounts[seat]?.id ?? null;
      seats.push({
        run: header.id,
        seat,
        player,
        bot,
        rating_change,
        feats: JSON.stringify(feats?.[seat] ?? {}),
        ended_at: endedAt,
      });
    }
  }
  for (const lot of lotsOf(seats)) await insertRows(tx, 'run_seats', lot).execute();
  await countRuns(tx, seats);
}

/** Two players who became one during the run keep the better of their scores. */
function scoresOf({ header, accounts, result, measure = {}, countsAs, endedAt }: SeatedRun): NewScore[] {
  if (countsAs !== 'scored') return [];
  const best = new Map<string, NewScore>();
  for (const [seat, account] of accounts.entries()) {
    const score = result.scores[seat] ?? null;
    if (!account || score === null || leadOf(measure, score, best.get(account.id)?.[1].score ?? null) <= 0)
      continue;
    const scored = { player: account.id, score, badges: JSON.stringify(result.badges), rated_games: 0 };
    best.set(account.id, [account, { ...filingOf(header, endedAt), ...scored }, measure]);
  }
  return [...best.values()];
}

function recordsOf({ header, occupants, accounts, result, countsAs }: SeatedRun): BotRecord[] {
  const player = accounts.find(Boolean)?.id;
  if (!addsToRecords(countsAs) || player === undefined) return [];
  if (handicapsIn(header).some((handicap) => handicap !== undefined)) return [];
  const bots = occupants.map(({ bot }) => bot);
  return botRecordsOf({ ...header, player }, bots, result.places);
}
