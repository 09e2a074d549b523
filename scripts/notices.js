import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = join(import.meta.dirname, '..');
const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|third.party)/i;
const RULE = `\n\n${'='.repeat(80)}\n`;

/**
 * Writes `licenses.txt`: the credits, and the notices of every package of which a build holds anything.
 * Vite's own list leaves out fonts, workers and all but one of a package's notices.
 * @param {string[]} unseen Packages that get into the build past the bundler.
 * @returns {{ collect: () => import('vite').Plugin, write: import('vite').Plugin }} A worker's build needs a `collect` too.
 */
export function notices(unseen = []) {
  const folders = new Set(unseen.map((name) => join(root, 'node_modules', name)));
  return {
    collect: () => ({
      name: 'collect-notices',
      generateBundle(_options, bundle) {
        for (const file of Object.values(bundle))
          for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
            const [folder] = PACKAGE_FOLDER.exec(source) ?? [];
            if (folder) folders.add(resolve(this.environment.config.root, folder));
          }
      },
    }),
    write: {
      name: 'write-notices',
      generateBundle() {
        const own = ['LICENSE', 'CREDITS.md'].map((name) => readFileSync(join(root, name), 'utf8').trim());
        const source = [...own, ...[...new Set([...folders].map(noticeOf))].sort()].join(RULE);
        this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
      },
    },
  };
}

/** @param {string} folder @returns {string} */
function noticeOf(folder) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license = 'see below', author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && NOTICE_FILE.test(file.name))
    .map((file) => read(file.name));
  const by = author ? `, by ${author.name ?? author}` : '';
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`;
  return [`${name} ${version} (${license})${by}\n${source}`, ...texts].join('\n\n');
}
