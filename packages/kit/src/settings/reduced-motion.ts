import { settings } from './settings.ts';

let preference: MediaQueryList | undefined;

export function systemReducesMotion(): boolean {
  preference ??= matchMedia('(prefers-reduced-motion: reduce)');
  return preference.matches;
}

/** Whether to leave out shake, flashes, slow motion and waves: the system asks for it, or effects are set to 0. */
export const reducesMotion = (): boolean => systemReducesMotion() || settings.effectStrength.value === 0;
