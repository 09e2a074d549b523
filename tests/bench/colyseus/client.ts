import { Protocol } from '@colyseus/core';
import { Decoder } from '@colyseus/schema';
import { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import { WebSocket } from 'ws';
import { ANSWER_WITHIN_MS, postJson, type Seat, type Tally, turnFor } from '../load/contender.ts';
import { Board, TURN } from './state.ts';

interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** Joins as Colyseus's own client does. It knows the schema, so it asks not to be sent it. */
export async function openSeat(url: string, tally: Tally): Promise<Seat> {
  const { processId, roomId, sessionId } = await postJson<Reservation>(`${url}/matchmake/create/snake`, {});
  const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}&skipHandshake=1`, {
    handshakeTimeout: ANSWER_WITHIN_MS,
    perMessageDeflate: false,
  });
  const firstState = await new Promise<Buffer>((resolve, reject) => {
    socket.on('error', reject);
    socket.once('close', (code) => reject(new Error(`closed with ${code}`)));
    socket.once('message', () => {
      socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      socket.once('message', resolve);
    });
  });
  if (firstState[0] !== Protocol.ROOM_STATE) throw new Error('no first state');
  return circlingSeat(roomId, socket, firstState, tally);
}

function circlingSeat(id: string, socket: WebSocket, firstState: Buffer, tally: Tally): Seat {
  let heading: Direction;
  let hasLeft = false;

  function leave(fault?: string): void {
    if (hasLeft) return;
    hasLeft = true;
    socket.terminate();
    if (fault) tally.fault(fault);
  }

  function turn(direction: Direction): void {
    heading = direction;
    tally.turns++;
    tally.framesUp++;
    socket.send(Uint8Array.of(Protocol.ROOM_DATA, TURN, direction));
  }

  function play(): void {
    const board = new Board();
    const decoder = new Decoder(board);
    decoder.decode(firstState, { offset: 1 });
    socket.on('message', (patch: Buffer) => {
      tally.bytesDown += patch.length;
      tally.updates++;
      decoder.decode(patch, { offset: 1 });
      if (board.over) return leave('dead');
      const next = turnFor(board.ring[board.head], heading);
      if (next !== undefined) turn(next);
    });
    turn(Direction.right);
  }

  socket.on('close', () => leave('dropped'));
  return { id, play, leave: () => leave() };
}
