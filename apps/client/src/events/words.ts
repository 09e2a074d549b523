import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type EventView, OVERTIME_MS } from '@hoofbeat/shared/protocol/events.ts';
import { kindNameOf, levelNameOf, scoreNameOf } from '../games/names.ts';
import { loadTexts } from '../i18n/texts.ts';

/** With the names of a game's choices. */
export const loadEventTexts = (...games: string[]): Promise<unknown> =>
  Promise.all(['events', ...games.flatMap((game) => [game, `${game}-progress`])].map(loadTexts));

/** What is played. */
export const kindLineOf = (event: EventView): string =>
  [
    kindNameOf(event),
    ...(event.level ? [levelNameOf(event.game, event.level)] : []),
    ...(event.programs ? [t('events:forPrograms')] : []),
  ].join(' · ');

/** How it is won, and what the bell does. */
export function rulesOf({ kind, tries, lowestWins }: EventView): string[] {
  if (kind === 'match')
    return [t('events:rules.match'), t('events:rules.overtime', { count: OVERTIME_MS / 60_000 })];
  return [
    tries === null ? t('events:rules.anyTries') : t('events:rules.tries', { count: tries }),
    t(lowestWins ? 'events:rules.bellLowest' : 'events:rules.bell'),
    t('events:rules.tie'),
  ];
}

export const scoreHeadingOf = (event: EventView): string =>
  event.kind === 'match' ? t('events:wins') : scoreNameOf(event.game, event);

/** With its unit, where a bare number would not be understood. */
export const describeScore = (event: EventView, score: number | null): string =>
  event.kind === 'match' ? t('events:winCount', { count: score ?? 0 }) : formatScore(event, score);
