import { easeSinOut } from 'd3-ease';
import type { PixiSurface } from 'hoofbeat/pixi';
import { loadAtlas, Painter } from 'hoofbeat/pixi';
import type { Mark, ReplayParts } from 'hoofbeat/view';
import { clamp01, lerp, t } from 'hoofbeat/view';
import { Container } from 'pixi.js';
import type { Cue } from './rules/cues.ts';
import { isBoss } from './rules/ids.ts';
import { boardOf, cuesOf, type GameCue, type GameScene } from './rules/versus/scene.ts';
import type { Sprite } from './view/art/sprites.ts';
import sheet from './view/art/sprites.ts?atlas';
import { enemyName, itemName } from './view/hud/cards.ts';
import { Icon } from './view/hud/icon.tsx';
import { Portrait } from './view/hud/portrait.tsx';
import { centreOf } from './view/layout.ts';
import { knightOf } from './view/looks.ts';
import { BLUE } from './view/palette.ts';

const GHOST_ARC = 15;
/** A solid token on its square's corner, so that it neither hides nor blends with the knight or a pawn there. */
const GHOST = { size: 15, head: 10, x: -11, y: -10 };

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
      const [from, to] = [centreOf(knight.from), centreOf(knight.to)];
      const flown =
        timeMs >= knight.landsMs
          ? 1
          : easeSinOut(clamp01((timeMs - knight.leftMs) / (knight.landsMs - knight.leftMs)));
      const at = {
        x: GHOST.x + lerp(from.x, to.x, flown),
        y: GHOST.y + lerp(from.y, to.y, flown),
        z: GHOST_ARC * Math.sin(Math.PI * flown),
      };
      painter.sprite('badge', { ...at, size: GHOST.size, tint: BLUE });
      painter.sprite(knight.form === 'knight' ? knightOf(scene) : knight.form, {
        ...at,
        size: GHOST.head,
        wide: Math.sign(from.x - to.x) || 1,
      });
    });
}

export default {
  marksOf: (cues, _last, seat) => cuesOf(cues, seat).flatMap(markOf),
  race: { scoreOf: (scene) => boardOf(scene, 0).score, createGhost },
} satisfies ReplayParts<GameScene, GameCue>;
