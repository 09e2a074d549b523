import { easeBackIn, easeCubicOut } from 'd3-ease';
import { columnStep, rowStep } from 'hoofbeat/rules';
import type { Point } from 'hoofbeat/view';
import { angleOf, clamp01, mixColours, reducesMotion } from 'hoofbeat/view';
import { Container, type Sprite } from 'pixi.js';
import type { Snake, SnakeScene } from '../rules/state.ts';
import { disc, face, label, pointer, tongue } from './art.ts';
import { INK, type SnakeColours } from './colours.ts';
import { BITE_MS, flashStrength } from './effects.ts';
import { pointAlong } from './glide.ts';

/** The body is a row of overlapping discs, so that it bends, tapers and shades smoothly. */
const DISCS_PER_CELL = 6;
const DEATH_MS = 650;
const DRAINED = 0x5b5e62;
const SWALLOW_MS_PER_CELL = 45;
const FLASH_MS = 220;
const POINTER_MS = 3000;

export interface SnakeFigure {
  shadow: Container;
  body: Container;
  draw(snake: Snake, scene: SnakeScene, elapsedMs: number): void;
  swallow(): void;
}

interface Look {
  colours: SnakeColours;
  /** Among several snakes each wears its number, and your own is pointed out at the start. */
  arena?: { number: number; own: boolean };
}

export function createSnakeFigure({ colours, arena }: Look): SnakeFigure {
  const shadow = new Container({ y: 0.13 });
  const skin = new Container();
  const spots = new Container({ alpha: 0.22 });
  const parts = { tongue: tongue(), awake: face('awake'), blinking: face('blinking'), dazed: face('dazed') };
  const head = new Container({ children: Object.values(parts) });
  const number = arena && label(String(arena.number));
  const marker = arena?.own ? pointer() : undefined;
  const body = new Container({ children: [skin, spots, head, ...[number, marker].filter((part) => !!part)] });

  let clockMs = 0;
  let swallowedAtMs = -Infinity;
  let bitAtMs = -Infinity;
  let diedAtMs: number | undefined;
  let last: { head: Point; timeMs: number } | undefined;
  /** How far a correction moved the head. It eases away, so that the head slides and does not jump. */
  const drift = { x: 0, y: 0 };

  function followHead(now: Point, scene: SnakeScene, elapsedMs: number): void {
    if (last && arena) {
      const [x, y] = [last.head.x - now.x, last.head.y - now.y];
      const expected = Math.abs(scene.timeMs - last.timeMs) / (scene.nextStepAtMs - scene.steppedAtMs);
      if (Math.hypot(x, y) > expected + 0.2) Object.assign(drift, { x: drift.x + x, y: drift.y + y });
    }
    const kept = Math.exp(-elapsedMs / 50);
    Object.assign(drift, { x: drift.x * kept, y: drift.y * kept });
    last = { head: now, timeMs: scene.timeMs };
  }

  function draw(snake: Snake, scene: SnakeScene, elapsedMs: number): void {
    const isFirst = !last;
    clockMs += elapsedMs;
    diedAtMs = snake.outAtMs === null ? undefined : (diedAtMs ?? (isFirst ? -Infinity : clockMs));
    const death = diedAtMs === undefined ? 0 : clamp01((clockMs - diedAtMs) / DEATH_MS);
    const bump = 0.3 * Math.sin(Math.PI * easeCubicOut(clamp01(death * 2.5)));
    const girth = arena ? Math.min(1, 1 - easeBackIn(death)) : 1;
    const lastCell = snake.body.length - 1;
    followHead(pointAlong(snake, scene, 0), scene, elapsedMs);

    function place(part: Container, cells: number): void {
      const { x, y } = pointAlong(snake, scene, cells);
      const nearHead = clamp01(1 - cells / 2.5);
      part.position.set(
        x + (drift.x + bump * columnStep(snake.heading)) * nearHead,
        y + (drift.y + bump * rowStep(snake.heading)) * nearHead,
      );
    }

    function widthAt(cells: number): number {
      const skull = 0.16 * clamp01(1 - cells / 0.8);
      const taper = 0.3 * clamp01(1 - (lastCell - cells) / Math.min(4, lastCell)) ** 2;
      const meal = 0.22 * clamp01(1 - Math.abs(cells - (clockMs - swallowedAtMs) / SWALLOW_MS_PER_CELL));
      return (0.82 + skull - taper + meal) * girth;
    }

    const flash =
      clockMs < bitAtMs ? 0 : 0.75 * flashStrength() * clamp01(1 - (clockMs - bitAtMs) / FLASH_MS);
    const count = lastCell * DISCS_PER_CELL + 1;
    const shades = discsIn(shadow, count);
    for (const [index, slice] of discsIn(skin, count).entries()) {
      // From the tail, so that the head lies on top.
      const cells = lastCell - index / DISCS_PER_CELL;
      const drained = clamp01(reducesMotion() ? death : death * 2 - cells / lastCell);
      const shade = shades[index] as Sprite;
      place(slice, cells);
      slice.setSize(widthAt(cells));
      slice.tint = mixColours(
        mixColours(
          mixColours(colours.head, colours.tail, cells / lastCell),
          0xffffff,
          flash * clamp01(1 - cells / 6),
        ),
        DRAINED,
        drained * 0.8,
      );
      shade.position.copyFrom(slice.position);
      shade.setSize(slice.width + 0.08 * girth);
      shade.tint = INK;
    }
    for (const [index, spot] of discsIn(spots, lastCell).entries()) {
      place(spot, index + 0.9);
      spot.setSize(widthAt(index + 0.9) * 0.34);
    }

    place(head, 0);
    head.scale.set(1.15 * girth);
    // The eyes take a queued turn at once, so that a key press shows before its step.
    const turn = angleOf(snake.turns[0] ?? snake.heading) - head.rotation;
    head.rotation +=
      Math.atan2(Math.sin(turn), Math.cos(turn)) * (isFirst ? 1 : 1 - Math.exp(-elapsedMs / 28));
    parts.dazed.visible = diedAtMs !== undefined;
    parts.blinking.visible = !parts.dazed.visible && clockMs % 3700 > 3580;
    parts.awake.visible = !parts.dazed.visible && !parts.blinking.visible;
    const flick = Math.sin(Math.PI * clamp01(((clockMs % 2300) - 2000) / 300));
    parts.tongue.visible = flick > 0.3 && !parts.dazed.visible;
    parts.tongue.x = 0.25 + 0.3 * flick;

    if (number) place(number, 1);
    number?.setSize(girth);
    if (marker) {
      marker.position.set(head.x, head.y - 1.5 + 0.2 * Math.sin(clockMs / 130));
      marker.setSize(1.6 * girth * clamp01((POINTER_MS - scene.timeMs) / 300));
    }
  }

  return {
    shadow,
    body,
    draw,
    swallow() {
      bitAtMs = clockMs + BITE_MS;
      swallowedAtMs = clockMs + 2 * SWALLOW_MS_PER_CELL;
    },
  };
}

export function discsIn(layer: Container, count: number): Sprite[] {
  while (layer.children.length < count) layer.addChild(disc());
  while (layer.children.length > count) layer.getChildAt(count).destroy();
  return layer.children as Sprite[];
}
