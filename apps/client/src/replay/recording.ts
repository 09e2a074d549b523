import type { ReplayParts } from '@hoofbeat/kit/board/replay-parts.ts';
import { tellApart } from '@hoofbeat/kit/board/seats.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findFault, findUndeclared, type Replay } from '@hoofbeat/shared/engine/replay.ts';
import { MAX_REPLAY_BYTES, readReplay, UnreadableReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { GameClient } from '../games/client.ts';
import { loadGame } from '../games/registry.ts';
import { fetchApi, get } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { withKind } from '../site/program-badge.tsx';
import { loadParts } from './parts.ts';

/** A replay that has been checked, with all that it takes to show it. */
export interface Recording {
  /** Its game has the rules that the run was played by. */
  client: GameClient;
  parts: ReplayParts;
  replay: Replay;
  file: Blob;
  /** What the server knows of the run. A file has only its own word. */
  run?: RunSummary;
}

/** Throws a `Problem` for a file that cannot be read, or does not play to the result that it claims. */
export async function openRecording(file: Blob): Promise<Recording> {
  // One byte past the limit is enough to know that a file is too large.
  const replay = read(new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()));
  const { game, version } = replay.header;
  const [client, parts] = await Promise.all([loadGame(game, version), loadParts(game)]);
  if (findUndeclared(client.game, replay.header)) throw new Problem('replay-undeclared');
  if (findFault(client.game, replay)) throw new Problem('replay-differs');
  return { client, parts, replay, file };
}

export async function fetchRecording(id: string): Promise<Recording & { run: RunSummary }> {
  const route = `runs/${encodeURIComponent(id)}`;
  const [run, response] = await Promise.all([get<RunSummary>(route), fetchApi(`${route}/replay`)]);
  return { ...(await openRecording(await response.blob())), run };
}

function read(bytes: Uint8Array): Replay {
  try {
    return readReplay(bytes);
  } catch (error) {
    throw error instanceof UnreadableReplay ? new Problem(`file-${error.fault}`) : error;
  }
}

export const namesOf = ({ run, replay }: Recording): string[] =>
  tellApart(
    replay.result.scores.map((_, seat) => {
      const { player, bot } = run?.seats[seat] ?? {};
      return bot ? t('seat.bot') : withKind(player?.name ?? t('seat.numbered', { number: seat + 1 }), player);
    }),
  );

export const fileNameOf = ({ replay: { header } }: Recording, ending: string): string =>
  `${header.game}-${header.id}${ending}`;

export const isRaceable = ({ run, parts }: Recording): boolean => Boolean(run?.day && parts.race);
