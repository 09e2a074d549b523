import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const INSTALLED = [
  ...(process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((name) => join(folder, name))),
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

export const launchChromium = (args: string[] = []): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: ['--enable-unsafe-swiftshader', ...args] });
