let preference: MediaQueryList | undefined;

/** Whether to leave out shake, flashes, slow motion and waves. */
export function reducesMotion(): boolean {
  preference ??= matchMedia('(prefers-reduced-motion: reduce)');
  return preference.matches;
}
