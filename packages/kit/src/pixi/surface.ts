import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Sprite, Ticker } from 'pixi.js';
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
import { paintTexture } from './paint-texture.ts';

/** A transparent canvas. The board destroys all that is under `root` when it closes. */
export interface PixiSurface extends Surface {
  root: Container;
}

type Sample = () => Container | Promise<Container>;

/**
 * While a page waits for its room, this surface draws `sample` once, unseen, and destroys it. So a board's first frame
 * finds the sample's textures uploaded and its shaders compiled.
 */
export const pixiSurfaceWith = (sample: Sample): SurfaceKind<PixiSurface> => ({
  isPicture: true,
  // The board that needs what has failed here reports it.
  prepare: () => void prepare(sample).catch(() => {}),
  open,
});

export const pixiSurface = pixiSurfaceWith(() => new Sprite(paintTexture({ width: 1, height: 1 }, () => {})));

/** Browsers allow few WebGL contexts and free them late, so a closed surface's renderer serves the next. */
const idleRenderers: (Renderer | Promise<Renderer>)[] = [];

// It only times Pixi's collector. Left to itself, it asks for every animation frame until the page is closed.
Ticker.system.autoStart = false;

/** Pixi's default is all that the device has. Without a GPU, a shader for 32 takes a third of a second to compile. */
const TEXTURES_PER_BATCH = 4;

async function createRenderer(): Promise<Renderer> {
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    width: 1,
    height: 1,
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
  return renderer;
}

async function prepare(sample: Sample): Promise<void> {
  if (idleRenderers.length > 0) return;
  const spare = createRenderer();
  idleRenderers.push(spare);
  const [renderer, picture] = await Promise.all([spare, Promise.resolve().then(sample)]);
  if (idleRenderers.includes(spare)) {
    renderer.render(picture);
    if ('gl' in renderer) startDrawing(renderer.gl);
  }
  picture.destroy({ children: true });
}

/** Chromium puts off drawing until something waits for it, even after a flush. WebGL 1 has no fences. */
function startDrawing(gl: WebGL2RenderingContext): void {
  gl.fenceSync?.(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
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
    Ticker.system.update();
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
