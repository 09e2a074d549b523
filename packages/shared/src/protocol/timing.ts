/** How often a room seals. One whose player sends batches seals half as often. */
export const SEAL_EVERY_MS = 1000;
/** How far salts are dealt ahead of the server's clock. */
export const SALT_LEAD_MS = 5000;
/** After this long without a commit, a lone player says how far they have got. */
export const HEARTBEAT_MS = 500;
/** How long a lone player whom nobody watches holds their commits, to send them as a batch. */
export const BATCH_EVERY_MS = 1000;
/** How far a room with several seats stays behind the wall clock, so that commits arrive in time. */
export const ROOM_LAG_MS = 200;
export const DAY_MS = 24 * 60 * 60 * 1000;
/** How long after its UTC day a daily that was begun in time may still be played. */
export const DAILY_GRACE_MS = 2 * 60 * 60 * 1000;
/** A real-time run with more pauses than this is unranked. */
export const MAX_RANKED_PAUSES = 10;
