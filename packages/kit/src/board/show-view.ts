import type { BaseCue } from 'hoofbeat/rules';
import type { Surface } from '../surface/surface.ts';
import type { Feed } from './feed.ts';
import type { Frame, Ghost } from './source.ts';
import type { View, ViewDefinition } from './view.ts';

export interface ShownView<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  view: View<Commit, Scene, Cue>;
  element: HTMLElement;
  close(): void;
}

/** Draws each of the feed's frames on a new surface in `host`, until it is closed. */
export async function showView<Commit, Scene, Cue extends BaseCue, Kind extends Surface>(
  host: HTMLElement,
  definition: Pick<ViewDefinition<Commit, Scene, Cue, Kind>, 'size' | 'surface' | 'createView'>,
  feed: Feed<Commit, Scene, Cue>,
  ghost?: Ghost,
): Promise<ShownView<Commit, Scene, Cue>> {
  const { surface, render, close } = await definition.surface.open(host, definition.size);
  let view: View<Commit, Scene, Cue> | undefined;
  let drawGhost: ((frame: Frame) => void) | undefined;
  /** How wide the still picture was drawn. No event tells of each change, such as a move to another screen. */
  let stillWidthPx: number | undefined;

  function show(frame: Frame<Scene, Cue>): void {
    const widthPx = frame.still ? host.clientWidth * devicePixelRatio : undefined;
    if (frame.still && widthPx === stillWidthPx) return;
    stillWidthPx = widthPx;
    if (frame.jumped) view?.reset?.();
    render(() => {
      view?.draw(frame);
      drawGhost?.(frame);
    });
  }

  try {
    view = await definition.createView(surface, feed);
    drawGhost = await ghost?.show(surface);
    // The next frame may be long in coming.
    if (feed.frame.still) show(feed.frame);
  } catch (error) {
    view?.destroy?.();
    close();
    throw error;
  }
  const stopDrawing = feed.onFrame(show);
  return {
    view,
    element: surface.element,
    close() {
      stopDrawing();
      view.destroy?.();
      close();
    },
  };
}
