import { packSheet } from '@hoofbeat/builder/plugins/atlas.ts';
import { leastDifference } from '@hoofbeat/kit/settings/colour-blindness.fixture.ts';
import { settings } from 'hoofbeat/view';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { BOSS_IDS, ENEMY_IDS, KNIGHT_IDS } from '../../rules/ids.ts';
import { enemySprite } from '../looks.ts';
import { INK, signals } from '../palette.ts';
import { SPRITES, type Sprite } from './sprites.ts';

/** Each pixel's colour, or null where there is none. */
async function pixelsOf(name: Sprite): Promise<(number | null)[]> {
  const { svg } = packSheet({ [name]: SPRITES[name] });
  const data = await sharp(Buffer.from(svg), { density: 144 }).raw().toBuffer();
  return Array.from({ length: data.length / 4 }, (_, pixel) =>
    (data[pixel * 4 + 3] ?? 0) < 128 ? null : data.readUIntBE(pixel * 4, 3),
  );
}

/** The colour that most of a sprite has, its outline aside. */
async function coatOf(name: Sprite): Promise<number> {
  const counts = new Map<number, number>();
  for (const colour of await pixelsOf(name))
    if (colour !== null && colour !== INK) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((most, other) => (other[1] > most[1] ? other : most))[0];
}

const pairsOf = <Thing>(things: Thing[]): [Thing, Thing][] =>
  things.flatMap((one, index) => things.slice(index + 1).map((other): [Thing, Thing] => [one, other]));

async function pairsAlikeInShape(names: Sprite[]): Promise<string[]> {
  const drawn = await Promise.all(names.map(async (name) => ({ name, pixels: await pixelsOf(name) })));
  return pairsOf(drawn).flatMap(([one, other]) => {
    const inks = one.pixels.map(
      (colour, pixel) => Number(colour !== null) + Number(other.pixels[pixel] !== null),
    );
    const unshared = inks.filter((ink) => ink === 1).length / inks.filter((ink) => ink > 0).length;
    return unshared < 0.15 ? `${one.name} and ${other.name}: ${unshared}` : [];
  });
}

test('the outlines of any two enemies, bosses or sides differ in 15% of their area', async () => {
  const others: Sprite[] = [...[...ENEMY_IDS, ...BOSS_IDS].map(enemySprite), 'skull', 'ally', 'pony'];
  for (const knight of KNIGHT_IDS) expect(await pairsAlikeInShape([knight, ...others])).toEqual([]);
});

test('the colours of the enemy kinds, a boss and an ally stay apart under each colour blindness', async () => {
  const coats = await Promise.all([...ENEMY_IDS, 'boss-rook' as const, 'ally' as const].map(coatOf));
  expect(leastDifference(coats)).toBeGreaterThan(15);
});

test("the legal squares' marks differ in shape, and in the safe palette in colour too", async () => {
  expect(await pairsAlikeInShape(['legal-free', 'legal-prize', 'legal-strike', 'legal-danger'])).toEqual([]);
  settings.safePalette.value = true;
  onTestFinished(() => {
    settings.safePalette.value = false;
  });
  expect(leastDifference(Object.values(signals()))).toBeGreaterThan(15);
});
