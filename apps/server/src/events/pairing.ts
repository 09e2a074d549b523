/** How long a player has to see their result and ask for a break. */
export const REST_MS = 3000;
/** After this long without a game, a player takes whoever is free. */
export const PATIENCE_MS = 5000;
/** Near is within a fifth of the standings, or this many places. */
const NEAR_PLACES = 3;

export interface FreePlayer {
  /** Their place in the standings. */
  place: number;
  /** Since their last game. */
  waitedMs: number;
  lastGame: string | null;
}

/**
 * Puts free players, given best first, into at most `most` games of `size`. Whoever has waited longest chooses first,
 * and takes their nearest neighbours but those whom they have just played.
 */
export function pair<Player extends FreePlayer>(
  free: Player[],
  size: number,
  total: number,
  most = Infinity,
): Player[][] {
  const near = Math.max(NEAR_PLACES, size, total / 5);
  let left = free.filter(({ waitedMs }) => waitedMs >= REST_MS);
  const games: Player[][] = [];
  for (const player of left.toSorted((a, b) => b.waitedMs - a.waitedMs)) {
    if (games.length >= most) break;
    const index = left.indexOf(player);
    if (index < 0) continue;
    const distanceTo = ({ place, lastGame }: Player): number =>
      Math.abs(place - player.place) + (lastGame !== null && lastGame === player.lastGame ? total + near : 0);
    const others = left
      .slice(Math.max(0, index - 2 * size), index + 2 * size + 1)
      .filter((other) => other !== player && (player.waitedMs >= PATIENCE_MS || distanceTo(other) <= near))
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .slice(0, size - 1);
    if (others.length < size - 1) continue;
    const game = [player, ...others];
    games.push(game);
    left = left.filter((other) => !game.includes(other));
  }
  return games;
}
