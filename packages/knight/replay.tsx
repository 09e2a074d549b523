import { easeSinOut } from 'd3-ease';
import type { PixiSurface } from 'hoofbeat/pixi';
import { loadAtlas, Painter } from 'hoofbeat/pixi';
import type { Mark, ReplayParts } from 'hoofbeat/view';
import { clamp01, t } from 'hoofbeat/view';
import { Container } from 'pixi.js';
import type { Cue } from './rules/cues.ts';
import { isBoss } from './rules/ids.ts';
import { boardOf, cuesOf, type GameCue, type GameScene } from './rules/versus/scene.ts';
import type { Sprite } from './view/art/sprites.ts';
import sheet from './view/art/sprites.ts?atlas';
import { enemyName, itemName } from './view/hud/cards.ts';
import { Icon } from './view/hud/icon.tsx';
import { Portrait } from './view/hud/portrait.tsx';
import { spotOf } from './view/layout.ts';
import { knightOf } from './view/looks.ts';
import { BLUE } from './view/palette.ts';
import { FEET } from './view/visuals.ts';

const GHOST_ARC = 15;
/** It is small and keeps to a corner of its square, so that it never hides the knight or a pawn. */
const GHOST = { size: 19, x: 8, y: 4 };

function markOf(cue: Cue): Mark | [] {
  const { atMs } = cue;
  if (cue.kind === 'pickup')
    return { atMs, kind: 'gain', label: itemName(cue.gained), icon: <Icon name={cue.gained} /> };
  if (cue.kind === 'hurt')
    return { atMs, kind: 'loss', label: t('knight:marks.lifeLost'), icon: <Icon name="broken-heart" /> };
  if (cue.kind === 'stage' && cue.status === 'begun')
    return { atMs, kind: 'note', label: t('knight:banners.stage', { stage: cue.stage }) };
  if (cue.kind === 'spawn' && isBoss(cue.piece.enemy))
    return { atMs, kind: 'note', label: enemyName(cue.piece.enemy), icon: <Portrait id={cue.piece.enemy} /> };
  return [];
}

/** Only the rival's knight: their pawns and items would make the board unreadable. */
async function createGhost({ root }: PixiSurface): Promise<(scene: GameScene) => void> {
  const painter = new Painter<Sprite>(await loadAtlas(sheet));
  root.addChild(new Container({ zIndex: 1, children: [painter.front] }));
  return (whole) =>
    painter.frame(() => {
      const scene = boardOf(whole, 0);
      const { knight, timeMs, ending } = scene;
      if (ending) return;
      const [from, to] = [spotOf(knight.from), spotOf(knight.to)];
      const flown =
        timeMs >= knight.landsMs
          ? 1
          : easeSinOut(clamp01((timeMs - knight.leftMs) / (knight.landsMs - knight.leftMs)));
      const at = {
        x: GHOST.x + from.x + (to.x - from.x) * flown,
        y: GHOST.y + from.y + (to.y - from.y) * flown,
        tint: BLUE,
      };
      painter.sprite('ring', { ...at, size: GHOST.size - 2, tall: 0.45, alpha: 0.6 });
      painter.sprite(knight.form === 'knight' ? knightOf(scene) : knight.form, {
        ...at,
        z: GHOST_ARC * Math.sin(Math.PI * flown),
        size: GHOST.size,
        wide: Math.sign(from.x - to.x) || 1,
        alpha: 0.75,
        pivot: FEET,
      });
    });
}

export default {
  marksOf: (cues, _last, seat) => cuesOf(cues, seat).flatMap(markOf),
  race: { scoreOf: (scene) => boardOf(scene, 0).score, createGhost },
} satisfies ReplayParts<GameScene, GameCue>;
