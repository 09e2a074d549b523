/** The longest that a board waits for a font. */
const WAIT_MS = 2000;

/** Resolves once the font is there, has failed or is late. Labels are then drawn in the next font of its list. */
export const waitForFont = (font: string): Promise<unknown> =>
  new Promise((resolve) => {
    document.fonts.load(font).then(resolve, resolve);
    setTimeout(resolve, WAIT_MS);
  });
