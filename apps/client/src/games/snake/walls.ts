import type { SnakeScene } from '@hoofbeat/shared/games/snake/state.ts';
import { Container, Graphics } from 'pixi.js';
import { reducesMotion } from '../../site/motion.ts';
import { RED } from './colours.ts';

export interface Walls {
  body: Container;
  draw(scene: SnakeScene): void;
}

/** The arena's closed rings as stone blocks, and the next one as warning stripes. */
export function createWalls(): Walls {
  const closed = new Graphics();
  const warning = new Graphics();
  let drawnRings = -1;
  return {
    body: new Container({ children: [closed, warning] }),
    draw({ size, closedRings, closesAtMs, timeMs }) {
      warning.visible = closesAtMs !== null;
      warning.alpha = reducesMotion() ? 0.8 : 0.65 + 0.3 * Math.sin(timeMs / 130);
      if (closedRings === drawnRings) return;
      drawnRings = closedRings;
      closed.clear();
      warning.clear();
      for (let x = 0; x < size; x++) {
        for (let y = 0; y < size; y++) {
          const ring = Math.min(x, y, size - 1 - x, size - 1 - y);
          if (ring < closedRings) {
            closed.rect(x, y, 1, 1).fill(0x3c3d3f);
            closed.rect(x + 0.06, y + 0.06, 0.88, 0.76).fill((x + y) % 2 === 0 ? 0x585a5d : 0x515356);
          } else if (ring === closedRings) {
            warning.rect(x, y, 1, 1).fill({ color: RED, alpha: 0.3 });
            warning.poly([x + 0.5, y, x + 1, y, x + 0.5, y + 1, x, y + 1]).fill(RED);
          }
        }
      }
    },
  };
}
