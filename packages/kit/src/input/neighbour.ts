/** One step right and down, of which one is 0. */
export type Way = readonly [right: number, down: number];

/**
 * The nearest of the elements that lie a certain way from another. `byRows`, up and down go to the next row, wherever
 * its elements are, and left and right keep to the row. Otherwise one that is straight ahead comes first.
 */
export function neighbourOf(
  from: Element,
  among: HTMLElement[],
  [right, down]: Way,
  { byRows = true } = {},
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const ahead = among.flatMap((element) => {
    const there = element.getBoundingClientRect();
    const along = Math.max(
      right > 0 ? there.left - here.right : right < 0 ? here.left - there.right : -Infinity,
      down > 0 ? there.top - here.bottom : down < 0 ? here.top - there.bottom : -Infinity,
    );
    const across = Math.max(
      0,
      ...(down === 0
        ? [there.top - here.bottom, here.top - there.bottom]
        : [there.left - here.right, here.left - there.right]),
    );
    // Boxes that touch may overlap by a part of a pixel.
    if (along < -1 || (byRows && down === 0 && across > 0)) return [];
    return { element, cost: along + across * (byRows ? 0.01 : 4) };
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.element;
}
