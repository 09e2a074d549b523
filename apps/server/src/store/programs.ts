import { changePlayers } from './jobs.ts';
import { notePlayerChange } from './player-changes.ts';
import { findUnmerged } from './players.ts';
import type { Database } from './tables.ts';

/** Makes a player a program's for good. Their scores and ratings go to the programs' boards. */
export function moveToPrograms(db: Database, player: string): Promise<void> {
  return changePlayers(db, async (tx, begin) => {
    if (!(await findUnmerged(tx, player))) return;
    await tx.updateTable('players').set({ program: 1 }).where('id', '=', player).execute();
    await notePlayerChange(tx, player);
    await begin(player, 'relist');
  });
}
