import { type SurfaceKind, surfaceOn, watchWidth } from './surface.ts';

/** An empty element of the view's size in CSS pixels, which is scaled as a whole. */
export const domSurface: SurfaceKind = {
  isPicture: false,
  open(host, size) {
    const element = host.appendChild(document.createElement('div'));
    // A browser's translation would replace the text nodes that the view writes to.
    element.translate = false;
    element.style.cssText = `position: absolute; width: ${size.width}px; height: ${size.height}px; transform-origin: 0 0`;
    const stopWatching = watchWidth(host, (cssPx) => {
      element.style.scale = String(cssPx / size.width);
    });
    return {
      surface: surfaceOn(element, size),
      render: (draw) => draw(),
      close() {
        stopWatching();
        element.remove();
      },
    };
  },
};
