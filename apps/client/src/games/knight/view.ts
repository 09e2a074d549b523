import type { Commit } from '@hoofbeat/shared/games/knight/commit.ts';
import type { Cue } from '@hoofbeat/shared/games/knight/cues.ts';
import type { Scene } from '@hoofbeat/shared/games/knight/scene.ts';
import { Container, Sprite as Picture, type Texture } from 'pixi.js';
import type { Feed } from '../../board/feed.ts';
import type { Frame, Input } from '../../board/source.ts';
import { reducesMotion } from '../../site/motion.ts';
import { Agenda } from '../../stage/agenda.ts';
import { loadAtlas } from '../../stage/atlas.ts';
import { Effects } from '../../stage/effects.ts';
import { Followers } from '../../stage/followers.ts';
import { Depth } from '../../stage/mark.ts';
import { lerp } from '../../stage/motion.ts';
import { Painter } from '../../stage/painter.ts';
import type { Surface } from '../../stage/surface.ts';
import type { Keys, View } from '../client.ts';
import type { Sprite } from './art/sprites.ts';
import sheet from './art/sprites.ts?atlas';
import { Controls } from './controls.ts';
import { ripple } from './flourishes.ts';
import { Hero } from './hero.ts';
import { centreOf, MIDDLE, SLAB, spotOf } from './layout.ts';
import { drawAim, drawBeat, drawGhostCursor, drawMarkers } from './markers.ts';
import { BLUE } from './palette.ts';
import { drawPuppet } from './pieces.ts';
import { prompt } from './prompter.ts';
import { Puppets } from './puppets.ts';
import { SHOWS } from './shows/index.ts';
import { paintSlab } from './slab.ts';
import type { Drawing, Stage } from './stage.ts';

export type KnightFeed = Feed<Commit, Scene, Cue>;

/** Made once, and shared by every board that the page ever shows. */
let slab: Texture | undefined;

export async function createView(surface: Surface, feed: KnightFeed): Promise<View<Commit, Scene, Cue>> {
  const atlas = await loadAtlas(sheet);
  slab ??= paintSlab();
  return new KnightView(surface, feed, new Painter(atlas), slab);
}

class KnightView implements View<Commit, Scene, Cue> {
  readonly #surface: Surface;
  readonly #feed: KnightFeed;
  readonly #painter: Painter<Sprite>;
  readonly #world: Container;
  readonly #stage: Stage;
  readonly #controls: Controls;

  constructor(surface: Surface, feed: KnightFeed, painter: Painter<Sprite>, slab: Texture) {
    const clock = new Agenda();
    const fx = new Effects<Sprite>(SLAB, reducesMotion);
    this.#surface = surface;
    this.#feed = feed;
    this.#painter = painter;
    this.#stage = {
      fx,
      clock,
      puppets: new Puppets(clock),
      hero: new Hero(clock),
      followers: new Followers(),
    };
    this.#controls = new Controls(() => feed.frame.scene);
    this.#world = surface.root.addChild(
      new Container({ children: [painter.back, new Picture(slab), painter.front] }),
    );
  }

  draw(frame: Frame<Scene, Cue>): void {
    const { fx, clock, puppets, hero, followers } = this.#stage;
    const { scene, elapsedMs } = frame;
    fx.advance(elapsedMs);
    clock.advance(elapsedMs);
    prompt(this.#stage, frame, (cue) => this.#feed.sound(cue));
    puppets.follow(scene);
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
    const { fx, clock, puppets, hero, followers } = this.#stage;
    fx.reset();
    for (const part of [clock, puppets, hero, followers]) part.clear();
  }

  listen(input: Input<Commit>, signal: AbortSignal): Keys {
    const { fx, hero } = this.#stage;
    return this.#controls.listen(this.#surface, input, signal, () => ripple(fx, hero.spot, BLUE, 70));
  }

  #paint(drawing: Drawing, frame: Frame<Scene, Cue>): void {
    const { painter, scene } = drawing;
    const { fx, puppets, hero, followers } = this.#stage;
    const { aim } = this.#controls;
    drawBeat(drawing);
    if (!hero.fallen) drawMarkers(drawing, this.#controls.keyed());
    if (aim !== undefined) drawAim(drawing, followers.toward('aim', centreOf(aim), 14));
    if (frame.aim !== undefined) drawGhostCursor(drawing, followers.toward('ghost', centreOf(frame.aim), 4));
    for (const puppet of puppets.all()) drawPuppet(drawing, puppet, puppets.poseOf(puppet));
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
