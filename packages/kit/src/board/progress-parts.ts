import type { Header, Progress, Result } from 'hoofbeat/rules';
import type { ComponentChildren } from 'preact';

/** The default export of a game's `progress.ts`, which loads with its texts only when one of these is shown. */
export interface ProgressParts<Scene = unknown> {
  /** What the chooser shows of a value beside its name, such as a picture and what it changes. */
  Choice?(props: { option: string; value: string; progress: Progress }): ComponentChildren;
  /** The game's own part of the result panel, from the run's last scene. A spectator's `seat` is the first. */
  Result?(props: { scene: Scene; result: Result; header: Header; seat: number }): ComponentChildren;
  /** What a player has found and achieved, on their page. */
  Collection?(props: { progress: Progress }): ComponentChildren;
}
