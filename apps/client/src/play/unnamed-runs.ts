import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { post } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { stored } from '../site/stored.ts';
import { leaderboardRoute } from '../site/urls.ts';

const MAX_UNNAMED_RUNS = 20;
/** Refusals that a later try may get past. */
const PASSING = ['unreachable', 'server-error', 'too-many-requests', 'name-required'];

/** The best run on each leaderboard of a player with no name yet. They go in once there is one. */
const unnamedRuns = stored<{ board: string; run: string; score: number }[]>('unnamed-runs', []);

export const unnamedBestFor = (header: Header): number =>
  unnamedRuns.value.find(({ board }) => board === leaderboardRoute(header))?.score ?? 0;

export function keepUnnamed(header: Header, score: number): void {
  const board = leaderboardRoute(header);
  if (unnamedRuns.value.some((kept) => kept.board === board && kept.score >= score)) return;
  const others = unnamedRuns.value.filter((kept) => kept.board !== board);
  unnamedRuns.value = [...others, { board, run: header.id, score }].slice(-MAX_UNNAMED_RUNS);
}

export function forgetUnnamedRuns(): void {
  unnamedRuns.value = [];
}

/** Says whether any went in. `except` is a run that has just been submitted. */
export async function submitUnnamedRuns(except?: string): Promise<boolean> {
  const runs = unnamedRuns.value.filter(({ run }) => run !== except);
  const answers = await Promise.allSettled(runs.map(({ run }) => post('scores', { run })));
  unnamedRuns.value = runs.filter((_run, index) => {
    const answer = answers[index];
    return (
      answer?.status === 'rejected' &&
      answer.reason instanceof Problem &&
      PASSING.includes(answer.reason.code)
    );
  });
  return answers.some(({ status }) => status === 'fulfilled');
}
