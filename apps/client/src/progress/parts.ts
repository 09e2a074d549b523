import parts from 'virtual:arcade/progress';
import type { ProgressParts } from '@hoofbeat/kit/board/progress-parts.ts';
import { loadTexts } from '../i18n/texts.ts';

export async function loadProgressParts(game: string): Promise<ProgressParts> {
  const [own] = await Promise.all([parts.get(game)?.(), ...['progress', `${game}-progress`].map(loadTexts)]);
  return own?.default ?? {};
}
