import type { Browser, BrowserContext, BrowserContextOptions, Frame, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { bin, startServer } from '../server/server.fixture.ts';
import { launchChromium } from './chromium.fixture.ts';
import { spareProcessor, spareSynthesiser } from './sparing.fixture.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The browser logs every failed request as an error, also those that the page expects and explains. */
const REQUEST_FAILED =
  /^(Failed to load resource|Refused to apply style from \S+try=|WebSocket (connection to|is already in CLOSING))/;
/** Chromium's remark on a page that is served over plain HTTP. */
const HEADER_IGNORED = /^The Cross-Origin-Opener-Policy header has been ignored/;

/**
 * Gives a test file the built server and a browser. A test fails if any of its pages throws, logs an
 * error, breaks the content security policy or asks another origin for anything.
 */
export function useSite({
  env = {},
  browserArgs = [] as string[],
  browserPath = undefined as string | undefined,
  deviceScaleFactor = 1,
  /** Otherwise a board is blank, but for `withPixels`. */
  alwaysShowsPixels = false,
  /** Otherwise every synthesised sound is a moment of silence. */
  makesSound = false,
  command = bin,
  dataDir = undefined as string | undefined,
} = {}) {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>>;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    server = await startServer({ env, command, dataDir });
    browser = await launchChromium(browserArgs, browserPath);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  /** A blank page of a new visitor, who has cookies and storage of their own. Its `goto` takes paths. */
  async function newVisitor(options: BrowserContextOptions = {}): Promise<Page> {
    const { baseURL = server.url } = options;
    // Small, since without a GPU every pixel is drawn by the processor.
    const context = await browser.newContext({
      viewport: { width: 900, height: 600 },
      deviceScaleFactor,
      // One would store the whole site for each visitor, and answer past a test's routes.
      serviceWorkers: 'block',
      ...options,
      baseURL,
    });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
    context.on('console', (message) => {
      if (
        message.type() === 'error' &&
        ![REQUEST_FAILED, HEADER_IGNORED].some((known) => known.test(message.text()))
      )
        faults.push(message.text());
    });
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(`Fetched ${request.url()}`);
    });
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
        console.error(`Content security policy: ${violatedDirective} blocked ${blockedURI}`),
      ),
    );
    if (!alwaysShowsPixels) await context.addInitScript(spareProcessor);
    if (!makesSound) await context.addInitScript(spareSynthesiser);
    return context.newPage();
  }

  return {
    get server() {
      return server;
    },
    newVisitor,
    /** A visitor whose browser holds a player's cookie. */
    async newPlayer(name?: string, options?: BrowserContextOptions) {
      const page = await newVisitor(options);
      const { id, token } = await (await page.request.post('api/players')).json();
      if (name) await page.request.patch('api/me', { data: { name } });
      return { page, id: id as string, token: token as string };
    },
    async visit(path: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await newVisitor(options);
      await page.goto(path);
      return page;
    },
  };
}

/** Waits until the page's board is drawn and listens to its controls. */
export async function boardReady(page: Page | Frame): Promise<void> {
  await page.locator('.board .screen[aria-busy="false"] canvas').waitFor();
}

export const button = (page: Page | Frame, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page | Frame, name: string) => page.getByRole('link', { name, exact: true });
export const resultPanel = (page: Page | Frame) => page.getByRole('region', { name: 'Result' });

/** Presses a button that asks before it acts. The question lapses after some seconds, so both presses go at once. */
export const pressTwice = (target: Locator): Promise<void> =>
  target.evaluate(async (button: HTMLElement) => {
    button.click();
    // The page renders in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    button.click();
  });

/** The id of the room or the replay that the page shows. */
export const runIdOf = (page: Page | Frame): string => new URL(page.url()).pathname.split('/').at(-1) ?? '';

/** Waits for animation frames, by which the page has reacted to whatever came before. */
export async function frames(page: Page, count = 3): Promise<void> {
  await page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Has the page's boards shaded while `look` takes a picture or a film of them. */
export async function withPixels<Seen>(page: Page, look: () => Promise<Seen>): Promise<Seen> {
  await page.evaluate(() => {
    window.shading = true;
    // It has a still board drawn again.
    dispatchEvent(new Event('resize'));
  });
  await frames(page);
  return look().finally(() => page.evaluate(() => void delete window.shading));
}

/** Takes a canvas's WebGL context away for some frames, as a driver's reset does. */
export async function loseContext(locator: Locator): Promise<void> {
  await locator.evaluate(async (canvas: HTMLCanvasElement) => {
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (name: string) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    control.loseContext();
    await heard('webglcontextlost');
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    control.restoreContext();
    await heard('webglcontextrestored');
  });
}
