import type { PixiSurface } from 'hoofbeat/pixi';
import type { Mark, ReplayParts } from 'hoofbeat/view';
import { angleOf, t } from 'hoofbeat/view';
import { Container } from 'pixi.js';
import type { SnakeCue, SnakeScene } from './rules/state.ts';
import { face } from './view/art.ts';
import { GHOST } from './view/colours.ts';
import { pointAlong } from './view/glide.ts';
import { discsIn } from './view/snake-figure.ts';
import { placeOnBoard } from './view/view.ts';

const APPLES_PER_MARK = 10;

function marksOf(cues: SnakeCue[], { snakes }: SnakeScene): Mark[] {
  const eaten = snakes.map(() => 0);
  const whose = (seat: number, label: string): string =>
    snakes.length > 1 ? t('snake:marks.of', { number: seat + 1, label }) : label;
  return cues.flatMap((cue): Mark | [] => {
    const { atMs } = cue;
    switch (cue.kind) {
      case 'eat': {
        const count = (eaten[cue.seat] ?? 0) + 1;
        eaten[cue.seat] = count;
        return count % APPLES_PER_MARK === 0
          ? { atMs, kind: 'gain', label: whose(cue.seat, t('snake:marks.apples', { count })) }
          : [];
      }
      case 'rot':
        return { atMs, kind: 'note', label: whose(cue.seat, t('snake:marks.rot')) };
      case 'crash':
        return { atMs, kind: 'loss', label: whose(cue.seat, t('snake:marks.crash')) };
      case 'walls-close':
        return { atMs, kind: 'note', label: t('snake:marks.walls') };
      default:
        return [];
    }
  });
}

/** A string of pale beads, which nobody takes for something solid. */
async function createGhost({ root }: PixiSurface): Promise<(scene: SnakeScene) => void> {
  const layer = root.addChild(new Container({ zIndex: 1 }));
  const beads = new Container({ alpha: 0.4 });
  const head = face('awake');
  head.alpha = 0.7;
  layer.addChild(beads, head);
  return (scene) => {
    const [snake] = scene.snakes;
    layer.visible = scene.ending === null && !scene.waiting;
    if (!snake) return;
    placeOnBoard(layer, scene.size);
    for (const [cells, bead] of discsIn(beads, snake.body.length).entries()) {
      bead.position.copyFrom(pointAlong(snake, scene, cells));
      bead.setSize(cells === 0 ? 1 : 0.7);
      bead.tint = GHOST;
    }
    head.position.copyFrom(pointAlong(snake, scene, 0));
    head.rotation = angleOf(snake.heading);
  };
}

export default {
  marksOf,
  race: { scoreOf: ({ snakes }) => snakes[0]?.score ?? 0, createGhost },
} satisfies ReplayParts<SnakeScene, SnakeCue>;
