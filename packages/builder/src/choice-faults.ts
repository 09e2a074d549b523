import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { optionsOf } from '@hoofbeat/shared/engine/options.ts';

/** Addresses of plays and leaderboards use these beside a mode's options. */
const TAKEN_NAMES = [
  'before',
  'choose',
  'day',
  'level',
  'limit',
  'match',
  'offset',
  'player',
  'players',
  'programs',
  'tries',
  'version',
  'window',
];

/** What is wrong between a game's options, its boards and its goals, once each has its shape. */
export function* findChoiceFaults(game: Game): Generator<string> {
  for (const [mode, { sharesBoard = [] }] of Object.entries(game.modes)) {
    for (const option of Object.keys(optionsOf(game, mode)))
      if (TAKEN_NAMES.includes(option)) yield `The mode ${mode} cannot call an option "${option}".`;
    for (const option of sharesBoard)
      if (!Object.hasOwn(optionsOf(game, mode), option))
        yield `The mode ${mode} lists "${option}" in sharesBoard, but has no such option.`;
  }
  for (const [id, { best, total, unlocks = {} }] of Object.entries(game.goals ?? {})) {
    if (best !== undefined && total !== undefined) yield `The goal ${id} has both a best and a total.`;
    for (const [option, value] of Object.entries(unlocks)) {
      const places = Object.values(game.modes).map(({ options }) => options?.[option]?.indexOf(value) ?? -1);
      if (places.includes(0) || game.options[option]?.includes(value))
        yield `The goal ${id} locks the ${option} "${value}", which is a default or an option of the whole game.`;
      else if (places.every((place) => place < 0))
        yield `The goal ${id} unlocks the ${option} "${value}", which no mode has.`;
    }
  }
}
