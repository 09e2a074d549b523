import type { Bot } from '../engine/game.ts';
import { waits } from '../engine/timeline.ts';
import type { Connection } from './connection.ts';

/** Lets a bot play a connection's seat. Call what it returns in place of `connection.update`. */
export function autopilot(connection: Connection, bot: Bot, now: () => number): () => void {
  const satDownAtMs = now();
  let looksAtMs = satDownAtMs;
  return () => {
    connection.update();
    const { phase, shown } = connection;
    if (phase === 'paused') connection.resume();
    const mayCommit = phase === 'playing' || (phase === 'waiting' && shown && waits(shown));
    if (!shown || !mayCommit || connection.awaitsAnswer || now() < looksAtMs) return;
    looksAtMs = Math.max(looksAtMs + bot.everyMs, now());
    const commit = bot.decide(shown.rules.scene(shown.state), Math.floor(now() - satDownAtMs));
    if (commit !== undefined) connection.commit(commit);
  };
}
