import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer } from 'pixi.js';

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A transparent canvas that shows a board of a fixed size, in the board's units, at any size on the page. */
export interface Surface {
  root: Container;
  canvas: HTMLCanvasElement;
  /** Device pixels per unit of the board. It changes with the page's size. */
  readonly scale: number;
  /** Where a pointer event is, in the board's units. */
  locate(event: { clientX: number; clientY: number }): Point;
}

export interface OpenSurface extends Surface {
  render(): void;
  close(): void;
}

/** Browsers allow few WebGL contexts and free them late, so a closed surface's renderer serves the next. */
const idleRenderers: Renderer[] = [];

function createRenderer(): Promise<Renderer> {
  return autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    backgroundAlpha: 0,
    // Leaves out Pixi's events and accessibility layers: input and text are the DOM's job here.
    skipExtensionImports: true,
  });
}

export async function openSurface(host: HTMLElement, size: Size): Promise<OpenSurface> {
  const renderer = idleRenderers.pop() ?? (await createRenderer());
  const { canvas } = renderer;
  const root = new Container();
  const stage = new Container({ children: [root] });
  let widthCssPx = host.clientWidth;
  const observer = new ResizeObserver(([entry]) => {
    widthCssPx = entry?.contentRect.width ?? widthCssPx;
    surface.render();
  });

  // Runs on every frame, since moving to another screen changes the pixel ratio with no event.
  function fit(): void {
    const widthPx = Math.max(1, Math.round(widthCssPx * devicePixelRatio));
    const heightPx = Math.max(1, Math.round((widthPx * size.height) / size.width));
    if (canvas.width !== widthPx || canvas.height !== heightPx) renderer.resize(widthPx, heightPx);
    stage.scale.set(widthPx / size.width);
  }

  const surface: OpenSurface = {
    root,
    canvas,
    get scale() {
      return stage.scale.x;
    },
    locate({ clientX, clientY }) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return { x: ((clientX - left) / width) * size.width, y: ((clientY - top) / height) * size.height };
    },
    render() {
      fit();
      renderer.render(stage);
    },
    close() {
      observer.disconnect();
      canvas.remove();
      stage.destroy({ children: true });
      idleRenderers.push(renderer);
    },
  };
  fit();
  host.append(canvas);
  observer.observe(host);
  return surface;
}
