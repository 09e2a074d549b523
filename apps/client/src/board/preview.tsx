import type { Source } from '@hoofbeat/kit/board/source.ts';
import { useFeed } from '@hoofbeat/kit/board/use-feed.ts';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { Await } from '../site/states.tsx';
import { Screen } from './screen.tsx';
import './preview.css';

interface PreviewProps {
  client: GameClient;
  /** Loads again when it changes. */
  of: string;
  load(signal: AbortSignal): Promise<Source>;
}

/** A silent board in a square, with nothing around it. Where each seat has its own, they share the square. */
export function Preview({ client, of, load }: PreviewProps): VNode {
  return (
    <div
      class="preview"
      data-game={client.game.name}
      style={{ '--aspect': client.size.width / client.size.height }}
    >
      <Await key={of} of={of} load={load}>
        {(source) => <Playing client={client} source={source} />}
      </Await>
    </div>
  );
}

function Playing({ client, source }: { client: GameClient; source: Source }): VNode {
  const feed = useFeed(source, client.resultDelayMs);
  return client.Rivals && source.header.seats > 1 ? (
    <div class="preview-seats">
      <client.Rivals feed={feed} all />
    </div>
  ) : (
    <Screen client={client} feed={feed} />
  );
}
