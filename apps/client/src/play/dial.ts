import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { sitePath } from '../site/urls.ts';

export const dialRoom =
  (id: string): Dial =>
  (events) => {
    const socket = new WebSocket(location.origin.replace('http', 'ws') + sitePath(`api/rooms/${id}/socket`));
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => events.message(new Uint8Array(data));
    socket.onclose = ({ code, reason }) => events.close(code, reason);
    return socket;
  };
