import { join } from 'node:path';
import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { Down, decodeDownFrame } from '@hoofbeat/shared/protocol/frames.ts';
import { playAsBot } from '../../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../../apps/server/src/bots/remote.ts';
import { gameNamed } from '../../../apps/server/src/games/find.ts';
import { newGuest } from '../../server/playing.fixture.ts';
import { hoofbeat, startServer } from '../../server/server.fixture.ts';
import type { Plan } from '../plan.ts';
import { disqualify, median, printTable, type Row, spreadOf, sum } from '../report.ts';

const KINDS = ['snake classic', 'snake arena', 'knight endless', 'words duel'];

/** What the first seat of a room of bots sends and gets. */
async function costsOf(url: string, kind: string, { seconds }: Plan): Promise<Row> {
  const [name, mode] = kind.split(' ');
  const { game } = gameNamed(name);
  const guests = await Promise.all(Array.from({ length: game.modes[mode].seats.max }, () => newGuest(url)));
  const { id } = await guests[0].post('rooms', { game: name, mode });
  const [up, down]: [number[], { kind: number; bytes: number }[]] = [[], []];
  const counted =
    (dial: Dial): Dial =>
    (events) => {
      const socket = dial({
        ...events,
        message(bytes) {
          down.push({ kind: decodeDownFrame(bytes)[0], bytes: bytes.length });
          events.message(bytes);
        },
      });
      return { ...socket, send: (bytes) => up.push(bytes.length) && socket.send(bytes) };
    };
  const [{ joined }] = await Promise.all(
    guests.map(({ token }, seat) => {
      const dial = dialSocket(new URL(`${url}/api/rooms/${id}/socket`), token);
      return playAsBot({
        game,
        dial: seat === 0 ? counted(dial) : dial,
        resignAtMs: seconds * 1000,
        patienceMs: 60_000,
      });
    }),
  );
  const played = joined.status.result.durationMs / 1000;
  const sizesOf = (...kinds: number[]) =>
    down.filter(({ kind }) => kinds.includes(kind)).map(({ bytes }) => bytes);
  const medianOf = (kind: number) => median(sizesOf(kind)) || 'none';
  return {
    Room: kind,
    'Welcome, B': sizesOf(Down.welcome).at(-1),
    'Status, B': medianOf(Down.status),
    'Commit, B': medianOf(Down.commit),
    'Seal, B': medianOf(Down.seal),
    'Down in play, B/s': sum(sizesOf(Down.commit, Down.refused, Down.seal, Down.salts, Down.pong)) / played,
    'Up, B/s': sum(up) / played,
    'Frames up a second': up.length / played,
  };
}

async function sceneAgeAt(url: string, lagMs: number, { seconds }: Plan): Promise<Row> {
  const program = `"${process.execPath}" "${join(import.meta.dirname, '../load/timing-bot.mjs')}"`;
  const flags = `--url ${url} --game snake --mode classic --lag ${lagMs} --seconds ${seconds}`.split(' ');
  const { code, stderr } = await hoofbeat(['bot', ...flags, '--exec', program]);
  if (code !== 0) disqualify(stderr);
  const scenes = (stderr.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  return {
    'Round trip, ms': lagMs,
    Scenes: scenes.length,
    ...spreadOf(scenes.map(({ ageMs }) => ageMs)),
    'A step old or more': scenes.filter(({ ageMs, stepMs }) => ageMs >= stepMs).length,
  };
}

export async function run(plan: Plan): Promise<void> {
  const { url, stop } = await startServer();
  try {
    const [costs, ages] = await Promise.all([
      Promise.all(KINDS.map((kind) => costsOf(url, kind, plan))),
      Promise.all([0, 150].map((lagMs) => sceneAgeAt(url, lagMs, plan))),
    ]);
    printTable("A seat's frames", costs);
    printTable("From a step to the program's scene", ages);
  } finally {
    await stop();
  }
}
