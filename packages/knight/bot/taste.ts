import { ITEMS } from '../items/catalog.ts';
import type { ItemId } from '../rules/item-ids.ts';
import type { Scene } from '../rules/scene.ts';
import { GRADES } from './grades.ts';

/** What an item is worth to a bot now, from 0 to about 10, whether or not it owns it. */
export type Taste = (scene: Scene, id: ItemId) => number;

/** The partners with which an item that changes others is worth its grade. */
const USUAL_PARTNERS = 2;

export const goodTaste: Taste = ({ items, lives, maxLives }, id) => {
  const owned = items.find((item) => item.id === id);
  if (id === 'heart') return owned ? 0 : 2 * (maxLives - lives);
  if (id === 'guardian-angel' && owned?.spent) return 0;
  const { changes } = ITEMS[id];
  if (!changes) return GRADES[id];
  const partners = items.filter(
    (other) => other.id !== id && changes.some((tag) => ITEMS[other.id].tags.includes(tag)),
  );
  return partners.length === 0 ? 0 : (GRADES[id] * (Math.min(partners.length, 4) + 2)) / (USUAL_PARTNERS + 2);
};
