import type { Source } from 'hoofbeat/view';

export type Side = 'near' | 'far';

/** Each player is on the near side of their own screen. A spectator sits behind the first seat. */
export const sideOf = (source: Pick<Source, 'seat'>, seat: number): Side =>
  seat === (source.seat ?? 0) ? 'near' : 'far';

/** A side has a shape too, so that colour is not its only sign. */
export const BEADS = { near: 'bead', far: 'disc' } as const;

export const TINTS: Record<Side, { head: number; tail: number }> = {
  near: { head: 0xfdcd56, tail: 0xf09a1e },
  far: { head: 0x7cc8fa, tail: 0x3f86d6 },
};
