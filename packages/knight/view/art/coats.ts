export interface Coat {
  light: string;
  main: string;
  shade: string;
}

/** These differ in lightness as well as in hue, which keeps them apart under colour blindness. */
export const COATS = {
  pawn: { light: '#ff9aa5', main: '#d6283a', shade: '#9c1226' },
  runner: { light: '#ffe2ad', main: '#fc9814', shade: '#cf620a' },
  bishop: { light: '#d9bdff', main: '#842ef2', shade: '#5a1bb0' },
  'shield-bearer': { light: '#d5fdec', main: '#52eca8', shade: '#149c6c' },
  splitter: { light: '#fff', main: '#f9bce6', shade: '#d661ab' },
  boss: { light: '#9a8fb0', main: '#4f4563', shade: '#332b41' },
  ally: { light: '#d5eeff', main: '#3b96e6', shade: '#2473b8' },
} satisfies Record<string, Coat>;
