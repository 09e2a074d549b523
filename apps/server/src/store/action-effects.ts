import type { Action } from '@hoofbeat/shared/protocol/moderation.ts';
import { sql } from 'kysely';
import { setName } from './accounts.ts';
import type { BeginJob } from './jobs.ts';
import { isHidden, setBan, setHidden } from './moderation.ts';
import { MAX_BLOCKED_NAMES, readNameRules } from './name-rules.ts';
import { findParticipant, renameParticipant } from './participants.ts';
import { setProgram } from './programs.ts';
import { countOpenReports, reportsAbout } from './reports.ts';
import { writeSetting } from './settings.ts';
import type { Database, RowFilter } from './tables.ts';

export type EffectRefusal = 'no-score' | 'unknown-player' | 'unknown-event' | 'too-many-blocked-names';

/** Each action sets one value. Undoing it sets that value back. */
export interface Effect<Value = unknown> {
  /** What it is now. */
  held: Value;
  wanted: Value;
  set(value: Value): Promise<unknown>;
  /** The reports that it answers. */
  closes?: RowFilter;
}

export interface Naming {
  name: string | null;
  lock?: boolean;
}

/** The action's player, if it has one, must be present and unmerged. */
export async function effectOf(
  tx: Database,
  begin: BeginJob,
  action: Action,
): Promise<Effect | EffectRefusal> {
  const rowOf = (player: string) =>
    tx.selectFrom('players').selectAll().where('id', '=', player).executeTakeFirstOrThrow();
  async function namingOf(player: string): Promise<Pick<Effect<Naming>, 'held' | 'set'>> {
    const row = await rowOf(player);
    return {
      held: { name: row.name, lock: row.name_locked === 1 },
      set: ({ name, lock }) => setName(tx, begin, row, name, lock),
    };
  }

  switch (action.kind) {
    case 'hide':
    case 'unhide': {
      const [held, wanted] = [await isHidden(tx, action.run), action.kind === 'hide'];
      if (held === undefined) return 'no-score';
      const closes = sql<boolean>`run = ${action.run} and reason <> 'name'`;
      const set = (hidden: boolean) => setHidden(tx, action.run, hidden);
      return { held, wanted, set, ...(wanted && { closes }) };
    }
    case 'ban':
    case 'unban': {
      const [{ id, banned }, wanted] = [await rowOf(action.player), action.kind === 'ban'];
      const set = (isBanned: boolean) => setBan(tx, begin, id, isBanned);
      return { held: banned === 1, wanted, set, ...(wanted && { closes: sql<boolean>`player = ${id}` }) };
    }
    case 'unlock': {
      const naming = await namingOf(action.player);
      return { ...naming, wanted: { ...naming.held, lock: false } };
    }
    case 'to-programs':
      return {
        held: (await rowOf(action.player)).program === 1,
        wanted: true,
        set: (isProgram: boolean) => setProgram(tx, begin, action.player, isProgram),
        closes: sql`player = ${action.player} and reason in ('program', 'cheating')`,
      };
    case 'rename': {
      const { player, event, name, lock = false } = action;
      const naming = event === undefined ? await namingOf(player) : await namingIn(tx, event, player);
      const closes = sql<boolean>`player = ${player} and coalesce(event, '') = ${event ?? ''} and reason = 'name'`;
      return naming ? { ...naming, wanted: { name, lock }, closes } : 'unknown-player';
    }
    case 'retitle':
    case 'hide-event':
    case 'unhide-event':
      return effectOnEvent(tx, action);
    case 'dismiss': {
      const closes = reportsAbout(action);
      return { held: (await countOpenReports(tx, closes)) === 0, wanted: true, set: async () => {}, closes };
    }
    case 'block':
    case 'unblock': {
      const { name } = action;
      const { blocked } = await readNameRules(tx);
      const [held, wanted] = [blocked.includes(name), action.kind === 'block'];
      if (wanted && !held && blocked.length >= MAX_BLOCKED_NAMES) return 'too-many-blocked-names';
      const set = (isBlocked: boolean) =>
        isBlocked
          ? tx.insertInto('blocked_names').values({ name }).execute()
          : tx.deleteFrom('blocked_names').where('name', '=', name).execute();
      return { held, wanted, set };
    }
    case 'generated-names':
    case 'any-names':
      return {
        held: (await readNameRules(tx)).generatedOnly,
        wanted: action.kind === 'generated-names',
        set: (generatedOnly: boolean) => writeSetting(tx, 'names', generatedOnly ? 'generated' : 'any'),
      };
  }
}

async function namingIn(tx: Database, event: string, player: string) {
  const participant = await findParticipant(tx, event, player);
  return (
    participant && {
      held: { name: participant.name, lock: participant.isNameLocked },
      set: ({ name, lock }: Naming & { name: string }) =>
        renameParticipant(tx, event, player, { name, is_name_locked: Number(lock) }),
    }
  );
}

async function effectOnEvent(
  tx: Database,
  action: Extract<Action, { event: string }>,
): Promise<Effect | EffectRefusal> {
  const event = await tx.selectFrom('events').selectAll().where('id', '=', action.event).executeTakeFirst();
  if (!event) return 'unknown-event';
  const row = tx.updateTable('events').where('id', '=', event.id);
  if (action.kind === 'retitle')
    return {
      held: { name: event.title },
      wanted: { name: action.name },
      set: ({ name }: { name: string }) => row.set({ title: name }).execute(),
      closes: sql`event = ${event.id} and player is null and reason = 'name'`,
    };
  const wanted = action.kind === 'hide-event';
  const set = (isHidden: boolean) => row.set({ hidden: Number(isHidden) }).execute();
  return {
    held: event.hidden === 1,
    wanted,
    set,
    ...(wanted && { closes: sql<boolean>`event = ${event.id}` }),
  };
}
