import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { post, send } from '../site/api.ts';
import { fetchPlayer } from '../site/player.ts';
import { Problem } from '../site/problem.ts';
import { stored } from '../site/stored.ts';
import { leaderboardRoute } from '../site/urls.ts';

const MAX_KEPT_RUNS = 20;
/** Refusals that a later try may get past. */
const PASSING = ['unreachable', 'server-error', 'too-many-requests', 'name-required', 'run-unfinished'];

/** The best run on each leaderboard of a player with no name yet. They go in once there is one. */
const unnamedRuns = stored<{ board: string; run: string; score: number }[]>('unnamed-runs', []);

/** Runs in play. One whose tab is closed waits paused, and later ends with its score. */
const openRuns = stored<string[]>('open-runs', []);

export const unnamedBestFor = (header: Header): number =>
  unnamedRuns.value.find(({ board }) => board === leaderboardRoute(header))?.score ?? 0;

export function keepUnnamed(header: Header, score: number): void {
  const board = leaderboardRoute(header);
  if (unnamedRuns.value.some((kept) => kept.board === board && kept.score >= score)) return;
  const others = unnamedRuns.value.filter((kept) => kept.board !== board);
  unnamedRuns.value = [...others, { board, run: header.id, score }].slice(-MAX_KEPT_RUNS);
}

export function keepOpen(run: string): void {
  openRuns.value = [...openRuns.value.filter((kept) => kept !== run), run].slice(-MAX_KEPT_RUNS);
}

export function forgetOpen(run: string): void {
  openRuns.value = openRuns.value.filter((kept) => kept !== run);
}

export function forgetUnsentRuns(): void {
  unnamedRuns.value = [];
  openRuns.value = [];
}

const unsentRuns = (): string[] => [...unnamedRuns.value.map(({ run }) => run), ...openRuns.value];

function forget(run: string): void {
  unnamedRuns.value = unnamedRuns.value.filter((kept) => kept.run !== run);
  forgetOpen(run);
}

async function submit(run: string): Promise<boolean> {
  try {
    await post('scores', { run });
    forget(run);
    return true;
  } catch (error) {
    if (!(error instanceof Problem && PASSING.includes(error.code))) forget(run);
    return false;
  }
}

/** Says whether any went in. `sent` is a run that has just been submitted. */
export async function submitUnsentRuns(sent?: string): Promise<boolean> {
  if (sent) forget(sent);
  return (await Promise.all(unsentRuns().map(submit))).includes(true);
}

/** The runs that waited for a name go in with it. */
export async function renamePlayer(name: string): Promise<void> {
  await send('PATCH', 'me', { name });
  await submitUnsentRuns();
}

/** Sends what an earlier visit left behind, if the player has a name. */
export async function catchUp(): Promise<void> {
  if (unsentRuns().length > 0 && (await fetchPlayer().catch(() => null))?.name) await submitUnsentRuns();
}
