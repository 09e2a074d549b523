import { t } from 'hoofbeat/view';

export const text = (key: string, values = {}): string => t(`knight-progress:${key}`, values);
