import { seatName } from '@hoofbeat/kit/board/seats.ts';
import type { Source } from '@hoofbeat/kit/board/source.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { demoSource } from '../board/demo-source.ts';
import { Preview } from '../board/preview.tsx';
import type { GameClient } from '../games/client.ts';
import { Room } from '../play/room.ts';
import { createPlayback } from '../replay/playback.ts';
import { fetchRecording } from '../replay/recording.ts';
import { isolate } from '../site/isolate.ts';
import { Await } from '../site/states.tsx';

/** How long a replay's last scene stays before it starts over. */
const REST_MS = 4000;

interface FeaturedProps {
  event: EventView;
  client: GameClient;
}

/** The game of the best player who is in one. It stays until it is over. Between games, bots play. */
export function FeaturedGame({ event: { standings }, client }: FeaturedProps): VNode {
  const shown = useRef<string | null | undefined>(undefined);
  const rooms = standings.flatMap(({ room }) => room ?? []);
  const id = rooms.find((room) => room === shown.current) ?? rooms[0];
  shown.current = id;
  const [seated, setSeated] = useState<{ id: string; names: string[] }>();

  async function watch(id: string, signal: AbortSignal): Promise<Source> {
    const source = await new Room(id, client.game, signal, { onlyWatches: true }).join();
    setSeated({
      id,
      names: Array.from({ length: source.header.seats }, (_, seat) => seatName(source, seat)),
    });
    return source;
  }

  const load = (signal: AbortSignal): Promise<Source> =>
    id ? watch(id, signal).catch(() => demoSource(client)) : demoSource(client);
  return (
    <figure class="screen-board" data-is-live={id !== undefined}>
      <Preview client={client} of={id ?? 'demo'} load={load} />
      <figcaption>
        {id && seated?.id === id
          ? seated.names.map((name) => <bdi key={name}>{name}</bdi>)
          : t('events:nextGame')}
      </figcaption>
    </figure>
  );
}

/** The winner's best run, over and over. The podium does without it if it cannot be had. */
export function WinningRun({ event: { standings } }: { event: EventView }): VNode | null {
  const { run, name = '' } = standings[0] ?? {};
  if (!run) return null;
  return (
    <Await of={run} load={() => fetchRecording(run).catch(() => undefined)}>
      {(recording) =>
        recording && (
          <figure class="screen-board" data-is-live>
            <Preview
              client={recording.client}
              of={run}
              load={async () => looped(createPlayback(recording.client.game.rules, recording.replay))}
            />
            <figcaption>{t('events:winningRun', { name: isolate(name) })}</figcaption>
          </figure>
        )
      }
    </Await>
  );
}

function looped(playback: ReturnType<typeof createPlayback>): Source {
  let restedMs = 0;
  return {
    header: playback.header,
    seat: null,
    scores: playback.scores,
    next(elapsedMs) {
      restedMs = playback.playing ? 0 : restedMs + elapsedMs;
      if (restedMs > REST_MS) playback.toggle();
      // No time passes for a still board, so its rest would never end.
      return { ...playback.next(elapsedMs), stop: undefined };
    },
  };
}
