// A Bradley-Terry fit of all games at once. A running rating, as on the server, would weigh the last games most.

const MEAN_RATING = 1000;
/** As in Elo: 400 points are odds of ten to one. */
const POINTS_PER_LOG = 400 / Math.LN10;
const STANDARD_ERRORS = 1.96;
const ROUNDS = 500;

/** Each bot of one game, with its place. */
export type Placing = { bot: number; place: number }[];

export interface Rating {
  rating: number;
  /** Half of the rating's 95% interval, against the other bots. Null if there are none. */
  uncertainty: number | null;
}

export function rate(botCount: number, games: Placing[]): Rating[] {
  if (botCount === 1) return [{ rating: MEAN_RATING, uncertainty: null }];
  const bots = Array.from({ length: botCount }, (_, bot) => bot);
  const wins = tally(botCount, games);
  const logs = bots.map(() => 0);
  const sum = (term: (other: number) => number): number =>
    bots.reduce((total, other) => total + term(other), 0);
  const won = (bot: number, other: number): number => wins[bot * botCount + other] as number;
  const chance = (bot: number, other: number): number =>
    1 / (1 + Math.exp((logs[other] as number) - (logs[bot] as number)));
  for (let round = 0; round < ROUNDS; round++)
    for (const bot of bots) {
      const surprisingWins = sum((other) => won(bot, other) * chance(other, bot));
      const surprisingLosses = sum((other) => won(other, bot) * chance(bot, other));
      logs[bot] = (logs[bot] as number) + Math.log(surprisingWins / surprisingLosses);
    }
  const meanLog = sum((bot) => logs[bot] as number) / botCount;
  return bots.map((bot) => {
    const information = sum(
      (other) => (won(bot, other) + won(other, bot)) * chance(bot, other) * chance(other, bot),
    );
    return {
      rating: Math.round(MEAN_RATING + POINTS_PER_LOG * ((logs[bot] as number) - meanLog)),
      uncertainty: Math.round((POINTS_PER_LOG * STANDARD_ERRORS) / Math.sqrt(information)),
    };
  });
}

/**
 * How often each bot placed above each other, row by row. A game weighs one for each of its bots, however many they
 * met in it. All start with one drawn game, so that a bot that never loses has a rating too.
 */
function tally(botCount: number, games: Placing[]): number[] {
  const wins = new Array<number>(botCount * botCount).fill(0);
  const drawn = Array.from({ length: botCount }, (_, bot) => ({ bot, place: 1 }));
  for (const game of [drawn, ...games])
    for (const own of game)
      for (const other of game) {
        if (own === other) continue;
        const share = (1 + Math.sign(other.place - own.place)) / 2 / (game.length - 1);
        wins[own.bot * botCount + other.bot] = (wins[own.bot * botCount + other.bot] as number) + share;
      }
  return wins;
}
