import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../../apps/server/src/store/open.ts';
import { storeOn } from '../../../apps/server/src/store/store.ts';
import { keepBotsPlaying } from '../load/bots.ts';
import { askJson } from '../load/contender.ts';
import { leaveServerCore } from '../load/cores.ts';
import { Crowd, costOf } from '../load/crowd.ts';
import { addPlayer, addScores } from '../load/history.ts';
import { hoofbeat, newDataDir, startHoofbeat, watchSeals } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { disqualify, median, mediansOf, printTable, sum } from '../report.ts';

/** Shares of the usual rooms. Whole clients cost the generator more than circling snakes do. */
const SNAKES = 2 / 3;
const KINDS = [
  { request: { game: 'knight', mode: 'endless' }, level: 'person', share: 1 / 10 },
  { request: { game: 'knight', mode: 'versus' }, level: 'person', share: 1 / 100 },
  { request: { game: 'snake', mode: 'arena' }, level: 'normal', share: 1 / 200 },
  { request: { game: 'words', mode: 'duel' }, level: 'normal', share: 1 / 30 },
];
const PLAYERS = 1000;
const RUNS_EACH = 10;
const VIEW_EVERY_MS = 20;

async function addHistory(data: string): Promise<string[]> {
  const store = storeOn(await openDatabase(data, { create: true }));
  const players: string[] = [];
  while (players.length < PLAYERS) players.push(await addPlayer(store, `Player ${players.length}`));
  await addScores(store, Array(RUNS_EACH).fill(players).flat());
  await store.close();
  return players;
}

/** Asks for pages at a steady rate, whether the last was answered or not, and gives how long each took. */
async function browse(url: string, players: string[], seconds: number): Promise<number[]> {
  const views: Promise<number>[] = [];
  for (const startMs = performance.now(); views.length < (seconds * 1000) / VIEW_EVERY_MS; ) {
    const paths = [
      '',
      'api/live',
      'api/leaderboards/snake/classic',
      'api/leaderboards/knight/endless?window=week',
      `api/players/${players[views.length % players.length]}`,
    ];
    const [path, askedAtMs] = [paths[views.length % paths.length], performance.now()];
    views.push(
      askJson('GET', `${url}/${path}`, undefined, { accept: path ? '*/*' : 'text/html' }).then(
        ({ status }) => {
          if (status !== 200) disqualify(`/${path} answered ${status}`);
          return performance.now() - askedAtMs;
        },
      ),
    );
    await sleep(startMs + views.length * VIEW_EVERY_MS - performance.now());
  }
  return (await Promise.all(views)).sort((a, b) => a - b);
}

export async function run({ rooms, age, seconds, repeats }: Plan): Promise<void> {
  leaveServerCore();
  const data = newDataDir();
  const players = await addHistory(data);
  const server = await startHoofbeat({ data });
  const crowd = new Crowd(hoofbeat, server);
  await crowd.grow(Math.ceil(rooms * SNAKES), 8);
  const counts = KINDS.map(({ share }) => Math.ceil(rooms * share));
  const groups = KINDS.map(({ request, level }, index) =>
    keepBotsPlaying(server.url, request, counts[index], level),
  );
  try {
    await browse(server.url, players, age);
    const figures = await mediansOf(repeats, async () => {
      const lagSince = await watchSeals(server.url);
      let views: number[] = [];
      const cost = await costOf(server, async () => {
        views = await browse(server.url, players, seconds / 3);
      });
      return {
        'Server, % of a core': cost.serverPercent,
        'Seals at p99, ms': (await lagSince()) * 1000,
        'A view: p50, ms': median(views),
        'p99, ms': views[Math.floor(views.length * 0.99)],
        'Generator, % of a core': cost.generatorPercent,
      };
    });
    const failures = [...groups.flatMap(({ seen }) => seen.failures), ...Object.keys(crowd.tally.faults)];
    if (failures.length > 0) disqualify(`rooms were lost: ${failures[0]}`);
    const kinds = KINDS.map(({ request }, index) => `${counts[index]} ${request.game} ${request.mode}`);
    printTable(
      `${crowd.seats.length} snakes, ${kinds.join(', ')}, and ${1000 / VIEW_EVERY_MS} views a second`,
      [{ ...figures, 'Runs finished': sum(groups.map(({ seen }) => seen.finished)) }],
    );
  } finally {
    for (const { dismiss } of groups) dismiss();
    crowd.leave();
    await server.kill();
  }
}
