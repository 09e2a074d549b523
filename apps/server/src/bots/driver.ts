import { randomInt } from 'node:crypto';
import { autopilot } from '@hoofbeat/shared/connection/autopilot.ts';
import { Connection, type Joined } from '@hoofbeat/shared/connection/connection.ts';
import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { type Bot, findMode, type Game } from '@hoofbeat/shared/engine/game.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { CloseReason } from '@hoofbeat/shared/protocol/frames.ts';
import { hostedAtVersion, levelNamed } from '../games/find.ts';
import type { Asker } from '../programs/asker.ts';
import { programAsBot } from '../programs/program-bot.ts';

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
  /** Of the game's own bot, by default its usual one. */
  level?: string;
  /** A program that plays in place of the game's own bot. If it fails, the seat resigns. */
  asker?: Asker;
  dial: Dial;
  /** The game time at which the bot resigns. */
  resignAtMs?: number;
  /** How long it keeps trying to reach the room. */
  patienceMs: number;
  /** Once this is true it resigns, or throws `LeftLobby`. */
  givesUp?(): boolean;
  onStart?(): void;
  onFailure?(): void;
}

export class LeftLobby extends Error {}

export class SocketClosed extends Error {
  readonly reason: CloseReason;

  constructor(reason: CloseReason) {
    super(`The server closed the socket: ${reason}.`);
    this.reason = reason;
  }
}

/** Plays a seat with the browser's own connection code, until the run is saved. */
export async function playAsBot({
  game,
  level,
  asker,
  dial,
  resignAtMs = Infinity,
  patienceMs,
  givesUp,
  onStart,
  onFailure,
}: BotRun): Promise<Connection & { joined: Joined }> {
  const connection = new Connection({ game, dial, now, onRefusal: asker?.refused.bind(asker) });
  let onlineAtMs = now();
  const until = async (isDone: () => unknown, update: () => void): Promise<void> => {
    for (; !isDone(); update()) {
      await frame();
      if (connection.online || connection.joined?.status.result) onlineAtMs = now();
      if (connection.failure) throw new SocketClosed(connection.failure);
      if (now() - onlineAtMs > patienceMs) throw new Error('The server cannot be reached.');
    }
  };
  try {
    await until(
      // In a lobby the seat can still change.
      () => connection.joined?.status.lobby === null,
      () => {
        if (givesUp?.()) throw new LeftLobby();
        connection.update();
      },
    );
    const { header, seat } = connection.joined as Joined;
    if (header.version !== game.rules.version)
      throw new Error(
        `The room has version ${header.version} of the rules of ${game.name}, and this command has version ${game.rules.version}. Use the server's release.`,
      );
    if (seat === null) throw new Error('The room has no free seat.');
    onStart?.();
    const hosted = await hostedAtVersion(header.game, header.version);
    const program = asker && programAsBot(connection, asker, now);
    const random = seedRandom(randomInt(2 ** 31));
    const bot =
      program ?? (await hosted.createBot(header, { seat, level: levelNamed(hosted, level), random }));
    // A game against bots in which the player made no commit is not stored.
    let mayResign = !findMode(game, header.mode)?.againstBots;
    const decide: Bot['decide'] = (scene, botMs) => {
      const commit = bot.decide(scene, botMs);
      mayResign ||= commit !== undefined || asker?.hasCommitted === true;
      return commit;
    };
    const drive = autopilot(connection, { everyMs: bot.everyMs, decide }, now);
    await until(
      () => connection.joined?.status.result,
      () => {
        drive();
        const isTimeUp = mayResign && (connection.shown?.state.timeMs ?? 0) >= resignAtMs;
        if ((isTimeUp || asker?.failure || givesUp?.()) && !connection.awaitsAnswer) connection.resign();
        if (asker?.failure) onFailure?.();
      },
    );
    // A program that owes an answer may have fallen silent, which its author should hear of.
    if (!givesUp?.()) await program?.settled();
    return connection as Connection & { joined: Joined };
  } finally {
    connection.close();
  }
}
