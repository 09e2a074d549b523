import type { BaseCue } from '@hoofbeat/shared/engine/rules.ts';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Feed } from '../board/feed.ts';
import { createCueQueue } from './cue-queue.ts';
import { openSounds, type Sounds } from './sounds.ts';

/** Makes a board heard for as long as the component lives. The page may play cues of its own on the result. */
export function useSounds(feed: Feed): Sounds {
  const { game } = feed.source.header;
  const sounds = useMemo(() => openSounds(game), [game]);
  useLayoutEffect(() => sounds.close, [sounds]);
  useLayoutEffect(() => {
    const dueOn = createCueQueue<BaseCue>();
    return feed.onFrame((frame) => {
      if (frame.jumped) sounds.hush();
      for (const cue of dueOn(frame)) sounds.play(cue, feed.source.seat);
    });
  }, [feed, sounds]);
  return sounds;
}
