import { type Browser, launch } from 'puppeteer-core';
import { findChromium } from './chromium.fixture.ts';

/** A Chromium whose tabs can be hidden. Playwright keeps every page visible, and both drivers' defaults keep its timers running. */
export const launchAsPeopleDo = (args: string[] = []): Promise<Browser> =>
  launch({
    executablePath: findChromium(),
    ignoreDefaultArgs: [
      '--disable-background-timer-throttling',
      '--disable-backgrounding-occluded-windows',
      '--disable-renderer-backgrounding',
    ],
    args: [
      '--no-sandbox',
      '--enable-unsafe-swiftshader',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...args,
    ],
  });
