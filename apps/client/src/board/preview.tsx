import { useFeed } from '@hoofbeat/kit/board/feed.ts';
import type { Source } from '@hoofbeat/kit/board/source.ts';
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

/** A silent board in a square, with nothing around it. */
export function Preview({ client, of, load }: PreviewProps): VNode {
  return (
    <div class="preview" style={{ '--aspect': client.size.width / client.size.height }}>
      <Await key={of} of={of} load={load}>
        {(source) => <Playing client={client} source={source} />}
      </Await>
    </div>
  );
}

function Playing({ client, source }: { client: GameClient; source: Source }): VNode {
  return <Screen client={client} feed={useFeed(source)} />;
}
