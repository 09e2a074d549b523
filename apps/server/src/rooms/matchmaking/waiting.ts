import type { Live, QuickLobby, Waiting } from '@hoofbeat/shared/protocol/together.ts';
import { type Candidate, type Directory, RUNS_PER_GAME } from './directory.ts';
import { includes, rankFor } from './pairing.ts';

// What visitors are told of the quick matches that wait.

const canBeMet = ({ hasPlace, isOnCall }: Candidate): boolean => hasPlace || isOnCall;

function lobbyOf({ game, mode, options, occupants }: Candidate): QuickLobby {
  return {
    game,
    mode,
    options,
    waiting: occupants.length,
    names: occupants.flatMap(({ name }) => name ?? []),
    hasProgram: occupants.some(({ program }) => program),
  };
}

/** People's come first, so that a crowd of programs does not push them off the list. */
const listed = (candidates: Candidate[]): QuickLobby[] =>
  candidates
    .filter(canBeMet)
    .map(lobbyOf)
    .sort((a, b) => Number(a.hasProgram) - Number(b.hasProgram))
    .slice(0, RUNS_PER_GAME);

export function waitingFor(player: string | undefined, candidates: Candidate[]): Waiting {
  const others = candidates.filter((candidate) => canBeMet(candidate) && !includes(candidate, player));
  const own = candidates.filter((candidate) => includes(candidate, player));
  return {
    lobbies: listed(others),
    calls: own.flatMap((party) => rankFor(party, others).slice(0, 1)).map(lobbyOf),
  };
}

export const readLive = async (directory: Directory): Promise<Live> => ({
  lobbies: listed(await directory.candidates()),
  runs: await directory.runs(),
});
