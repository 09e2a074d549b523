const preference = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether to leave out shake, flashes, slow motion and waves. */
export const reducesMotion = (): boolean => preference.matches;
