import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Leaderboard } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { openRoom } from '../play/open-room.ts';
import { get } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { Await, Loading } from '../site/states.tsx';
import { leaderboardRoute, replayPath, roomPath } from '../site/urls.ts';
import { redeal } from './practice.ts';
import { PracticeBoard } from './practice-board.tsx';
import { fetchRecording, isRaceable, type Recording } from './recording.ts';

/** A race on today's deal is an ordinary daily in a room. One on any other deal is played right here. */
export function Race({ id }: { id: string }): VNode {
  const { route } = useLocation();

  async function enter(signal: AbortSignal): Promise<Recording | undefined> {
    const recording = await fetchRecording(id);
    if (!isRaceable(recording)) throw new Problem('no-race');
    const { game, mode, options, day, version, draws } = recording.replay.header;
    // An event in a daily's mode has a day, but a deal of its own.
    if (draws) return recording;
    // Which day it is, is for the server to say.
    const today = await get<Leaderboard>(leaderboardRoute({ game, mode, options }, { limit: 1 }));
    if (today.day !== day || today.version !== version) return recording;
    const room = await openRoom({ game, mode, options });
    if (!signal.aborted) route(`${roomPath(room)}?race=${recording.run.id}`, true);
    return undefined;
  }

  return (
    <Await of={id} load={enter}>
      {(recording) =>
        recording ? (
          <PracticeBoard
            key={recording.replay.header.id}
            recording={recording}
            start={() => redeal(recording.client.game, recording.replay.header)}
            about={t('replay:race.past', { date: new Date(recording.replay.header.day ?? 0) })}
            onLeave={() => route(replayPath(id))}
          />
        ) : (
          <Loading />
        )
      }
    </Await>
  );
}
