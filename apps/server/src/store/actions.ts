import { isDeepStrictEqual } from 'node:util';
import type { Action, RecordPage, Signature, Subject } from '@hoofbeat/shared/protocol/moderation.ts';
import { sql } from 'kysely';
import { DAY_MS } from '../world.ts';
import { type EffectRefusal, effectOf, type Naming } from './action-effects.ts';
import { changePlayers } from './jobs.ts';
import { findNamedEvents } from './moderation.ts';
import { findNamedPlayers, findPlayer } from './players.ts';
import { findRuns } from './run-summaries.ts';
import type { Database, Tables } from './tables.ts';
import { inSnapshot } from './transactions.ts';

// What moderators do, and the record of it. An action and its entry are stored together or not at all.

const KEPT_MS = 365 * DAY_MS;

/** With no moderator, it is the command. */
export interface Actor {
  moderator: string | null;
  date: number;
}

export type ActionRefusal = EffectRefusal | 'unknown-entry' | 'changed-since';

/** An entry's number, or null if all was as asked already. */
export type ActionAnswer = number | null | ActionRefusal;

export function takeAction(db: Database, asked: Action, { moderator, date }: Actor): Promise<ActionAnswer> {
  return changePlayers(db, async (tx, begin) => {
    const { player: named, run, event } = asked as Subject;
    const player = named === undefined ? null : (await findPlayer(tx, named))?.id;
    if (player === undefined) return 'unknown-player';
    const action = player === null ? asked : { ...asked, player };
    const effect = await effectOf(tx, begin, action);
    if (typeof effect === 'string') return effect;
    if (isDeepStrictEqual(effect.held, effect.wanted)) return null;
    await effect.set(effect.wanted);
    const { id } = await tx
      .insertInto('actions')
      .values({
        // No number comes twice, even after its entry has gone with its player.
        id: tx.selectFrom('locks').select('turns').where('name', '=', 'standings'),
        action: JSON.stringify({ ...action, player: undefined }),
        former: JSON.stringify(effect.held),
        player,
        run,
        event,
        done_by: moderator,
        done_at: date,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (effect.closes)
      await tx
        .updateTable('reports')
        .set({ closed_by: id })
        .where('closed_by', 'is', null)
        .where(effect.closes)
        .execute();
    return id;
  });
}

/** The player is a column of its own, which follows a merge. */
const actionIn = ({ action, player }: Tables['actions']): Action => ({
  ...JSON.parse(action),
  ...(player !== null && { player }),
});

/** Puts back what an action replaced, and opens the reports that it closed. A later change is never overwritten. */
export function undoAction(db: Database, id: number, { moderator, date }: Actor): Promise<ActionAnswer> {
  return changePlayers(db, async (tx, begin) => {
    const entry = await tx.selectFrom('actions').selectAll().where('id', '=', id).executeTakeFirst();
    if (!entry || (entry.player !== null && !(await findPlayer(tx, entry.player)))) return 'unknown-entry';
    if (entry.undone_at !== null) return null;
    const effect = await effectOf(tx, begin, actionIn(entry));
    if (typeof effect === 'string') return effect;
    if (!isDeepStrictEqual(effect.held, effect.wanted)) return 'changed-since';
    await effect.set(JSON.parse(entry.former));
    await tx
      .updateTable('actions')
      .set({ undone_by: moderator, undone_at: date })
      .where('id', '=', id)
      .execute();
    await tx.updateTable('reports').set({ closed_by: null }).where('closed_by', '=', id).execute();
    return id;
  });
}

export function readRecord(db: Database, page: { offset: number; limit: number }): Promise<RecordPage> {
  return inSnapshot(db, async (tx) => {
    const { total } = await tx
      .selectFrom('actions')
      .select(sql<number>`cast(count(*) as integer)`.as('total'))
      .executeTakeFirstOrThrow();
    const rows = await tx
      .selectFrom('actions')
      .selectAll()
      .orderBy('id', 'desc')
      .limit(page.limit)
      .offset(page.offset)
      .execute();
    const players = await findNamedPlayers(
      tx,
      rows.map(({ player }) => player),
    );
    const runs = await findRuns(
      tx,
      rows.flatMap(({ run }) => run ?? []),
    );
    const events = await findNamedEvents(
      tx,
      rows.map(({ event }) => event),
    );
    const moderators = await tx.selectFrom('moderators').select(['id', 'name']).execute();
    const signature = (by: string | null, date: number): Signature => ({
      moderator: moderators.find(({ id }) => id === by) ?? null,
      date: new Date(date).toISOString(),
    });
    const entries = rows.map((row) => ({
      id: row.id,
      action: actionIn(row),
      player: players.get(row.player),
      run: runs.find(({ id }) => id === row.run),
      event: events.get(row.event),
      formerName: (JSON.parse(row.former) as Partial<Naming>).name ?? undefined,
      done: signature(row.done_by, row.done_at),
      undone: row.undone_at === null ? null : signature(row.undone_by, row.undone_at),
    }));
    return { entries, total };
  });
}

/** The reports that an entry closed go with it. What it did stays. */
export async function forgetOldActions(db: Database, date: number): Promise<void> {
  await db
    .deleteFrom('actions')
    .where('done_at', '<', date - KEPT_MS)
    .execute();
}
