import { type Feed, useFrames } from '@hoofbeat/kit/board/feed.ts';
import { openSounds, type Sounds } from '@hoofbeat/kit/sound/sounds.ts';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { loadBank } from '../games/banks.ts';
import { hasMusic, loadMusic } from '../games/music.ts';

/** Makes a board heard for as long as the component lives: each cue as it comes, unless its view times them. */
export function useSounds(feed: Feed, viewTimesThem = false): Sounds {
  const { header, seat } = feed.source;
  const sounds = useMemo(() => openSounds(loadBank(header.game)), [header.game]);
  useLayoutEffect(() => sounds.close, [sounds]);
  useFrames(feed, ({ cues, jumped, still }) => {
    if (!still) sounds.keepAwake();
    if (jumped) sounds.hush();
    if (!viewTimesThem) for (const cue of cues) sounds.play(cue, seat);
  });
  return sounds;
}

/** Plays the game's music along with a board. None of it is fetched until it is wanted. */
export function useMusic(feed: Feed, isWanted: boolean): void {
  useLayoutEffect(() => {
    const { game } = feed.source.header;
    if (!isWanted || !hasMusic(game)) return;
    const playing = new AbortController();
    Promise.all([import('@hoofbeat/kit/sound/music/music-player.ts'), loadMusic(game)])
      .then(([{ playMusic }, music]) => music && playMusic(music, feed, playing.signal))
      .catch((error) => console.warn(`The game plays without music: ${error}`));
    return () => playing.abort();
  }, [feed, isWanted]);
}
