import { setTimeout as sleep } from 'node:timers/promises';
import { movesIn } from '@hoofbeat/shared/engine/measure.ts';
import type { NewPlayer, NewRoom, ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import { Command } from 'commander';
import { playAsBot } from '../bots/driver.ts';
import { dialSocket, post } from '../bots/remote.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import { describeScores } from '../games/score-text.ts';
import { cleanName } from '../players/names.ts';
import { Refused } from '../refused.ts';
import { choicesOption, httpUrl, wholeNumber } from './options.ts';

/** How long a bot waits for a server that has gone away. */
const PATIENCE_MS = 60_000;

interface BotOptions {
  url: URL;
  game: string;
  mode: string;
  rooms: number;
  seconds?: number;
  lag?: number;
  level?: string;
  option?: Record<string, string>;
  name?: string;
  json?: true;
}

export const botCommand = new Command('bot')
  .description('play against a running server over real sockets')
  .option('--url <url>', "the server's address", httpUrl, httpUrl('http://127.0.0.1:8080'))
  .requiredOption('--game <name>')
  .requiredOption('--mode <name>')
  .option('--rooms <number>', 'how many runs to play at once', wholeNumber(1, 20_000), 1)
  .option('--seconds <number>', 'resign after this much play', wholeNumber(1, 86_400))
  .option('--lag <ms>', 'add this round trip, with a fifth of it as jitter', wholeNumber(0, 10_000))
  .option('--level <name>', 'how well the bots play')
  .addOption(choicesOption())
  .option('--name <name>', 'submit each score under this name')
  .option('--json', 'print each run as a line of JSON')
  .action(async (options: BotOptions) => {
    const hosted = gameNamed(options.game);
    modeNamed(hosted.game, options.mode);
    optionsFrom(hosted.game, options.mode, options.option);
    levelNamed(hosted, options.level);
    if (options.name !== undefined) cleanName(options.name);
    const runs = await Promise.allSettled(Array.from({ length: options.rooms }, () => playRoom(options)));
    const failures = runs.flatMap((run) =>
      run.status === 'rejected' ? [(run.reason as Error).message] : [],
    );
    if (failures.length > 0)
      throw new Error(
        `${failures.length} of ${runs.length} runs failed. ${[...new Set(failures)].join(' ')}`,
      );
  });

async function playRoom({
  url,
  game: gameName,
  mode,
  seconds,
  lag,
  level,
  option: options,
  name,
  json,
}: BotOptions): Promise<void> {
  const hosted = gameNamed(gameName);
  const { game } = hosted;
  const kind = modeNamed(game, mode);
  const { seats, againstBots } = kind;
  const guests = await Promise.all(
    Array.from({ length: againstBots ? 1 : seats.max }, () =>
      post<NewPlayer>(new URL('api/players', url), undefined, { program: true }),
    ),
  );
  const hostToken = guests[0]?.token;
  const { id } = await post<NewRoom>(new URL('api/rooms', url), hostToken, {
    game: gameName,
    mode,
    level,
    options,
  });
  const oneWayMs = lag ? () => (lag / 2) * (0.8 + 0.4 * Math.random()) : undefined;
  const connections = await Promise.all(
    guests.map(({ token }) =>
      playAsBot({
        game,
        level: levelNamed(hosted, level),
        dial: dialSocket(new URL(`api/rooms/${id}/socket`, url), token, oneWayMs),
        resignAtMs: seconds && seconds * 1000,
        patienceMs: PATIENCE_MS,
      }),
    ),
  );
  const { result, countsAs } = connections[0]?.joined.status ?? {};
  const [rank] = await Promise.all(
    connections.map(({ joined: { seat } }, index) =>
      name !== undefined && countsAs === 'scored' && result?.scores[seat ?? 0] !== null
        ? submit(new URL('api/scores', url), guests[index]?.token, { run: id, name })
        : undefined,
    ),
  );
  const sum = (key: 'corrections' | 'desyncs'): number =>
    connections.reduce((total, connection) => total + connection[key], 0);
  const { scores = [], durationMs = 0, ending } = result ?? {};
  const line = {
    id,
    score: scores[0],
    scores,
    durationMs,
    ending,
    rank,
    corrections: sum('corrections'),
    desyncs: sum('desyncs'),
  };
  const ranking = rank ? `, rank ${rank}` : '';
  const length = kind.untimed ? `${movesIn(durationMs)} moves` : `${Math.round(durationMs / 1000)} s`;
  console.log(
    json ? JSON.stringify(line) : `${id}: ${describeScores(kind, scores)} in ${length} (${ending})${ranking}`,
  );
}

/** Keeps trying while the server restarts. */
async function submit(url: URL, token: string | undefined, body: unknown): Promise<number> {
  for (const giveUpAtMs = performance.now() + PATIENCE_MS; ; await sleep(500)) {
    try {
      return (await post<ScoreAnswer>(url, token, body)).rank;
    } catch (error) {
      if ((error instanceof Refused && error.status < 500) || performance.now() > giveUpAtMs) throw error;
    }
  }
}
