import type { Seen } from '@hoofbeat/shared/games/knight/cues.ts';
import type { PieceMotion, Scene, ScenePiece } from '@hoofbeat/shared/games/knight/scene.ts';
import type { Square } from '@hoofbeat/shared/games/knight/squares.ts';
import { easeBackOut, easeQuadIn, easeQuadOut, easeSinInOut } from 'd3-ease';
import type { Agenda } from '../../stage/agenda.ts';
import { chain, type Motion, type Pose, poseAt, type Step } from '../../stage/motion.ts';
import type { Point } from '../../stage/surface.ts';
import { spotOf } from './layout.ts';

/** Squashes, and springs back upright. */
export const LANDING: Step[] = [
  { ms: 45, wide: 1.2, tall: 0.8 },
  { ms: 200, wide: 1, tall: 1, ease: easeBackOut.overshoot(3) },
];

const UPRIGHT = { z: 0, wide: 1, tall: 1, rotation: 0, alpha: 1 };

const MOVES: Record<PieceMotion, Step> = {
  spawn: { ms: 120 },
  step: { ms: 140, arc: 6, tall: 1.1, wide: 0.92, ease: easeSinInOut },
  push: { ms: 190, ease: easeQuadOut },
  pull: { ms: 80 },
  hop: { ms: 170, arc: 16, ease: easeSinInOut },
  fling: { ms: 380, arc: 42, ease: easeSinInOut },
};

/** A body on the board. It keeps to the real clock, since players act on what it shows. */
export interface Figure {
  motion: Motion;
  movedMs: number;
}

/** A piece as it is shown, which may lag behind the scene while a cue about it is on its way. */
export interface Puppet extends Figure {
  piece: Seen & Pick<ScenePiece, 'stunBeats' | 'left' | 'next' | 'iron'>;
  /** The cues about it that have yet to show. */
  holds: number;
  hitMs: number;
  casedMs: number;
}

export const standing = (square: Square): Figure => ({ motion: chain(spotOf(square), []), movedMs: 0 });

export class Puppets {
  readonly #byId = new Map<number, Puppet>();
  readonly #clock: Agenda;

  constructor(clock: Agenda) {
    this.#clock = clock;
  }

  all(): Iterable<Puppet> {
    return this.#byId.values();
  }

  standingAt({ x, y }: Point): Puppet | undefined {
    return [...this.all()].find(({ motion: { end } }) => end.x === x && end.y === y && end.alpha > 0);
  }

  poseOf({ motion, movedMs }: Figure): Pose {
    return poseAt(motion, this.#clock.nowMs - movedMs);
  }

  /** Keeps a piece from following the scene until it is released. Before that it walks to `square`. */
  hold(seen: Seen, square: Square): Puppet {
    const puppet = this.#byId.get(seen.id) ?? this.#add({ ...seen, square });
    if (puppet.holds++ === 0 && puppet.piece.square !== square) this.move(puppet, square, 'step');
    return puppet;
  }

  /** Brings a held piece up to date with a cue about it, its place aside. */
  release(puppet: Puppet, seen: Seen): void {
    puppet.holds--;
    this.#update(puppet, seen);
  }

  hide(puppet: Puppet): void {
    puppet.motion = chain({ ...puppet.motion.end, alpha: 0 }, []);
  }

  /** Takes it from where it is now, or from `start`, through the steps. */
  animate(puppet: Puppet, steps: Step[], start: Partial<Pose> = {}): void {
    puppet.motion = chain({ ...this.poseOf(puppet), ...start }, steps);
    puppet.movedMs = this.#clock.nowMs;
  }

  /** Has it come to its square from `start`, by default falling from above. */
  enter(
    puppet: Puppet,
    start: Partial<Pose> = { z: 26, alpha: 0 },
    step: Step = { ms: 150, ease: easeQuadIn },
  ): void {
    const arrival = { ...UPRIGHT, ...spotOf(puppet.piece.square) };
    this.animate(puppet, [{ ...arrival, ...step }, ...LANDING], { ...arrival, ...start });
  }

  move(puppet: Puppet, square: Square, motion: PieceMotion): void {
    puppet.piece.square = square;
    const rotation = motion === 'fling' ? -4 * Math.PI : this.poseOf(puppet).rotation;
    this.animate(puppet, [{ ...UPRIGHT, ...spotOf(square), ...MOVES[motion] }, ...LANDING], { rotation });
  }

  /** Jolts it toward a point and back onto its square. */
  jolt(puppet: Puppet, by: Point): void {
    const { x, y } = spotOf(puppet.piece.square);
    const away = { ...UPRIGHT, ms: 70, x: x + by.x, y: y + by.y, wide: 1.15, tall: 0.85 };
    this.animate(puppet, [away, { ...UPRIGHT, ms: 220, x, y, ease: easeBackOut.overshoot(3) }]);
  }

  /** Whatever is not held moves to where the scene has it, which also smooths over a correction. */
  follow({ pieces }: Scene): void {
    const present = new Set<number>();
    for (const piece of pieces) {
      present.add(piece.id);
      const puppet = this.#byId.get(piece.id) ?? this.#add(piece);
      if (puppet.holds > 0) continue;
      if (puppet.piece.square !== piece.square) this.move(puppet, piece.square, piece.motion);
      this.#update(puppet, piece);
    }
    for (const [id, { holds }] of this.#byId) if (holds === 0 && !present.has(id)) this.#byId.delete(id);
  }

  clear(): void {
    this.#byId.clear();
  }

  #update(puppet: Puppet, seen: Seen): void {
    if (seen.casing !== puppet.piece.casing) puppet.casedMs = this.#clock.nowMs;
    Object.assign(puppet.piece, seen, { square: puppet.piece.square });
  }

  #add(seen: Seen): Puppet {
    const piece = { stunBeats: 0, left: 0, iron: false, next: seen.square, ...seen };
    const puppet = { ...standing(seen.square), piece, holds: 0, hitMs: -Infinity, casedMs: -Infinity };
    this.#byId.set(seen.id, puppet);
    return puppet;
  }
}
