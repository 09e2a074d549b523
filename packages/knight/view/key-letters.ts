import { keyName } from 'hoofbeat/view';

/** The one sign that stands for a key on a square, such as 7 for Num 7. It is empty if the board's font has none. */
export function letterOf(code: string): string {
  const sign = keyName(code).replace('Num ', '').normalize('NFD').replace(/\p{M}/gu, '');
  return /^[A-Z\d+,.;'/=[\]-]$/.test(sign) ? sign : '';
}
