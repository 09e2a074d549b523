import { isSameKind } from '@hoofbeat/shared/protocol/api.ts';
import { sql } from 'kysely';
import { noteVisit } from './guests.ts';
import { type BeginJob, changePlayers, resumeJobs, waitForMerges } from './jobs.ts';
import { beginMerge } from './merge.ts';
import { notePlayerChange } from './player-changes.ts';
import { type Account, changeAs, findPlayerByCode, findUnmerged } from './players.ts';
import { listAll } from './standings.ts';
import type { Database } from './tables.ts';
import { changeStandings } from './transactions.ts';
import { emptyWriteAheadLog } from './write-ahead-log.ts';

// How a player takes a name, moves to another device, and comes to an end.

const MAX_DEVICES = 20;
/** Those of two dailies. */
const NEWCOMER_STANDINGS = 8;

/** A first name puts the player's scores on the boards. A locked one stays. Undefined if the player is gone. */
export async function renamePlayer(db: Database, id: string, name: string): Promise<Account | undefined> {
  const before = await changePlayers(db, async (tx, begin) => {
    const account = await findUnmerged(tx, id);
    if (account && !account.isNameLocked && account.name !== name) await setName(tx, begin, account, name);
    return account;
  });
  if (!before || before.isNameLocked) return before;
  if (before.name !== name && (before.name !== null || before.banned)) await emptyWriteAheadLog(db);
  return { ...before, name: before.banned ? null : name };
}

/**
 * Gives guests their first names in one transaction, and says for each whether it has.
 * It passes over anyone who needs more than that, whom `renamePlayer` deals with.
 */
export function nameNewcomers(db: Database, wishes: { id: string; name: string }[]): Promise<boolean[]> {
  return changeStandings(db, async (tx) => {
    const names = wishes.map(({ id, name }) => sql`when ${id} then ${name}`);
    const named = await tx
      .updateTable('players')
      .set({ name: sql`case id ${sql.join(names, sql` `)} end` })
      .where(
        'id',
        'in',
        wishes.map(({ id }) => id),
      )
      .where('name', 'is', null)
      .where('job', 'is', null)
      .where('banned', '=', 0)
      .where(
        sql<boolean>`not exists (select 1 from standings where player = players.id limit 1 offset ${sql.lit(NEWCOMER_STANDINGS)})`,
      )
      .returning('id')
      .execute();
    const ids = new Set(named.map(({ id }) => id));
    if (ids.size > 0) {
      await notePlayerChange(tx, ...ids);
      await listAll(tx, [...ids]);
    }
    // Of two wishes of one player, the first has come true.
    return wishes.map(({ id }) => ids.delete(id));
  });
}

export async function setName(
  tx: Database,
  begin: BeginJob,
  player: Pick<Account, 'id' | 'name'>,
  name: string | null,
  isLocked = false,
): Promise<void> {
  await tx
    .updateTable('players')
    .set({ name, name_locked: Number(isLocked) })
    .where('id', '=', player.id)
    .execute();
  await notePlayerChange(tx, player.id);
  if (player.name === null || name === null) await begin(player.id, 'relist');
}

/** Any earlier code stops working. */
export const setRecoveryCode = (
  db: Database,
  player: string,
  codeHash: string,
): Promise<'set' | 'no-player'> =>
  changeAs(db, player, async (tx) => {
    await tx.updateTable('players').set({ recovery_hash: codeHash }).where('id', '=', player).execute();
    return 'set' as const;
  });

export async function signOut(db: Database, tokenHash: string): Promise<void> {
  await db.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
}

export interface Recovery {
  codeHash: string;
  tokenHash: string;
  /** Who the device has played as so far. */
  visitor: string | undefined;
  /** Whether the code's player takes in the visitor. Only a visitor with no name and no code goes unasked. */
  merge?: boolean;
  date: number;
}

/** Gives a device a token of the code's player. */
export async function recoverPlayer(
  db: Database,
  { codeHash, tokenHash, visitor, merge, date }: Recovery,
): Promise<{ id: string } | 'unknown-code' | 'banned' | 'merge-mixed' | 'merge-unconfirmed'> {
  let losesName = false;
  const answer = await changePlayers(db, async (tx, begin) => {
    const owner = await findPlayerByCode(tx, codeHash);
    if (!owner) return 'unknown-code';
    const isSwitch = visitor === undefined || visitor === owner.id || merge === false;
    const guest = isSwitch ? undefined : await findUnmerged(tx, visitor);
    if (owner.banned || guest?.banned) return 'banned';
    if (guest) {
      if (!isSameKind(guest, owner)) return 'merge-mixed';
      if (!merge && (guest.name !== null || guest.hasRecoveryCode)) return 'merge-unconfirmed';
      await waitForMerges(tx, [guest.id, owner.id]);
      losesName = guest.name !== null;
      // Or a merge would be a way round a lock.
      const bringsName =
        owner.name === null ? guest.name !== null : guest.isNameLocked && !owner.isNameLocked;
      if (bringsName) await setName(tx, begin, owner, guest.name, guest.isNameLocked);
      await moveModeration(tx, guest.id, owner.id);
      await retire(tx, guest.id);
      await beginMerge(tx, guest.id, owner.id);
      await begin(guest.id, 'merge');
    }
    await noteVisit(tx, owner.id, date);
    await addDevice(tx, owner.id, tokenHash, date);
    return { id: owner.id };
  });
  if (losesName) await emptyWriteAheadLog(db);
  return answer;
}

/** What moderators have done to a player, and the reports by and about them, are their heir's. */
async function moveModeration(tx: Database, from: string, into: string): Promise<void> {
  await tx.updateTable('actions').set({ player: into }).where('player', '=', from).execute();
  await tx.updateTable('reports').set({ player: into }).where('player', '=', from).execute();
  await tx.updateTable('reports').set({ reporter: into }).where('reporter', '=', from).execute();
}

async function addDevice(tx: Database, player: string, hash: string, date: number): Promise<void> {
  const tokens = tx.selectFrom('tokens').select('hash').where('player', '=', player);
  await tx
    .deleteFrom('tokens')
    .where('player', '=', player)
    .where('hash', 'not in', tokens.orderBy('created_at', 'desc').limit(MAX_DEVICES - 1))
    .execute();
  await tx.insertInto('tokens').values({ hash, player, created_at: date }).execute();
}

/** Ends a player's name, tokens and code at once, ahead of the job that takes their rows. */
async function retire(tx: Database, player: string): Promise<void> {
  await tx.updateTable('players').set({ name: null, recovery_hash: null }).where('id', '=', player).execute();
  await tx.deleteFrom('tokens').where('player', '=', player).execute();
  await notePlayerChange(tx, player);
}

export async function deletePlayer(db: Database, player: string): Promise<void> {
  await changePlayers(db, async (tx, begin) => {
    if (!(await findUnmerged(tx, player))) return;
    await waitForMerges(tx, [player]);
    await retire(tx, player);
    await tx.deleteFrom('reports').where('reporter', '=', player).execute();
    await begin(player, 'delete');
  });
  await emptyWriteAheadLog(db);
}

/** Does what a crash, or a backup that held the write-ahead log, has left undone. */
export async function finishInterrupted(db: Database): Promise<void> {
  await resumeJobs(db);
  await emptyWriteAheadLog(db);
}
