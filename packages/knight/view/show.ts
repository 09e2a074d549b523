import type { Point, Pose } from 'hoofbeat/view';
import type { Cue, Seen } from '../rules/cues.ts';
import type { ItemId } from '../rules/item-ids.ts';
import type { SceneItem, Summon } from '../rules/scene.ts';
import type { Cause } from './kills.ts';
import type { PieceSprite } from './piece-sprites.ts';
import type { Drawing, Visuals } from './visuals.ts';

/** One firing of an item, in ground points. A cue with no source comes from the knight. */
export interface Firing {
  item: ItemId;
  from: Point;
  /** Where it acts: its targets, or else its source or the knight. */
  targets: Point[];
  /** How many other firings share the place. */
  rank: number;
}

/** One part of a show. The next part, or what the item did, follows `leadMs` later. */
export interface Act {
  leadMs: number;
  play(visuals: Visuals, firing: Firing): void;
}

/** How an item looks at work. */
export interface Show {
  fired: Act[];
  /** For a show that travels: how much later than its lead it gets to each target. */
  reachMs?(target: Point, from: Point): number;
  /** For a scene that keeps to the real clock: how long each thing that the item did waits for its turn. */
  turnMs?(cue: Cue, knight: Point): number;
  /** The burst in which its victims die. */
  kills?: Cause;
  /** Its wind-up. */
  primed?: Act[];
  /** How a piece leaves when this item takes it, in place of the usual way. */
  takes?(visuals: Visuals, piece: Seen, at: Point): void;
  /** How a piece comes when this item makes it. */
  brings?(visuals: Visuals, sprite: PieceSprite, at: Point): void;
  /** Draws its presence on the board. `at` eases toward the summon's square. */
  summon?(drawing: Drawing, at: Point, summon: Summon): void;
  /** Draws on every frame while it is owned. `trailing` follows the knight on a spring. */
  aura?(drawing: Drawing, item: SceneItem, knight: Pose, trailing: Point): void;
}

export const leadOf = (acts: Act[]): number => acts.reduce((sum, act) => sum + act.leadMs, 0);

export function playActs(visuals: Visuals, acts: Act[], firing: Firing): void {
  let startMs = 0;
  for (const act of acts) {
    visuals.fx.after(startMs, () => act.play(visuals, firing));
    startMs += act.leadMs;
  }
}
