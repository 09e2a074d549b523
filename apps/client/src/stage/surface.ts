import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Sprite, Texture } from 'pixi.js';
import './plain-canvas.ts';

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
  /** Where a pointer event is, in the board's units. */
  locate(event: { clientX: number; clientY: number }): Point;
}

export interface OpenSurface extends Surface {
  render(): void;
  close(): void;
}

/** Browsers allow few WebGL contexts and free them late, so a closed surface's renderer serves the next. */
const idleRenderers: (Renderer | Promise<Renderer>)[] = [];

/** Pixi's default is all that the device has. Without a GPU, a shader for 32 takes a third of a second to compile. */
const TEXTURES_PER_BATCH = 4;

async function createRenderer(): Promise<Renderer> {
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    backgroundAlpha: 0,
    // Leaves out Pixi's events and accessibility layers: input and text are the DOM's job here.
    skipExtensionImports: true,
  });
  const contextChange = (): void => {
    renderer.limits.maxBatchableTextures = TEXTURES_PER_BATCH;
  };
  contextChange();
  // A restored context has its limits read again.
  renderer.runners.contextChange.add({ contextChange });
  // The first sprite has its shader compiled, which thus need not wait for a board.
  renderer.render(new Container({ children: [new Sprite(Texture.WHITE)] }));
  renderer.clear();
  return renderer;
}

/** Sets up the next surface's renderer now, for a page that is waiting for the network anyway. */
export function prepareSurface(): void {
  if (idleRenderers.length > 0) return;
  const renderer = createRenderer();
  // The surface that takes it reports a failure.
  renderer.catch(() => {});
  idleRenderers.push(renderer);
}

export async function openSurface(host: HTMLElement, size: Size): Promise<OpenSurface> {
  const renderer = await (idleRenderers.pop() ?? createRenderer());
  const { canvas } = renderer;
  /** Null with WebGL. */
  const plainContext = canvas.getContext('2d');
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
    locate({ clientX, clientY }) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return { x: ((clientX - left) / width) * size.width, y: ((clientY - top) / height) * size.height };
    },
    render() {
      fit();
      // By default it shrinks sprites with jagged edges, and each resize brings the default back.
      if (plainContext) plainContext.imageSmoothingQuality = 'medium';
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
