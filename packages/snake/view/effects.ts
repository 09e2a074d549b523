import { easeBackOut, easeCubicIn, easeCubicOut } from 'd3-ease';
import { type Point, reducesMotion, settings } from 'hoofbeat/view';
import { Container, type Sprite } from 'pixi.js';
import { APPLE_WIDTH } from './apple-figure.ts';
import { apple, disc, glow, label } from './art.ts';
import { AMBER, GREY } from './colours.ts';

const BURST_PARTICLES = 14;
/** An apple is eaten as the head sets out for its cell, so the show waits about until it gets there. */
export const BITE_MS = 70;

const thinned = (count: number): number => Math.round(count * settings.effectStrength.value);

/** How bright a flash may be, from 0 to 1. */
export const flashStrength = (): number => (reducesMotion() ? 0 : settings.effectStrength.value);

interface Effect {
  sprite: Sprite;
  ageMs: number;
  lifeMs: number;
  pose(share: number): void;
}

/** Short shows that live on the effects' clock and touch nothing else. */
export class Effects {
  readonly layer = new Container();
  #running: Effect[] = [];

  eat(at: Point, colour: number): void {
    const bitten = apple(colour);
    bitten.position.copyFrom(at);
    this.#add(bitten, BITE_MS + 30, 0, (share) => bitten.setSize(APPLE_WIDTH * (1 - easeCubicIn(share))));
    this.#flash(at);
    this.burst(at, [colour, AMBER, 0xffffff], BITE_MS);
    this.float('+1', at, AMBER, BITE_MS);
  }

  burst(at: Point, colours: number[], delayMs = 0): void {
    const count = thinned(BURST_PARTICLES);
    for (let index = 0; index < count; index++) {
      const particle = Object.assign(disc(), { tint: colours[index % colours.length] });
      const angle = (2 * Math.PI * (index + Math.random())) / count;
      const reach = 1.1 + 1.3 * Math.random();
      this.#add(particle, 420 + 200 * Math.random(), delayMs, (share) => {
        const distance = reach * easeCubicOut(share);
        particle.position.set(at.x + distance * Math.cos(angle), at.y + distance * Math.sin(angle));
        particle.setSize(0.34 * (1 - share ** 2));
      });
    }
  }

  puff(at: Point): void {
    for (let index = 0; index < thinned(7); index++) {
      const cloud = Object.assign(disc(), { tint: GREY });
      const angle = 2 * Math.PI * Math.random();
      this.#add(cloud, 500 + 250 * Math.random(), 0, (share) => {
        const spread = easeCubicOut(share);
        cloud.position.set(
          at.x + 0.7 * spread * Math.cos(angle),
          at.y + 0.7 * spread * Math.sin(angle) - 0.5 * share,
        );
        cloud.setSize(0.5 + 0.5 * spread);
        cloud.alpha = 0.55 * (1 - share);
      });
    }
  }

  float(text: string, at: Point, colour: number, delayMs = 0): void {
    const sprite = Object.assign(label(text), { tint: colour });
    // Near the top edge it starts lower, so that it stays on the board.
    const fromY = Math.max(at.y - 0.4, 1.9);
    this.#add(sprite, 800, delayMs, (share) => {
      sprite.position.set(at.x, fromY - 1.3 * easeCubicOut(share));
      sprite.setSize(1.5 * easeBackOut(Math.min(1, share * 5)));
      sprite.alpha = 1 - easeCubicIn(share);
    });
  }

  update(elapsedMs: number): void {
    for (const effect of this.#running) {
      effect.ageMs += elapsedMs;
      effect.sprite.visible = effect.ageMs >= 0;
      if (effect.ageMs >= effect.lifeMs) effect.sprite.destroy();
      else if (effect.ageMs >= 0) effect.pose(effect.ageMs / effect.lifeMs);
    }
    this.#running = this.#running.filter(({ sprite }) => !sprite.destroyed);
  }

  /** It lights only the cells around the bite, since apples can come several a second. */
  #flash(at: Point): void {
    const strength = flashStrength();
    if (strength === 0) return;
    const light = glow();
    light.position.copyFrom(at);
    this.#add(light, 260, BITE_MS, (share) => {
      light.setSize(5 + 4 * easeCubicOut(share));
      light.alpha = 0.85 * strength * (1 - share) ** 2;
    });
  }

  #add(sprite: Sprite, lifeMs: number, delayMs: number, pose: Effect['pose']): void {
    this.layer.addChild(sprite);
    this.#running.push({ sprite, ageMs: -delayMs, lifeMs, pose });
  }
}
