import { type LaunchOptions, launch } from 'puppeteer-core';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findChromium } from '../browser/chromium.fixture.ts';

const PATIENCE_MS = 60_000;
const SIZE = { width: 900, height: 700 };

/** What a test can do in any browser, with real clicks and keys. Elements are named by CSS, and waited for. */
export interface BrowserWindow {
  open(url: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  /** Types a line, and presses Enter. */
  enter(selector: string, text: string): Promise<void>;
  evaluate<Value>(expression: string): Promise<Value>;
  picture(selector: string): Promise<Uint8Array>;
  close(): Promise<void>;
}

async function inPuppeteer(options: LaunchOptions): Promise<BrowserWindow> {
  const browser = await launch({ ...options, defaultViewport: SIZE, timeout: PATIENCE_MS });
  const page = await browser.newPage();
  const find = (selector: string) => page.waitForSelector(selector, { timeout: PATIENCE_MS });
  return {
    open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    click: (selector) => page.locator(selector).setTimeout(PATIENCE_MS).click(),
    enter: async (selector, text) => (await find(selector)).type(`${text}\n`),
    evaluate: (expression) => page.evaluate(expression),
    picture: async (selector) => (await find(selector)).screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK's own small browser, which needs a display and fetches nothing by itself. */
async function openWebKit(): Promise<BrowserWindow> {
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService('WebKitWebDriver', {
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`, '--host=127.0.0.1'],
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect(SIZE);
  const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  return {
    open: (url) => driver.get(url),
    click: (selector) => find(selector).click(),
    enter: (selector, text) => find(selector).sendKeys(text, Key.ENTER),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    picture: async (selector) => Buffer.from(await find(selector).takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(() => service.kill()),
  };
}

/** Playwright drives only its own patched builds, and Debian has no geckodriver. Puppeteer speaks WebDriver BiDi. */
export const BROWSERS: Record<string, () => Promise<BrowserWindow>> = {
  Chromium: () =>
    inPuppeteer({
      executablePath: findChromium(),
      args: [
        '--no-sandbox',
        '--enable-unsafe-swiftshader',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    }),
  Firefox: () =>
    inPuppeteer({
      browser: 'firefox',
      executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
      // With no host names, a browser cannot call home.
      extraPrefsFirefox: { 'network.dns.disabled': true },
    }),
  WebKit: openWebKit,
};
