import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { featsOfBadges, MAX_FEATS_PER_PLAYER } from '@hoofbeat/shared/engine/progress.ts';
import type { Feats } from '@hoofbeat/shared/engine/rules.ts';
import type { BoardKind } from './boards.ts';
import { listRunIds } from './run-summaries.ts';
import type { Database } from './tables.ts';

export interface Count {
  runs: number;
  wins: number;
}

/** People's runs of one mode under one version of the rules. A run counts once for each person in it. */
export interface Stats extends Omit<BoardKind, 'options'>, Count {
  endings: Record<string, Count>;
  /** By the whole minutes that a run lasted. */
  minutes: Record<string, Count>;
  /** By `option=value`. */
  choices: Record<string, Count>;
  feats: Record<string, Count>;
}

export type StatsFilter = Partial<Pick<BoardKind, 'game' | 'mode' | 'options'>>;

/** Holds one page of runs at a time, and no transaction, so a server can go on beside it. */
export async function readStats(db: Database, filter: StatsFilter = {}): Promise<Stats[]> {
  const all = new Map<string, Stats>();
  for await (const { game, mode, version, seat, ...row } of seatsOfPeople(db, filter)) {
    const options: Record<string, string> = JSON.parse(row.options);
    if (Object.entries(filter.options ?? {}).some(([name, value]) => options[name] !== value)) continue;
    const result: Result = JSON.parse(row.result);
    const feats: Feats = row.feats ? JSON.parse(row.feats) : featsOfBadges(result);
    const key = `${game} ${mode} ${version}`;
    const stats = all.get(key) ?? emptyStats({ game, mode, version });
    all.set(key, stats);
    const wins = Number(hasWon(result, feats, seat));
    stats.runs++;
    stats.wins += wins;
    count(stats.endings, [result.ending], wins);
    count(stats.minutes, [String(Math.floor(result.durationMs / 60_000))], wins);
    count(
      stats.choices,
      Object.entries(options).map((choice) => choice.join('=')),
      wins,
    );
    count(stats.feats, Object.keys(feats), wins);
  }
  return [...all.keys()].sort().map((key) => all.get(key) as Stats);
}

/** With no prototypes, since the names are a game's own. */
const emptyStats = (kind: Omit<BoardKind, 'options'>): Stats => ({
  ...kind,
  runs: 0,
  wins: 0,
  endings: Object.create(null),
  minutes: Object.create(null),
  choices: Object.create(null),
  feats: Object.create(null),
});

const hasWon = ({ ending, places }: Result, feats: Feats, seat: number): boolean =>
  'won' in feats ||
  (places.length === 1 ? ending === 'victory' : places[seat] === 1 && places.some((place) => place > 1));

function count(counts: Record<string, Count>, names: string[], wins: number): void {
  for (const name of names) {
    const old = counts[name];
    if (old || Object.keys(counts).length < MAX_FEATS_PER_PLAYER)
      counts[name] = { runs: (old?.runs ?? 0) + 1, wins: (old?.wins ?? 0) + wins };
  }
}

/** Without runs that were called off or had a known deal, and without what a moderator has banned or hidden. */
async function* seatsOfPeople(db: Database, { game, mode }: StatsFilter) {
  for (let after = ''; ; ) {
    const last = (await listRunIds(db, after)).at(-1);
    if (last === undefined) return;
    yield* await db
      .selectFrom('runs')
      .innerJoin('run_seats', 'run_seats.run', 'runs.id')
      .innerJoin('players', 'players.id', 'run_seats.player')
      .leftJoin('scores', (join) =>
        join.onRef('scores.run', '=', 'runs.id').onRef('scores.player', '=', 'players.id'),
      )
      .select(['game', 'mode', 'version', 'options', 'result', 'seat', 'feats'])
      .where('runs.id', '>', after)
      .where('runs.id', '<=', last)
      .where('counts_as', 'in', ['scored', 'rated', 'unranked'])
      .where((eb) => eb.and({ program: 0, banned: 0, ...(game && { game }), ...(mode && { mode }) }))
      .where((eb) => eb('hidden', 'is', null).or('hidden', '=', 0))
      .execute();
    after = last;
  }
}
