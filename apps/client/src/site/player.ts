import type { Me, Player } from '@hoofbeat/shared/protocol/api.ts';
import { get, login, post } from './api.ts';

let hasSeenPlayer = false;

export async function fetchPlayer(): Promise<Player | null> {
  const { player } = await get<Me>('me');
  hasSeenPlayer = player !== null;
  return player;
}

/** Makes a visitor a guest player. The token goes into a cookie that the page cannot read. */
export async function ensurePlayer(): Promise<void> {
  if (await fetchPlayer()) return;
  const { token } = await post<{ token: string }>('players');
  await login.keep?.(token);
}

/** For one who has just been seated, and may have become a guest by that. */
export const hasDroppedCookie = async (): Promise<boolean> => !hasSeenPlayer && !(await fetchPlayer());
