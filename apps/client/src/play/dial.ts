import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { fetchApi, openSocket } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { takeOpeningSocket } from './open-room.ts';
import { BLOCKED_AFTER } from './opening-socket.ts';

const ABNORMAL_CLOSE = 1006;
/** What waiting does not mend. */
const LASTING = ['foreign-origin', 'proxy-sign-in'];

/**
 * Firefox holds back each socket to an address longer than the last that failed, by up to a minute.
 * So after a failure the server is asked over HTTP, and dialled only once it answers.
 * `onBlocked` hears of a lasting cause, and with no argument of its end. The dials go on either way.
 */
export function dialRoom(id: string, onlyWatches: boolean, onBlocked: (cause?: Problem) => void): Dial {
  const route = `rooms/${id}/socket${onlyWatches ? '?watch' : ''}`;
  let unopened = 0;

  return (events, isShort) => {
    const opening = onlyWatches ? undefined : takeOpeningSocket(id);
    if (opening) return opening.handOver(events);
    const wanted = new AbortController();
    let socket: WebSocket | undefined;

    function open(): void {
      if (wanted.signal.aborted) return;
      if (unopened++ >= BLOCKED_AFTER) onBlocked(new Problem('no-websocket'));
      socket = openSocket(isShort ? `${route}?short` : route);
      socket.binaryType = 'arraybuffer';
      socket.onopen = () => {
        unopened = 0;
        onBlocked();
      };
      socket.onmessage = ({ data }) => events.message(new Uint8Array(data));
      socket.onclose = ({ code, reason }) => events.close(code, reason);
    }

    function giveUp(problem: Problem): void {
      onBlocked(LASTING.includes(problem.code) ? problem : undefined);
      events.close(ABNORMAL_CLOSE, '');
    }

    if (unopened === 0) open();
    else fetchApi(route, { method: 'POST', signal: wanted.signal }).then(open, giveUp);
    return {
      send: (bytes) => socket?.send(bytes),
      close() {
        wanted.abort();
        socket?.close();
      },
    };
  };
}
