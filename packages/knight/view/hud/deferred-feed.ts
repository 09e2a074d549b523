import type { Frame } from 'hoofbeat/view';
import type { Cue } from '../../rules/cues.ts';
import type { Scene } from '../../rules/scene.ts';
import type { KnightFeed } from '../view.ts';

/** A frame with this many cues keeps the rules and the board busy enough. */
const BUSY_CUES = 4;

/** The same feed, but that a busy frame is told with the next one. No eye can tell, and the work is shared between the two. */
export function deferredFeed(feed: KnightFeed): KnightFeed {
  function onFrame(listener: (frame: Frame<Scene, Cue>) => void): () => void {
    let held: Cue[] = [];
    return feed.onFrame((frame) => {
      const earlier = held;
      held = earlier.length === 0 && frame.cues.length >= BUSY_CUES ? frame.cues : [];
      if (held.length > 0) return;
      listener(
        earlier.length === 0 || frame.jumped ? frame : { ...frame, cues: [...earlier, ...frame.cues] },
      );
    });
  }
  return Object.create(feed, { onFrame: { value: onFrame } });
}
