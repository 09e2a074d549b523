import type { Me, Player } from '@hoofbeat/shared/protocol/api.ts';
import { get, login, post } from './api.ts';

export const fetchPlayer = async (): Promise<Player | null> => (await get<Me>('me')).player;

/** Makes a visitor a guest player, and says whether they are new. The token goes into a cookie that the page cannot read. */
export async function ensurePlayer(): Promise<{ isNew: boolean }> {
  const isNew = !(await fetchPlayer());
  if (isNew) {
    const { token } = await post<{ token: string }>('players');
    await login.keep?.(token);
  }
  return { isNew };
}
