import { roomPath, sitePath, withQuery } from '../site/urls.ts';

export const eventPath = (id: string, part = ''): string => sitePath(`events/${id}${part}`);

export const eventLink = (id: string): string => location.origin + eventPath(id);

/** A finished room no longer names its event, so the address does, for a reload. */
export const eventRoomPath = (room: string, event: string): string => withQuery(roomPath(room), { event });

export const eventRoute = (id: string, part = ''): string => `events/${encodeURIComponent(id)}${part}`;

/** Whether this page's own address would lead another device to itself. */
export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
