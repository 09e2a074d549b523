import { stageOf } from './director.ts';
import type { State } from './state.ts';

/** The knight, the items that he ends with, and the bosses that he beat. */
export const badgesOf = ({ campaign, items, history }: State): string[] => [
  ...(campaign ? [`knight:${campaign.knight}`] : []),
  ...items.map(({ id }) => id),
  ...history.bossesBeaten.map((id) => `boss:${id}`),
];

/** What a finished run achieved, from which a player's unlocks and collection follow. */
export function featsOf(state: State): Record<string, number> {
  const { campaign, history, ending } = state;
  const [unit, reached] = campaign ? ['stage', stageOf(state)] : ['wave', state.director.chunk];
  const done = [
    ...history.found,
    ...history.bossesMet.map((id) => `met:${id}`),
    ...history.bossesBeaten.map((id) => `beat:${id}`),
  ];
  if (campaign) done.push(`knight:${campaign.knight}`);
  if (campaign?.wonWith)
    done.push('won', `won:knight:${campaign.knight}`, ...campaign.wonWith.map((id) => `won:${id}`));
  if (history.endedBy && ending !== 'victory')
    done.push(`ended:${unit}-${reached}`, `ended-by:${history.endedBy}`);
  return {
    ...Object.fromEntries(done.map((name) => [name, 1])),
    ...(campaign?.wonWith && { rank: campaign.rank, [`rank:knight:${campaign.knight}`]: campaign.rank }),
    // An item's feat is its plain id, and one is called `wave`.
    [`reached:${unit}`]: reached,
    captures: Object.values(history.captures).reduce((sum, count) => sum + count, 0),
    combo: history.longestCombo,
    bought: history.bought,
  };
}
