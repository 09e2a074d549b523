import { type Feed, useFrames } from '@hoofbeat/kit/board/feed.ts';
import { openSounds, type Sounds } from '@hoofbeat/kit/sound/sounds.ts';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { loadBank } from '../games/banks.ts';

/** Makes a board heard for as long as the component lives: each cue as it comes, unless its view times them. */
export function useSounds(feed: Feed, viewTimesThem = false): Sounds {
  const { header, seat } = feed.source;
  const sounds = useMemo(() => openSounds(loadBank(header.game)), [header.game]);
  useLayoutEffect(() => sounds.close, [sounds]);
  useFrames(feed, ({ cues, jumped }) => {
    if (jumped) sounds.hush();
    if (!viewTimesThem) for (const cue of cues) sounds.play(cue, seat);
  });
  return sounds;
}
