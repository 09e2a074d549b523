import type { Container, Texture } from 'pixi.js';
import type { Sheet } from '../art/sheet.ts';
import type { SurfaceKind } from '../surface/surface.ts';
import { loadAtlas } from './atlas.ts';
import { Painter } from './painter.ts';
import { type PixiSurface, pixiSurfaceWith } from './surface.ts';

export interface PainterSurface<Name extends string> extends PixiSurface {
  painter: Painter<Name>;
  /** The ground and all that is painted, for a camera to move. */
  world: Container;
}

/** For a view that paints a sheet's sprites afresh on each frame, over a ground that never changes. */
export function painterSurface<Name extends string>(
  sheet: Sheet,
  paintGround: () => Texture,
): SurfaceKind<PainterSurface<Name>> {
  /** Made once, and shared by every board that the page ever shows. */
  let ground: Texture | undefined;

  async function createWorld(): Promise<{ painter: Painter<Name>; world: Container }> {
    const painter = new Painter<Name>(await loadAtlas(sheet));
    ground ??= paintGround();
    return { painter, world: painter.around(ground) };
  }

  // The ground and one sprite take every texture and shader that a board does.
  const plain = pixiSurfaceWith(async () => {
    const { painter, world } = await createWorld();
    painter.frame(() => painter.shadow({ x: 0, y: 0 }, 1));
    return world;
  });

  return {
    ...plain,
    async open(host, size) {
      const opened = await plain.open(host, size);
      const { painter, world } = await createWorld().catch((error) => {
        opened.close();
        throw error;
      });
      opened.surface.root.addChild(world);
      return { ...opened, surface: { ...opened.surface, painter, world } };
    },
  };
}
