import { randomInt } from 'node:crypto';
import { autopilot } from '@hoofbeat/shared/connection/autopilot.ts';
import { Connection, type Joined } from '@hoofbeat/shared/connection/connection.ts';
import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { type Bot, findMode, type Game } from '@hoofbeat/shared/engine/game.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { hostedAtVersion } from '../games/find.ts';

const FRAME_MS = 16;
const now = (): number => performance.now();

let nextFrame: Promise<void> | undefined;

/** One timer serves all the bots of a thread. */
function frame(): Promise<void> {
  nextFrame ??= new Promise<void>((resolve) => setTimeout(resolve, FRAME_MS)).then(() => {
    nextFrame = undefined;
  });
  return nextFrame;
}

export interface BotRun {
  game: Game;
  level: string;
  dial: Dial;
  /** The game time at which the bot resigns. */
  resignAtMs?: number;
  /** How long it keeps trying to reach the room. */
  patienceMs: number;
}

/** Plays a seat with the browser's own connection code, until the run is saved. */
export async function playAsBot({
  game,
  level,
  dial,
  resignAtMs = Infinity,
  patienceMs,
}: BotRun): Promise<Connection & { joined: Joined }> {
  const connection = new Connection({ game, dial, now });
  let onlineAtMs = now();
  const until = async (isDone: () => unknown, update: () => void): Promise<void> => {
    for (; !isDone(); update()) {
      await frame();
      if (connection.online || connection.joined?.status.result) onlineAtMs = now();
      if (connection.failure) throw new Error(`The server closed the socket: ${connection.failure}.`);
      if (now() - onlineAtMs > patienceMs) throw new Error('The server cannot be reached.');
    }
  };
  try {
    await until(
      // In a lobby the seat can still change.
      () => connection.joined?.status.lobby === null,
      () => connection.update(),
    );
    const { header, seat } = connection.joined as Joined;
    if (seat === null) throw new Error('The room has no free seat.');
    const hosted = await hostedAtVersion(header.game, header.version);
    const bot = await hosted.createBot(header, {
      seat,
      level,
      random: seedRandom(randomInt(2 ** 31)),
    });
    // A game against bots in which the player made no commit is not stored.
    let mayResign = !findMode(game, header.mode)?.againstBots;
    const decide: Bot['decide'] = (scene, botMs) => {
      const commit = bot.decide(scene, botMs);
      mayResign ||= commit !== undefined;
      return commit;
    };
    const drive = autopilot(connection, { everyMs: bot.everyMs, decide }, now);
    await until(
      () => connection.joined?.status.result,
      () => {
        drive();
        if (mayResign && (connection.shown?.state.timeMs ?? 0) >= resignAtMs && !connection.awaitsVerdict)
          connection.resign();
      },
    );
    return connection as Connection & { joined: Joined };
  } finally {
    connection.close();
  }
}
