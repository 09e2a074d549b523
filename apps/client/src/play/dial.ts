import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { sitePath } from '../site/urls.ts';

export const dialRoom =
  (id: string, onlyWatches: boolean): Dial =>
  (events) => {
    const path = sitePath(`api/rooms/${id}/socket${onlyWatches ? '?watch' : ''}`);
    const socket = new WebSocket(location.origin.replace('http', 'ws') + path);
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => events.message(new Uint8Array(data));
    socket.onclose = ({ code, reason }) => events.close(code, reason);
    return socket;
  };
