import { reducesMotion } from 'hoofbeat/view';
import { Container } from 'pixi.js';
import type { SnakeScene } from '../rules/state.ts';
import { stone, stripe } from './art.ts';

export interface Walls {
  body: Container;
  draw(scene: SnakeScene): void;
}

/** The arena's closed rings as stone blocks, and the next one as warning stripes. */
export function createWalls(): Walls {
  const closed = new Container();
  const warning = new Container();
  let drawnRings = -1;
  return {
    body: new Container({ children: [closed, warning] }),
    draw({ size, closedRings, closesAtMs, timeMs }) {
      warning.visible = closesAtMs !== null;
      warning.alpha = reducesMotion() ? 0.8 : 0.65 + 0.3 * Math.sin(timeMs / 130);
      if (closedRings === drawnRings) return;
      drawnRings = closedRings;
      for (const block of [...closed.children, ...warning.children]) block.destroy();
      for (let x = 0; x < size; x++) {
        for (let y = 0; y < size; y++) {
          const ring = Math.min(x, y, size - 1 - x, size - 1 - y);
          if (ring > closedRings) continue;
          const block =
            ring < closedRings
              ? closed.addChild(stone((x + y) % 2 === 0 ? 0x585a5d : 0x515356))
              : warning.addChild(stripe());
          block.position.set(x + 0.5, y + 0.5);
        }
      }
    },
  };
}
