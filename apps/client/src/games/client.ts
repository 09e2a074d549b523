import type { Bot, BotSeat, Game } from '@hoofbeat/shared/engine/game.ts';
import type { BaseCue, BaseState } from '@hoofbeat/shared/engine/rules.ts';
import type { ComponentChildren } from 'preact';
import type { Feed } from '../board/feed.ts';
import type { Frame, Input } from '../board/source.ts';
import type { Size, Surface } from '../stage/surface.ts';

/** What each key does, by its physical position (`KeyboardEvent.code`). */
export type Keys = Record<string, () => void>;

/** Draws one run on a surface. */
export interface View<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  /** Reacts to the frame's cues and places everything for its scene and time. The board then renders. */
  draw(frame: Frame<Scene, Cue>): void;
  /** Drops every effect and all smoothing. Comes before drawing a frame that jumped. */
  reset(): void;
  /**
   * Called while the run can be played, and `signal` aborts when it cannot (paused, ended, left).
   * The board keeps the returned keys from scrolling the page, and drops repeats, shortcuts and typing.
   */
  listen?(input: Input<Commit>, signal: AbortSignal): Keys;
  /** Frees what is not under `surface.root`, whose children the board destroys itself. */
  destroy?(): void;
}

export interface PartProps<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  feed: Feed<Commit, Scene, Cue>;
}

/**
 * The default export of `games/<game>/index.ts`. Its texts are `locales/<language>.json` beside it, in
 * the namespace `<game>`. The site reads these keys: `title`, `tagline`, `ready`, `modes.<mode>.name`,
 * `modes.<mode>.about`, `endings.<ending>`, `options.<option>.name` and `options.<option>.values.<value>`.
 */
export interface GameClient<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  game: Game<BaseState, Commit, Scene, Cue>;
  /** The board in the view's own units. It is scaled to fit the page. */
  size: Size;
  createView(
    surface: Surface,
    feed: Feed<Commit, Scene, Cue>,
  ): View<Commit, Scene, Cue> | Promise<View<Commit, Scene, Cue>>;
  /** How long the result panel waits for the last scene's show. */
  resultDelayMs(scene: Scene): number;
  /** The view calls `feed.sound` when it shows a cue. Otherwise each cue sounds as it comes. */
  timesItsSounds?: true;
  /** The levels of a mode that is played against bots. Their names are the texts `levels.<level>`. */
  botLevels?: readonly string[];
  /** After a run, any key starts the next. */
  restartsOnAnyKey?: true;
  /** How the game plays itself on the home page. */
  demo: {
    mode: string;
    /** How much of each run is skipped, to start where it is lively. */
    headStartMs?: number;
    createBot(seat: Omit<BotSeat, 'level'>): Bot<Commit, Scene> | Promise<Bot<Commit, Scene>>;
  };

  /** A strip above the board, 56 px high. */
  Hud(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** Lies over the board, placed by its own styles. During play it must cover no square. */
  Overlay?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** Hints and warnings during play, as paragraphs. They stand beside the board, or under it on a phone. */
  Notices?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** A strip under the board, 72 px high. */
  Below?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** A column beside the board, or under it on a phone. */
  Side?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** Shown on the veil of a paused run. */
  Paused?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** The twist and the controls, in a few sentences beside the board. */
  Help(props: { mode: string }): ComponentChildren;
  /** An outcome's badges, on a leaderboard row and the result panel. */
  Badges?(props: { badges: string[] }): ComponentChildren;
}
