import { t } from '../texts/texts.ts';
import type { Source } from './source.ts';

/** Adds the seat's number to a name that several seats have. */
export const tellApart = (names: string[]): string[] =>
  names.map((name, seat) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${seat + 1}`));

export function verdictOf(places: number[], seat: number): 'won' | 'lost' | 'drawn' {
  if (places[seat] !== 1) return 'lost';
  return places.filter((place) => place === 1).length === 1 ? 'won' : 'drawn';
}

export function seatName(source: Pick<Source, 'seat' | 'names'>, seat: number): string {
  return seat === source.seat
    ? t('seat.you')
    : (source.names?.[seat] ?? t('seat.numbered', { number: seat + 1 }));
}
