import { t } from '../i18n/texts.ts';
import type { Source } from './source.ts';

export function seatName(source: Pick<Source, 'seat' | 'names'>, seat: number): string {
  return seat === source.seat
    ? t('seat.you')
    : (source.names?.[seat] ?? t('seat.numbered', { number: seat + 1 }));
}
