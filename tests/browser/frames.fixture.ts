import type { Page } from 'playwright-core';

/** Lets a test stop the page's animation frames, which are all that moves a board, and then give them one by one. */
export const controlFrames = (page: Page): Promise<unknown> =>
  page.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    const request = requestAnimationFrame;
    let [requests, nowMs] = [0, 0];
    const runFrame = (elapsedMs: number) => {
      nowMs += elapsedMs;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
    };
    Object.assign(window, {
      runFrame,
      requestAnimationFrame: (callback: FrameRequestCallback) =>
        waiting.set(++requests, callback) && requests,
      cancelAnimationFrame: (id: number) => waiting.delete(id),
    });
    const follow = (lastMs: number) =>
      request((realMs) => {
        follow(realMs);
        if (!window.holdsFrames) runFrame(realMs - lastMs);
      });
    follow(performance.now());
  });

/** Holds until the next page is loaded. */
export const holdFrames = (page: Page, holdsFrames = true): Promise<void> =>
  page.evaluate((holdsFrames) => void Object.assign(window, { holdsFrames }), holdsFrames);

/** Gives frames of 100 ms until the page has such an element. */
export const playUntil = (page: Page, selector: string): Promise<void> =>
  page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) {
      window.runFrame(100);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, selector);
