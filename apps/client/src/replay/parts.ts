import parts from 'virtual:arcade/replay';
import type { ReplayParts } from '@hoofbeat/kit/board/replay-parts.ts';
import { loadTexts } from '../i18n/texts.ts';

export async function loadParts(game: string): Promise<ReplayParts> {
  const [own] = await Promise.all([parts.get(game)?.(), loadTexts('replay')]);
  return own?.default ?? { marksOf: () => [] };
}
