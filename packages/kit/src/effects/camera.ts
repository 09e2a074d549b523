import { settings } from '../settings/settings.ts';
import type { Point } from '../surface/surface.ts';
import { noise } from './noise.ts';
import { createSpring, settle } from './spring.ts';

const SHAKE_HALF_LIFE_MS = 70;
/** Shakes add up, to this distance. */
export const MAX_SHAKE = 9;
/** A shake finds a new direction this often. */
const JOLT_MS = 24;
/** For each unit of shake: the radians that the picture rolls by at most, and the share that it grows by. */
const [ROLL, SWELL] = [0.004, 0.004];
const FLASH_HALF_LIFE_MS = 80;
/** Hit-stops closer together than this would read as dropped frames. */
const STOP_GAP_MS = 250;

/** Shake, zoom, flashes and bent time. None of them happens while `isCalm` says so. */
export class Camera {
  readonly offset: Point = { x: 0, y: 0 };
  /** A shake's rotation, in radians, and the factor that it scales the picture by. */
  roll = 0;
  swell = 1;
  focus: Point = { x: 0, y: 0 };
  readonly zoom = createSpring(2.2, 1, 1);
  readonly glare = { tint: 0xffffff, alpha: 0 };
  readonly isCalm: () => boolean;
  #nowMs = 0;
  #shake = 0;
  #zoom = { factor: 1, untilMs: 0 };
  #slow = { speed: 1, untilMs: 0 };
  #stopUntilMs = -Infinity;

  constructor(isCalm: () => boolean) {
    this.isCalm = isCalm;
  }

  shake(distance: number): void {
    if (!this.isCalm()) this.#shake = Math.min(MAX_SHAKE, this.#shake + distance);
  }

  flash(tint: number, alpha: number): void {
    if (!this.isCalm()) Object.assign(this.glare, { tint, alpha: alpha * settings.effectStrength.value });
  }

  zoomOn({ x, y }: Point, factor: number, durationMs: number): void {
    if (this.isCalm()) return;
    this.focus = { x, y };
    this.#zoom = { factor, untilMs: this.#nowMs + durationMs };
  }

  zoomOut(): void {
    this.#zoom.untilMs = 0;
  }

  slowMotion(speed: number, durationMs: number): void {
    const untilMs = this.#nowMs + durationMs;
    if (!this.isCalm() && untilMs > this.#slow.untilMs) this.#slow = { speed, untilMs };
  }

  hitStop(durationMs: number): void {
    if (!this.isCalm() && this.#nowMs > this.#stopUntilMs + STOP_GAP_MS)
      this.#stopUntilMs = this.#nowMs + durationMs;
  }

  /** Moves on by real time, and answers how much of it passes on the effects' clock. */
  advance(elapsedMs: number): number {
    const within = (untilMs: number): number => Math.max(0, Math.min(elapsedMs, untilMs - this.#nowMs));
    const stoppedMs = within(this.#stopUntilMs);
    const slowedMs = Math.max(0, within(this.#slow.untilMs) - stoppedMs);
    this.#nowMs += elapsedMs;
    this.#shake *= 0.5 ** (elapsedMs / SHAKE_HALF_LIFE_MS);
    this.glare.alpha *= 0.5 ** (elapsedMs / FLASH_HALF_LIFE_MS);
    const [shake, jolts] = [this.#shake * settings.shake.value, this.#nowMs / JOLT_MS];
    this.offset.x = shake * noise(jolts, 0);
    this.offset.y = shake * noise(jolts, 1);
    this.roll = shake * ROLL * noise(jolts / 2, 2);
    this.swell = 1 + shake * SWELL;
    settle(this.zoom, this.#nowMs < this.#zoom.untilMs ? this.#zoom.factor : 1, elapsedMs);
    return elapsedMs - stoppedMs - slowedMs * (1 - this.#slow.speed);
  }

  reset(): void {
    this.#shake = this.glare.alpha = this.#zoom.untilMs = this.#slow.untilMs = 0;
    this.#stopUntilMs = -Infinity;
    Object.assign(this.zoom, { value: 1, velocity: 0 });
  }
}
