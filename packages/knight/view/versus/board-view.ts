import type { View, ViewDefinition } from 'hoofbeat/view';
import type { Commit } from '../../rules/commit.ts';
import type { Cue } from '../../rules/cues.ts';
import type { Scene } from '../../rules/scene.ts';
import type { GameCue, GameScene } from '../../rules/versus/scene.ts';
import type { KnightSurface } from '../view.ts';
import { boardFeed, boardFrame, type GameFeed } from './board-feed.ts';
import { Removals } from './removals.ts';

/** How a lone run is shown. */
export type BoardDefinition = Omit<ViewDefinition<Commit, Scene, Cue, KnightSurface>, 'game'>;
export type GameView = View<Commit, GameScene, GameCue>;

/** Draws one seat's board of a match with the view of a lone run. */
export async function createBoardView(
  createView: BoardDefinition['createView'],
  surface: KnightSurface,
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
