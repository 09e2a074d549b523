import { Depth } from 'hoofbeat/pixi';
import type { Ending, Scene } from '../rules/scene.ts';
import { ripple } from './flourishes.ts';
import { BROWN, PINK, RED, WHITE } from './palette.ts';
import type { Visuals } from './visuals.ts';

const SPEED = 0.08;
const SLOW_MS = 1100;
/** The burst gets this far at full speed, so that there is something to see in the slow motion. */
const BURST_MS = 50;

/** A run that goes on after its victory is still one when he falls. */
export const isDeath = (ending: Ending, { lives }: Scene): boolean =>
  ending === 'victory' ? lives === 0 : ending !== 'resigned';

/** The knight breaks apart, and all effects crawl while the picture closes in on him. */
export function die({ fx, hero, clock }: Visuals, slowMs = SLOW_MS, zoomMs = SLOW_MS + 300): void {
  const at = hero.spot;
  hero.fall();
  fx.makeRoom();
  fx.play(
    { sprite: 'disc', ...at, size: 30, tall: 0.75, alpha: 0.45, depth: Depth.shadow - 0.5 },
    { ms: 600, size: 130, alpha: 0 },
  );
  ripple(fx, at, RED, 150);
  fx.shatter(at, { count: 1, sprite: hero.sprite, size: 27, force: 0.9 });
  fx.shatter(at, { count: 18, tints: [WHITE, BROWN], size: 6, force: 3, radius: 10, wild: true });
  fx.shatter(at, { count: 10, sprite: 'heart', size: 8, force: 2.4, radius: 14, tints: [WHITE, PINK] });
  fx.camera.shake(7);
  fx.camera.zoomOn(at, 1.3, zoomMs);
  clock.after(BURST_MS, () => fx.camera.slowMotion(SPEED, slowMs));
}
