import type { BaseCue } from 'hoofbeat/rules';
import type { Surface } from '../surface/surface.ts';
import type { Feed } from './feed.ts';
import type { Frame, Ghost } from './source.ts';
import type { View, ViewDefinition } from './view.ts';

/** A still picture is drawn only now and then, which is enough to bring it back after a lost context. */
const STILL_FRAMES_PER_DRAW = 30;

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
  try {
    view = await definition.createView(surface, feed);
    drawGhost = await ghost?.show(surface);
  } catch (error) {
    view?.destroy?.();
    close();
    throw error;
  }
  let stillFrames = 0;
  const stopDrawing = feed.onFrame((frame) => {
    if (!frame.still) stillFrames = 0;
    else if (stillFrames++ % STILL_FRAMES_PER_DRAW > 0) return;
    if (frame.jumped) view.reset?.();
    render(() => {
      view.draw(frame);
      drawGhost?.(frame);
    });
  });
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
