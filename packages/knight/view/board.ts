import { Depth, Effects } from 'hoofbeat/pixi';
import { Followers, type Frame, Scheduler } from 'hoofbeat/view';
import type { Cue } from '../rules/cues.ts';
import type { Scene } from '../rules/scene.ts';
import { drawBossMove } from './boss.ts';
import { scheduleCues } from './cue-player.ts';
import { offersChoices } from './first-version.ts';
import { Hero } from './hero.ts';
import { MIDDLE, SLAB, spotOf } from './layout.ts';
import { drawBeat, drawChoice, drawRowFactors } from './markers.ts';
import { PieceSprites } from './piece-sprites.ts';
import { drawPieceSprite } from './pieces.ts';
import { SHOWS } from './shows/index.ts';
import type { Drawing, Visuals } from './visuals.ts';

// All that is on the slab, but for what answers to the player's controls. It needs no browser.

export function createVisuals(isCalm: () => boolean): Visuals {
  const clock = new Scheduler();
  return {
    fx: new Effects(SLAB, isCalm),
    clock,
    sprites: new PieceSprites(clock),
    hero: new Hero(clock),
    followers: new Followers(),
  };
}

/** Moves on to a frame. `onShown` hears each cue as it shows. */
export function followFrame(visuals: Visuals, frame: Frame<Scene, Cue>, onShown: (cue: Cue) => void): void {
  const { fx, clock, sprites, hero, followers } = visuals;
  followers.advance(frame.elapsedMs);
  fx.advance(frame.elapsedMs);
  clock.advance(frame.elapsedMs);
  scheduleCues(visuals, frame, onShown);
  sprites.follow(frame.scene);
  hero.follow(frame.scene);
}

export function drawBoard(drawing: Drawing, { fx, sprites, hero, followers }: Visuals): void {
  const { painter, scene } = drawing;
  drawBeat(drawing);
  drawRowFactors(drawing);
  drawBossMove(drawing);
  if (offersChoices(scene)) drawChoice(drawing, sprites.placesOf('drop'));
  for (const sprite of sprites.all()) drawPieceSprite(drawing, sprite, sprites.poseOf(sprite));
  hero.draw(drawing);
  for (const summon of scene.summons)
    SHOWS[summon.item].summon?.(drawing, followers.toward(summon.item, spotOf(summon.square), 3), summon);
  if (!hero.fallen) {
    const { pose } = hero;
    const trailing = followers.toward('knight', pose, 4);
    for (const item of scene.items) SHOWS[item.id].aura?.(drawing, item, pose, trailing);
  }
  fx.draw(painter);
  painter.sprite('tile', { ...MIDDLE, size: 244, tall: 0.9, ...fx.camera.glare, depth: Depth.label });
}
