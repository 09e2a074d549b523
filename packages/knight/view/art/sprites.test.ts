import { packSheet } from '@hoofbeat/builder/plugins/atlas.ts';
import { CELL_SIDE } from 'hoofbeat/art';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { SPRITES } from './sprites.ts';

test('every sprite shows in its own cell, and keeps off its neighbours', async () => {
  const { svg, names, columns } = packSheet(SPRITES);
  const { data, info } = await sharp(Buffer.from(svg))
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const faults = names.filter((_, index) => {
    const corner = Math.floor(index / columns) * CELL_SIDE * info.width + (index % columns) * CELL_SIDE;
    let [inside, onEdge] = [0, 0];
    for (let y = 0; y < CELL_SIDE; y++)
      for (let x = 0; x < CELL_SIDE; x++) {
        const isInk = Number((data[corner + y * info.width + x] ?? 0) > 64);
        if (x % (CELL_SIDE - 1) === 0 || y % (CELL_SIDE - 1) === 0) onEdge += isInk;
        else inside += isInk;
      }
    return inside < 100 || onEdge > 0;
  });
  expect(faults).toEqual([]);
  expect(svg.match(/ id="/g)).toHaveLength(names.length);
});
