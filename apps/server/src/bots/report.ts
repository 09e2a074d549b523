import { movesIn } from '@hoofbeat/shared/engine/measure.ts';
import type { RunSummary, ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import { modeNamed } from '../games/find.ts';
import { describeScores } from '../games/score-text.ts';
import { patiently, post, request } from './remote.ts';
import type { Played, Session } from './session.ts';

/** The line that `hoofbeat bot` prints for a run, from the seats that it has played there, its own first. */
export async function reportOn(session: Session, seats: Played[], asJson: boolean): Promise<string> {
  const { server, hosted } = session;
  const { identity, connection } = seats[0] as Played;
  const { header, status } = connection.joined;
  const { id } = header;
  const seat = connection.joined.seat ?? 0;
  const { scores = [], places = [], durationMs = 0, ending } = status.result ?? {};
  const isRanked = identity.name !== null && status.countsAs === 'scored' && scores[seat] !== null;
  const { rank } = isRanked
    ? await patiently(() => post<ScoreAnswer>(new URL('api/scores', server), identity.token, { run: id }))
    : {};
  const run =
    status.countsAs === 'rated'
      ? await patiently(() => request<RunSummary>('GET', new URL(`api/runs/${id}`, server), identity.token))
      : undefined;
  const [place, rating] = [places[seat], run?.seats[seat]?.rating?.after];
  const sum = (key: 'corrections' | 'desyncs'): number =>
    seats.reduce((total, played) => total + played.connection[key], 0);
  if (asJson)
    return JSON.stringify({
      ...{ id, seat, score: scores[seat], scores, place, durationMs, ending, rank, rating },
      ...{ corrections: sum('corrections'), desyncs: sum('desyncs') },
    });
  const mode = modeNamed(hosted.game, header.mode);
  const length = mode.untimed ? `${movesIn(durationMs)} moves` : `${Math.round(durationMs / 1000)} s`;
  return [
    `${id}: ${describeScores(mode, scores)} in ${length} (${ending})`,
    scores.length > 1 && `place ${place} of ${scores.length}`,
    rank && `rank ${rank}`,
    rating && `rating ${rating}`,
  ]
    .filter(Boolean)
    .join(', ');
}
