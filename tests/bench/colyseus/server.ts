import { randomInt } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { DIRECTIONS, type Direction } from '@hoofbeat/shared/helpers/grid.ts';
import { snakeRules } from '@hoofbeat/snake/rules/rules.ts';
import { nextStepAtMs, stepHalfMs } from '@hoofbeat/snake/rules/state.ts';
import { Board, TURN } from './state.ts';

// A room has two of these buffers, of 16 KB each by default.
Encoder.BUFFER_SIZE = 512;

const seed = (): number => randomInt(2 ** 31);

/** Hoofbeat's own rules, with no journal, guests or limits around them. */
class SnakeRoom extends Room {
  maxClients = 1;
  state = new Board();
  run = snakeRules.start({
    mode: 'classic',
    seats: 1,
    options: {},
    day: null,
    dealSeed: seed(),
    luckSeed: seed(),
  });
  stepMs = 0;

  onCreate(): void {
    this.layRing();
    this.show();
    // Without patches, a room that has never had a timestep ticks its clock 60 times a second.
    this.setTimestep(() => {});
    this.patchRate = null;
    this.setTimestep();
    this.onMessage(TURN, (_client, direction: Direction) => {
      if (this.run.ending || !DIRECTIONS.includes(direction)) return;
      snakeRules.apply(this.run, 0, direction, []);
      this.keepPace();
    });
  }

  step(): void {
    const { run, state } = this;
    const { body } = run.snakes[0];
    snakeRules.advance(run, nextStepAtMs(run), []);
    if (body.length > state.ring.length) this.layRing();
    else if (!run.ending) {
      state.head = (state.head + 1) % state.ring.length;
      state.ring[state.head] = body[0];
    }
    this.show();
    this.broadcastPatch();
    if (run.ending) this.setTimestep();
    else this.keepPace();
  }

  layRing(): void {
    const { body } = this.run.snakes[0];
    this.state.ring.clear();
    this.state.ring.push(...body.toReversed(), ...body.map(() => 0));
    this.state.head = body.length - 1;
  }

  /** Only what differs goes into the patch. */
  show(): void {
    const { run, state } = this;
    const { body, apple, score } = run.snakes[0];
    state.length = body.length;
    state.apple = apple?.cell ?? 0;
    state.score = score;
    state.over = run.ending !== null;
  }

  keepPace(): void {
    const stepMs = stepHalfMs(this.state.length) / 2;
    if (stepMs === this.stepMs) return;
    this.stepMs = stepMs;
    this.setTimestep(() => this.step(), stepMs);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('snake', SnakeRoom);
await server.listen(0, '127.0.0.1', 4096);
console.log(`http://127.0.0.1:${(transport.server.address() as AddressInfo).port}`);
