import type { Deal } from '@hoofbeat/shared/engine/header.ts';
import { notedDraws } from '@hoofbeat/shared/engine/random.ts';
import { playTo, type Replay } from '@hoofbeat/shared/engine/replay.ts';
import type { Rules } from '@hoofbeat/shared/engine/rules.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { measureIn, startTimeline } from '@hoofbeat/shared/engine/timeline.ts';

/** They are part of a header and of each state. Past them, a known deal goes on from its seed. */
const MAX_DRAWS = 3000;
const PARTS = 10;

/** What is learnt by playing a run again. */
export interface Study {
  /** Gives another run the same draws, whenever it makes them. */
  deal: Deal;
  /** The first seat's points in each tenth of the run. Empty where points do not add up. */
  gains: number[];
}

export function studyReplay(rules: Rules, { header, secret, entries, result }: Replay): Study {
  const timeline = startTimeline(
    rules,
    { ...header, notesDraws: header.draws ? undefined : true },
    saltsFrom(secret),
  );
  const playhead = { timeline, played: 0 };
  const scores = Array.from({ length: PARTS }, (_, part) => {
    playTo(playhead, entries, Math.ceil((result.durationMs * (part + 1)) / PARTS));
    return rules.scores(timeline.state)[0] ?? 0;
  });
  const { lowestWins, scoreIsTime } = measureIn(timeline);
  const draws = header.draws ?? notedDraws(timeline.state.deal, MAX_DRAWS);
  return {
    deal: { seed: header.dealSeed, day: header.day, draws },
    gains: lowestWins || scoreIsTime ? [] : scores.map((score, part) => score - (scores[part - 1] ?? 0)),
  };
}
