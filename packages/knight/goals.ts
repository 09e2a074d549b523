import type { Goals } from 'hoofbeat/rules';
import { KNIGHT_IDS, RANK_IDS } from './rules/ids.ts';

/** Of goals that are equally near, a player is shown the first. */
export const GOALS: Goals = {
  lancer: { feat: 'reached:stage', best: 4, unlocks: { knight: 'lancer' } },
  ...Object.fromEntries(
    RANK_IDS.slice(1).map((rank) => [
      `rank-${rank}`,
      { feat: 'rank', best: Number(rank) - 1, unlocks: { rank } },
    ]),
  ),
  camel: { feat: 'captures', total: 1500, unlocks: { knight: 'camel' } },
  zebra: { feat: 'combo', best: 15, unlocks: { knight: 'zebra' } },
  monk: { feat: 'reached:wave', best: 15, unlocks: { knight: 'monk' } },
  merchant: { feat: 'bought', total: 20, unlocks: { knight: 'merchant' } },
  ...Object.fromEntries(KNIGHT_IDS.slice(1).map((id) => [`win-${id}`, { feat: `won:knight:${id}` }])),
  'last-rank': { feat: 'rank', best: RANK_IDS.length },
};
