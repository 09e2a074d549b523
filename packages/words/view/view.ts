import { Effects, type PainterSurface } from 'hoofbeat/pixi';
import { reducesMotion, type View } from 'hoofbeat/view';
import type { WordsCue, WordsScene } from '../rules/state.ts';
import { drafts, type WordsFeed } from './feed.ts';
import { GROUND } from './garden.ts';
import { previewOf } from './preview.ts';
import { drawMover, drawPreview, drawProps } from './props.ts';
import { type Drawing, drawSerpent } from './serpent.ts';
import { show, type Visuals } from './shows.ts';
import { BEADS, sideOf, TINTS } from './sides.ts';
import type { Sprite } from './sprites.ts';

export function createView(
  { painter, world }: PainterSurface<Sprite>,
  feed: WordsFeed,
): View<string, WordsScene, WordsCue> {
  let visuals = createVisuals(feed);
  return {
    draw({ scene, cues, elapsedMs }) {
      visuals.nowMs += elapsedMs;
      visuals.fx.advance(elapsedMs);
      for (const cue of cues) show(visuals, cue, scene);
      painter.frame(() =>
        paint({ painter, scene, elapsedMs, nowMs: visuals.nowMs, calm: reducesMotion() }, visuals, feed),
      );
      world.position.copyFrom(visuals.fx.camera.offset);
    },
    reset() {
      visuals = createVisuals(feed);
    },
  };
}

function createVisuals({ frame, source }: WordsFeed): Visuals {
  const serpents = frame.scene.players.map((_, seat) => ({
    seat,
    tints: TINTS[sideOf(source, seat)],
    bead: BEADS[sideOf(source, seat)],
    collidedAtMs: -Infinity,
    laidAtMs: -Infinity,
    ateAtMs: -Infinity,
    angle: undefined,
  }));
  return { fx: new Effects(GROUND, reducesMotion), serpents, dealtAtMs: new Map(), wreck: [], nowMs: 0 };
}

function paint(drawing: Drawing, visuals: Visuals, feed: WordsFeed): void {
  const { scene } = drawing;
  const { seat } = feed.source;
  const draft = drafts.get(feed);
  const isOwnTurn = scene.mover === seat;
  drawProps(drawing, visuals.dealtAtMs);
  drawMover(drawing, TINTS[sideOf(feed.source, scene.mover)].head, !(draft && isOwnTurn));
  for (const serpent of visuals.serpents) drawSerpent(drawing, serpent);
  const standsStill = !scene.ending && (!isOwnTurn || scene.phase === 'typing');
  if (draft && seat !== null && standsStill)
    drawPreview(drawing, previewOf(scene, seat, draft), TINTS.near.head);
  visuals.fx.draw(drawing.painter);
}
