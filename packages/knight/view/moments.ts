import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { between } from 'hoofbeat/view';
import type { Cue, Seen } from '../rules/cues.ts';
import { isBoss } from '../rules/ids.ts';
import type { Scene } from '../rules/scene.ts';
import { TUNING } from '../rules/tuning.ts';
import { bossEnters, bossFalls, playBossMove } from './boss-moments.ts';
import { breakCasing, STONE_FALL_MS } from './casings.ts';
import { die, isDeath } from './death.ts';
import { aside, caption, dust, impact, ripple, scatter } from './flourishes.ts';
import { HERO_SIZE } from './hero.ts';
import { type Cause, KILLS } from './kills.ts';
import { centreOf, MIDDLE, SLAB, spotOf, stripUnder } from './layout.ts';
import { sizeOf, spriteOf, tintOf } from './looks.ts';
import { onTile } from './markers.ts';
import {
  CONFETTI,
  GREEN,
  MAGENTA,
  ORANGE,
  PURPLE,
  RED,
  SCARLET,
  STEEL,
  TEAL,
  WHITE,
  YELLOW,
} from './palette.ts';
import type { PieceSprite } from './piece-sprites.ts';
import { type Firing, leadOf, playActs, type Show } from './show.ts';
import { SHOWS } from './shows/index.ts';
import { CHEST, FEET, type Fx, type Visuals } from './visuals.ts';

/** Past this many firings at one place and moment, or fewer in a crowd, an item only pulses in the HUD. */
const MAX_SHOWS_AT_ONCE = 3;
/** In a crowd, hits on a piece that come within this time of each other show as one number. */
const TALLY_MS = 400;
/** Hearts fly up the board, away from the strip where a life is lost. */
const UP: Point = { x: 0, y: -1 };

type Of<Kind> = Cue & { kind: Kind };
type PieceCue = Extract<Cue, { piece: Seen }>;

/** Shows a cue that is about no piece. */
export function playMoment(visuals: Visuals, cue: Exclude<Cue, PieceCue>, rank: number, scene: Scene): void {
  const { fx, hero } = visuals;
  const knight: Point = hero.spot;
  const firing = (from: number | null, targets: number[]): Omit<Firing, 'item'> => {
    const source = from === null ? hero.home : spotOf(from);
    return {
      from: source,
      targets: targets.length > 0 ? targets.map(spotOf) : [from === null ? knight : source],
      rank,
    };
  };
  const { item } = cue;
  switch (cue.kind) {
    case 'fired':
      if (item && isWorthShowing(fx, SHOWS[item], rank))
        playActs(visuals, SHOWS[item].fired, { item, ...firing(cue.from, cue.targets) });
      break;
    case 'primed':
      if (item) playActs(visuals, SHOWS[item].primed ?? [], { item, ...firing(cue.square, []) });
      break;
    case 'hop':
      takeOff(visuals, cue);
      break;
    case 'fizzle':
      fx.play({ sprite: 'frame', ...onTile(centreOf(cue.square), 28, RED) }, { ms: 300, size: 16, alpha: 0 });
      break;
    case 'trample':
      for (const target of cue.targets) stamp(fx, target);
      ripple(fx, spotOf(cue.from), YELLOW, 84);
      break;
    case 'split':
      scatter(fx, spotOf(cue.from), 'puff', 6, MAGENTA, 18);
      break;
    case 'boss':
      playBossMove(visuals, cue);
      break;
    case 'cornered':
      ripple(fx, spotOf(cue.square), YELLOW, 70);
      break;
    case 'pickup':
      pickUp(fx, cue, cue.square === null ? knight : spotOf(cue.square));
      break;
    case 'hurt':
      loseLife(visuals, cue);
      break;
    case 'heal':
      aside(fx, knight, '+1', GREEN);
      ripple(fx, knight, GREEN);
      break;
    case 'form':
      hero.form = cue.form;
      scatter(fx, knight, 'puff', 8, WHITE, 16);
      break;
    case 'chunk':
      if (cue.chunk === 'spike') fx.camera.shake(2);
      break;
    case 'stage':
      if (cue.status !== 'begun') celebrate(visuals, cue.status === 'won' ? 9 : 3);
      break;
    case 'end':
      if (isDeath(cue.ending, scene)) die(visuals);
      else if (cue.ending === 'victory') celebrate(visuals, 9);
      break;
  }
}

/** A show that something waits for always plays, since it tells why that happens. The others give way to a crowd. */
function isWorthShowing({ room }: Fx, { fired, reachMs, turnMs }: Show, rank: number): boolean {
  if (leadOf(fired) > 0 || reachMs || turnMs) return true;
  return rank < MAX_SHOWS_AT_ONCE * room && Math.random() < room;
}

/** Shows a cue about a piece, whose sprite has waited for it. `lean` is the way that a released pawn steps. */
export function playPieceMoment(
  visuals: Visuals,
  cue: PieceCue,
  sprite: PieceSprite,
  scene: Scene,
  lean?: Point,
): void {
  const { fx, sprites, clock } = visuals;
  const show = cue.item ? SHOWS[cue.item] : undefined;
  const at = spotOf(cue.piece.square);
  const { casing } = sprite.piece;
  sprites.release(sprite, cue.piece);
  const addsUp = fx.room < 1 && clock.nowMs < sprite.hitMs + TALLY_MS;
  if ('damage' in cue) sprite.tally = cue.damage + (addsUp ? sprite.tally : 0);
  switch (cue.kind) {
    case 'spawn':
      if (show?.brings) show.brings(visuals, sprite, at);
      else arrive(visuals, sprite, at, scene);
      break;
    case 'blocked':
      sprites.jolt(sprite, { x: 0, y: 2 });
      fx.play(
        { sprite: 'shield', ...at, z: CHEST - 3, size: 14 },
        { ms: 130, size: 26, ease: easeBackOut },
        { ms: 220 },
        { ms: 120, alpha: 0 },
      );
      scatter(fx, at, 'spark', 6, TEAL);
      caption(fx, at, '0', STEEL);
      break;
    case 'hit':
      sprite.hitMs = clock.nowMs;
      sprites.jolt(sprite, { x: cue.strike ? -4 * visuals.hero.facing : between(-2, 2), y: -2 });
      impact(fx, at, YELLOW, 26);
      fx.shatter(at, { count: 3, tints: [STEEL] });
      caption(fx, at, `${sprite.tally}`, ORANGE);
      fx.camera.shake(1.2 * fx.room);
      break;
    case 'push':
      shove(visuals, cue, sprite);
      break;
    case 'status':
      if (cue.status === 'thawed') {
        // The cue still has the casing, and a later one may hold the sprite.
        sprite.piece.casing = null;
        breakCasing(fx, at, casing, lean);
      }
      if (cue.status === 'stunned') sprite.piece.stunBeats ||= 1;
      if (cue.status === 'veteran') scatter(fx, at, 'puff', 7, PURPLE, 18);
      if (cue.status === 'pulled') sprites.move(sprite, cue.piece.square, 'pull');
      if (cue.status === 'frozen' && cue.piece.casing === 'stone')
        fx.after(STONE_FALL_MS, () => dust(fx, at));
      break;
    default:
      sprites.hide(sprite);
      breakCasing(fx, at, casing);
      if (cue.kind === 'capture' && cue.damage > 0)
        caption(fx, at, `${sprite.tally}`, WHITE, 11 + Math.min(sprite.tally, 6) * fx.room);
      if (cue.kind === 'capture' && cue.points > cue.piece.maxHp) aside(fx, at, `+${cue.points}`, YELLOW);
      else if (cue.kind === 'capture' && cue.piece.golden) aside(fx, at, `×${TUNING.goldenFactor}`, YELLOW);
      if (cue.kind === 'capture' && isBoss(cue.piece.enemy)) bossFalls(fx, cue.piece, at);
      else if (show?.takes && cue.piece.kind !== 'ally') show.takes(visuals, cue.piece, at);
      else if (cue.kind === 'capture') capture(fx, cue, at, show?.kills);
      else if (cue.kind === 'gone' && cue.piece.kind === 'skull' && cue.why === 'destroyed')
        KILLS[show?.kills ?? 'blow'](fx, cue.piece, at);
      else if (cue.kind === 'escape') walkOff(fx, cue.piece, at);
      else depart(fx, cue, at);
  }
}

/** A pawn that a splitter leaves or the Queen summons jumps out of it. */
function arrive(visuals: Visuals, sprite: PieceSprite, at: Point, { pieces }: Scene): void {
  const { id, kind, enemy } = sprite.piece;
  const jumper = pieces.find((piece) => piece.id === id && piece.kind === 'pawn' && piece.motion === 'hop');
  if (isBoss(enemy)) bossEnters(visuals, sprite, at);
  else if (jumper)
    visuals.sprites.enter(
      sprite,
      { ...spotOf(jumper.from), wide: 0.4, tall: 0.4 },
      { ms: 220, arc: 16, ease: easeSinInOut },
    );
  else
    visuals.sprites.enter(sprite, kind === 'flame' || kind === 'trap' ? { tall: 0, wide: 0.3 } : undefined);
}

/** A hoof comes down on a square, and its print fades. */
function stamp(fx: Fx, square: number): void {
  fx.play(
    { sprite: 'hoof', ...onTile(centreOf(square), 38, YELLOW, 1.6) },
    { ms: 90, size: 22 },
    { ms: 600, alpha: 0, ease: easeQuadIn },
  );
  dust(fx, spotOf(square));
}

function takeOff({ fx, hero, clock }: Visuals, cue: Of<'hop'>): void {
  const flightMs = cue.landsMs - cue.showMs;
  dust(fx, spotOf(cue.from), hero.facing);
  // He may move during the Angel's scene, and then the player needs the whole board.
  fx.camera.zoomOut();
  if (cue.motion !== 'chain' && hero.form === 'knight') return;
  for (const share of [0, 0.25, 0.5, 0.75])
    clock.after(share * flightMs, () => {
      const { pose, sprite, facing } = hero;
      const ghost = { ...pose, sprite, size: HERO_SIZE, wide: facing, pivot: FEET, depth: pose.y - 1 };
      fx.play({ ...ghost, tint: YELLOW, alpha: 0.6 }, { ms: 280, alpha: 0, ease: easeSinInOut });
    });
}

function capture(fx: Fx, { piece, direct, combo }: Of<'capture'>, at: Point, cause: Cause = 'blow'): void {
  KILLS[cause](fx, piece, at);
  if (cause === 'blow') ripple(fx, at, tintOf(piece), 40 + 4 * Math.min(combo, 6));
  if (piece.maxHp > 1) fx.shatter(at, { count: 5, tints: [STEEL, tintOf(piece)], size: 5 });
  if (piece.golden) fx.shatter(at, { count: 5, sprite: 'coin', size: 7 });
  fx.camera.shake((piece.maxHp > 1 ? 2.2 : 1.6) * fx.room);
  // The stop comes once the flash is at its fullest.
  if (direct) fx.after(45, () => fx.camera.hitStop(piece.maxHp > 1 ? 55 : 25));
}

function shove(
  { fx, sprites }: Visuals,
  { piece, from, toward, stopped, item }: Of<'push'>,
  sprite: PieceSprite,
): void {
  const [right, down] = toward;
  const at = spotOf(piece.square);
  if (piece.square === from) sprites.jolt(sprite, { x: right * 6, y: down * 6 });
  else sprites.move(sprite, piece.square, item === 'tornado' ? 'fling' : 'push');
  dust(fx, spotOf(from), -right);
  const start = centreOf(from);
  fx.play(
    {
      sprite: 'chevron',
      ...start,
      size: 12,
      rotation: Math.atan2(down, right),
      alpha: 1.6,
      depth: Depth.shadow,
    },
    { ms: 450, x: start.x + right * 10, y: start.y + down * 10, alpha: 0 },
  );
  if (stopped) fx.after(100, () => impact(fx, { x: at.x + right * 12, y: at.y + down * 10 }, WHITE, 16));
}

/** Hops over the margin strip and off the slab. */
function walkOff(fx: Fx, piece: Seen, at: Point): void {
  fx.play(
    { sprite: spriteOf(piece), ...at, size: sizeOf(piece) - 2, pivot: FEET, depth: SLAB.bottom },
    { ms: 190, y: SLAB.bottom, arc: 9, ease: easeSinInOut },
    { ms: 240, z: -14, size: 12, rotation: 0.6, alpha: 0, ease: easeQuadIn },
  );
}

function depart(fx: Fx, { piece, why }: Of<'gone'>, at: Point): void {
  const body = { sprite: spriteOf(piece), ...at, size: 20, pivot: FEET, depth: at.y };
  if (why === 'collected') {
    if (piece.kind === 'coin') fx.shatter(at, { count: 8, sprite: 'coin', size: 7 });
  } else if (why === 'left' && piece.kind === 'ally')
    fx.play(body, { ms: 260, y: at.y - 14, arc: 6, alpha: 0 });
  else if (why === 'left' && piece.kind !== 'pony') walkOff(fx, piece, at);
  else if (why === 'left' || why === 'expired' || why === 'passed' || piece.kind === 'trap') {
    fx.play(body, { ms: 200, size: 0, ease: easeQuadIn });
    dust(fx, at);
  } else {
    impact(fx, at);
    fx.shatter(at, { count: 1, sprite: body.sprite, size: 15 });
    fx.shatter(at, { count: 7, tints: [tintOf(piece), WHITE] });
  }
}

function pickUp(fx: Fx, { gained }: Of<'pickup'>, at: Point): void {
  fx.makeRoom();
  fx.shatter(at, { count: 8, sprite: gained, size: 9, force: 1.9 });
  scatter(fx, at, 'spark', 8, YELLOW, 30);
  ripple(fx, at, YELLOW, 80);
  fx.play(
    { sprite: 'rays', ...at, z: CHEST, size: 30, tint: YELLOW, alpha: 1.4, depth: at.y },
    { ms: 600, size: 84, rotation: 1, alpha: 0 },
  );
}

function loseLife({ fx, hero }: Visuals, { cause, square, lives }: Of<'hurt'>): void {
  const at = cause === 'escape' ? stripUnder(spotOf(square)) : spotOf(square);
  fx.makeRoom();
  caption(fx, { x: at.x, y: at.y - (cause === 'escape' ? 0 : 10) }, '1', SCARLET, 26);
  ripple(fx, at, RED, 90);
  fx.shatter(at, {
    count: 7,
    sprite: 'heart',
    size: 8,
    force: 1.3,
    lean: cause === 'escape' ? UP : undefined,
  });
  fx.shatter(hero.spot, { count: 1, sprite: 'broken-heart', size: 15, force: 0.9 });
  fx.camera.shake(lives > 0 ? 5 : 7);
  fx.camera.flash(RED, 0.45);
  fx.camera.slowMotion(0.35, 350);
  hero.perform(
    { ms: 60, wide: 1.3, tall: 0.7 },
    { ms: 380, wide: 1, tall: 1, ease: easeBackOut.overshoot(4) },
  );
}

function celebrate({ fx, hero }: Visuals, bursts: number): void {
  hero.perform(...Array.from({ length: 3 }, () => ({ ms: 320, arc: 14 })));
  for (let burst = 0; burst < bursts; burst++)
    fx.after(burst * 150, () => {
      const at = { x: MIDDLE.x + between(-85, 85), y: MIDDLE.y + between(-60, 80) };
      fx.shatter(at, { count: 22, tints: CONFETTI, force: 1.7 });
      scatter(fx, at, 'star', 7, WHITE, 30);
    });
}
