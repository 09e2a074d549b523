import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { gameNamed } from '../games/find.ts';
import type { HostedGame } from '../games/hosted.ts';
import { Asker } from '../programs/asker.ts';
import { type CommandTerms, NoSuchProgram } from '../programs/command.ts';
import { isUrl, openProgram } from '../programs/open.ts';
import { type Contestant, playGame } from './game.ts';
import { KeptCommands } from './kept-commands.ts';
import type { Listener, Plan, SeatResult } from './plan.ts';
import type { Pairing } from './schedule.ts';

const NAME_LETTERS = 12;

interface Batch {
  plan: Plan;
  hosted: HostedGame;
  listener: Listener;
  commands: KeptCommands;
}

/** Plays some runs of a ladder in their order, and keeps their replays. */
export async function playBatch(plan: Plan, pairings: Pairing[], listener: Listener): Promise<void> {
  const batch = { plan, hosted: gameNamed(plan.game), listener, commands: new KeptCommands() };
  try {
    for (const pairing of pairings) listener.played(await playPairing(batch, pairing));
  } finally {
    await batch.commands.end();
  }
}

async function playPairing(batch: Batch, { game, seed, bots }: Pairing): Promise<SeatResult[]> {
  const { plan, hosted, listener } = batch;
  const id = `ladder${seed}x${bots[0]}`;
  const run = seededRun(hosted.game, plan.mode, seed, { id, seats: bots.length, options: plan.options });
  const contestants = await Promise.all(bots.map((bot, seat) => seatBot(batch, bot, run.header, seat)));
  const { replay, isCutShort } = await playGame(hosted, run, contestants, plan.resignAtMs);
  if (plan.replays) {
    const who = bots.map((bot) => `${bot + 1}-${shortNameOf(plan.bots[bot] as string)}`);
    writeFileSync(
      join(plan.replays, `${[plan.game, plan.mode, game, ...who].join('_')}.hoof`),
      writeReplay(replay),
    );
  }
  return bots.map((bot, seat) => {
    const [name, contestant] = [plan.bots[bot] as string, contestants[seat]];
    const { failure, answers = 0 } = contestant instanceof Asker ? contestant : {};
    if (failure instanceof NoSuchProgram) throw noSuchBot(hosted, name, failure);
    if (failure) listener.warn(name, causeOf(failure), `${failure.message} It forfeits game ${game}.`);
    return {
      game,
      bot,
      score: replay.result.scores[seat] ?? null,
      place: bots.length === 1 || isCutShort ? null : (replay.result.places[seat] as number),
      answers,
      hasForfeited: !contestant || failure !== undefined,
    };
  });
}

async function seatBot(batch: Batch, bot: number, header: Header, seat: number): Promise<Contestant> {
  const { plan, hosted, listener, commands } = batch;
  const name = plan.bots[bot] as string;
  if (plan.absent.includes(bot)) return undefined;
  if (hosted.botLevels.includes(name))
    return hosted.createBot(header, { seat, level: name, random: seedRandom(~header.luckSeed ^ seat) });
  const terms: CommandTerms = {
    timeoutMs: plan.timeoutMs,
    isLive: false,
    show: (line) => listener.show(name, line),
    warn: (kind, message) => listener.warn(name, kind, message),
  };
  if (plan.reusesCommands && !isUrl(name))
    return new Asker(hosted, await commands.lend(bot, name, terms), terms.warn);
  return openProgram(hosted, name, terms).catch((error: Error) => {
    if (error instanceof NoSuchProgram) throw noSuchBot(hosted, name, error);
    terms.warn(causeOf(error), `${error.message} It forfeits.`);
    return undefined;
  });
}

/** The start of a message is the same for all faults of its kind. */
const causeOf = ({ message }: Error): string => message.split(/[.:]/, 1).join();

const noSuchBot = ({ botLevels }: HostedGame, name: string, { message }: Error): Error =>
  new Error(`"${name}" ${message} The built-in levels are: ${botLevels.join(', ') || 'none'}.`);

/** Of a command, the end says most. */
const shortNameOf = (bot: string): string =>
  (bot.split(/[\s\\/]+/).findLast(Boolean) ?? '').replace(/[^\w.]+/g, '').slice(-NAME_LETTERS);
