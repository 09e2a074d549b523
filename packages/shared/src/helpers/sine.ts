// `Math.sin` may differ between browsers in its last digits. Sums and products never do.

/** Of an angle in turns, where 1 is a full circle. It is right to 10 decimal places. */
export function sine(turns: number): number {
  const part = turns - Math.round(turns);
  const x = 2 * Math.PI * (Math.abs(part) > 0.25 ? Math.sign(part) / 2 - part : part);
  let series = 1;
  for (let power = 15; power > 1; power -= 2) series = 1 - (series * x * x) / (power * (power - 1));
  return x * series;
}

export const cosine = (turns: number): number => sine(turns + 0.25);
