import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { leadOf, type Score } from '@hoofbeat/shared/engine/measure.ts';
import { measureFor } from '../games/modes.ts';
import { namesOf, type Recording } from './recording.ts';

interface Comparison {
  verdict: 'won' | 'lost' | 'drawn';
  headline: string;
  toBeat: string;
}

/** How a last score compares with a recorded run's, in words. */
export function compareWith(recording: Recording, score: Score): Comparison {
  const { client, replay, run } = recording;
  const measure = measureFor(client.game, replay.header);
  const [rival = null] = (run ?? replay.result).scores;
  const lead = leadOf(measure, score, rival);
  const verdict = lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
  const name = namesOf(recording)[0];
  return {
    verdict,
    headline:
      score === null || rival === null
        ? t(score === null ? 'result.noScore' : 'result.won')
        : t(`replay:practice.${verdict}`, { points: formatScore(measure, Math.abs(lead)) }),
    toBeat: t(`replay:practice.${rival === null ? 'noScore' : 'toBeat'}`, {
      name,
      score: formatScore(measure, rival),
    }),
  };
}
