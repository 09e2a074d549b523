import type { OpenReports, ReportRequest, Subject } from '@hoofbeat/shared/protocol/moderation.ts';
import { sql } from 'kysely';
import { findNamedEvents } from './moderation.ts';
import { findEventFor, findParticipantNames } from './participants.ts';
import { changeAs, findNamedPlayers, findPlayer } from './players.ts';
import { findRun, findRuns } from './run-summaries.ts';
import type { Database, RowFilter } from './tables.ts';
import { inSnapshot } from './transactions.ts';

/** Of those that no moderator has dealt with yet. */
export const MAX_OPEN_REPORTS = { inAll: 5000, byReporter: 10, bySubject: 20 };
const SUBJECTS_SHOWN = 50;

const openReportsIn = (db: Database) => db.selectFrom('reports').where('closed_by', 'is', null);

type StoredSubject = Record<keyof Subject, string | null>;

const subjectIn = ({ player, run, event }: StoredSubject): Subject => ({
  player: player ?? undefined,
  run: run ?? undefined,
  event: event ?? undefined,
});

export const reportsAbout = (subject: Subject): RowFilter =>
  sql`(${sql.join(
    (['player', 'run', 'event'] as const).map((column) =>
      subject[column] === undefined
        ? sql`${sql.ref(column)} is null`
        : sql`${sql.ref(column)} = ${subject[column]}`,
    ),
    sql` and `,
  )})`;

export async function countOpenReports(db: Database, filter: RowFilter = sql`true`): Promise<number> {
  const { count } = await openReportsIn(db)
    .select(sql<number>`cast(count(*) as integer)`.as('count'))
    .where(filter)
    .executeTakeFirstOrThrow();
  return count;
}

export type ReportRefusal =
  | 'no-player'
  | 'unknown-player'
  | 'unknown-run'
  | 'unknown-event'
  | 'report-own'
  | 'too-many-reports'
  | 'reports-full';

/** A second report of one thing by one player, or one more of what is reported enough, is taken and not stored. */
export function addReport(
  db: Database,
  { reason, note = '', ...asked }: ReportRequest,
  reporter: string,
  date: number,
): Promise<ReportRefusal | undefined> {
  // Under the lock, no merge or deletion gets between the checks and the row.
  return changeAs(db, reporter, async (tx) => {
    const subject = await findSubject(tx, asked);
    if (typeof subject === 'string') return subject;
    if (subject.player === reporter) return 'report-own';
    const [about, own] = [reportsAbout(subject), sql<boolean>`reporter = ${reporter}`];
    if ((await countOpenReports(tx, sql`${about} and ${own}`)) > 0) return undefined;
    if ((await countOpenReports(tx, about)) >= MAX_OPEN_REPORTS.bySubject) return undefined;
    if ((await countOpenReports(tx, own)) >= MAX_OPEN_REPORTS.byReporter) return 'too-many-reports';
    if ((await countOpenReports(tx)) >= MAX_OPEN_REPORTS.inAll) return 'reports-full';
    await tx
      .insertInto('reports')
      .values({ ...subject, reporter, reason, note, created_at: date })
      .execute();
    return undefined;
  });
}

/** With the player that its id stands for now. */
async function findSubject(
  db: Database,
  { player: id, run, event }: Subject,
): Promise<Subject | ReportRefusal> {
  const player = id === undefined ? undefined : await findPlayer(db, id);
  if ((id !== undefined || event === undefined) && (!player || player.banned)) return 'unknown-player';
  const seats = run === undefined ? undefined : ((await findRun(db, run))?.seats ?? []);
  if (seats && !seats.some((seat) => player && seat.player?.id === player.id)) return 'unknown-run';
  if (event !== undefined) {
    const found = await findEventFor(db, event, player?.id);
    if (!found) return 'unknown-event';
    if (player && !found.participant) return 'unknown-player';
  }
  return { player: player?.id, run, event };
}

export function readOpenReports(db: Database): Promise<OpenReports> {
  return inSnapshot(db, async (tx) => {
    const columns = ['player', 'run', 'event'] as const;
    const oldest = await openReportsIn(tx)
      .select([...columns, sql<number>`cast(count(*) over () as integer)`.as('total')])
      .groupBy(columns)
      .orderBy(sql`min(created_at), player, run, event`)
      .limit(sql.lit(SUBJECTS_SHOWN))
      .execute();
    if (oldest.length === 0) return { subjects: [], total: 0 };
    const rows = await openReportsIn(tx)
      .selectAll()
      .where((eb) => eb.or(oldest.map(subjectIn).map(reportsAbout)))
      .orderBy('created_at')
      .execute();
    const events = await findNamedEvents(
      tx,
      oldest.map(({ event }) => event),
    );
    const players = await findNamedPlayers(tx, [
      ...rows.flatMap(({ player, reporter }) => [player, reporter]),
      ...[...events.values()].map(({ host }) => host),
    ]);
    const runs = await findRuns(
      tx,
      oldest.flatMap(({ run }) => run ?? []),
    );
    const participants = await findParticipantNames(
      tx,
      oldest.flatMap(({ event, player }) => (event && player ? { event, player } : [])),
    );
    const subjects = oldest.map((subject) => {
      const event = events.get(subject.event);
      const player = players.get(subject.player ?? event?.host ?? null);
      const participant = participants.find(
        (one) => one.event === subject.event && one.player === subject.player,
      );
      const reports = rows
        .filter((row) => columns.every((column) => row[column] === subject[column]))
        .map(({ reason, note, reporter, created_at }) => ({
          reason,
          note,
          reporter: players.get(reporter) ?? null,
          date: new Date(created_at).toISOString(),
        }));
      return {
        subject: subjectIn(subject),
        name: (subject.player ? (participant ?? player)?.name : event?.title) ?? null,
        player,
        run: runs.find(({ id }) => id === subject.run),
        event: event && { id: event.id, title: event.title },
        reports,
      };
    });
    return { subjects, total: oldest[0]?.total ?? 0 };
  });
}
