import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

export const readJson = <Data>(file: string): Data => JSON.parse(readFileSync(file, 'utf8'));

/** Reads, changes and writes in one go, so that two saves cannot undo each other, nor one an editor's. */
export function changeJson<Data extends object>(file: string, change: (data: Data) => Data): Data {
  const changed = change(readJson(file));
  const formatted = execFileSync(process.execPath, [biome, 'format', `--stdin-file-path=${basename(file)}`], {
    input: layOut(changed),
    cwd: dirname(file),
  });
  writeFileSync(`${file}.saving`, formatted);
  renameSync(`${file}.saving`, file);
  return changed;
}

/** The formatter keeps an object open if its first key is on a new line: here, the file and its sections. */
function layOut(data: object): string {
  const sections = Object.entries(data).map(
    ([name, section]) => `${JSON.stringify(name)}: ${JSON.stringify(section).replace(/^{/, '{\n')}`,
  );
  return `{\n${sections.join(',\n')}}`;
}

/** Where in the folder the item is a table's key or an export of its own, as `file:line`. */
export function findDefinition(folder: string, item: string): string | undefined {
  const key = new RegExp(`^( {2}'?${item}'?:|export const ${item} =)`);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const places = names
    .filter((name) => /^[\w-]+\.ts$/.test(name))
    .flatMap((name) => {
      const lines = readFileSync(join(folder, name), 'utf8').split('\n');
      const index = lines.findIndex((line) => key.test(line));
      return index < 0 ? [] : `${join(folder, name)}:${index + 1}`;
    });
  return places[0];
}
