export interface Spring {
  value: number;
  /** Per second. */
  velocity: number;
  /** How often it would swing in a second with no damping. */
  hz: number;
  /** From 0, which swings for ever, to 1, which never overshoots. */
  damping: number;
}

export function createSpring(hz: number, damping: number, value = 0): Spring {
  return { value, velocity: 0, hz, damping };
}

/** Follows the oscillator's exact solution, so that no stiffness or frame rate makes it blow up. */
export function settle(spring: Spring, target: number, elapsedMs: number): number {
  const seconds = elapsedMs / 1000;
  const natural = 2 * Math.PI * spring.hz;
  const decay = natural * spring.damping;
  const swing = natural * Math.sqrt(1 - spring.damping ** 2);
  const envelope = Math.exp(-decay * seconds);
  const cosine = Math.cos(swing * seconds);
  const sine = swing === 0 ? seconds : Math.sin(swing * seconds) / swing;
  const { velocity } = spring;
  const offset = spring.value - target;
  spring.value = target + envelope * (offset * cosine + (velocity + decay * offset) * sine);
  spring.velocity = envelope * (velocity * cosine - (decay * velocity + natural ** 2 * offset) * sine);
  return spring.value;
}
