import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** The page never sends the requests that get these answers. */
const FOR_PROGRAMS = [
  'malformed-commit',
  'match-event',
  'metrics-private',
  'no-bots',
  'no-handicap',
  'no-first-tries',
  'no-rematch',
  'no-schema',
  'no-tries-in-matches',
  'not-a-node',
  'not-the-events-mode',
  'run-not-alone',
  'run-rated',
  'unknown-field',
  'unknown-handicap',
];

/** From the texts of every folder, since one may keep the words for what only its own requests meet. */
const client = join(import.meta.dirname, '../../apps/client/src');
const problems = Object.assign(
  {},
  ...readdirSync(client)
    .map((folder) => join(client, folder, 'locales/en.json'))
    .filter((file) => existsSync(file))
    .map((file) => JSON.parse(readFileSync(file, 'utf8')).problems),
);

function codesIn(app: string, pattern: RegExp): string[] {
  const folder = join(import.meta.dirname, '../../apps', app, 'src');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test|\.fixture)\.tsx?$/.test(name))
    .flatMap((name) => [...readFileSync(join(folder, name), 'utf8').matchAll(pattern)])
    .map(([, code]) => code);
}

const serverCodes = codesIn('server', /(?:new Refused\(\s*\d+,\s*|answer\(\d+, \{ code: )'([\w-]+)'/g);

test('the docs name each cause that the server does', () => {
  const folder = join(import.meta.dirname, '../../docs');
  const docs = readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();
  expect(serverCodes.filter((code) => !docs.includes(`\`${code}\``))).toEqual([]);
});

test('the page has words of its own for each cause that the server or the page names', () => {
  const codes = [...serverCodes, ...codesIn('client', /new Problem\('([\w-]+)'/g)];
  expect(codes).toEqual(expect.arrayContaining(['server-error', 'foreign-origin', 'unreachable']));
  expect(codes.filter((code) => !(code in problems || FOR_PROGRAMS.includes(code)))).toEqual([]);
});
