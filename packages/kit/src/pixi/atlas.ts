import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { CELL_SIDE, OUTLINE, type Sheet } from '../art/sheet.ts';
import { waitForFont } from '../browser/fonts.ts';

const WIDTH_PX = 2048;
const GLYPHS = [..."0123456789+×!ABCDEFGHIJKLMNOPQRSTUVWXYZ,.;'/-=[]"];
const GLYPH_COLUMNS = 16;
const GLYPH_PX = WIDTH_PX / GLYPH_COLUMNS;
const GLYPH_FONT = `700 ${GLYPH_PX * 0.8}px Rubik, sans-serif`;

/** A sheet's sprites by name, and the glyphs of labels by character, all on one texture source. */
export type Atlas = ReadonlyMap<string, Texture>;

const atlases = new Map<Sheet, Promise<Atlas>>();

/** Every board that the page ever shows shares a sheet's atlas. After a failure, the next board tries again. */
export function loadAtlas(sheet: Sheet): Promise<Atlas> {
  const atlas = atlases.get(sheet) ?? drawAtlas(sheet);
  atlases.set(sheet, atlas);
  atlas.catch(() => atlases.delete(sheet));
  return atlas;
}

/** Sheets ship as vectors, a third of the bytes of a picture at half this sharpness, and are drawn here once. */
async function drawAtlas({ url, names, columns }: Sheet): Promise<Atlas> {
  const image = Object.assign(new Image(), { src: url });
  await Promise.all([image.decode(), waitForFont(GLYPH_FONT)]);
  const cellPx = Math.floor(WIDTH_PX / columns);
  const spritesPx = Math.ceil(names.length / columns) * cellPx;
  const height = spritesPx + Math.ceil(GLYPHS.length / GLYPH_COLUMNS) * GLYPH_PX;
  const source = new CanvasSource({ width: WIDTH_PX, height, autoGenerateMipmaps: true });
  const context = source.context2D;
  const atlas = new Map<string, Texture>();
  const cut = (name: string, index: number, across: number, sidePx: number, top: number): Rectangle => {
    const frame = new Rectangle(
      (index % across) * sidePx,
      top + Math.floor(index / across) * sidePx,
      sidePx,
      sidePx,
    );
    atlas.set(name, new Texture({ source, frame }));
    return frame;
  };

  context.drawImage(image, 0, 0, columns * cellPx, spritesPx);
  for (const [index, name] of names.entries()) cut(name, index, columns, cellPx, 0);

  Object.assign(context, { font: GLYPH_FONT, textAlign: 'center', fillStyle: '#fff', strokeStyle: OUTLINE });
  Object.assign(context, { lineJoin: 'round', lineWidth: (GLYPH_PX * 7) / CELL_SIDE });
  for (const [index, glyph] of GLYPHS.entries()) {
    const { x, y } = cut(glyph, index, GLYPH_COLUMNS, GLYPH_PX, spritesPx);
    context.strokeText(glyph, x + GLYPH_PX / 2, y + GLYPH_PX * 0.78);
    context.fillText(glyph, x + GLYPH_PX / 2, y + GLYPH_PX * 0.78);
  }
  return atlas;
}
