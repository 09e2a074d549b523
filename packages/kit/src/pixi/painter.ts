import { Container, type IParticle, ParticleContainer, type Texture } from 'pixi.js';
import type { Shape } from '../art/shapes.ts';
import { ART_SIDE, CELL_SIDE } from '../art/sheet.ts';
import { clamp01 } from '../effects/motion.ts';
import type { Point } from '../surface/surface.ts';
import type { Atlas } from './atlas.ts';
import { Depth, type Placement } from './placement.ts';

const MIDDLE: Point = { x: 0.5, y: 0.5 };
const ART_SHARE = ART_SIDE / CELL_SIDE;
const GLYPH_ADVANCE = 0.62;
const OPAQUE_WHITE = 0xffffffff;

/** Quads past this number in one frame are left out. */
const MAX_STAMPS = 4096;
/** Depths that differ by less than one step count as equal. */
const DEPTH_STEPS_PER_UNIT = 8;

/** Draws each frame afresh from pooled quads, in one stable back-to-front order and two draw calls. */
export class Painter<Name extends string> {
  /** For what has fallen behind the ground. */
  readonly back: ParticleContainer;
  readonly front: ParticleContainer;
  readonly #atlas: Atlas;
  readonly #pool: IParticle[] = [];
  /** Each stamp's depth with its index in the low bits: a stable order, by a sort that calls no script. */
  readonly #order = new Uint32Array(MAX_STAMPS);
  /** Reused, since half of all stamps are shadows. */
  readonly #shadow = { x: 0, y: 0, size: 0, alpha: 0, tall: 0.4, tint: 0x10141c, depth: Depth.shadow };
  #used = 0;

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
    this.back = layerOf(atlas.get('disc'));
    this.front = layerOf(atlas.get('disc'));
  }

  /** Both layers with a ground between them. As a sprite, it would have a second shader compiled. */
  around(ground: Texture): Container {
    const middle = layerOf(ground);
    middle.addParticle({ ...blankStamp(ground), color: OPAQUE_WHITE });
    return new Container({ children: [this.back, middle, this.front] });
  }

  /** Replaces the last frame with all that `draw` paints. */
  frame(draw: () => void): void {
    this.#used = this.back.particleChildren.length = this.front.particleChildren.length = 0;
    draw();
    for (const key of this.#order.subarray(0, this.#used).sort()) {
      const layer = key < MAX_STAMPS ? this.back : this.front;
      layer.particleChildren.push(this.#pool[key % MAX_STAMPS] as IParticle);
    }
  }

  sprite(name: Name | Shape, placement: Placement): void {
    this.#stamp(this.#atlas.get(name), placement, placement.x, placement.depth ?? placement.y);
  }

  /** Digits, capitals and a few signs, centred on the mark. */
  label(text: string, placement: Placement): void {
    const advance = placement.size * GLYPH_ADVANCE;
    for (let index = 0; index < text.length; index++) {
      const x = placement.x + (index - (text.length - 1) / 2) * advance;
      this.#stamp(this.#atlas.get(text.charAt(index)), placement, x, placement.depth ?? Depth.label);
    }
  }

  shadow({ x, y }: Point, size: number, alpha = 1): void {
    const shadow = this.#shadow;
    shadow.x = x;
    shadow.y = y;
    shadow.size = size;
    shadow.alpha = alpha * 0.3;
    this.sprite('disc', shadow);
  }

  #stamp(texture: Texture | undefined, placement: Placement, x: number, depth: number): void {
    const { alpha = 1, tint = 0xffffff, pivot = MIDDLE } = placement;
    if (!texture || alpha < 0.01 || this.#used === MAX_STAMPS) return;
    this.#order[this.#used] =
      Math.round((depth - Depth.behind) * DEPTH_STEPS_PER_UNIT) * MAX_STAMPS + this.#used;
    this.#pool[this.#used] ??= blankStamp(texture);
    const stamp = this.#pool[this.#used++] as IParticle;
    const scale = placement.size / ART_SHARE / texture.frame.width;
    stamp.texture = texture;
    stamp.x = x;
    stamp.y = placement.y - (placement.z ?? 0);
    stamp.scaleX = scale * (placement.wide ?? 1);
    stamp.scaleY = scale * (placement.tall ?? 1);
    stamp.anchorX = 0.5 + (pivot.x - 0.5) * ART_SHARE;
    stamp.anchorY = 0.5 + (pivot.y - 0.5) * ART_SHARE;
    stamp.rotation = placement.rotation ?? 0;
    // Pixi packs a particle's colour as alpha, blue, green, red.
    stamp.color = ((clamp01(alpha) * 255) << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
  }
}

function layerOf(texture: Texture | undefined): ParticleContainer {
  const dynamicProperties = { vertex: true, position: true, rotation: true, uvs: true, color: true };
  return new ParticleContainer({ dynamicProperties, texture });
}

function blankStamp(texture: Texture): IParticle {
  return {
    texture,
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
    anchorX: 0,
    anchorY: 0,
    rotation: 0,
    color: 0,
  };
}
