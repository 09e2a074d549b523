import type { PainterSurface } from 'hoofbeat/pixi';
import type { Feed, Frame, Handlers, Input, View } from 'hoofbeat/view';
import { lerp, reducesMotion } from 'hoofbeat/view';
import type { Commit } from '../rules/commit.ts';
import type { Cue } from '../rules/cues.ts';
import type { Scene } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import { createVisuals, drawBoard, followFrame } from './board.ts';
import { Controls } from './controls.ts';
import { ripple } from './flourishes.ts';
import { centreOf, MIDDLE } from './layout.ts';
import { drawAim, drawGhostCursor, drawMarkers } from './markers.ts';
import { BLUE } from './palette.ts';
import type { Drawing } from './visuals.ts';

export type KnightFeed = Feed<Commit, Scene, Cue>;
export type KnightSurface = PainterSurface<Sprite>;

export class KnightView implements View<Commit, Scene, Cue> {
  readonly #surface: KnightSurface;
  readonly #feed: KnightFeed;
  readonly #visuals = createVisuals(reducesMotion);
  readonly #controls: Controls;

  constructor(surface: KnightSurface, feed: KnightFeed) {
    this.#surface = surface;
    this.#feed = feed;
    this.#controls = new Controls(() => feed.frame.scene);
  }

  draw(frame: Frame<Scene, Cue>): void {
    const { painter, world } = this.#surface;
    const { fx, clock } = this.#visuals;
    const { scene } = frame;
    followFrame(this.#visuals, frame, (cue) => this.#feed.sound(cue));
    this.#controls.follow();

    const drawing = { painter, scene, nowMs: clock.nowMs, calm: reducesMotion() };
    painter.frame(() => this.#paint(drawing, frame));
    const { focus, offset, zoom, roll, swell } = fx.camera;
    // A zoom also brings its focus in from the edge.
    const pan = zoom.value - 1;
    const shift = (axis: 'x' | 'y'): number =>
      (lerp(focus[axis], MIDDLE[axis], pan) - MIDDLE[axis]) / zoom.value;
    world.pivot.set(focus.x - shift('x'), focus.y - shift('y'));
    world.position.set(MIDDLE.x + offset.x, MIDDLE.y + offset.y);
    world.scale.set(zoom.value * swell);
    world.rotation = roll;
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
