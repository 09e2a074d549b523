import { type Bot, type BotSeat, findMode, type Game } from './game.ts';
import { createHeader, type RunChoices } from './header.ts';
import { MAX_ENTRIES, MAX_RUN_MS } from './limits.ts';
import { type Entry, type Header, RESIGN } from './log.ts';
import { requirePlain } from './plain-data.ts';
import { below, seedRandom } from './random.ts';
import { type Replay, replayDigest } from './replay.ts';
import type { BaseCue, Preset } from './rules.ts';
import { SECRET_BYTES, saltsFrom } from './salts.ts';
import { advance, entryNow, play, resultOf, startTimeline, waits } from './timeline.ts';

/** Looks in a row at a stopped clock after which a bot that does nothing resigns. */
export const MAX_IDLE_LOOKS = 1000;

export interface OfflineRun {
  header: Header;
  secret: Uint8Array;
}

/** A run that no server deals: one seed decides all of it. */
export function seededRun(
  game: Game,
  mode: string,
  seed: number,
  choices: Partial<RunChoices> = {},
): OfflineRun {
  const kind = findMode(game, mode);
  if (!kind) throw new Error(`${game.name} has no mode "${mode}"`);
  const random = seedRandom(seed);
  const secret = Uint8Array.from({ length: SECRET_BYTES }, () => below(random, 256));
  const deal = kind.daily ? { day: '2000-01-01', seed } : null;
  const defaults = { id: `seed-${seed}`, mode, seats: kind.seats.max, options: {}, deal };
  return { header: createHeader(game, { ...defaults, ...choices }, secret), secret };
}

/** A seat of a seeded run, whose bot plays the same each time. */
export const seededSeat = ({ seats }: Header, seed: number, seat: number, level: string): BotSeat => ({
  seat,
  level,
  random: seedRandom(~(seed * seats + seat)),
});

/** The same game, whose every run starts from the preset. */
export const withPreset = (game: Game, preset: Preset | undefined): Game => ({
  ...game,
  rules: { ...game.rules, start: (setup) => game.rules.start(setup, preset) },
});

/** Lets bots play a run to its end, as fast as they can. Any that still play at `resignAtMs` resign. */
export function playOffline(
  { rules }: Game,
  { header, secret }: OfflineRun,
  bots: Bot[],
  { out = [], resignAtMs = MAX_RUN_MS }: { out?: BaseCue[]; resignAtMs?: number } = {},
): Replay {
  const timeline = startTimeline(rules, header, saltsFrom(secret));
  const { state } = timeline;
  const everyMs = Math.min(...bots.map((bot) => bot.everyMs));
  const entries: Entry[] = [];
  // A bot's own time passes also while the game's clock waits for it.
  for (let botMs = 0, idleLooks = 0; ; botMs += everyMs) {
    const givesUp = state.timeMs >= resignAtMs || entries.length >= MAX_ENTRIES || idleLooks > MAX_IDLE_LOOKS;
    const fromMs = state.timeMs;
    const scene = rules.scene(state);
    const commits = bots.map((bot) => (givesUp ? RESIGN : bot.decide(scene, botMs)));
    for (const [seat, commit] of commits.entries()) {
      const entry = entryNow(timeline, seat, commit);
      if (commit !== undefined && !play(timeline, entry, out)) entries.push(entry);
    }
    idleLooks = waits(timeline) && state.timeMs === fromMs ? idleLooks + 1 : 0;
    advance(timeline, state.timeMs + everyMs, out);
    const result = resultOf(timeline);
    if (!result) continue;
    requirePlain(state);
    return { header, secret, entries, samples: [], result, digest: replayDigest(header, timeline, entries) };
  }
}
