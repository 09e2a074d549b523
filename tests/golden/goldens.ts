import { findGoldenFaults } from '@hoofbeat/builder/goldens.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { folderOf, goldensOf } from '../../apps/server/src/games/goldens.ts';

/** From the first to today's. */
export const versionsOf = ({ rules }: Game): number[] =>
  Array.from({ length: rules.version }, (_, index) => index + 1);

/** Each mode without a golden replay, and each golden replay that these rules play differently. */
export function faultsOfGoldens(game: Game): string[] {
  const played = goldensOf(game).map(({ replay }) => replay.header.mode);
  return [
    ...Object.keys(game.modes).flatMap((mode) =>
      played.includes(mode) ? [] : `${mode} has no golden replay`,
    ),
    ...findGoldenFaults(game, folderOf(game.name)),
  ];
}
