import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { expect, test } from 'vitest';

const pagesIn = (folder: string): string[] =>
  readdirSync(join(packageRoot, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);

const proseOf = (path: string): string => readFileSync(path, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsIn = (path: string): string[] =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.for(['.', 'docs', 'examples'].flatMap(pagesIn))('every link of %s leads somewhere', (page) => {
  const path = join(packageRoot, page);
  const links = [...proseOf(path).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => link);
  const isBroken = (link: string): boolean => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const readme = proseOf(join(packageRoot, 'README.md'));
  expect(pagesIn('docs').filter((page) => !readme.includes(`](${page}`))).toEqual([]);
});
