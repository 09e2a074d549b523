import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import type { Me, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { Command, Option } from 'commander';
import { LeftLobby } from '../bots/driver.ts';
import { playEvent, readEvent } from '../bots/event.ts';
import { type Identity, keptIdentity, newIdentity } from '../bots/identity.ts';
import { request } from '../bots/remote.ts';
import { reportOn } from '../bots/report.ts';
import { type Played, playInvited, playOwnRoom, playQuickMatch, type Session } from '../bots/session.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import { playGame } from '../ladder/game.ts';
import { cleanName } from '../players/names.ts';
import { isUrl, openProgram, warningsOnce } from '../programs/open.ts';
import { choicesOption, filledIn, httpUrl, idIn, serverIn, timeoutOption, wholeNumber } from './options.ts';
import { INTERRUPTED, stopRequest } from './stop-request.ts';

/** How long the runs have to resign after Ctrl-C. */
const STOP_MS = 3000;
const REHEARSAL_MS = 500;
const USUAL_URL = 'http://127.0.0.1:8080';

interface BotOptions {
  url: URL;
  game?: string;
  mode?: string;
  exec?: string;
  timeout: number;
  identity?: string;
  quick?: true;
  room?: string;
  event?: string;
  rooms: number;
  runs?: number;
  seconds?: number;
  lag?: number;
  level?: string;
  option?: Record<string, string>;
  name?: string;
  json?: true;
}

type Flags = Omit<BotOptions, 'url'> & { url?: URL };

export const botCommand = new Command('bot')
  .description('play as a program against a running server, over real sockets')
  .option('--url <url>', `the server's address, by default that of the link or ${USUAL_URL}`, httpUrl)
  .option('--game <name>')
  .option('--mode <name>')
  .option('--exec <command>', 'let this command play, or the program at this URL', filledIn)
  .addOption(timeoutOption(5000))
  .option('--name <name>', "the player's name, which puts its scores on the programs' board")
  .option('--identity <file>', 'keep the player in this file, and play as it again', filledIn)
  .option('--quick', 'play a quick match against other programs, for a rating')
  .addOption(
    new Option('--room <link>', 'take a free seat in this room')
      .argParser(filledIn)
      .conflicts(['quick', 'rooms', 'runs']),
  )
  .addOption(
    new Option('--event <code>', 'join this event for programs, by its code or link, and play until it ends')
      .argParser(filledIn)
      .conflicts(['quick', 'room', 'option']),
  )
  .option('--runs <number>', 'how many runs to play in a row', wholeNumber(1, 100_000))
  .option('--rooms <number>', 'how many runs to play at once', wholeNumber(1, 20_000), 1)
  .option('--seconds <number>', 'resign after this much play', wholeNumber(1, 86_400))
  .option('--lag <ms>', 'add this round trip, with a fifth of it as jitter', wholeNumber(0, 10_000))
  .option('--level <name>', "how well the game's own bots play")
  .addOption(choicesOption())
  .option('--json', 'print each run as a line of JSON')
  .action(async (flags: Flags) => {
    const options = withLinkRead(flags);
    const { url, rooms, identity: file } = options;
    const isContest = options.quick || options.event !== undefined;
    if (options.name !== undefined) cleanName(options.name);
    const session = await sessionOf(options);
    if (file && rooms > 1 && (isContest || modeNamed(session.hosted.game, session.mode).daily))
      throw new Error('One identity has one seat there, so --identity cannot go with --rooms.');
    if (isContest) await rehearse(session);
    const kept = file === undefined ? undefined : await named(await keptIdentity(url, file), options);
    const players = await Promise.allSettled(
      Array.from({ length: rooms }, async () =>
        playRuns(session, kept ?? (await named(await newIdentity(url), options)), options),
      ),
    );
    const failures = players.flatMap((player) =>
      player.status === 'rejected' && !(player.reason instanceof LeftLobby) ? [player.reason.message] : [],
    );
    const count = rooms > 1 ? `${failures.length} of ${rooms} runs failed. ` : '';
    if (failures.length > 0) throw new Error(count + [...new Set(failures)].join(' '));
  });

function withLinkRead({ url, room, event, ...flags }: Flags): BotOptions {
  return {
    ...flags,
    url: url ?? serverIn(room ?? event ?? '') ?? httpUrl(USUAL_URL),
    room: room && idIn(room),
    event: event && idIn(event),
  };
}

async function sessionOf(options: BotOptions): Promise<Session> {
  const { url: server, exec: program, level, option, seconds, json } = options;
  const { game, mode, options: choices = option } = await findGameAndMode(options);
  const hosted = gameNamed(game);
  modeNamed(hosted.game, mode);
  optionsFrom(hosted.game, mode, option);
  if (program === undefined || level !== undefined) levelNamed(hosted, level);
  const warn = warningsOnce(console.error);
  stopRequest().then(() => {
    process.exitCode = INTERRUPTED;
    setTimeout(() => process.exit(), STOP_MS).unref();
  });
  return {
    server,
    hosted,
    mode,
    options: choices,
    level,
    program,
    terms: {
      timeoutMs: options.timeout,
      isLive: true,
      show: (line) => process.stderr.write(`${line}\n`),
      warn: (kind, message) => warn(program ?? '', kind, message),
    },
    resignAtMs: seconds && seconds * 1000,
    lagMs: options.lag,
    isStopped: () => process.exitCode === INTERRUPTED,
    note: (line) => json || console.log(line),
  };
}

/** A room or an event says what is played there. */
async function findGameAndMode({ url, game, mode, room, event }: BotOptions): Promise<MatchRequest> {
  if (room !== undefined) return request<RoomSummary>('GET', new URL(`api/rooms/${room}`, url));
  if (event !== undefined) {
    const found = await readEvent(url, event);
    if (found.programs) return found;
    throw new Error(`"${found.title}" is an event for people. A bot can join only one for programs.`);
  }
  if (game !== undefined && mode !== undefined) return { game, mode };
  throw new Error('Say what to play: with --game and --mode, with --room, or with --event.');
}

/** Tries a command on a first scene with no server, where a slip of the keyboard costs no rating and no try. */
async function rehearse({ hosted, mode, options = {}, program, terms }: Session): Promise<void> {
  if (program === undefined || isUrl(program)) return;
  const seats = modeNamed(hosted.game, mode).seats.min;
  const run = seededRun(hosted.game, mode, 1, { seats, options });
  const askers = await Promise.all(Array.from({ length: seats }, () => openProgram(hosted, program, terms)));
  await playGame(hosted, run, askers, REHEARSAL_MS);
  const failure = askers.find(({ failure }) => failure)?.failure;
  if (failure)
    throw new Error(`"${program}" ${failure.message} This was a rehearsal, and counts for nothing.`);
}

async function named(identity: Identity, { url, name }: BotOptions): Promise<Identity> {
  if (name === undefined || name === identity.name) return identity;
  const { player } = await request<Me>('PATCH', new URL('api/me', url), identity.token, { name });
  return { ...identity, name: player?.name ?? null };
}

async function playRuns(session: Session, identity: Identity, options: BotOptions): Promise<void> {
  const { event, json = false } = options;
  let left = options.runs ?? (event === undefined ? 1 : Infinity);
  const runs =
    event === undefined ? playRooms(session, identity, options) : playEvent(session, identity, event);
  for await (const seats of runs) {
    const failure = seats.find(({ failure }) => failure)?.failure;
    if (!failure || seats[0]?.connection.joined.status.isKept)
      console.log(await reportOn(session, seats, json));
    if (failure) throw failure;
    if (--left === 0) return;
  }
}

async function* playRooms(
  session: Session,
  identity: Identity,
  { room, quick }: BotOptions,
): AsyncGenerator<Played[]> {
  while (!session.isStopped()) {
    if (room !== undefined) yield [await playInvited(session, identity, room)];
    else yield quick ? [await playQuickMatch(session, identity)] : await playOwnRoom(session, identity);
  }
}
