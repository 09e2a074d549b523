import type { Painter } from './painter.ts';
import type { Placement } from './placement.ts';

/** A sprite by its name, or a label by its text. */
export type Stamp = Placement & { name: string };

/** What a drawing paints, without a renderer. Shadows are left out. */
export function stampsOf<Name extends string>(draw: (painter: Painter<Name>) => void): Stamp[] {
  const stamps: Stamp[] = [];
  const stamp = (name: string, placement: Placement): number => stamps.push({ ...placement, name });
  draw({ sprite: stamp, label: stamp, shadow() {} } as unknown as Painter<Name>);
  return stamps;
}
