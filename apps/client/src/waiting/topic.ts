import type { QuickLobby, Waiting } from '@hoofbeat/shared/protocol/together.ts';
import { signal } from '@preact/signals-core';
import { follow } from '../site/follow.ts';
import type { RunKind } from '../site/urls.ts';

export const ASK_AGAIN_MS = 5000;

const NOBODY: Waiting = { lobbies: [], calls: [] };
let wanted: AbortController | undefined;

/** Who waits for a quick match. It is followed on one socket, for as long as some part of the page shows it. */
export const waiting = signal(NOBODY, {
  watched() {
    wanted = new AbortController();
    follow<Waiting>(
      'waiting',
      ({ value, isOnline }) => {
        waiting.value = (isOnline && value) || NOBODY;
      },
      wanted.signal,
    );
  },
  unwatched() {
    wanted?.abort();
    waiting.value = NOBODY;
  },
});

export const isFor = (lobby: QuickLobby, { game, mode, options = {} }: RunKind): boolean =>
  lobby.game === game &&
  lobby.mode === mode &&
  Object.entries(options).every(([name, value]) => lobby.options[name] === value);
