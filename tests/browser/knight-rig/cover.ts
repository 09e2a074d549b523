// Keeps the busiest frame that the board paints, and finds out by its pixels what the effects cover in it.

import { Effects } from '@hoofbeat/kit/pixi/effects.ts';
import { Painter } from '@hoofbeat/kit/pixi/painter.ts';
import { Depth, type Placement } from '@hoofbeat/kit/pixi/placement.ts';
import type { Scene } from '@hoofbeat/knight/rules/scene.ts';

interface Call {
  method: 'sprite' | 'label';
  name: string;
  placement: Placement;
  isEffect: boolean;
}

type ByNeed<Value> = Record<'knight' | 'markers' | 'numbers', Value>;

export interface Cover {
  effects: number;
  /** How many the frame's scene holds. */
  expected: ByNeed<number>;
  /** For each that was painted, the share of its pixels that nothing covers but what else a player needs. */
  clear: ByNeed<number[]>;
}

const { frame, sprite, label } = Painter.prototype;
const drawEffects = Effects.prototype.draw;

/** An HP number is the label that follows a plate. */
const needsIn = (calls: Call[]): ByNeed<Call[]> => ({
  knight: calls.filter(({ name, isEffect }) => /^(squire|rook|queen)$/.test(name) && !isEffect),
  markers: calls.filter(({ name }) => name.startsWith('legal-')),
  numbers: calls.filter((_, index) => calls[index - 1]?.name === 'plate'),
});

const isOnTop = ({ placement, isEffect }: Call): boolean => !isEffect && (placement.depth ?? 0) >= Depth.top;

/** A pixel that rounds to opaque may still let a level or two through. */
const isAlike = (one = 0, other = 0): boolean =>
  [0, 8, 16].every((shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) <= 2);

/** Watches the frames from now on. The answer measures the busiest, as it was or with the top layer put on the ground. */
export function watchCover(sceneNow: () => Scene, redraw: () => void): (isSunk: boolean) => Cover {
  let calls: Call[] = [];
  let isEffect = false;
  let busiest = { calls, expected: { knight: 0, markers: 0, numbers: 0 } };
  let replayed: Call[] | undefined;

  for (const method of ['sprite', 'label'] as const)
    Painter.prototype[method] = (name: string, placement: Placement) => {
      calls.push({ method, name, placement: { ...placement }, isEffect });
    };
  Effects.prototype.draw = function (painter) {
    isEffect = true;
    drawEffects.call(this, painter);
    isEffect = false;
  };
  Painter.prototype.frame = function (draw) {
    if (replayed) {
      paint(this, replayed);
      return;
    }
    calls = [];
    draw();
    const { legal, pieces, lives } = sceneNow();
    if (calls.length <= busiest.calls.length || lives === 0) return;
    const numbers = pieces.filter(({ kind, maxHp }) => kind === 'pawn' && maxHp > 1).length;
    busiest = { calls, expected: { knight: 1, markers: legal.length, numbers } };
  };

  function pictureOf(some: Call[]): Uint32Array {
    replayed = some;
    redraw();
    const canvas = document.querySelector('.board canvas') as HTMLCanvasElement;
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.drawImage(canvas, 0, 0);
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  }

  return (isSunk) => {
    const placed = (call: Call): Call =>
      isSunk && isOnTop(call) ? { ...call, placement: { ...call.placement, depth: call.placement.y } } : call;
    const { knight, markers, numbers } = needsIn(busiest.calls);
    const needs = new Set([...knight, ...markers, ...numbers]);
    const whole = pictureOf(busiest.calls.map(placed));
    const bare = pictureOf(busiest.calls.filter((call) => needs.has(call) || isOnTop(call)).map(placed));
    const shareClear = (call: Call): number => {
      const solid = pictureOf([call]).map((colour) => Number(colour >>> 24 === 255));
      const clear = solid.filter((isSolid, pixel) => isSolid && isAlike(whole[pixel], bare[pixel]));
      return clear.length / solid.filter(Boolean).length;
    };
    return {
      effects: busiest.calls.filter((call) => call.isEffect).length,
      expected: busiest.expected,
      clear: {
        knight: knight.map(shareClear),
        markers: markers.map(shareClear),
        numbers: numbers.map(shareClear),
      },
    };
  };
}

/** The slab is left out, so that a sprite's own pixels are the only ones. */
function paint(painter: Painter<string>, calls: Call[]): void {
  for (const layer of painter.front.parent?.children ?? []) layer.visible = layer === painter.front;
  frame.call(painter, () => {
    for (const { method, name, placement } of calls)
      (method === 'label' ? label : sprite).call(painter, name, placement);
  });
}
