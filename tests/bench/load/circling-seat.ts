import { advance, play } from '@hoofbeat/shared/engine/timeline.ts';
import type { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import {
  Down,
  decodeDownFrame,
  encodeFrame,
  Up,
  type UpBatch,
  type UpFrame,
  type Welcome,
} from '@hoofbeat/shared/protocol/frames.ts';
import { BATCH_EVERY_MS, HEARTBEAT_MS } from '@hoofbeat/shared/protocol/timing.ts';
import { snakeRules } from '@hoofbeat/snake/rules/rules.ts';
import { headOf, nextStepAtMs, type SnakeState } from '@hoofbeat/snake/rules/state.ts';
import type { WebSocket } from 'ws';
import { type Seat, type Tally, turnFor } from './contender.ts';

/** How long after the step at a corner the key is pressed. */
const REACTION_MS = 30;

/**
 * Sends what the page would for a snake that circles. Apples change the pace, so it runs the real rules,
 * but only from turn to turn, and without the page's frames, copies and digests.
 */
export function circlingSeat(
  socket: WebSocket,
  { header, sealed, salts: first, status }: Welcome,
  tally: Tally,
): Seat {
  const state = sealed as SnakeState;
  const [snake] = state.snakes;
  // Nothing is mixed into the first second.
  const salts = [0, ...first];
  const timeline = { rules: snakeRules, setup: header, saltAt: (second: number) => salts[second], state };
  let startedAtMs = 0;
  let sequence = 0;
  let sentMs = 0;
  let isWatched = status.isWatched;
  const held: UpFrame[] = [];
  let timer: NodeJS.Timeout | undefined;
  let hasLeft = false;

  function leave(fault?: string): void {
    if (hasLeft) return;
    hasLeft = true;
    clearTimeout(timer);
    socket.terminate();
    if (fault) tally.fault(fault);
  }

  function send(timeMs: number, frame: UpFrame | UpBatch): void {
    sentMs = timeMs;
    tally.framesUp++;
    socket.send(encodeFrame(frame));
  }

  function turn(timeMs: number, direction: Direction): void {
    play(timeline, { seat: 0, timeMs, commit: direction });
    held.push([Up.commit, ++sequence, timeMs, direction]);
    if (isWatched || timeMs === 0) for (const frame of held.splice(0)) send(timeMs, frame);
    tally.turns++;
    const next = runToCorner();
    if (typeof next === 'string') leave(next);
    else awaitTurn(state.timeMs + REACTION_MS, next);
  }

  function runToCorner(): Direction | 'out of salts' | 'dead' {
    while (nextStepAtMs(state) + REACTION_MS < salts.length * 1000) {
      advance(timeline, nextStepAtMs(state));
      const next = state.ending ? 'dead' : turnFor(headOf(snake), snake.heading);
      if (next !== undefined) return next;
    }
    return 'out of salts';
  }

  function awaitTurn(timeMs: number, direction: Direction): void {
    const beatAtMs = sentMs + (isWatched ? HEARTBEAT_MS : BATCH_EVERY_MS);
    const beat = (): void => {
      const reach: UpFrame = [Up.reach, beatAtMs];
      send(beatAtMs, isWatched && held.length === 0 ? reach : [Up.batch, ...held.splice(0), reach]);
      awaitTurn(timeMs, direction);
    };
    if (beatAtMs < timeMs) actAt(beatAtMs, beat);
    else actAt(timeMs, () => turn(timeMs, direction));
  }

  function actAt(timeMs: number, act: () => void): void {
    timer = setTimeout(act, Math.max(1, Math.round(startedAtMs + timeMs - performance.now())));
  }

  socket.on('close', () => leave('dropped'));
  socket.on('message', (bytes: Buffer) => {
    tally.bytesDown += bytes.length;
    const frame = decodeDownFrame(bytes);
    if (frame[0] === Down.seal) {
      tally.updates++;
      salts.push(...(frame.slice(4) as number[]));
    } else if (frame[0] === Down.salts) salts.push(...frame.slice(1));
    else if (frame[0] === Down.refused) leave(`refused: ${frame[2]}`);
    else if (frame[0] === Down.halt) leave('paused');
    else if (frame[0] === Down.status && ['paused', 'ended'].includes(frame[1].phase)) leave(frame[1].phase);
    else if (frame[0] === Down.status) isWatched = frame[1].isWatched;
  });

  return {
    id: header.id,
    play() {
      startedAtMs = performance.now();
      turn(0, snake.heading);
    },
    leave: () => leave(),
  };
}
