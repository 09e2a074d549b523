import type { BeginJob } from './jobs.ts';
import { notePlayerChange } from './player-changes.ts';
import { findUnmerged } from './players.ts';
import type { Database } from './tables.ts';

/**
 * Moves a player, with their scores and ratings, to the programs, within `changePlayers`. False if nothing changed.
 * The way back is only for undoing such a move.
 */
export async function setProgram(
  tx: Database,
  begin: BeginJob,
  player: string,
  isProgram: boolean,
): Promise<boolean> {
  const account = await findUnmerged(tx, player);
  if (!account || Boolean(account.program) === isProgram) return false;
  await tx
    .updateTable('players')
    .set({ program: Number(isProgram) })
    .where('id', '=', player)
    .execute();
  await notePlayerChange(tx, player);
  await begin(player, 'relist');
  return true;
}
