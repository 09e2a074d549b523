import { eventCodeOf } from '@hoofbeat/shared/protocol/events.ts';
import type { Action, RecordEntry, Signature } from '@hoofbeat/shared/protocol/moderation.ts';
import { namesIn } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import { Argument, Command, Option } from 'commander';
import { cleanAction, refusalOf } from '../moderation.ts';
import { cleanName } from '../players/names.ts';
import { type ActionAnswer, readRecord, takeAction, undoAction } from '../store/actions.ts';
import { callOffRoom, listFailedRooms } from '../store/live-rooms.ts';
import { listSanctions } from '../store/moderation.ts';
import { readNameRules } from '../store/name-rules.ts';
import { findPlayer } from '../store/players.ts';
import type { Database } from '../store/tables.ts';
import { openDatabaseAt } from './database.ts';
import { describeModerators, makeLink, revoke } from './moderators.ts';
import { databaseUrlOption, dataOption, httpUrl, idIn, wholeNumber } from './options.ts';

export const moderateCommand = new Command('moderate')
  .description('appoint moderators, hide scores, rename or ban players and block names, also while serving')
  .addOption(dataOption())
  .addOption(databaseUrlOption())
  .addHelpText('after', '\nA run, a player or an event is given by its id, or by the address of its page.');

/** The work gets the command's arguments and then its options, and gives what to print. */
function add<Words extends unknown[]>(
  usage: string,
  description: string,
  work: (db: Database, ...words: Words) => Promise<string>,
): Command {
  return moderateCommand
    .command(usage)
    .description(description)
    .action(async (...words) => {
      const db = await openDatabaseAt(moderateCommand.opts());
      try {
        console.log(await work(db, ...(words as Words)));
      } finally {
        await db.destroy();
      }
    });
}

const now = () => ({ moderator: null, date: Date.now() });

function requireDone(answer: ActionAnswer): void {
  if (typeof answer === 'string') throw refusalOf(answer);
}

const take = async (db: Database, action: Action): Promise<void> =>
  requireDone(await takeAction(db, cleanAction(action), now()));

async function playerIn(db: Database, typed: string): Promise<string> {
  const player = await findPlayer(db, idIn(typed));
  if (player) return player.id;
  throw new Error(`There is no player "${idIn(typed)}". Give the id at the end of their page's address.`);
}

const onRun = (kind: 'hide' | 'unhide', state: string) => async (db: Database, typed: string) => {
  const run = idIn(typed);
  await take(db, { kind, run });
  return `The score of ${run} is ${state}.`;
};

const onPlayer =
  (kind: 'ban' | 'unban' | 'unlock' | 'to-programs', state: string) =>
  async (db: Database, typed: string) => {
    const player = await playerIn(db, typed);
    await take(db, { kind, player });
    return `${player} is ${state}.`;
  };

const onEvent =
  (kind: 'hide-event' | 'unhide-event', state: string) => async (db: Database, typed: string) => {
    const event = eventCodeOf(idIn(typed));
    await take(db, { kind, event });
    return `The event ${event} is ${state}.`;
  };

const onNames = (kind: 'block' | 'unblock', state: string) => async (db: Database, list: string) => {
  // A blocked name that came over HTTP may hold a comma.
  const isOne = (await readNameRules(db)).blocked.includes(list);
  const names = isOne ? [list] : namesIn(list);
  if (names.length === 0) throw new Error('Give a name, or several with commas or on lines of their own.');
  // A fault in the list changes nothing.
  for (const name of names) {
    try {
      cleanAction({ kind, name });
    } catch (error) {
      throw new Error(`${JSON.stringify(name)}: ${(error as Error).message}`);
    }
  }
  for (const name of names) await take(db, { kind, name });
  return names.map((name) => `${JSON.stringify(name)} is ${state}.`).join('\n');
};

async function rename(db: Database, typed: string, name: string, { lock }: { lock?: true }): Promise<string> {
  const player = await playerIn(db, typed);
  await take(db, { kind: 'rename', player, name, lock });
  return `${player} is now called ${cleanName(name)}.`;
}

async function names(db: Database, allowed?: 'any' | 'generated'): Promise<string> {
  if (allowed) await take(db, { kind: `${allowed}-names` });
  const { generatedOnly, blocked } = await readNameRules(db);
  return [
    generatedOnly ? 'Players choose among generated names.' : 'Players type their own names.',
    ...blocked.map((name) => `blocked ${JSON.stringify(name)}`),
  ].join('\n');
}

async function list(db: Database): Promise<string> {
  const { banned, locked, hidden, hiddenEvents } = await listSanctions(db, Number.MAX_SAFE_INTEGER);
  const lines = [
    ...banned.map(({ id, name }) => `banned player ${id} ${JSON.stringify(name)}`),
    ...locked.map(({ id, name }) => `locked name of ${id} ${JSON.stringify(name)}`),
    ...hidden.map(
      ({ run, player, board, score }) => `hidden run ${run} of ${player.id}: ${score} in ${board}`,
    ),
    ...hiddenEvents.map(({ id, title }) => `hidden event ${id} ${JSON.stringify(title)}`),
  ];
  return lines.join('\n') || 'Nobody is banned, and no score is hidden.';
}

const signed = ({ moderator, date }: Signature): string =>
  `${date} by ${moderator ? JSON.stringify(moderator.name) : 'the command'}`;

function lineOf({ id, action: { kind, ...details }, done, undone }: RecordEntry): string {
  return `${id} ${signed(done)}: ${kind} ${JSON.stringify(details)}${undone ? `, undone ${signed(undone)}` : ''}`;
}

const record = async (db: Database, { limit }: { limit: number }): Promise<string> =>
  (await readRecord(db, { offset: 0, limit })).entries.map(lineOf).join('\n') || 'The record is empty.';

async function undo(db: Database, entry: string): Promise<string> {
  requireDone(/^\d{1,15}$/.test(entry) ? await undoAction(db, Number(entry), now()) : 'unknown-entry');
  return `Entry ${entry} is undone.`;
}

const rooms = async (db: Database): Promise<string> =>
  (await listFailedRooms(db)).map(({ id, fault }) => `${id} ${JSON.stringify(fault)}`).join('\n') ||
  'No room has failed.';

async function callOff(db: Database, typed: string): Promise<string> {
  const room = idIn(typed);
  if (await callOffRoom(db, room)) return `${room} is called off, and counts for nothing.`;
  throw new Error(`There is no failed room "${room}". List them with: hoofbeat moderate rooms`);
}

add('link [name]', "print a one-time address that makes a browser a moderator's", makeLink)
  .option('--minutes <number>', 'how long the address works', wholeNumber(1, 7 * 24 * 60), 60)
  .addOption(
    new Option('--public-url <url>', 'where people reach the arcade, if not where it last started')
      .env('PUBLIC_URL')
      .argParser(httpUrl),
  );
add('moderators', 'show the moderators and the unused links', describeModerators);
add('revoke <moderator>', 'end a moderator or a link, by id or name', revoke);
add('hide <run>', 'take a score off the leaderboards', onRun('hide', 'hidden'));
add('unhide <run>', 'put a hidden score back', onRun('unhide', 'shown again'));
add('rename <player> <name>', "change a player's name", rename).option(
  '--lock',
  'keep them from changing it',
);
add('unlock <player>', 'let a player change their name again', onPlayer('unlock', 'free to choose a name'));
add('ban <player>', 'take a player off the leaderboards, and refuse their runs', onPlayer('ban', 'banned'));
add('unban <player>', 'lift a ban', onPlayer('unban', 'no longer banned'));
add('to-programs <player>', "move a player to the programs' boards", onPlayer('to-programs', 'a program'));
add('hide-event <event>', 'close an event for everybody', onEvent('hide-event', 'hidden'));
add('unhide-event <event>', 'open a hidden event again', onEvent('unhide-event', 'shown again'));
add('block <names>', 'refuse names that hold this one, or one of a list', onNames('block', 'blocked'));
add('unblock <names>', 'allow blocked names again', onNames('unblock', 'not blocked'));
add('names', 'show the rules for names, or set which are allowed', names).addArgument(
  new Argument('[allowed]').choices(['any', 'generated']),
);
add('list', 'show who is banned, and what is locked or hidden', list);
add('record', 'show who did what, latest first', record).option(
  '--limit <number>',
  'how many entries',
  wholeNumber(1, 10_000),
  50,
);
add('undo <entry>', 'undo an entry of the record, by its number', undo);
add('rooms', 'show the rooms that a fault has stopped', rooms);
add('call-off <room>', 'drop such a room for good', callOff);
