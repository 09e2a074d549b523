import type { PixiSurface } from 'hoofbeat/pixi';
import { loadAtlas, Painter } from 'hoofbeat/pixi';
import type { Feed, Frame, Handlers, Input, View } from 'hoofbeat/view';
import { lerp, reducesMotion } from 'hoofbeat/view';
import type { Container, Texture } from 'pixi.js';
import type { Commit } from '../rules/commit.ts';
import type { Cue } from '../rules/cues.ts';
import type { Scene } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import sheet from './art/sprites.ts?atlas';
import { createVisuals, drawBoard, followFrame } from './board.ts';
import { Controls } from './controls.ts';
import { ripple } from './flourishes.ts';
import { centreOf, MIDDLE } from './layout.ts';
import { drawAim, drawGhostCursor, drawMarkers } from './markers.ts';
import { BLUE } from './palette.ts';
import { paintSlab } from './slab.ts';
import type { Drawing } from './visuals.ts';

export type KnightFeed = Feed<Commit, Scene, Cue>;

/** Made once, and shared by every board that the page ever shows. */
let slab: Texture | undefined;

async function createWorld(): Promise<{ painter: Painter<Sprite>; world: Container }> {
  const painter = new Painter<Sprite>(await loadAtlas(sheet));
  slab ??= paintSlab();
  return { painter, world: painter.around(slab) };
}

/** The slab and one sprite, which take every texture and shader that a board does. */
export async function createSample(): Promise<Container> {
  const { painter, world } = await createWorld();
  painter.frame(() => painter.shadow({ x: 0, y: 0 }, 1));
  return world;
}

export async function createView(surface: PixiSurface, feed: KnightFeed): Promise<View<Commit, Scene, Cue>> {
  const { painter, world } = await createWorld();
  return new KnightView(surface, feed, painter, world);
}

class KnightView implements View<Commit, Scene, Cue> {
  readonly #surface: PixiSurface;
  readonly #feed: KnightFeed;
  readonly #painter: Painter<Sprite>;
  readonly #world: Container;
  readonly #visuals = createVisuals(reducesMotion);
  readonly #controls: Controls;

  constructor(surface: PixiSurface, feed: KnightFeed, painter: Painter<Sprite>, world: Container) {
    this.#surface = surface;
    this.#feed = feed;
    this.#painter = painter;
    this.#controls = new Controls(() => feed.frame.scene);
    this.#world = surface.root.addChild(world);
  }

  draw(frame: Frame<Scene, Cue>): void {
    const { fx, clock } = this.#visuals;
    const { scene } = frame;
    followFrame(this.#visuals, frame, (cue) => this.#feed.sound(cue));
    this.#controls.follow();

    const drawing = { painter: this.#painter, scene, nowMs: clock.nowMs, calm: reducesMotion() };
    this.#painter.frame(() => this.#paint(drawing, frame));
    const { focus, offset, zoom, roll, swell } = fx.camera;
    // A zoom also brings its focus in from the edge.
    const pan = zoom.value - 1;
    const shift = (axis: 'x' | 'y'): number =>
      (lerp(focus[axis], MIDDLE[axis], pan) - MIDDLE[axis]) / zoom.value;
    this.#world.pivot.set(focus.x - shift('x'), focus.y - shift('y'));
    this.#world.position.set(MIDDLE.x + offset.x, MIDDLE.y + offset.y);
    this.#world.scale.set(zoom.value * swell);
    this.#world.rotation = roll;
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
    const { hero, followers } = this.#visuals;
    const { aim } = this.#controls;
    drawBoard(drawing, this.#visuals);
    if (!hero.fallen) drawMarkers(drawing, this.#controls.keyed());
    if (aim !== undefined) drawAim(drawing, aim, followers.toward('aim', centreOf(aim), 14));
    if (frame.aim !== undefined) drawGhostCursor(drawing, followers.toward('ghost', centreOf(frame.aim), 4));
  }
}
