import { createFeed } from '@hoofbeat/kit/board/feed.ts';
import type { Mark } from '@hoofbeat/kit/board/replay-parts.ts';
import { type ShownView, showView } from '@hoofbeat/kit/board/show-view.ts';
import { settings } from '@hoofbeat/kit/settings/settings.ts';
import { recordSoundtrack } from '@hoofbeat/kit/sound/soundtrack.ts';
import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
} from 'mediabunny';
import { loadBank } from '../games/banks.ts';
import { loadMusic } from '../games/music.ts';
import { Problem } from '../site/problem.ts';
import { createClipFrame } from './clip-frame.ts';
import type { Range } from './clip-range.ts';
import { createPlayback } from './playback.ts';
import { fileNameOf, type Recording } from './recording.ts';

const FRAME_RATE = 30;
const FRAME_MS = 1000 / FRAME_RATE;

const quality = new Quality('high');

export interface Clip {
  file: File;
  isSilent: boolean;
}

interface ClipOptions {
  range: Range;
  marks: Mark[];
  /** The viewer's own, so that the clip shows what they watch. */
  seat: number | null;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** WebKitGTK 2.50 kills the page in `AudioData.copyTo`, which Mediabunny calls to time the sound's encoder. */
const isWebKitGtk = navigator.vendor.startsWith('Apple') && navigator.userAgent.includes('Linux');

/** Some browsers encode video and no sound. */
export const findAudioCodec = async (): Promise<AudioCodec | null> =>
  isWebKitGtk ? null : getFirstEncodableAudioCodec(['aac', 'opus'], { quality });

/** Draws a range frame by frame on a board of its own, so that a slow machine makes as smooth a clip as a fast one. */
export async function filmClip(
  recording: Recording,
  { range, marks, seat, signal, onProgress }: ClipOptions,
): Promise<Clip> {
  const { client, replay } = recording;
  const frame = createClipFrame(recording, marks);
  const { width, height } = frame.canvas;
  // The list begins with what most players and sites take.
  const videoCodec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1'], { width, height, quality });
  const audioCodec = await findAudioCodec();
  if (!videoCodec) throw new Problem(isSecureContext ? 'no-encoder' : 'clip-needs-https');

  const output = new Output({
    format: new Mp4OutputFormat({ fastStart: 'in-memory' }),
    target: new BufferTarget(),
  });
  const video = new CanvasSource(frame.canvas, { codec: videoCodec, quality });
  const audio = audioCodec && new AudioBufferSource({ codec: audioCodec, quality });
  output.addVideoTrack(video, { frameRate: FRAME_RATE });
  if (audio) output.addAudioTrack(audio);

  const playback = Object.assign(createPlayback(client.game.rules, replay), { seat });
  playback.seek(range.toMs);
  const { scene } = playback.next(0);
  const lastShowMs = range.toMs === playback.durationMs ? client.resultDelayMs(scene) : 0;
  const frames = Math.max(1, Math.round((range.toMs - range.fromMs + lastShowMs) / FRAME_MS));
  playback.seek(range.fromMs);
  const feed = createFeed(playback);
  const soundtrack =
    audio &&
    recordSoundtrack({
      bank: (await loadBank(client.game.name)).value,
      // A clip is as loud for everyone, but whoever has switched the music off does not want it here either.
      music: settings.musicVolume.value > 0 ? await loadMusic(client.game.name) : undefined,
      source: playback,
      lengthMs: frames * FRAME_MS,
    });
  let clipMs = 0;
  feed.sound = (cue) => soundtrack?.hear(cue, clipMs);

  const host = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'clip-board' }),
  );
  host.dataset.game = client.game.name;
  host.style.width = `${frame.boardWidthPx / devicePixelRatio}px`;
  let board: ShownView | undefined;
  let isSilent = true;
  try {
    board = await showView(host, client, feed, feed.source.ghost);
    await output.start();
    for (let index = 0; index < frames; index++) {
      signal.throwIfAborted();
      clipMs = index * FRAME_MS;
      feed.pull(index === 0 ? 0 : FRAME_MS);
      if (!client.timesItsSounds) feed.frame.cues.forEach(feed.sound);
      soundtrack?.follow(feed.frame, clipMs);
      frame.paint(board.element as HTMLCanvasElement, feed.frame.timeMs, playback.scores());
      await video.add(index / FRAME_RATE, 1 / FRAME_RATE);
      onProgress(index / frames);
    }
    if (audio && soundtrack) {
      const mix = await soundtrack.render();
      isSilent = mix.getChannelData(0).every((sample) => sample === 0);
      await audio.add(mix);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  } finally {
    board?.close();
    host.remove();
  }
  const name = fileNameOf(recording, `-${Math.floor(range.fromMs / 1000)}s.mp4`);
  return { file: new File([output.target.buffer as ArrayBuffer], name, { type: 'video/mp4' }), isSilent };
}
