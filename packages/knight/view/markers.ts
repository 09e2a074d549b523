import { easeQuadIn } from 'd3-ease';
import { Depth, type Placement } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { lerp } from 'hoofbeat/view';
import type { Scene } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import { trampled } from '../rules/terms.ts';
import { ROW_FACTORS } from '../rules/tuning.ts';
import { isTodaysCampaign } from './first-version.ts';
import { letterOf } from './key-letters.ts';
import { centreOf, FACE_HEIGHT, FIELD, FOOTING, lengthTo, MIDDLE, SLAB, stripUnder, TILE } from './layout.ts';
import { BLUE, INK, ORANGE, RED, STEEL, signals, WHITE, YELLOW } from './palette.ts';
import { beatProgress, type Drawing, sway, Top } from './visuals.ts';

/** A mark that lies flat on a square. */
export function onTile({ x, y }: Point, size: number, tint: number, alpha = 1): Placement {
  return { x, y, size, tall: TILE.height / TILE.width, tint, alpha, depth: Depth.floor };
}

/** The pawns that a hop to this square would also hit. */
function trampledBy({ knight, pieces }: Scene, to: Square): Square[] {
  const squares = trampled(knight.tramples, knight.square, to);
  return squares.filter((square) => pieces.some((piece) => piece.square === square && piece.kind === 'pawn'));
}

/**
 * An empty square has thin corners, a prize has bold ones and a Strike has a frame. A skull or a square that the Rook
 * will sweep is crossed, a hit that would be blocked has a shield, and a hop that would trample has a hoof.
 */
export function drawMarkers(drawing: Drawing, keyed: Map<Square | undefined, string>): void {
  const { painter, scene } = drawing;
  const swept = scene.boss?.next.kind === 'sweep' ? scene.boss.next.squares : [];
  const depth = Top.marker;
  for (const { square, strike, blocked } of scene.legal) {
    const at = centreOf(square);
    const kind = scene.pieces.find((piece) => piece.square === square)?.kind;
    const isEmpty = kind === undefined || kind === 'flame' || kind === 'trap';
    const isDanger = kind === 'skull' || (swept.includes(square) && !strike);
    const signal = isDanger ? 'danger' : strike ? 'strike' : isEmpty ? 'free' : 'prize';
    const tint = blocked ? STEEL : signals()[signal];
    const size = signal === 'free' ? 25 : 28 + (signal === 'prize' ? sway(drawing, 600) : 0);
    painter.sprite('tile', onTile(at, 27, tint, signal === 'free' ? 0.24 : 0.55));
    painter.sprite(`legal-${signal}`, { ...onTile(at, size, tint), depth });

    const corner = { x: at.x + 10, y: at.y - 8, depth };
    if (isDanger) painter.label('×', { ...corner, size: 12, tint });
    else if (blocked) painter.sprite('shield', { ...corner, size: 11 });
    else if (!strike && trampledBy(scene, square).length > 0)
      painter.sprite('hoof', { ...corner, size: 10, tint: YELLOW });

    const code = keyed.get(square);
    if (code && kind) painter.label(letterOf(code), { x: at.x - 9.5, y: at.y + 7, size: 9, depth });
    else if (code) painter.label(letterOf(code), { ...at, size: 11, depth });
    else if (!kind) painter.sprite('disc', onTile(at, 6, tint, 0.85));
  }
  const { held } = scene.knight;
  if (held !== null) painter.sprite('ring', { ...onTile(centreOf(held), 22, BLUE), depth });
}

/** `at` eases toward the square that is aimed at. */
export function drawAim({ painter, scene }: Drawing, aim: Square, at: Point): void {
  painter.sprite('tile', onTile(at, 28, WHITE, 0.28));
  painter.sprite('legal-prize', { ...onTile(at, 34, WHITE), depth: Top.marker });
  for (const square of trampledBy(scene, aim))
    painter.sprite('tile', onTile(centreOf(square), 28, YELLOW, 0.5));
}

/** In the campaign, the rows above a line pay more. */
export function drawRowFactors({ painter, scene }: Drawing): void {
  if (!isTodaysCampaign(scene)) return;
  for (const [row, factor] of ROW_FACTORS.entries()) {
    if (factor === 1 || ROW_FACTORS[row + 1] === factor) continue;
    const y = FIELD.top + (row + 1) * TILE.height;
    for (let x = FIELD.left + 15; x < FIELD.right - 10; x += 7.5)
      painter.sprite('block', {
        x,
        y,
        size: 4.5,
        tall: 0.2,
        tint: YELLOW,
        alpha: 0.8,
        depth: Depth.floor - 1,
      });
    for (const x of [FIELD.left + 2, FIELD.right - 2])
      painter.label(`×${factor}`, { x, y: y - 4, size: 8, tint: YELLOW, depth: Depth.floor + 1 });
  }
}

/** A dotted line joins the drops of which only one can be had. */
export function drawChoice(drawing: Drawing, places: Point[]): void {
  places.sort((a, b) => a.x - b.x);
  for (const [index, to] of places.slice(1).entries()) {
    const from = places[index] as Point;
    const dots = Math.round(lengthTo(from, to) / 6);
    for (let dot = 2; dot < dots - 1; dot++) {
      const at = { x: lerp(from.x, to.x, dot / dots), y: lerp(from.y, to.y, dot / dots) - FOOTING };
      const size = 2.4 + 0.6 * sway(drawing, 900, dot);
      drawing.painter.sprite('disc', { ...at, size, tint: YELLOW, depth: Depth.floor + 0.5 });
    }
  }
}

/** Where the player of a replay was aiming. */
export function drawGhostCursor({ painter }: Drawing, at: Point): void {
  painter.sprite('cursor', { ...at, size: 12, alpha: 0.7, pivot: { x: 0, y: 0 }, depth: Depth.label });
}

/** Two lights run along the slab's front face, and meet in the middle on the beat. */
export function drawBeat({ painter, scene, calm }: Drawing): void {
  const { beat, chunk, coinBeats } = scene;
  const progress = beatProgress(scene);
  const tint = coinBeats > 0 ? YELLOW : chunk.kind === 'spike' ? RED : ORANGE;
  const at = { x: MIDDLE.x, y: SLAB.bottom + FACE_HEIGHT / 2, depth: Depth.floor };
  const reach = (FIELD.right - FIELD.left) / 2 - 8;
  const pulse = calm || beat.count === 0 ? 0 : easeQuadIn(1 - progress) ** 2;
  for (let notch = -7; notch <= 7; notch++)
    painter.sprite('disc', { ...at, x: at.x + (notch * reach) / 7, size: 2, tint: INK, alpha: 0.5 });
  for (const side of [-1, 1])
    painter.sprite('pip', { ...at, x: at.x + side * reach * (1 - progress), size: 6, tint: YELLOW });
  painter.sprite('pip', { ...at, size: 8 + 5 * pulse, tint: pulse > 0.4 ? WHITE : tint });
}

/** A pawn escapes on the next beat. */
export function drawAlarm(drawing: Drawing, pose: Point): void {
  const pulse = sway(drawing, 320);
  const strip = stripUnder(pose);
  const glow = { ...strip, y: strip.y - 1, size: 29, tall: 0.6, depth: Top.marker };
  drawing.painter.sprite('tile', { ...glow, tint: RED, alpha: 0.75 + 0.2 * pulse });
  drawing.painter.sprite('chevron', {
    ...glow,
    depth: Top.warning,
    z: -pulse,
    size: 11,
    tall: 1.3,
    rotation: Math.PI / 2,
    tint: WHITE,
  });
  drawing.painter.label('!', {
    x: pose.x + 11,
    y: pose.y,
    z: 19 + pulse,
    size: 13,
    tint: YELLOW,
    depth: Top.warning,
  });
}
