import type { Target } from 'hoofbeat/host';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const seconds = (ms: number): string => `${Math.round(ms / 1000)} s`;
export const shareOf = <Each>(all: Each[], holds: (each: Each, index: number) => boolean): number =>
  all.filter(holds).length / Math.max(1, all.length);

export function target(name: string, wanted: string, measured: string | string[], met: boolean): Target {
  return { name, wanted, measured: [measured].flat().join(', '), met };
}
