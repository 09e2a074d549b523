import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.fixture.ts';

/** Another site than an arcade at 127.0.0.1. Its page is long, and has a field with the focus above its frame. */
export async function startHostSite() {
  const server = createServer(({ url }, response) => {
    const {
      src,
      width = 480,
      height = 560,
      top = 0,
    } = Object.fromEntries(new URL(url, 'http://localhost').searchParams);
    response.setHeader('content-type', 'text/html');
    response.end(`<!doctype html><body style="margin: 0; height: 4000px"><input autofocus>
      <iframe src="${src}" width="${width}" height="${height}" allow="fullscreen; clipboard-write"
        style="display: block; border: 0; margin-top: ${top}px"></iframe>`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://localhost:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    pageWith: (src: string, frame = {}) => `${origin}/?${new URLSearchParams({ src, ...frame })}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** Chromium's own settings, as a person would choose them. */
const BLOCKS = {
  'third-party cookies': { cookie_controls_mode: 1, block_third_party_cookies: true },
  'all cookies and storage': { default_content_setting_values: { cookies: 2 } },
};

export async function launchBlocking(what: keyof typeof BLOCKS) {
  const profile = mkdtempSync(join(tmpdir(), 'hoofbeat-profile-'));
  mkdirSync(join(profile, 'Default'));
  writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify({ profile: BLOCKS[what] }));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ['--enable-unsafe-swiftshader'],
    viewport: { width: 900, height: 700 },
  });
  context.setDefaultTimeout(60_000);
  return {
    context,
    close: () => context.close().then(() => rmSync(profile, { recursive: true, force: true })),
  };
}
