// The least that a Node server can do for this workload: it reads frames in batches and sends one every two seconds.
// It has no rules, validation, limits, players or store.
import { createServer } from 'node:http';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { Down, encodeFrame } from '@hoofbeat/shared/protocol/frames.ts';
import snake from '@hoofbeat/snake/game.ts';
import { WebSocketServer } from 'ws';
import { paceReads } from '../../../apps/server/src/http/read-pacing.ts';

const SLOTS = 10;

const { header } = seededRun(snake, 'classic', 1);
const welcome = encodeFrame([
  Down.welcome,
  { header, sealed: snake.rules.start(header), salts: [1, 2, 3, 4, 5, 6], status: {} },
]);
const seal = encodeFrame([Down.seal, 10_000, 2 ** 31, [20], 2 ** 30, 2 ** 30]);
const slots = Array.from({ length: SLOTS }, () => []);
let [opened, turn] = [0, 0];

const server = createServer((request, response) =>
  request.resume().on('end', () => response.end('{"id":"floor"}')),
);
const onFrame = paceReads(server);
new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('error', () => {}).on('message', onFrame);
  socket.send(welcome);
  slots[opened++ % SLOTS].push(socket);
});
setInterval(() => {
  for (; turn < (performance.now() * SLOTS) / 2000; turn++)
    for (const socket of slots[turn % SLOTS]) socket.send(seal);
}, 2000 / SLOTS);
server.listen(0, '127.0.0.1', 4096, () => console.log(`http://127.0.0.1:${server.address().port}`));
