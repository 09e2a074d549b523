import { finishedRoom } from '../shell/own-rooms.ts';
import { send } from '../site/api.ts';

/** What a page can ask of a lobby. The room's socket brings the outcome. */
export const lobbyActions = (id: string) => ({
  leave() {
    finishedRoom.value = id;
    return send('DELETE', `rooms/${id}/seat`);
  },
  addBot: (level: string) => send('POST', `rooms/${id}/bots`, { level }),
  remove: (seat: number) => send('DELETE', `rooms/${id}/seats/${seat}`),
  setHandicap: (seat: number, value: string) => send('PUT', `rooms/${id}/seats/${seat}/handicap`, { value }),
  start: () => send('POST', `rooms/${id}/start`),
  async rename(name: string) {
    await send('PATCH', 'me', { name });
    return send('PUT', `rooms/${id}/seat`);
  },
});

type LobbyActions = ReturnType<typeof lobbyActions>;

/** Runs an action, and shows why if it fails. */
export type Act = (action: (actions: LobbyActions) => Promise<unknown>) => void;
