import type { Art } from 'hoofbeat/art';
import { SHAPES } from 'hoofbeat/art';
import { ITEMS } from '../../items/catalog.ts';
import { ITEM_IDS, type ItemId } from '../../rules/item-ids.ts';
import { ENEMIES } from './enemies.ts';
import { KNIGHTS } from './knights.ts';
import { PIECES } from './pieces.ts';
import { PROPS } from './props.ts';

const ICONS = Object.fromEntries(ITEM_IDS.map((id) => [id, { emoji: ITEMS[id].emoji }]));

const whiten = (markup: string): string => markup.replace(/#\w{6}/g, '#fff');

const EMOJI = {
  skull: { emoji: '💀' },
  star: { emoji: '⭐' },
  'broken-heart': { emoji: '💔' },
  droplet: { emoji: '💧' },
  note: { emoji: '🎵' },
  paw: { emoji: '🐾' },
  dust: { emoji: '💨' },
  medal: { emoji: '🎖️' },
  // An outline would fill the gaps between its arms.
  flake: { emoji: '❄️', edit: whiten, bare: true },
  gift: { emoji: '🎁' },
  'calm-cloud': { emoji: '☁️' },
} satisfies Record<string, Art>;

/** All of the game's art. The build packs it into one sheet; the page imports only its type. */
export const SPRITES = {
  ...SHAPES,
  ...PIECES,
  ...KNIGHTS,
  ...ENEMIES,
  ...PROPS,
  ...EMOJI,
  ...(ICONS as Record<ItemId, Art>),
  // Its own dark threads would be lost on the dark page.
  web: { emoji: ITEMS.web.emoji, edit: whiten },
};

export type Sprite = keyof typeof SPRITES;
