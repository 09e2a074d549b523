// hoofbeat/view: all that a game's view may use, but for Pixi and sprite sheets.
export type { Adapter } from './board/adapter.ts';
export type { Catalogue, Exhibit } from './board/exhibit.ts';
export { type Feed, useFrames, useScene } from './board/feed.ts';
export type { Mark, ReplayParts } from './board/replay-parts.ts';
export { seatName } from './board/seats.ts';
export type { Frame, Input, Source } from './board/source.ts';
export { defineView, type Keys, type PartProps, type View, type ViewDefinition } from './board/view.ts';
export { waitForFont } from './browser/fonts.ts';
export { reducesMotion } from './browser/reduced-motion.ts';
export { stored } from './browser/stored.ts';
export { Followers } from './effects/followers.ts';
export * from './effects/motion.ts';
export { Scheduler } from './effects/scheduler.ts';
export type { Ground } from './effects/shards.ts';
export { type CanvasSurface, canvasSurface } from './surface/canvas.ts';
export { domSurface } from './surface/dom.ts';
export type { Point, Size, Surface } from './surface/surface.ts';
export { language, t } from './texts/texts.ts';
