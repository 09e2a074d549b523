import { setTimeout as sleep } from 'node:timers/promises';
import { Down, decodeDownFrame } from '@hoofbeat/shared/protocol/frames.ts';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket, post } from '../../apps/server/src/bots/remote.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';

/** One room in ten has several seats. */
const KINDS = [
  ['snake', 'classic'],
  ['knight', 'endless'],
  ['snake', 'daily'],
  ['words', 'solo'],
  ['snake', 'classic'],
  ['snake', 'arena'],
  ['knight', 'campaign'],
  ['snake', 'classic'],
  ['knight', 'daily'],
  ['snake', 'classic'],
];
const PATIENCE_MS = 120_000;

/** Tries again for as long as the server is away. */
async function insist(url: string, path: string, token: string | undefined, body: unknown) {
  for (const giveUpAtMs = performance.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await post(new URL(`${url}/api/${path}`), token, body);
    } catch (error) {
      if (error.status < 500 || performance.now() > giveUpAtMs) throw error;
    }
  }
}

/** Keeps `bots` rooms in play, each followed by the next, until it is dismissed. */
export function gatherCrowd({ url, bots, longestRunMs, onFinished }) {
  const live = new Set<{ seals: unknown[] }>();
  let started = 0;
  let isDismissed = false;

  async function playOne() {
    const number = started++;
    const [name, mode] = KINDS[number % KINDS.length];
    const { game, botLevels } = gameNamed(name);
    const guests = await Promise.all(
      Array.from({ length: game.modes[mode].seats.max }, () => insist(url, 'players', undefined, {})),
    );
    const { id } = await insist(url, 'rooms', guests[0].token, { game: name, mode });
    const run = { id, game, mode, seals: [], dials: 0, isSubmitted: false };
    const play = ({ token }, seat: number) => {
      const dial = (events, isShort) => {
        const nth = seat === 0 ? ++run.dials : 0;
        return dialSocket(new URL(`${url}/api/rooms/${id}/socket`), token)(
          {
            ...events,
            message(bytes) {
              const frame = decodeDownFrame(bytes);
              if (seat === 0 && frame[0] === Down.seal)
                run.seals.push({ timeMs: frame[1], digest: frame[2], dial: nth });
              events.message(bytes);
            },
          },
          isShort,
        );
      };
      return playAsBot({
        game,
        level: botLevels[0],
        dial,
        resignAtMs: longestRunMs * (0.5 + (number % 7) / 14),
        patienceMs: PATIENCE_MS,
      });
    };
    live.add(run);
    try {
      const [{ joined, desyncs }] = await Promise.all(guests.map(play));
      if (joined.status.ranked && guests.length === 1) {
        await insist(url, 'scores', guests[0].token, { run: id, name: `Bot ${number}` });
        run.isSubmitted = true;
      }
      onFinished({ ...run, desyncs, result: joined.status.result });
    } catch (error) {
      // A room that a crash caught before its first seal had promised nothing.
      if (run.seals.length > 0 || !error.message.includes('unknown-room')) throw error;
    } finally {
      live.delete(run);
    }
  }

  const playing = Promise.all(
    Array.from({ length: bots }, async () => {
      while (!isDismissed) await playOne();
    }),
  );
  return {
    live,
    /** Rejects as soon as a bot fails. */
    playing,
    async dismiss() {
      isDismissed = true;
      await playing;
    },
  };
}
