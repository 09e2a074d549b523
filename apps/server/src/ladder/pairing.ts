import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { gameNamed } from '../games/find.ts';
import type { HostedGame } from '../games/hosted.ts';
import { Asker } from '../programs/asker.ts';
import { NoSuchProgram } from '../programs/command.ts';
import { openProgram } from '../programs/open.ts';
import { type Contestant, playGame } from './game.ts';
import type { Messages, Plan, SeatResult } from './plan.ts';
import type { Pairing } from './schedule.ts';

const NAME_LETTERS = 12;

/** Plays one run of a ladder, and keeps its replay. The `absent` bots forfeit without being started. */
export async function playPairing(
  plan: Plan,
  { game, seed, bots }: Pairing,
  absent: number[],
  messages: Messages,
): Promise<SeatResult[]> {
  const hosted = gameNamed(plan.game);
  const names = bots.map((bot) => plan.bots[bot] as string);
  const id = `ladder${seed}x${bots[0]}`;
  const run = seededRun(hosted.game, plan.mode, seed, { id, seats: bots.length, options: plan.options });
  const contestants = await Promise.all(
    bots.map((bot, seat) =>
      absent.includes(bot)
        ? undefined
        : seatBot(hosted, plan, names[seat] as string, { header: run.header, seat, seed }, messages),
    ),
  );
  const { replay, isCutShort } = await playGame(hosted, run, contestants, plan.resignAtMs);
  if (plan.replays) {
    const who = bots.map((bot, seat) => `${bot + 1}${shortNameOf(names[seat] as string)}`);
    const file = [plan.game, plan.mode, game, ...who].join('_');
    writeFileSync(join(plan.replays, `${file}.hoof`), writeReplay(replay));
  }
  return contestants.map((contestant, seat) => {
    const { failure, answers = 0 } = contestant instanceof Asker ? contestant : {};
    const name = names[seat] as string;
    if (failure instanceof NoSuchProgram) throw noSuchBot(hosted, name, failure);
    if (failure)
      messages.warn(name, failure.message.slice(0, 24), `${failure.message} It forfeits game ${game}.`);
    return {
      game,
      bot: bots[seat] as number,
      score: replay.result.scores[seat] ?? null,
      place: bots.length === 1 || isCutShort ? null : (replay.result.places[seat] as number),
      answers,
      hasForfeited: !contestant || failure !== undefined,
    };
  });
}

async function seatBot(
  hosted: HostedGame,
  { timeoutMs }: Plan,
  name: string,
  { header, seat, seed }: { header: Header; seat: number; seed: number },
  { show, warn }: Messages,
): Promise<Contestant> {
  if (hosted.botLevels.includes(name))
    return hosted.createBot(header, { seat, level: name, random: seedRandom(~(seed + seat)) });
  try {
    return await openProgram(hosted, name, {
      timeoutMs,
      isLive: false,
      show: (line) => show(name, line),
      warn: (kind, message) => warn(name, kind, message),
    });
  } catch (error) {
    if (error instanceof NoSuchProgram) throw noSuchBot(hosted, name, error);
    warn(name, 'unreachable', `${(error as Error).message} It forfeits.`);
    return undefined;
  }
}

const noSuchBot = ({ botLevels }: HostedGame, name: string, { message }: Error): Error =>
  new Error(`"${name}" ${message} The built-in levels are: ${botLevels.join(', ') || 'none'}.`);

/** Of a command, the end says most. */
const shortNameOf = (bot: string): string =>
  `-${bot
    .split(/[\s\\/]+/)
    .findLast(Boolean)
    ?.replace(/[^\w.]+/g, '')
    .slice(-NAME_LETTERS)}`;
