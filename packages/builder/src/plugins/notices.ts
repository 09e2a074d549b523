import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { packageRoot } from '../folders.ts';

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|third.party)/i;
const RULE = `\n\n${'='.repeat(80)}\n`;

/**
 * Writes `licenses.txt`: the credits, and the notices of every package of which a build holds anything.
 * Vite's own list leaves out fonts, workers and all but one of a package's notices.
 * `unseen` are packages that get into the build past the bundler. A worker's build needs a `collect` too.
 */
export function notices(unseen: string[] = []): { collect(): Plugin; write: Plugin } {
  const folders = new Set(
    unseen.map((name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`))),
  );
  return {
    collect: () => ({
      name: 'collect-notices',
      generateBundle(_options, bundle) {
        for (const file of Object.values(bundle))
          for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
            const [folder] = PACKAGE_FOLDER.exec(source) ?? [];
            // Installed in a maker's project, Hoofbeat's own sources lie in such a folder too.
            if (folder && folder !== packageRoot) folders.add(resolve(this.environment.config.root, folder));
          }
      },
    }),
    write: {
      name: 'write-notices',
      generateBundle() {
        const own = ['LICENSE', 'CREDITS.md'].map((name) =>
          readFileSync(join(packageRoot, name), 'utf8').trim(),
        );
        const source = [...own, ...[...new Set([...folders].map(noticeOf))].sort()].join(RULE);
        this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
      },
    },
  };
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license = 'see below', author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && NOTICE_FILE.test(file.name))
    .map((file) => read(file.name));
  const by = author ? `, by ${author.name ?? author}` : '';
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`;
  return [`${name} ${version} (${license})${by}\n${source}`, ...texts].join('\n\n');
}
