import type { PixiSurface } from 'hoofbeat/pixi';
import type { View } from 'hoofbeat/view';
import type { Commit } from '../../rules/commit.ts';
import type { Cue } from '../../rules/cues.ts';
import type { Scene } from '../../rules/scene.ts';
import type { GameCue, GameScene } from '../../rules/versus/scene.ts';
import { type BoardFeed, boardFeed, boardFrame, type GameFeed } from './board-feed.ts';
import { Removals } from './removals.ts';

type BoardView = View<Commit, Scene, Cue>;
export type CreateView = (surface: PixiSurface, feed: BoardFeed) => BoardView | Promise<BoardView>;
export type GameView = View<Commit, GameScene, GameCue>;

/** Draws one seat's board of a match with the view of a lone run. */
export async function createBoardView(
  createView: CreateView,
  surface: PixiSurface,
  feed: GameFeed,
  seat: number,
): Promise<GameView> {
  const board = boardFeed(feed, seat);
  const view = await createView(surface, board);
  const removals = new Removals();
  return {
    draw(whole) {
      const frame = boardFrame(whole, seat);
      const { cues, isUndone } = removals.check(frame);
      // Shards and captions of a false capture go at once, and so does what was still to show of it.
      if (isUndone) view.reset?.();
      view.draw({ ...frame, cues });
      // These belong to neither board, so no view shows them.
      for (const cue of whole.cues) if (cue.kind === 'sent') board.sound(cue);
    },
    reset: view.reset?.bind(view),
    listen: view.listen?.bind(view),
    destroy: view.destroy?.bind(view),
  };
}
