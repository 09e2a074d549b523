import type { Me, Player } from '@hoofbeat/shared/protocol/api.ts';
import { get, post } from './api.ts';

export const fetchPlayer = async (): Promise<Player | null> => (await get<Me>('me')).player;

/** Makes a visitor a guest player. The token goes into a cookie that the page cannot read. */
export async function ensurePlayer(): Promise<void> {
  if (!(await fetchPlayer())) await post('players');
}
