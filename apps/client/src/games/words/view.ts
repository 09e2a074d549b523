import type { WordsCue, WordsScene } from '@hoofbeat/shared/games/words/state.ts';
import { Container, Sprite as Picture, type Texture } from 'pixi.js';
import { reducesMotion } from '../../site/motion.ts';
import { loadAtlas } from '../../stage/atlas.ts';
import { Effects } from '../../stage/effects.ts';
import { Painter } from '../../stage/painter.ts';
import type { Surface } from '../../stage/surface.ts';
import type { View } from '../client.ts';
import { drafts, type WordsFeed } from './feed.ts';
import { GROUND, paintGarden } from './garden.ts';
import { previewOf } from './preview.ts';
import { drawMover, drawPreview, drawProps } from './props.ts';
import { type Drawing, drawSerpent } from './serpent.ts';
import { type Stage, show } from './shows.ts';
import { sideOf, TINTS } from './sides.ts';
import type { Sprite } from './sprites.ts';
import sheet from './sprites.ts?atlas';

/** Made once, and shared by every board that the page ever shows. */
let garden: Texture | undefined;

export async function createView(
  surface: Surface,
  feed: WordsFeed,
): Promise<View<string, WordsScene, WordsCue>> {
  const painter = new Painter<Sprite>(await loadAtlas(sheet));
  garden ??= paintGarden();
  const world = surface.root.addChild(
    new Container({ children: [painter.back, new Picture(garden), painter.front] }),
  );
  let stage = setStage(feed);
  return {
    draw({ scene, cues, elapsedMs }) {
      stage.nowMs += elapsedMs;
      stage.fx.advance(elapsedMs);
      for (const cue of cues) show(stage, cue, scene);
      painter.frame(() =>
        paint({ painter, scene, elapsedMs, nowMs: stage.nowMs, calm: reducesMotion() }, stage, feed),
      );
      world.position.copyFrom(stage.fx.camera.offset);
    },
    reset() {
      stage = setStage(feed);
    },
  };
}

function setStage({ frame, source }: WordsFeed): Stage {
  const serpents = frame.scene.players.map((_, seat) => ({
    seat,
    tints: TINTS[sideOf(source, seat)],
    collidedAtMs: -Infinity,
    laidAtMs: -Infinity,
    ateAtMs: -Infinity,
    angle: undefined,
  }));
  return { fx: new Effects(GROUND, reducesMotion), serpents, dealtAtMs: new Map(), wreck: [], nowMs: 0 };
}

function paint(drawing: Drawing, stage: Stage, feed: WordsFeed): void {
  const { scene } = drawing;
  const { seat } = feed.source;
  const draft = drafts.get(feed);
  const isOwnTurn = scene.mover === seat;
  drawProps(drawing, stage.dealtAtMs);
  drawMover(drawing, TINTS[sideOf(feed.source, scene.mover)].head, !(draft && isOwnTurn));
  for (const serpent of stage.serpents) drawSerpent(drawing, serpent);
  const standsStill = !scene.ending && (!isOwnTurn || scene.phase === 'typing');
  if (draft && seat !== null && standsStill)
    drawPreview(drawing, previewOf(scene, seat, draft), TINTS.near.head);
  stage.fx.draw(drawing.painter);
}
