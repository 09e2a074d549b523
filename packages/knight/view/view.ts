import type { PixiSurface } from 'hoofbeat/pixi';
import { Depth, Effects, loadAtlas, Painter } from 'hoofbeat/pixi';
import type { Feed, Frame, Handlers, Input, View } from 'hoofbeat/view';
import { Followers, lerp, reducesMotion, Scheduler } from 'hoofbeat/view';
import { Container, Sprite as Picture, type Texture } from 'pixi.js';
import type { Commit } from '../rules/commit.ts';
import type { Cue } from '../rules/cues.ts';
import type { Scene } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import sheet from './art/sprites.ts?atlas';
import { drawBossMove } from './boss.ts';
import { Controls } from './controls.ts';
import { scheduleCues } from './cue-player.ts';
import { offersChoices } from './first-version.ts';
import { ripple } from './flourishes.ts';
import { Hero } from './hero.ts';
import { centreOf, MIDDLE, SLAB, spotOf } from './layout.ts';
import { drawAim, drawBeat, drawChoice, drawGhostCursor, drawMarkers, drawRowFactors } from './markers.ts';
import { BLUE } from './palette.ts';
import { PieceSprites } from './piece-sprites.ts';
import { drawPieceSprite } from './pieces.ts';
import { SHOWS } from './shows/index.ts';
import { paintSlab } from './slab.ts';
import type { Drawing, Visuals } from './visuals.ts';

export type KnightFeed = Feed<Commit, Scene, Cue>;

/** Made once, and shared by every board that the page ever shows. */
let slab: Texture | undefined;

export async function createView(surface: PixiSurface, feed: KnightFeed): Promise<View<Commit, Scene, Cue>> {
  const atlas = await loadAtlas(sheet);
  slab ??= paintSlab();
  return new KnightView(surface, feed, new Painter(atlas), slab);
}

class KnightView implements View<Commit, Scene, Cue> {
  readonly #surface: PixiSurface;
  readonly #feed: KnightFeed;
  readonly #painter: Painter<Sprite>;
  readonly #world: Container;
  readonly #visuals: Visuals;
  readonly #controls: Controls;

  constructor(surface: PixiSurface, feed: KnightFeed, painter: Painter<Sprite>, slab: Texture) {
    const clock = new Scheduler();
    const fx = new Effects<Sprite>(SLAB, reducesMotion);
    this.#surface = surface;
    this.#feed = feed;
    this.#painter = painter;
    this.#visuals = {
      fx,
      clock,
      sprites: new PieceSprites(clock),
      hero: new Hero(clock),
      followers: new Followers(),
    };
    this.#controls = new Controls(() => feed.frame.scene);
    this.#world = surface.root.addChild(
      new Container({ children: [painter.back, new Picture(slab), painter.front] }),
    );
  }

  draw(frame: Frame<Scene, Cue>): void {
    const { fx, clock, sprites, hero, followers } = this.#visuals;
    const { scene, elapsedMs } = frame;
    fx.advance(elapsedMs);
    clock.advance(elapsedMs);
    scheduleCues(this.#visuals, frame, (cue) => this.#feed.sound(cue));
    sprites.follow(scene);
    hero.follow(scene);
    this.#controls.follow();

    const drawing = { painter: this.#painter, scene, nowMs: clock.nowMs, calm: reducesMotion() };
    this.#painter.frame(() => this.#paint(drawing, frame));
    followers.advance(elapsedMs);
    const { focus, offset, zoom } = fx.camera;
    this.#world.pivot.set(focus.x, focus.y);
    // A zoom also brings its focus in from the edge.
    const pan = zoom.value - 1;
    this.#world.position.set(
      lerp(focus.x, MIDDLE.x, pan) + offset.x,
      lerp(focus.y, MIDDLE.y, pan) + offset.y,
    );
    this.#world.scale.set(zoom.value);
  }

  reset(): void {
    const { fx, clock, sprites, hero, followers } = this.#visuals;
    fx.reset();
    for (const part of [clock, sprites, hero, followers]) part.clear();
  }

  listen(input: Input<Commit>, signal: AbortSignal): Handlers {
    const { fx, hero } = this.#visuals;
    return this.#controls.listen(this.#surface, input, signal, () => ripple(fx, hero.spot, BLUE, 70));
  }

  #paint(drawing: Drawing, frame: Frame<Scene, Cue>): void {
    const { painter, scene } = drawing;
    const { fx, sprites, hero, followers } = this.#visuals;
    const { aim } = this.#controls;
    drawBeat(drawing);
    drawRowFactors(drawing);
    drawBossMove(drawing);
    if (offersChoices(scene)) drawChoice(drawing, sprites.placesOf('drop'));
    if (!hero.fallen) drawMarkers(drawing, this.#controls.keyed());
    if (aim !== undefined) drawAim(drawing, aim, followers.toward('aim', centreOf(aim), 14));
    if (frame.aim !== undefined) drawGhostCursor(drawing, followers.toward('ghost', centreOf(frame.aim), 4));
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
}
