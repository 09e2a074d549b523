import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ownServer } from './operator.fixture.ts';
import { copyRelease } from './release.fixture.ts';

const filesIn = (html: string): string[] => html.match(/assets\/[\w.-]+/g);

test('a running server keeps the files of its own page through a rebuild, and says what they vary by', async () => {
  const release = copyRelease();
  const script = join(release.command, '../../dist/client/assets/plain.js');
  writeFileSync(script, 'plain');
  writeFileSync(`${script}.br`, brotliCompressSync('br'));
  writeFileSync(`${script}.gz`, gzipSync('gzip'));
  const { url } = await ownServer({}, release);
  release.rebuild();

  const files = filesIn(await (await fetch(`${url}/play/knight/endless`)).text());
  for (const file of files) expect((await fetch(`${url}/${file}`)).status, file).toBe(200);
  for (const [accepted, sent] of [
    ['gzip, br', 'br'],
    ['gzip', 'gzip'],
    ['br;q=0, gzip', 'gzip'],
    ['*', 'br'],
    ['identity', 'plain'],
  ]) {
    const response = await fetch(`${url}/assets/plain.js`, { headers: { 'accept-encoding': accepted } });
    expect(await response.text(), accepted).toBe(sent);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      vary: 'accept-encoding',
      'content-type': 'text/javascript',
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  for (const path of ['gone.js', 'gone.js?try=x', 'gone.js?try=-99', '..%2Findex.html']) {
    const { status, headers } = await fetch(`${url}/assets/${path}`);
    expect([status, headers.get('cache-control')], path).toEqual([404, 'no-store']);
  }
});

test('the notices of what is bundled are shipped, and those of the client are served', async () => {
  const { url } = await ownServer();
  const client = await (await fetch(`${url}/licenses.txt`)).text();
  for (const notice of [
    /^pixi\.js \d/m,
    /^zzfx \d/m,
    /^@fontsource\/rubik \d.*SIL OPEN FONT LICENSE/ms,
    /^@twemoji\/svg \d/m,
    /Twemoji.*CC-BY 4\.0/,
    /^mediabunny \d.*Mozilla Public License/ms,
    /^@nkzw\/safe-word-list \d.*MIT/ms,
  ])
    expect(client).toMatch(notice);
  const server = readFileSync(join(import.meta.dirname, '../../dist/server/licenses.txt'), 'utf8');
  for (const notice of [/^fastify \d/m, /^prom-client \d.*Apache License/ms]) expect(server).toMatch(notice);
});

test('the page names ahead only what a board needs, and nothing of another page', async () => {
  const { url } = await ownServer();
  const files = filesIn(await (await fetch(`${url}/play/snake/classic`)).text());
  expect(files.filter((file) => /^assets\/screen-.*\.js$/.test(file))).toHaveLength(1);
  // On a slow line, the round trips of many small files cost more than their bytes.
  expect(new Set(files).size).toBeLessThanOrEqual(20);
});
