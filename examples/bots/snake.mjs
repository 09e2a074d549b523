import { createInterface } from 'node:readline';

// A direction is 0 up, 1 right, 2 down or 3 left.
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

for await (const line of createInterface(process.stdin)) {
  const { seat, scene } = JSON.parse(line);
  const { size, closedRings, snakes } = scene;
  const { body, apple } = snakes[seat];
  const solid = new Set(snakes.flatMap((snake) => (snake.outAtMs === null ? snake.body : [])));
  const pointOf = (cell) => [cell % size, Math.floor(cell / size)];
  const isFree = (x, y) =>
    Math.min(x, y, size - 1 - x, size - 1 - y) >= closedRings && !solid.has(y * size + x);
  const [headX, headY] = pointOf(body[0]);
  const [appleX, appleY] = pointOf(apple?.cell ?? body[0]);

  const costs = DX.map((_, direction) => {
    const [x, y] = [headX + DX[direction], headY + DY[direction]];
    const hasExit = DX.some((_, next) => isFree(x + DX[next], y + DY[next]));
    return (isFree(x, y) ? 0 : 1000) + (hasExit ? 0 : 100) + Math.abs(x - appleX) + Math.abs(y - appleY);
  });
  console.log(JSON.stringify({ commit: costs.indexOf(Math.min(...costs)) }));
}
