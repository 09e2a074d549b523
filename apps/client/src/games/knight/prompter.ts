import type { Cue } from '@hoofbeat/shared/games/knight/cues.ts';
import type { Scene } from '@hoofbeat/shared/games/knight/scene.ts';
import type { Frame } from '../../board/source.ts';
import { spotOf } from './layout.ts';
import { playMoment, playPieceMoment } from './moments.ts';
import { type LeadTo, planCues } from './programme.ts';
import { leadOf } from './show.ts';
import { SHOWS } from './shows/index.ts';
import type { Stage } from './stage.ts';

/** Books each of a frame's cues for the moment when it should show, and holds what it is about until then. */
export function prompt(stage: Stage, { cues, timeMs }: Frame<Scene, Cue>, onShown: (cue: Cue) => void): void {
  const { clock, fx } = stage;
  for (const { cue, waitMs, rank } of planCues(cues, leadTo)) {
    const play = prepare(stage, cue, clock.nowMs + cue.showMs - timeMs, rank);
    clock.after(cue.showMs - timeMs, () =>
      fx.after(waitMs, () => {
        play();
        onShown(cue);
      }),
    );
  }
  clock.advance(0);
}

const leadTo: LeadTo = (item, target, from) => {
  const { fired, reachMs } = SHOWS[item];
  return leadOf(fired) + (reachMs && target !== null ? reachMs(spotOf(target), spotOf(from ?? target)) : 0);
};

function prepare(stage: Stage, cue: Cue, dueMs: number, rank: number): () => void {
  const { puppets, hero } = stage;
  if ('piece' in cue) {
    const puppet = puppets.hold(cue.piece, cue.kind === 'push' ? cue.from : cue.piece.square);
    if (cue.kind === 'spawn') puppets.hide(puppet);
    return () => playPieceMoment(stage, cue, puppet);
  }
  if (cue.kind !== 'hop' && cue.kind !== 'form') return () => playMoment(stage, cue, rank);
  hero.holds++;
  return () => {
    hero.holds--;
    if (cue.kind === 'hop') hero.hop(cue, dueMs);
    playMoment(stage, cue, rank);
  };
}
