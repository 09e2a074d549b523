/** A text frame on a topic's socket. */
export interface TopicFrame<Value> {
  /** The server's clock, in milliseconds since 1970. */
  date: number;
  /** What a GET of the topic would answer. A heartbeat has none. */
  value?: Value;
}

/** Well within the minute after which a proxy hangs up on a quiet socket. */
export const HEARTBEAT_EVERY_MS = 10_000;
