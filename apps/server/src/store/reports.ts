import type { OpenReports, ReportRequest, Subject } from '@hoofbeat/shared/protocol/moderation.ts';
import { sql } from 'kysely';
import { findNamedPlayers, findPlayer } from './players.ts';
import { findRun, findRuns } from './run-summaries.ts';
import type { Database, RowFilter } from './tables.ts';
import { changeStandings, inSnapshot } from './transactions.ts';

/** Of those that no moderator has dealt with yet. */
export const MAX_OPEN_REPORTS = { inAll: 5000, byReporter: 10, bySubject: 20 };
const SUBJECTS_SHOWN = 50;

const openReportsIn = (db: Database) => db.selectFrom('reports').where('closed_by', 'is', null);

export const reportsAbout = ({ player, run }: Subject): RowFilter =>
  sql`player = ${player} and coalesce(run, '') = ${run ?? ''}`;

export async function countOpenReports(db: Database, filter: RowFilter = sql`true`): Promise<number> {
  const { count } = await openReportsIn(db)
    .select(sql<number>`cast(count(*) as integer)`.as('count'))
    .where(filter)
    .executeTakeFirstOrThrow();
  return count;
}

export type ReportRefusal =
  'unknown-player' | 'unknown-run' | 'report-own' | 'too-many-reports' | 'reports-full';

/** A second report of one thing by one player, or one more of what is reported enough, is taken and not stored. */
export function addReport(
  db: Database,
  { reason, note = '', ...asked }: ReportRequest,
  reporterId: string,
  date: number,
): Promise<ReportRefusal | undefined> {
  // Under the lock, no merge or deletion gets between the checks and the row.
  return changeStandings(db, async (tx) => {
    const [reported, reporter] = [await findPlayer(tx, asked.player), await findPlayer(tx, reporterId)];
    if (!reported || reported.banned || !reporter) return 'unknown-player';
    if (reported.id === reporter.id) return 'report-own';
    if (asked.run !== undefined && !(await hasSeat(tx, asked.run, reported.id))) return 'unknown-run';
    const subject = { ...asked, player: reported.id };
    const [about, own] = [reportsAbout(subject), sql<boolean>`reporter = ${reporter.id}`];
    if ((await countOpenReports(tx, sql`${about} and ${own}`)) > 0) return undefined;
    if ((await countOpenReports(tx, about)) >= MAX_OPEN_REPORTS.bySubject) return undefined;
    if ((await countOpenReports(tx, own)) >= MAX_OPEN_REPORTS.byReporter) return 'too-many-reports';
    if ((await countOpenReports(tx)) >= MAX_OPEN_REPORTS.inAll) return 'reports-full';
    await tx
      .insertInto('reports')
      .values({ ...subject, reporter: reporter.id, reason, note, created_at: date })
      .execute();
    return undefined;
  });
}

const hasSeat = async (db: Database, run: string, id: string): Promise<boolean | undefined> =>
  (await findRun(db, run))?.seats.some(({ player }) => player?.id === id);

export function readOpenReports(db: Database): Promise<OpenReports> {
  return inSnapshot(db, async (tx) => {
    const subjects = await openReportsIn(tx)
      .select(['player', 'run', sql<number>`cast(count(*) over () as integer)`.as('total')])
      .groupBy(['player', 'run'])
      .orderBy(({ fn }) => fn.min('created_at'))
      .orderBy('player')
      .orderBy('run')
      .limit(sql.lit(SUBJECTS_SHOWN))
      .execute();
    if (subjects.length === 0) return { subjects: [], total: 0 };
    const filters = subjects.map(({ player, run }) => reportsAbout({ player, run: run ?? undefined }));
    const rows = await openReportsIn(tx)
      .selectAll()
      .where((eb) => eb.or(filters))
      .orderBy('created_at')
      .execute();
    const players = await findNamedPlayers(
      tx,
      rows.flatMap(({ player, reporter }) => [player, reporter]),
    );
    const runs = await findRuns(
      tx,
      subjects.flatMap(({ run }) => run ?? []),
    );
    return {
      total: subjects[0]?.total ?? 0,
      subjects: subjects.flatMap((subject) => {
        const player = players.get(subject.player);
        const reports = rows
          .filter(({ player, run }) => player === subject.player && run === subject.run)
          .map(({ reason, note, reporter, created_at }) => ({
            reason,
            note,
            reporter: players.get(reporter) ?? null,
            date: new Date(created_at).toISOString(),
          }));
        return player ? [{ player, run: runs.find(({ id }) => id === subject.run), reports }] : [];
      }),
    };
  });
}
