import type { BaseCue, BaseState, Game } from 'hoofbeat/rules';
import type { ComponentChildren } from 'preact';
import type { Actions, Handlers } from '../input/actions.ts';
import type { Hints } from '../input/hints.ts';
import type { Size, Surface, SurfaceKind } from '../surface/surface.ts';
import type { Feed } from './feed.ts';
import type { Frame, Input } from './source.ts';

/** Draws one run on a surface. */
export interface View<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  /** Reacts to the frame's cues and places everything for its scene and time. The board then renders. */
  draw(frame: Frame<Scene, Cue>): void;
  /** Drops every effect and all smoothing. Comes before drawing a frame that jumped. */
  reset?(): void;
  /**
   * Called while the run can be played, and `signal` aborts when it cannot (paused, ended, left).
   * The board calls the returned handlers. It keeps their keys from scrolling the page, and drops repeats, shortcuts and typing.
   */
  listen?(input: Input<Commit>, signal: AbortSignal): Handlers;
  /** Frees what the surface does not hold. */
  destroy?(): void;
}

export interface PartProps<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  feed: Feed<Commit, Scene, Cue>;
}

/** The default export of a game's `view.ts`. */
export interface ViewDefinition<
  Commit = unknown,
  Scene = unknown,
  Cue = BaseCue,
  Kind extends Surface = Surface,
> {
  game: Game<BaseState, Commit, Scene, Cue>;
  /** The board in the view's own units. It is scaled to fit the page. */
  size: Size;
  surface: SurfaceKind<Kind>;
  createView(
    surface: Kind,
    feed: Feed<Commit, Scene, Cue>,
  ): View<Commit, Scene, Cue> | Promise<View<Commit, Scene, Cue>>;
  /** What the player can do, by name. These can be given other keys, and played with a gamepad. */
  actions?: Actions;
  /** How long the result panel waits for the last scene's show. By default 500 ms. */
  resultDelayMs?(scene: Scene): number;
  /** The view calls `feed.sound` when it shows a cue. Otherwise each cue sounds as it comes. */
  timesItsSounds?: true;
  /** After a run, any key starts the next. */
  restartsOnAnyKey?: true;
  /** How the game plays itself on the home page. Without a bot, the page shows how a run begins. */
  demo?: {
    /** By default the first. */
    mode?: string;
    level?: string;
    /** How much of each run is skipped, to start where it is lively. */
    headStartMs?: number;
    /** Takes the place of the game's own. */
    createBot?: Game<BaseState, Commit, Scene, Cue>['createBot'];
  };

  /** A strip above the board, 56 px high. By default it shows the scores. */
  Hud?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** Lies over the board, placed by its own styles. During play it must cover no square. */
  Overlay?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** Hints and warnings during play, as paragraphs. They stand beside the board, or under it on a phone. */
  Notices?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** A strip under the board, 72 px high. */
  Below?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /**
   * With several seats, where each has a board of its own: the others'. A column beside the board, or a low strip on a small screen.
   * With `all` it gives every seat's, which stand side by side in a preview.
   */
  Rivals?(props: PartProps<Commit, Scene, Cue> & { all?: boolean }): ComponentChildren;
  /** A column beside the board, or under it on a phone. */
  Side?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** Shown on the veil of a paused run. */
  Paused?(props: PartProps<Commit, Scene, Cue>): ComponentChildren;
  /** The twist and the controls, in a few sentences beside the board. By default the text `help`. */
  Help?(props: { mode: string; hints: Hints }): ComponentChildren;
  /** An outcome's badges, on a leaderboard row and the result panel. */
  Badges?(props: { badges: string[] }): ComponentChildren;
}

/** Infers a view's types from its game and its surface. */
export const defineView = <Commit, Scene, Cue, Kind extends Surface>(
  view: ViewDefinition<Commit, Scene, Cue, Kind>,
): ViewDefinition<Commit, Scene, Cue, Kind> => view;
