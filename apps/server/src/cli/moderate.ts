import { Command } from 'commander';
import { cleanName } from '../players/names.ts';
import { renamePlayer } from '../store/accounts.ts';
import { callOffRoom, listFailedRooms } from '../store/live-rooms.ts';
import { listSanctions, setBanned, setScoreHidden } from '../store/moderation.ts';
import { findPlayer } from '../store/players.ts';
import type { Database } from '../store/tables.ts';
import { openDatabaseAt } from './database.ts';
import { databaseUrlOption, dataOption, idIn } from './options.ts';

type Action = (db: Database, ...words: string[]) => Promise<string>;

const hide =
  (hidden: boolean): Action =>
  async (db, typed) => {
    const run = idIn(typed);
    if (!(await setScoreHidden(db, run, hidden))) throw new Error(`There is no score of a run "${run}".`);
    return `The score of ${run} is ${hidden ? 'hidden' : 'shown again'}.`;
  };

const ban =
  (banned: boolean): Action =>
  async (db, typed) => {
    const player = await playerIn(db, typed);
    await setBanned(db, player, banned);
    return `${player} is ${banned ? 'banned' : 'no longer banned'}.`;
  };

const rename: Action = async (db, typed, typedName) => {
  const [player, name] = [await playerIn(db, typed), cleanName(typedName)];
  await renamePlayer(db, player, name);
  return `${player} is now called ${name}.`;
};

const list: Action = async (db) => {
  const { banned, hidden } = await listSanctions(db);
  const lines = [
    ...banned.map(({ id, name }) => `banned player ${id} ${JSON.stringify(name)}`),
    ...hidden.map(({ run, player, board, score }) => `hidden run ${run} of ${player}: ${score} in ${board}`),
  ];
  return lines.join('\n') || 'Nobody is banned, and no score is hidden.';
};

const rooms: Action = async (db) =>
  (await listFailedRooms(db)).map(({ id, fault }) => `${id} ${JSON.stringify(fault)}`).join('\n') ||
  'No room has failed.';

const callOff: Action = async (db, typed) => {
  const room = idIn(typed);
  if (await callOffRoom(db, room)) return `${room} is called off, and counts for nothing.`;
  throw new Error(`There is no failed room "${room}". List them with: hoofbeat moderate rooms`);
};

const ACTIONS: [usage: string, description: string, Action][] = [
  ['hide <run>', 'take a score off the leaderboards', hide(true)],
  ['unhide <run>', 'put a hidden score back', hide(false)],
  ['rename <player> <name>', "change a player's name", rename],
  ['ban <player>', 'take a player off the leaderboards, and refuse their runs', ban(true)],
  ['unban <player>', 'lift a ban', ban(false)],
  ['list', 'show who is banned and what is hidden', list],
  ['rooms', 'show the rooms that a fault has stopped', rooms],
  ['call-off <room>', 'drop such a room for good', callOff],
];

export const moderateCommand = new Command('moderate')
  .description('hide scores, rename or ban players and call off failed rooms, also while serving')
  .addOption(dataOption())
  .addOption(databaseUrlOption())
  .addHelpText('after', '\nA run or a player is given by its id, or by the address of its page.');

for (const [usage, description, action] of ACTIONS) {
  const command = moderateCommand.command(usage).description(description);
  command.action(async () => {
    const db = await openDatabaseAt(moderateCommand.opts());
    try {
      console.log(await action(db, ...command.args));
    } finally {
      await db.destroy();
    }
  });
}

async function playerIn(db: Database, typed: string): Promise<string> {
  const player = await findPlayer(db, idIn(typed));
  if (player) return player.id;
  throw new Error(`There is no player "${idIn(typed)}". Give the id at the end of their page's address.`);
}
