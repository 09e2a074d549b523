import type { PixiSurface } from 'hoofbeat/pixi';
import type { Direction } from 'hoofbeat/rules';
import type { Feed, Frame, View } from 'hoofbeat/view';
import { reducesMotion, settings, waitForFont } from 'hoofbeat/view';
import { Container } from 'pixi.js';
import type { SnakeCue, SnakeScene } from '../rules/state.ts';
import { createAppleFigure } from './apple-figure.ts';
import { checkerboard, LABEL_FONT } from './art.ts';
import { coloursOf, GREY, loneAppleColour } from './colours.ts';
import { steer } from './controls.ts';
import { Effects } from './effects.ts';
import { centreOf } from './glide.ts';
import { createSnakeFigure } from './snake-figure.ts';
import { createWalls } from './walls.ts';

const FIELD_SIDE = 720;
/** The wall is the canvas's own background. An apple's ring reaches over it. */
const WALL_WIDTH = 12;
export const BOARD_SIDE = FIELD_SIDE + 2 * WALL_WIDTH;

/** Makes a layer's unit one cell, and its origin the field's corner. */
export function placeOnBoard(layer: Container, size: number): void {
  layer.position.set(WALL_WIDTH);
  layer.scale.set(FIELD_SIDE / size);
}

export async function createSnakeView(
  surface: PixiSurface,
  feed: Feed<Direction, SnakeScene, SnakeCue>,
): Promise<View<Direction, SnakeScene, SnakeCue>> {
  await waitForFont(LABEL_FONT);
  let field = createField(surface.root, feed);

  function reset(): void {
    field.world.destroy({ children: true });
    field = createField(surface.root, feed);
  }

  return {
    draw(frame) {
      if (field.hasSafePalette !== settings.safePalette.value) reset();
      field.draw(frame);
    },
    reset,
    listen: (input, signal) => steer(surface.element, input, signal),
  };
}

interface Field {
  /** Its unit is one cell. */
  world: Container;
  hasSafePalette: boolean;
  draw(frame: Frame<SnakeScene, SnakeCue>): void;
}

function createField(root: Container, feed: Feed<Direction, SnakeScene, SnakeCue>): Field {
  const { size, snakes } = feed.frame.scene;
  const ownSeat = feed.source.seat;
  const isArena = snakes.length > 1;
  const appleColour = (seat: number): number => (isArena ? coloursOf(seat, ownSeat).head : loneAppleColour());
  const figures = snakes.map((_, seat) => {
    const arena = isArena ? { number: seat + 1, own: seat === ownSeat } : undefined;
    return {
      snake: createSnakeFigure({ colours: coloursOf(seat, ownSeat), arena }),
      apple: createAppleFigure(appleColour(seat), arena?.number),
    };
  });
  const walls = isArena ? createWalls() : undefined;
  const effects = new Effects();
  const world = root.addChild(new Container());
  placeOnBoard(world, size);
  world.addChild(
    checkerboard(size),
    ...(walls ? [walls.body] : []),
    ...figures.map(({ snake }) => snake.shadow),
    ...figures.map(({ apple }) => apple.body),
    ...figures.map(({ snake }) => snake.body),
    effects.layer,
  );
  let shakeCells = 0;

  function show(cue: SnakeCue): void {
    switch (cue.kind) {
      case 'eat':
        effects.eat(centreOf(cue.cell, size), appleColour(cue.owner));
        figures[cue.seat]?.snake.swallow();
        break;
      case 'rot':
        effects.puff(centreOf(cue.cell, size));
        if (cue.lost === null) break;
        effects.puff(centreOf(cue.lost, size));
        effects.float('-1', centreOf(cue.cell, size), 0xd0d3d6);
        break;
      case 'crash':
        effects.burst(centreOf(cue.cell, size), [coloursOf(cue.seat, ownSeat).head, 0xffffff, GREY]);
        shakeCells = 0.3;
        break;
      case 'walls-close':
        shakeCells = 0.2;
        break;
    }
  }

  return {
    world,
    hasSafePalette: settings.safePalette.value,
    draw({ scene, cues, elapsedMs }) {
      for (const cue of cues) show(cue);
      for (const [seat, snake] of scene.snakes.entries()) {
        figures[seat]?.snake.draw(snake, scene, elapsedMs);
        figures[seat]?.apple.draw(snake.apple, scene, elapsedMs);
      }
      walls?.draw(scene);
      effects.update(elapsedMs);
      shakeCells = reducesMotion() || shakeCells < 0.01 ? 0 : shakeCells * Math.exp(-elapsedMs / 90);
      // The phase follows the fading strength, so a paused replay holds still.
      const phase = 9 * Math.log(shakeCells || 1);
      const reach = shakeCells * settings.shake.value;
      world.pivot.set(reach * Math.sin(phase), reach * Math.cos(1.3 * phase));
    },
  };
}
