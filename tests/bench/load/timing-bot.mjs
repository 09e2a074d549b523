// Circles, and writes to standard error how many steps the game has made since each scene, by this process's clock.
import { createInterface } from 'node:readline';

let startedAtMs;
for await (const line of createInterface(process.stdin)) {
  const { seat, scene } = JSON.parse(line);
  // A lone run starts with its first commit.
  startedAtMs ??= performance.now();
  const ageMs = performance.now() - startedAtMs - scene.steppedAtMs;
  console.error(JSON.stringify({ ageMs, stepMs: scene.nextStepAtMs - scene.steppedAtMs }));
  const { body, heading } = scene.snakes[seat];
  const [column, row] = [body[0] % scene.size, Math.floor(body[0] / scene.size)];
  const isAtCorner = [row <= 8, column >= 15, row >= 15, column <= 8][heading];
  console.log(JSON.stringify({ commit: (heading + Number(isAtCorner)) % 4 }));
}
