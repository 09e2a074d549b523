import { settings } from './settings.ts';

let preference: MediaQueryList | undefined;

/** Whether to leave out shake, flashes, slow motion and waves: the system asks for it, or effects are set to 0. */
export function reducesMotion(): boolean {
  preference ??= matchMedia('(prefers-reduced-motion: reduce)');
  return preference.matches || settings.effectStrength.value === 0;
}
