import type { Scene } from '../rules/scene.ts';
import { dropsAreChoices } from '../rules/terms.ts';

/**
 * What `adapters/1.ts` adds to a scene of the first rules. In such a run veterans are iron tanks, no row pays more,
 * drops come singly, and the stage card sells one item and buys none.
 */
export interface FirstVersion {
  /** The items' texts as they were then, by language and item. */
  cards: Record<string, Record<string, string>>;
}

export const firstVersionOf = (scene: Scene & { firstVersion?: FirstVersion }): FirstVersion | undefined =>
  scene.firstVersion;

export const isTodaysCampaign = (scene: Scene): boolean => scene.campaign !== null && !firstVersionOf(scene);

export const offersChoices = (scene: Scene): boolean => dropsAreChoices(scene) && !firstVersionOf(scene);
