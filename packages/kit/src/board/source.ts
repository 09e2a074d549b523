import type { BaseCue, Header, Refusal, Score, Track } from 'hoofbeat/rules';
import type { ComponentChildren } from 'preact';
import type { Surface } from '../surface/surface.ts';
import type { Feed } from './feed.ts';

/** What a board shows on one animation frame. */
export interface Frame<Scene = unknown, Cue = BaseCue> {
  /** It may share data with the rules' state: read it now, and copy what must be kept. */
  scene: Scene;
  /** Game time. It stands still while the rules wait, and after the end. */
  timeMs: number;
  /** The effects' clock: time since the last frame at playback speed, also while game time stands still. */
  elapsedMs: number;
  /** A replay's playback speed, which is 0 while it is paused. */
  speed?: number;
  /** What happened since the last frame. Each cue comes once. */
  cues: Cue[];
  /** The scene does not follow from the last one, as after a seek. Such a frame has no cues. */
  jumped: boolean;
  /** Why the run does not move on, while nobody at this screen can play it. */
  stop?: 'paused' | 'ended';
  /** Set by the feed on a stopped run's frame that would look as the last did. It need not be drawn. */
  still?: boolean;
  /** The latest recorded aim sample, where the source has a trail. */
  aim?: number;
}

/** How the person at this screen acts on a run. */
export interface Input<Commit = unknown> {
  /** A predicted commit shows on the next frame. The answer is why it was refused, if it was. */
  commit(commit: Commit): Promise<Refusal | undefined>;
  /** What the game's host thinks was meant by a commit that its check refused. */
  suggest?(commit: Commit): Promise<string[]>;
  sample(track: Track, value: number): void;
}

/** A recorded run that keeps pace with the one being played. */
export interface Ghost {
  /** Gives the way to draw it over each frame. */
  show(surface: Surface): Promise<(frame: Frame) => void>;
  /** The two scores, in the board's footer. */
  Gap(props: { feed: Feed }): ComponentChildren;
}

/** Where a board gets its run from: a room, a replay, or the rules running in this browser alone. */
export interface Source<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  header: Header;
  /** The seat shown as "you". A spectator has none. */
  seat: number | null;
  /** The seats' names, where they are known. */
  names?: (string | null)[];
  /** The player's best score in this mode before this run, once it is known. With none it is 0, unless the lowest wins. */
  best?: number;
  ghost?: Ghost;
  /** Only a source that can be played has this. */
  input?: Input<Commit>;
  /** Each seat's, as of the last frame. */
  scores(): Score[];
  /** Tells when something from afar may have set a stopped run going, until the returned function is called. */
  onNews?(listener: () => void): () => void;
  /** Moves on by the real time since the last call. */
  next(elapsedMs: number): Frame<Scene, Cue>;
}
