import { once } from 'node:events';
import { Down, decodeDownFrame, encodeFrame } from '@hoofbeat/shared/protocol/frames.ts';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { post } from '../../apps/server/src/bots/remote.ts';

const SNAKE = { game: 'snake', mode: 'classic' };

export const newGuest = (url: string) => post(new URL(`${url}/api/players`), undefined, {});

export async function newRoom(url: string, game = 'snake', mode = 'classic') {
  const { token } = await newGuest(url);
  const { id } = await post(new URL(`${url}/api/rooms`), token, { game, mode });
  return { id, token };
}

/** A bare socket, for saying what the real connection never would. */
export function openWire(url: string, { id, token, query = '', protocols = [] }, headers = {}) {
  const socket = new WebSocket(`${url}/api/rooms/${id}/socket${query}`, protocols, {
    headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
  });
  onTestFinished(() => socket.terminate());
  const frames = [];
  socket.on('message', (bytes) => frames.push(decodeDownFrame(bytes)));
  const closed = once(socket, 'close').then(
    ([code, reason]) => ({ code, reason: String(reason) }),
    (error) => error,
  );
  const all = (kind: keyof typeof Down) =>
    frames.filter((frame) => frame[0] === Down[kind]).map((frame) => frame.slice(1));
  return {
    socket,
    frames,
    closed,
    all,
    send: (...frame) => socket.send(encodeFrame(frame)),
    /** Waits for the n-th frame of a kind, and gives its fields. */
    async nth(kind: keyof typeof Down, count = 1) {
      await expect.poll(() => all(kind).length, { interval: 10 }).toBeGreaterThanOrEqual(count);
      return all(kind)[count - 1];
    },
  };
}

export async function joinWire(...args: Parameters<typeof openWire>) {
  const wire = openWire(...args);
  const [welcome] = await wire.nth('welcome');
  return { ...wire, welcome };
}

/** Opens a room on its socket, and gives the first frame with the cookie that the handshake set. */
export async function openOnWire(
  url: string,
  { request = SNAKE, key = undefined, token = undefined },
  headers = {},
) {
  const query = `?request=${encodeURIComponent(JSON.stringify(request))}`;
  const protocols = key ? ['hoofbeat', `key.${key}`] : [];
  const wire = openWire(url, { id: 'new', token, query, protocols }, headers);
  const [answer] = await once(wire.socket, 'upgrade');
  await expect.poll(() => wire.frames.length, { interval: 10 }).toBeGreaterThan(0);
  const [welcome] = wire.all('welcome')[0] ?? [];
  return { ...wire, welcome, refusal: wire.all('notOpened')[0], cookie: answer.headers['set-cookie']?.[0] };
}

export const getJson = async (url: string) => (await fetch(url)).json();
