import type { Frame } from 'hoofbeat/view';
import type { Cue } from '../rules/cues.ts';
import type { Scene } from '../rules/scene.ts';
import { stepAfter } from './casings.ts';
import { type LeadTo, planCues } from './cue-timing.ts';
import { isDeath } from './death.ts';
import { spotOf } from './layout.ts';
import { playMoment, playPieceMoment } from './moments.ts';
import { leadOf } from './show.ts';
import { SHOWS } from './shows/index.ts';
import type { Visuals } from './visuals.ts';

/** Books each of a frame's cues for the moment when it should show, and holds what it is about until then. */
export function scheduleCues(visuals: Visuals, frame: Frame<Scene, Cue>, onShown: (cue: Cue) => void): void {
  const { clock, fx } = visuals;
  const { cues, timeMs, scene } = frame;
  for (const { cue, waitMs, rank } of planCues(cues, leadTo)) {
    const play = prepare(visuals, cue, clock.nowMs + cue.showMs - timeMs, rank, frame);
    const turnMs = (cue.item && SHOWS[cue.item].turnMs?.(cue, spotOf(scene.knight.square))) ?? 0;
    // The sounds need to know what the cue itself does not say.
    const shown = cue.kind === 'end' ? { ...cue, falls: isDeath(cue.ending, scene) } : cue;
    clock.after(cue.showMs - timeMs + turnMs, () =>
      fx.after(waitMs, () => {
        play();
        onShown(shown);
      }),
    );
  }
  clock.advance(0);
}

const leadTo: LeadTo = (item, target, from) => {
  const { fired, reachMs } = SHOWS[item];
  return leadOf(fired) + (reachMs && target !== null ? reachMs(spotOf(target), spotOf(from ?? target)) : 0);
};

function prepare(
  visuals: Visuals,
  cue: Cue,
  dueMs: number,
  rank: number,
  frame: Frame<Scene, Cue>,
): () => void {
  const { sprites, hero } = visuals;
  const { scene } = frame;
  if ('piece' in cue) {
    const sprite = sprites.hold(cue.piece, cue.kind === 'push' ? cue.from : cue.piece.square);
    if (cue.kind === 'spawn') sprites.hide(sprite);
    const lean = cue.kind === 'status' && cue.status === 'thawed' ? stepAfter(cue, frame) : undefined;
    return () => playPieceMoment(visuals, cue, sprite, scene, lean);
  }
  if (cue.kind !== 'hop' && cue.kind !== 'form') return () => playMoment(visuals, cue, rank, scene);
  hero.holds++;
  return () => {
    hero.holds--;
    if (cue.kind === 'hop') hero.hop(cue, dueMs);
    playMoment(visuals, cue, rank, scene);
  };
}
