import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Sprite, Texture } from 'pixi.js';
import './plain-canvas.ts';
import {
  type OpenSurface,
  pixelsFor,
  type Size,
  type Surface,
  type SurfaceKind,
  surfaceOn,
  watchWidth,
} from '../surface/surface.ts';

/** A transparent canvas. The board destroys all that is under `root` when it closes. */
export interface PixiSurface extends Surface {
  root: Container;
}

export const pixiSurface: SurfaceKind<PixiSurface> = { isPicture: true, prepare, open };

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

function prepare(): void {
  if (idleRenderers.length > 0) return;
  const renderer = createRenderer();
  // The surface that takes it reports a failure.
  renderer.catch(() => {});
  idleRenderers.push(renderer);
}

async function open(host: HTMLElement, size: Size): Promise<OpenSurface<PixiSurface>> {
  const renderer = await (idleRenderers.pop() ?? createRenderer());
  const { canvas } = renderer;
  /** Null with WebGL. */
  const plainContext = canvas.getContext('2d');
  const root = new Container();
  const scaled = new Container({ children: [root] });
  let widthCssPx = 0;

  function show(): void {
    const { width, height } = pixelsFor(size, widthCssPx);
    if (canvas.width !== width || canvas.height !== height) renderer.resize(width, height);
    scaled.scale.set(width / size.width);
    // By default it shrinks sprites with jagged edges, and each resize brings the default back.
    if (plainContext) plainContext.imageSmoothingQuality = 'medium';
    renderer.render(scaled);
  }

  host.append(canvas);
  const stopWatching = watchWidth(host, (cssPx) => {
    widthCssPx = cssPx;
    show();
  });
  return {
    surface: { ...surfaceOn(canvas, size), root },
    render(draw) {
      draw();
      show();
    },
    close() {
      stopWatching();
      canvas.remove();
      scaled.destroy({ children: true });
      idleRenderers.push(renderer);
    },
  };
}
