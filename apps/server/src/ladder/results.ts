import { leadOf, type Measure } from '@hoofbeat/shared/engine/measure.ts';
import { mean } from '@hoofbeat/shared/helpers/statistics.ts';
import type { SeatResult } from './plan.ts';
import { type Placing, type Rating, rate } from './ratings.ts';

export interface BotResult extends Rating {
  bot: string;
  games: number;
  /** Games in which it placed above all its rivals, of which it had at least one. */
  wins: number;
  /** Of the games in which it had a score. */
  meanScore: number | null;
  forfeits: number;
}

/** Best first. The order in which the results came in makes no difference. */
export function sumUp(bots: string[], results: SeatResult[], measure: Measure): BotResult[] {
  const byGame = new Map<number, SeatResult[]>();
  for (const result of results.toSorted((a, b) => a.game - b.game || a.bot - b.bot))
    byGame.set(result.game, [...(byGame.get(result.game) ?? []), result]);
  const games = [...byGame.values()].map((seats) => placingOf(seats, measure));
  const winners = games.flatMap((game) => {
    const firsts = game.filter(({ place }) => place === 1);
    return firsts.length === 1 && game.length > 1 ? firsts : [];
  });
  return rate(bots.length, games)
    .map(({ rating, uncertainty }, index) => {
      const own = results.filter(({ bot }) => bot === index);
      const scores = own.flatMap(({ score }) => score ?? []);
      return {
        bot: bots[index] as string,
        rating,
        uncertainty,
        games: own.length,
        wins: winners.filter(({ bot }) => bot === index).length,
        meanScore: scores.length > 0 ? Math.round(10 * mean(scores)) / 10 : null,
        forfeits: own.filter(({ hasForfeited }) => hasForfeited).length,
      };
    })
    .sort((a, b) => b.rating - a.rating);
}

/** As on a server, those who gave up share the place below all who played on. */
function placingOf(seats: SeatResult[], measure: Measure): Placing {
  const isAhead = (own: SeatResult, other: SeatResult): boolean => {
    if (own.hasForfeited || other.hasForfeited) return !own.hasForfeited;
    return own.place && other.place ? own.place < other.place : leadOf(measure, own.score, other.score) > 0;
  };
  return seats.map((own) => ({
    bot: own.bot,
    place: 1 + seats.filter((other) => isAhead(other, own)).length,
  }));
}
