import { pixelsFor, type Surface, type SurfaceKind, surfaceOn, watchWidth } from './surface.ts';

export interface CanvasSurface extends Surface {
  /** Before each frame it is cleared, and scaled to the view's units. */
  context: CanvasRenderingContext2D;
}

export const canvasSurface: SurfaceKind<CanvasSurface> = {
  isPicture: true,
  open(host, size) {
    const canvas = host.appendChild(document.createElement('canvas'));
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    let widthCssPx = 0;
    const stopWatching = watchWidth(host, (cssPx) => {
      widthCssPx = cssPx;
    });
    return {
      surface: { ...surfaceOn(canvas, size), context },
      render(draw) {
        const { width, height } = pixelsFor(size, widthCssPx);
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        context.clearRect(0, 0, width, height);
        context.save();
        context.scale(width / size.width, height / size.height);
        draw();
        context.restore();
      },
      close() {
        stopWatching();
        canvas.remove();
      },
    };
  },
};
