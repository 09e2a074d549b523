import type { Feed } from '../../board/feed.ts';
import { settings } from '../../settings/settings.ts';
import { context, keepAwake, mixer } from '../speaker.ts';
import { instruments } from './instruments.ts';
import { melody } from './melody.ts';
import type { Music } from './music.ts';
import { Sampler } from './sampler.ts';
import { type Booking, Sequencer } from './sequencer.ts';

const sampler = new Sampler(mixer.music);

const isHeard = (): boolean =>
  context.state === 'running' &&
  !document.hidden &&
  !settings.muted.value &&
  settings.volume.value * settings.musicVolume.value > 0;

/** Plays a game's music along with a board, until `signal` aborts. A fault in it ends only the music. */
export function playMusic(music: Music, feed: Feed, signal: AbortSignal): void {
  if (signal.aborted) return;
  const sequencer = new Sequencer(music, feed.source, {
    play: (booking, nowSeconds) => void sampler.play(booking, nowSeconds).catch(fail),
    stop: (nowSeconds) => sampler.stop(nowSeconds),
  });
  const stop = (): void => sequencer.stop(context.currentTime);
  const stopFollowing = feed.onFrame((frame) => {
    try {
      sequencer.follow(isHeard() ? frame : { ...frame, speed: 0 }, context.currentTime);
    } catch (error) {
      fail(error);
    }
  });
  // A hidden page has no frames.
  document.addEventListener('visibilitychange', stop, { signal });
  signal.addEventListener('abort', close);

  function close(): void {
    stopFollowing();
    stop();
  }

  function fail(error: unknown): void {
    close();
    console.error('The music has stopped:', error);
  }
}

const SAMPLE_SECONDS = 1.4;

/** A bar that is as loud as a game's music, for setting its volume. */
export function playSample(): void {
  keepAwake();
  const nowSeconds = context.currentTime;
  sampler.stop(nowSeconds);
  for (const note of [
    ...melody('A4 - B4 C5 - E5')(0, instruments.flute),
    ...melody('A2+A3 (C4) (E4) A4 (E4) (C4)')(0, instruments.lute),
  ]) {
    const booking: Booking = {
      note,
      startSeconds: nowSeconds + note.at * SAMPLE_SECONDS,
      heldSeconds: note.beats * SAMPLE_SECONDS,
    };
    sampler.play(booking, nowSeconds);
  }
}
