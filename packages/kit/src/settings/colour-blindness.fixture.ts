import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  type Rgb,
} from 'culori';

const SIGHTS = [
  (colour: Rgb): Rgb => colour,
  filterDeficiencyProt(),
  filterDeficiencyDeuter(),
  filterDeficiencyTrit(),
];

const difference = differenceCiede2000();

const rgbOf = (colour: number): Rgb => ({
  mode: 'rgb',
  r: (colour >> 16) / 255,
  g: ((colour >> 8) & 255) / 255,
  b: (colour & 255) / 255,
});

/**
 * How far apart the two most alike of these colours are, in CIEDE2000, with full colour vision or with protanopia,
 * deuteranopia or tritanopia. About 2 is just noticeable side by side, and 15 is plain at a glance.
 */
export function leastDifference(colours: number[]): number {
  return Math.min(
    ...SIGHTS.flatMap((see) => {
      const seen = colours.map((colour) => see(rgbOf(colour)));
      return seen.flatMap((one, index) => seen.slice(index + 1).map((other) => difference(one, other)));
    }),
  );
}
