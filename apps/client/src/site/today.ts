import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { get } from './api.ts';

export const fetchToday = (): Promise<Today> => get<Today>('me/today');
