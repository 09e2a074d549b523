// Mends the renderer that Pixi 8.23 uses where there is no WebGL.
import { CanvasParticleContainerAdaptor, type CanvasRenderer, canvasUtils } from 'pixi.js';

const WHITE = 0xffffff;
/** Divides 255, so that white stays white. */
const TINT_STEP = 15;

const roundChannel = (tint: number, shift: number): number =>
  (Math.round(((tint >> shift) & 0xff) / TINT_STEP) * TINT_STEP) << shift;

// Pixi keeps a copy of a sprite for every tint that it has ever had, and fading colours have thousands.
const { getTintedCanvas } = canvasUtils;
canvasUtils.getTintedCanvas = (sprite, tint) =>
  getTintedCanvas(sprite, roundChannel(tint, 16) | roundChannel(tint, 8) | roundChannel(tint, 0));

// Pixi's own applies the stage's transform twice, and looks for a tinted copy at the sprite's place in the atlas.
CanvasParticleContainerAdaptor.prototype.execute = ({ renderer }, container) => {
  const { canvasContext } = renderer as CanvasRenderer;
  const context = canvasContext.activeContext;
  context.save();
  context.imageSmoothingEnabled = true;
  for (const particle of container.particleChildren) {
    const { texture, color } = particle;
    const { x, y, width, height } = texture.frame;
    const [left, top] = [-particle.anchorX * width, -particle.anchorY * height];
    const tint = ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
    canvasContext.setContextTransform(container.groupTransform);
    context.translate(particle.x, particle.y);
    context.rotate(particle.rotation);
    context.scale(particle.scaleX, particle.scaleY);
    context.globalAlpha = ((color >>> 24) / 255) * container.groupAlpha;
    const { resource, resolution: px } = texture.source;
    if (tint === WHITE)
      context.drawImage(resource, x * px, y * px, width * px, height * px, left, top, width, height);
    else context.drawImage(canvasUtils.getTintedCanvas({ texture }, tint), left, top);
  }
  context.restore();
};
