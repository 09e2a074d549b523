import { takeAction } from '../../apps/server/src/store/actions.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';

const COMMAND = { moderator: null, date: 0 };

export const setScoreHidden = (db: Database, run: string, hidden: boolean) =>
  takeAction(db, { kind: hidden ? 'hide' : 'unhide', run }, COMMAND);

export const setBanned = (db: Database, player: string, banned: boolean) =>
  takeAction(db, { kind: banned ? 'ban' : 'unban', player }, COMMAND);
