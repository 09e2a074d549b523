import type { Progress } from '@hoofbeat/shared/engine/progress.ts';
import { get } from './api.ts';

export const fetchProgress = (game: string): Promise<Progress> => get(`me/progress/${game}`);
