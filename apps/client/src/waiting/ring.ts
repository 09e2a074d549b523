import type { Bank } from '@hoofbeat/kit/sound/bank.ts';

/** The site's own sound, so that a call is heard for a game that has none. */
export const RING: Bank = {
  bindings: { call: { play: { ring: 1 } } },
  moments: { ring: ['ring'] },
  families: {},
  clips: {
    ring: {
      synth: { hz: 784, notes: [0, 5, 9, 5, 9], noteMs: 120, fadeMs: 420, attackMs: 4 },
      volume: 0.2,
      pitchMin: 1,
      pitchMax: 1,
    },
  },
};
