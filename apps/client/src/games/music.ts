import parts from 'virtual:arcade/music';
import type { Music } from '@hoofbeat/kit/sound/music/music.ts';

export const hasMusic = (game: string): boolean => parts.has(game);

export const loadMusic = async (game: string): Promise<Music | undefined> =>
  (await parts.get(game)?.())?.default;
