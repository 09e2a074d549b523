import { HEARTBEAT_EVERY_MS, type TopicFrame } from '@hoofbeat/shared/protocol/topics.ts';
import { useEffect, useState } from 'preact/hooks';
import { fetchApi, openSocket } from './api.ts';
import type { Problem } from './problem.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const SILENT_AFTER_MS = 2.5 * HEARTBEAT_EVERY_MS;
/** What waiting mends. */
export const PASSING = ['unreachable', 'server-error', 'server-full', 'room-moving', 'too-many-requests'];

export interface Followed<Value> {
  /** The newest that was heard. It stays while the server is out of reach. */
  value?: Value;
  /** A refusal, which ends the following. */
  problem?: Problem;
  /** False while the server is out of reach. */
  isOnline: boolean;
  /** The server's clock, in milliseconds since 1970. */
  serverDate(): number;
}

const NOTHING_YET: Followed<never> = { isOnline: true, serverDate: Date.now };

function clockAt(date: number): () => number {
  const aheadMs = date - Date.now();
  return () => Date.now() + aheadMs;
}

/** It serves until the first frame. The header has whole seconds, so this takes the middle of one. */
const clockIn = ({ headers }: Response): (() => number) =>
  clockAt(Date.parse(headers.get('date') ?? '') + 500 || Date.now());

/**
 * Follows a topic of the API until `signal` aborts. Each attempt asks over HTTP before it dials, since a browser
 * tells nothing of a refused handshake. So where a proxy stops sockets, the news still comes, only later.
 */
export function follow<Value>(
  route: string,
  onNews: (news: Followed<Value>) => void,
  signal: AbortSignal,
): void {
  let news: Followed<Value> = NOTHING_YET;
  let retryMs = FIRST_RETRY_MS;
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tell(change: Partial<Followed<Value>>): void {
    news = { ...news, ...change };
    if (!signal.aborted) onNews(news);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function retry(): void {
    hangUp();
    // At random, so that a class does not come back all at once.
    if (!signal.aborted) timer = setTimeout(attempt, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(LAST_RETRY_MS, retryMs * 2);
  }

  function awaitFrame(): void {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENT_AFTER_MS);
  }

  function hear({ data }: MessageEvent<string>): void {
    const { date, value = news.value }: TopicFrame<Value> = JSON.parse(data);
    retryMs = FIRST_RETRY_MS;
    awaitFrame();
    tell({ value, serverDate: clockAt(date) });
  }

  async function attempt(): Promise<void> {
    try {
      const response = await fetchApi(route);
      const serverDate = news.value === undefined ? clockIn(response) : news.serverDate;
      tell({ value: await response.json(), serverDate, isOnline: true });
    } catch (error) {
      const problem = error as Problem;
      // An answer that was cut off is no `Problem`.
      if (typeof problem.code === 'string' && !PASSING.includes(problem.code)) return tell({ problem });
      tell({ isOnline: false });
      return retry();
    }
    if (signal.aborted) return;
    socket = Object.assign(openSocket(route), { onmessage: hear, onclose: retry });
    awaitFrame();
  }

  signal.addEventListener('abort', hangUp);
  // A socket can be dead without knowing it once a phone has changed its network.
  addEventListener('online', () => socket && retry(), { signal });
  void attempt();
}

/** With no route, it follows nothing. */
export function useFollowed<Value>(route: string | null): Followed<Value> {
  const [heard, setHeard] = useState<{ route: string; news: Followed<Value> }>();
  useEffect(() => {
    if (route === null) return;
    const wanted = new AbortController();
    follow<Value>(route, (news) => setHeard({ route, news }), wanted.signal);
    return () => wanted.abort();
  }, [route]);
  return heard?.route === route ? heard.news : NOTHING_YET;
}
