import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import { engines } from '../../package.json';

const root = join(import.meta.dirname, '../..');
const read = (file: string): string => readFileSync(join(root, file), 'utf8');

test('`engines` leaves out the versions of Node on which SQLite aborts, and no others', () => {
  const versions = ['20.19.0', '22.12.0', '24.18.9', '24.19.0', '24.20.0', '24.21.9', '24.22.0', '26.0.0'];
  expect(versions.filter((version) => !satisfies(version, engines.node))).toEqual([
    '24.19.0',
    '24.20.0',
    '24.21.9',
  ]);
});

// Where systemd is not installed, the report lists this as skipped.
test.runIf(spawnSync('systemd-analyze', ['--version']).status === 0)(
  'systemd finds no fault in the unit',
  () => {
    expect(
      spawnSync('systemd-analyze', ['verify', join(root, 'docs/hoofbeat.service')], { encoding: 'utf8' }),
    ).toMatchObject({ status: 0, stderr: expect.not.stringContaining('hoofbeat') });
  },
);

test("the compose file keeps the image's data folder, and publishes its port", () => {
  const argumentOf = (step: string) => read('Dockerfile').match(new RegExp(`^${step} (.*)`, 'm'))[1];
  expect(read('compose.yaml')).toContain(`- data:${argumentOf('VOLUME')}\n`);
  expect(read('compose.yaml')).toContain(`:${argumentOf('EXPOSE')}"\n`);
});
