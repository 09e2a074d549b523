import { Agent, request } from 'node:http';
import { type Cell, columnOf, Direction, rowOf, turned } from '@hoofbeat/shared/helpers/grid.ts';
import type { Server } from './server.ts';

/** What all the clients of one server have seen. */
export class Tally {
  bytesDown = 0;
  framesUp = 0;
  turns = 0;
  /** Seals, or for the peer steps. */
  updates = 0;
  /** How many rooms each kind of fault has taken out of play. */
  readonly faults: Record<string, number> = {};

  fault(kind: string): void {
    this.faults[kind] = (this.faults[kind] ?? 0) + 1;
  }
}

/** A client that has its room's first state. */
export interface Seat {
  id: string;
  /** Starts to circle. */
  play(): void;
  leave(): void;
}

export interface Contender {
  name: string;
  start(): Promise<Server>;
  /** What a visitor needs before their first room, if anything. */
  makeGuest(url: string): Promise<string>;
  open(url: string, guest: string, tally: Tally): Promise<Seat>;
  /** Starts to watch the server. What it returns stops, and says whether the server kept up. */
  watch(url: string): Promise<(updatesPerRoomSecond: number) => Promise<{ keptUp: boolean; pace: string }>>;
}

const SIZE = 24;
/** Sides of 5 and 3 steps make two turns a second, with one gap that is long enough for a heartbeat. */
const LOOP = { left: 12, right: 17, top: 12, bottom: 15 };

/** The turn that keeps a snake on the loop, also after an earlier one came late. */
export function turnFor(head: Cell, heading: Direction): Direction | undefined {
  const isAtCorner =
    (heading === Direction.up && rowOf(head, SIZE) <= LOOP.top) ||
    (heading === Direction.right && columnOf(head, SIZE) >= LOOP.right) ||
    (heading === Direction.down && rowOf(head, SIZE) >= LOOP.bottom) ||
    (heading === Direction.left && columnOf(head, SIZE) <= LOOP.left);
  return isAtCorner ? turned(heading, 1) : undefined;
}

export const ANSWER_WITHIN_MS = 30_000;
/** Shorter than either server keeps an idle connection. */
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** `fetch` would cost the generator more than the request costs the server. */
export function askJson(
  method: string,
  url: string,
  body?: object,
  headers = {},
): Promise<{ status: number; text: string }> {
  return new Promise((resolve, reject) => {
    const options = {
      method,
      agent,
      headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
    };
    request(url, options, (response) => {
      let text = '';
      response.on('data', (chunk) => {
        text += chunk;
      });
      response.on('end', () => resolve({ status: response.statusCode as number, text }));
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

export async function postJson<Answer>(url: string, body: object, headers = {}): Promise<Answer> {
  const { status, text } = await askJson('POST', url, body, headers);
  if (status === 200) return JSON.parse(text);
  throw new Error(text);
}
