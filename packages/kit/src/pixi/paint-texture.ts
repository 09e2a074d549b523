import { CanvasSource, Texture } from 'pixi.js';
import type { Size } from '../surface/surface.ts';

/**
 * Paints a texture of `size` board units with the 2D canvas. Unlike Pixi's own shapes it has smooth edges
 * without multisampling, and unlike a render texture it comes back after a lost WebGL context.
 */
export function paintTexture(
  { width, height }: Size,
  paint: (context: CanvasRenderingContext2D) => void,
  pixelsPerUnit = 4,
): Texture {
  const source = new CanvasSource({ width, height, resolution: pixelsPerUnit, autoGenerateMipmaps: true });
  const context = source.context2D;
  context.scale(pixelsPerUnit, pixelsPerUnit);
  paint(context);
  return new Texture({ source });
}
