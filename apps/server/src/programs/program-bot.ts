import type { Connection } from '@hoofbeat/shared/connection/connection.ts';
import type { Bot } from '@hoofbeat/shared/engine/game.ts';
import type { Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import { ASK_EVERY_MS, type Asker } from './asker.ts';

/** Refusals by this side of the connection, which pass by themselves. */
const PASSING = ['too-fast', 'not-playing'];

export interface ProgramBot extends Bot {
  /** Settles once no answer is owed. */
  settled(): Promise<void>;
}

/**
 * A program as a bot of a connection that has its seat. The room never waits for it: it has one question at a time,
 * each about the scene as predicted for that moment, and its commit plays when it comes.
 */
export function programAsBot(connection: Connection, asker: Asker, now: () => number): ProgramBot {
  const shown = (): Timeline => connection.shown as Timeline;
  let owed: Promise<void> | undefined;
  let held: unknown;

  function expect(work: Promise<void>): void {
    owed = work.finally(() => {
      owed = undefined;
    });
  }

  function send(commit: unknown): void {
    const refusal = commit === undefined ? undefined : connection.commit(commit);
    held = refusal && PASSING.includes(refusal) ? commit : undefined;
    if (refusal && held === undefined) asker.refused(refusal, commit);
  }

  async function ask(scene: unknown): Promise<void> {
    const askedAtMs = now();
    const commit = await asker.ask(shown(), scene, askedAtMs);
    const tookMs = Math.round(now() - askedAtMs);
    // The first answer includes the program's start.
    if (asker.answers > 1 && !asker.failure && tookMs > 2 * ASK_EVERY_MS && asker.isOvertaken(shown()))
      asker.warn('slow', `is slow: an answer took ${tookMs} ms, and the game went on without it.`);
    send(commit);
  }

  const { header, seat } = connection.joined as NonNullable<Connection['joined']>;
  expect(asker.start(header, seat as number, shown().rules.scene(shown().state)));
  return {
    everyMs: 0,
    decide(scene) {
      if (held !== undefined) send(held);
      else if (!owed && asker.isDue(shown(), scene, now())) expect(ask(scene));
    },
    settled: async () => owed,
  };
}
