import { easeBackOut } from 'd3-ease';
import type { Painter } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { angleOf, clamp01, hump, lerp, mixColours } from 'hoofbeat/view';
import { cleanWord } from '../rules/spelling.ts';
import { headOf, type Player, STEP_MS, type WordsScene } from '../rules/state.ts';
import { ahead, CELL, centreOf } from './garden.ts';
import type { Sprite } from './sprites.ts';
import { darknessOf } from './wave.ts';

const INK = 0x1f2226;
const DARK = 0x4b4f57;
const LAYERS = { outline: 400, belly: 401, skin: 402, letter: 403, head: 404 };

/** What a view keeps of one snake between frames. Times are on the effects' clock. */
export interface Serpent {
  seat: number;
  tints: { head: number; tail: number };
  bead: 'bead' | 'disc';
  collidedAtMs: number;
  laidAtMs: number;
  ateAtMs: number;
  /** Where the face looks. It eases after the heading. */
  angle: number | undefined;
}

export interface Drawing {
  painter: Painter<Sprite>;
  scene: WordsScene;
  nowMs: number;
  elapsedMs: number;
  calm: boolean;
}

/** The board's glyphs are plain capitals. */
export const glyphsOf = (word: string): string => cleanWord(word, 'en').toUpperCase();

/** The letters that took the snake to the cells that it lies on, head first. */
function trailOf({ plays, phase }: WordsScene, seat: number, length: number): string[] {
  const trail: string[] = [];
  for (const play of plays.toReversed()) {
    const isPlaying = phase !== 'typing' && play === plays.at(-1);
    if (play.seat !== seat) continue;
    if (trail.length >= length || (play.collision && !isPlaying)) break;
    trail.push(...[...glyphsOf(play.word)].slice(0, play.steps - (play.collision ? 1 : 0)).reverse());
  }
  return trail;
}

/** A chain of beads that glides over the letters it has left behind. */
export function drawSerpent(drawing: Drawing, serpent: Serpent): void {
  const { painter, scene, nowMs, calm } = drawing;
  const { seat, tints } = serpent;
  const { body, tailFrom, heading } = scene.players[seat] as Player;
  const phase = seat === scene.mover ? scene.phase : 'typing';
  const lag = phase === 'moving' ? 1 - clamp01((scene.timeMs - scene.sinceMs) / STEP_MS) : 0;
  const collidedMs = nowMs - serpent.collidedAtMs;
  const trail = trailOf(scene, seat, body.length);

  function pointAt(segment: number): Point {
    const along = segment + lag;
    const [near, far] = [Math.floor(along), Math.ceil(along)].map((index) =>
      centreOf(body[index] ?? tailFrom),
    ) as [Point, Point];
    return { x: lerp(near.x, far.x, along % 1), y: lerp(near.y, far.y, along % 1) };
  }

  function lookOf(segment: number): { tint: number; swell: number; darkness: number } {
    const darkness = phase === 'collided' ? darknessOf(Math.floor(segment), collidedMs, calm) : 0;
    const meal = calm ? 0 : hump(clamp01((nowMs - serpent.ateAtMs - segment * 35) / 200));
    const grown = easeBackOut(clamp01((nowMs - serpent.laidAtMs - Math.min(segment, 2) * 60) / 260));
    return {
      tint: mixColours(
        mixColours(tints.head, tints.tail, segment / (body.length - 1)),
        DARK,
        darkness * 0.88,
      ),
      swell: grown * (1 + 0.18 * meal + 0.14 * hump(darkness)),
      darkness,
    };
  }

  function drawBead(
    sprite: Serpent['bead'],
    at: Point,
    size: number,
    tint: number,
    depth = LAYERS.skin,
  ): void {
    if (size <= 0) return;
    painter.sprite(sprite, {
      ...at,
      z: -0.4,
      size: size + 2.4,
      tall: 1.06,
      tint: INK,
      depth: LAYERS.outline,
    });
    painter.sprite(sprite, { ...at, z: -1, size, tint: mixColours(tint, INK, 0.35), depth: LAYERS.belly });
    painter.sprite(sprite, { ...at, z: 0.6, size, tint, depth });
  }

  for (let segment = body.length - 1; segment > 0; segment--) {
    const { tint, swell, darkness } = lookOf(segment);
    const taper = segment === body.length - 1 ? 0.86 : 1;
    drawBead(
      'disc',
      pointAt(segment - 0.5),
      CELL * 0.56 * swell,
      mixColours(tint, INK, 0.2),
      LAYERS.belly + 0.5,
    );
    drawBead(
      serpent.bead,
      pointAt(segment),
      CELL * (serpent.bead === 'disc' ? 0.88 : 0.82) * swell * taper,
      tint,
    );
    const letter = { ...centreOf(body[segment] ?? tailFrom), z: 0.8, alpha: 1 - 0.6 * darkness };
    painter.label(trail[segment] ?? '', { ...letter, size: CELL * 0.62 * taper, depth: LAYERS.letter });
  }

  const { tint, swell } = lookOf(0);
  const bump = phase === 'collided' && !calm ? 0.25 * hump(clamp01(collidedMs / 180)) : 0;
  const head = ahead(pointAt(0), heading, bump);
  drawBead('disc', head, CELL * 1.02 * swell, tint, LAYERS.head);
  drawFace(drawing, serpent, { ...head, z: 0.8, size: CELL * swell });
}

function drawFace(
  { painter, scene, nowMs, elapsedMs }: Drawing,
  serpent: Serpent,
  head: Point & { z: number; size: number },
): void {
  const player = scene.players[serpent.seat] as Player;
  const wanted = angleOf(player.heading);
  const from = serpent.angle ?? wanted;
  const turn = Math.atan2(Math.sin(wanted - from), Math.cos(wanted - from));
  serpent.angle = from + turn * (1 - Math.exp(-elapsedMs / 35));
  const face = { ...head, rotation: serpent.angle };
  const idleMs = nowMs + 1700 * serpent.seat + 37 * headOf(player);
  const isDazed = scene.phase === 'collided' && scene.mover === serpent.seat;
  const flick = isDazed ? 0 : hump(clamp01(((idleMs % 2600) - 2300) / 300));
  painter.sprite('tongue', { ...face, pivot: { x: 0.5 - 0.55 * flick, y: 0.5 }, depth: LAYERS.letter });
  const eyes = isDazed ? 'dazed-eyes' : idleMs % 4100 > 3980 ? 'shut-eyes' : 'eyes';
  painter.sprite(eyes, { ...face, depth: LAYERS.head });
}
