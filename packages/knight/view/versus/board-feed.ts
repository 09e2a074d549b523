import type { Feed, Frame } from 'hoofbeat/view';
import type { Commit } from '../../rules/commit.ts';
import type { Cue } from '../../rules/cues.ts';
import type { Scene } from '../../rules/scene.ts';
import { boardOf, cuesOf, type GameCue, type GameScene } from '../../rules/versus/scene.ts';
import type { KnightFeed } from '../view.ts';

export type GameFeed = Feed<Commit, GameScene, GameCue>;
export type GameFrame = Frame<GameScene, GameCue>;

/** The seat of the large board. A spectator follows the first. */
export const mainSeatOf = ({ source }: GameFeed): number => source.seat ?? 0;

export const boardFrame = (frame: GameFrame, seat: number): Frame<Scene, Cue> => ({
  ...frame,
  scene: boardOf(frame.scene, seat),
  cues: cuesOf(frame.cues, seat),
});

/** One board of a match, as the feed of a lone run. Only the large one is heard. */
export const boardFeed = (feed: GameFeed, seat: number): KnightFeed => ({
  source: feed.source,
  get frame() {
    return boardFrame(feed.frame, seat);
  },
  onFrame: (listener) => feed.onFrame((frame) => listener(boardFrame(frame, seat))),
  sound(cue) {
    if (seat === mainSeatOf(feed)) feed.sound(cue);
  },
});
