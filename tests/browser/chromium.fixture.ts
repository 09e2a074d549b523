import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const INSTALLED = [
  ...COMMANDS.flatMap(onPath),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
];

/** `CHROME_PATH`, or else an installed Chrome or Chromium, or else Playwright's own, downloaded once. */
export function findChromium(): string {
  const found = process.env.CHROME_PATH ?? [...INSTALLED, chromium.executablePath()].find(existsSync);
  if (found) return found;
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
  return chromium.executablePath();
}

/** The headless shell, where it is installed, opens no windows and takes a third less of the processor. */
const findQuickest = (): string =>
  process.env.CHROME_PATH ?? onPath('chromium-headless-shell').find(existsSync) ?? findChromium();

export const launchChromium = (args: string[] = [], executablePath = findQuickest()): Promise<Browser> =>
  chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader', ...args] });
