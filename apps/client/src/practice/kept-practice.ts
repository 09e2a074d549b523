import { tellApart } from '@hoofbeat/kit/board/seats.ts';
import type { Input } from '@hoofbeat/kit/board/source.ts';
import { readStored, writeStored } from '@hoofbeat/kit/browser/stored.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { botLevelsOf, type Game } from '@hoofbeat/shared/engine/game.ts';
import type { Entry } from '@hoofbeat/shared/engine/log.ts';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { advance, entryNow, play, startTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import { type Practice, practise } from './practice.ts';

/** All that a lone run follows from. */
interface Log {
  version: number;
  seed: number;
  options: Record<string, string>;
  entries: Entry[];
  timeMs: number;
}

export interface KeptPractice extends Practice {
  /** Lets this browser take a lone run up again, unless it has ended. */
  keep(): void;
}

const nameOf = (game: Game, mode: string): string => `practice.${game.name}.${mode}`;

export const forgetPractice = (game: Game, mode: string): void => writeStored(nameOf(game, mode));

/** The run that was kept, paused where it stood, or else a new one. Bots take the other seats. */
export async function openPractice(game: Game, mode: string, options: Log['options']): Promise<KeptPractice> {
  const { version } = game.rules;
  const kept = readStored<Log>(nameOf(game, mode));
  const log: Log =
    kept?.version === version
      ? kept
      : { version, seed: Math.floor(Math.random() * 2 ** 31), options, entries: [], timeMs: 0 };
  // A log that cannot be played must not stand in the way of the next run too.
  forgetPractice(game, mode);
  const { header, secret } = seededRun(game, mode, log.seed, { options: log.options });
  const timeline = startTimeline(game.rules, header, saltsFrom(secret));
  for (const entry of log.entries) play(timeline, entry);
  advance(timeline, log.timeMs);

  const level = game.defaultBotLevel ?? botLevelsOf(game)[0] ?? '';
  const bots = await Promise.all(
    Array.from({ length: header.seats }, (_, seat) =>
      seat === 0 ? undefined : game.createBot?.(header, { seat, level, random: seedRandom(log.seed + seat) }),
    ),
  );
  const practice = practise(game, header, timeline, bots);
  const input = practice.input as Input;
  return {
    ...practice,
    names: tellApart(bots.map((bot) => t(bot ? 'seat.bot' : 'seat.you'))),
    paused: log === kept && practice.countdownMs > 0,
    input: {
      ...input,
      async commit(commit) {
        const entry = entryNow(timeline, 0, commit);
        const refusal = await input.commit(commit);
        if (!refusal) log.entries.push(entry);
        return refusal;
      },
    },
    keep() {
      const goesOn = header.seats === 1 && log.entries.length > 0 && !practice.result();
      writeStored(nameOf(game, mode), goesOn ? { ...log, timeMs: timeline.state.timeMs } : undefined);
    },
  };
}
