// hoofbeat/pixi: for views that draw with Pixi. A game that imports none of this never loads Pixi.
export type { Debris } from './effects/debris.ts';
export { loadAtlas } from './pixi/atlas.ts';
export { Effects } from './pixi/effects.ts';
export { paintTexture } from './pixi/paint-texture.ts';
export { Painter } from './pixi/painter.ts';
export { type PainterSurface, painterSurface } from './pixi/painter-surface.ts';
export { Depth, type Look, type Placement } from './pixi/placement.ts';
export { type PixiSurface, pixiSurface, pixiSurfaceWith } from './pixi/surface.ts';
