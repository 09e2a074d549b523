import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { onTestFinished } from 'vitest';

/** No time limit of a test that is not about one is ever reached, however slow the machine. */
export const PATIENT = ['--timeout', '120000'];

export const linesOf = (text: string) => text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));

/** Its name has a space, as folders on Windows often do. */
export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat my bots-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const commandFor = (file: string): string =>
  `${file.endsWith('.py') ? 'python3' : `"${process.execPath}"`} "${file}"`;

export const example = (name: string): string => commandFor(join(packageRoot, 'examples/bots', name));

export function script(name: string, source: string): string {
  const file = join(newFolder(), name);
  writeFileSync(file, source);
  return commandFor(file);
}

/** A program that runs `body` for each line, with `question`, its `seat` and `scene`, and `count` from 1. */
export const nodeBot = (body: string, before = ''): string =>
  script(
    'bot.mjs',
    `import { createInterface } from 'node:readline';
    import * as fs from 'node:fs';
    ${before}
    let count = 0;
    for await (const line of createInterface(process.stdin)) {
      const question = JSON.parse(line), { seat, scene } = question;
      count++;
      ${body}
    }`,
  );

/** A Snake program that never turns. */
export const STRAIGHT_ON = 'console.log(JSON.stringify({ commit: scene.snakes[seat].heading }));';

/** A program that starts a process of its own, names both on standard error, and then neither answers nor ends. */
export const stubbornBot = (): string =>
  nodeBot(
    `console.error('pids', process.pid, spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300000)']).pid);`,
    `import { spawn } from 'node:child_process'; setTimeout(() => {}, 300000);`,
  );

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container nobody may collect an orphan that has ended.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const STEPS = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };

/** Heads for the first food by Battlesnake's own coordinates. */
function towardFood({ board, you }) {
  const solid = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)];
  const [food = you.head] = board.food;
  const costOf = (move: string): number => {
    const [x, y] = [you.head.x + STEPS[move][0], you.head.y + STEPS[move][1]];
    const isSafe = x >= 0 && y >= 0 && x < board.width && y < board.height;
    if (!isSafe || solid.some((point) => point.x === x && point.y === y)) return 1000;
    return Math.abs(x - food.x) + Math.abs(y - food.y);
  };
  return { move: Object.keys(STEPS).sort((a, b) => costOf(a) - costOf(b))[0], shout: 'Hiss' };
}

/** A Battlesnake server on loopback, under a path. `move` gives an answer, a status, or nothing for silence. */
export async function startBattlesnake({ move = towardFood, info = { apiversion: '1' } as object } = {}) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const body = request.method === 'POST' ? await json(request) : undefined;
    calls.push({ call: `${request.method} ${request.url}`, type: request.headers['content-type'], body });
    const answer = request.url === '/hiss/move' ? move(body) : body ? 'ok' : info;
    if (typeof answer === 'number') response.writeHead(answer).end();
    else if (answer) response.end(JSON.stringify(answer));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/hiss`, calls };
}
