import { type Cell, columnOf, type Header, rowOf } from 'hoofbeat/rules';
import { headOf, isAlive, RING_STEPS, type Snake, type SnakeScene } from '../rules/state.ts';
import { isWall } from '../rules/walls.ts';

/** All that a Battlesnake is told beside the scene. */
export interface RequestContext {
  header: Header;
  seat: number;
  turn: number;
  timeoutMs: number;
  latencyMs: number;
}

const SETTINGS = {
  foodSpawnChance: 0,
  // More than any snake's health, so that a hazard reads as a wall.
  hazardDamagePerTurn: 100,
  royale: { shrinkEveryNTurns: 0 },
  squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
};

/** The body of `/start`, `/move` and `/end` in version 1 of Battlesnake's API. */
export function requestOf(scene: SnakeScene, { header, seat, turn, timeoutMs, latencyMs }: RequestContext) {
  const { size, snakes } = scene;
  const pointOf = (cell: Cell) => ({ x: columnOf(cell, size), y: size - 1 - rowOf(cell, size) });
  const describe = (snake: Snake) => ({
    id: `seat-${snakes.indexOf(snake)}`,
    name: `Seat ${snakes.indexOf(snake)}`,
    // Nobody starves here, but a rotten apple is the reason to eat soon.
    health: isAlive(snake) ? (snake.apple?.ring ?? RING_STEPS) : 0,
    body: snake.body.map(pointOf),
    head: pointOf(headOf(snake)),
    length: snake.body.length,
    latency: String(snake === snakes[seat] ? latencyMs : 0),
    shout: '',
    squad: '',
    customizations: { color: '#888888', head: 'default', tail: 'default' },
  });
  const alive = snakes.filter(isAlive);
  return {
    game: {
      // One server may play several seats of a run, and keeps what it knows by this.
      id: `${header.id}-${seat}`,
      ruleset: {
        name: snakes.length === 1 ? 'solo' : 'standard',
        version: `hoofbeat-${header.version}`,
        settings: { ...SETTINGS, minimumFood: alive.length },
      },
      map: 'standard',
      source: 'custom',
      timeout: timeoutMs,
    },
    turn,
    board: {
      width: size,
      height: size,
      food: alive.flatMap(({ apple }) => (apple ? [pointOf(apple.cell)] : [])),
      hazards: hazardsOf(scene).map(pointOf),
      snakes: alive.map(describe),
    },
    you: describe(snakes[seat] as Snake),
  };
}

/** The rings that have closed, and the one that is about to. */
function hazardsOf({ size, closedRings, closesAtMs }: SnakeScene): Cell[] {
  const walls = { size, closedRings: closedRings + (closesAtMs === null ? 0 : 1) };
  if (walls.closedRings === 0) return [];
  return Array.from({ length: size * size }, (_, cell) => cell).filter((cell) => isWall(walls, cell));
}
