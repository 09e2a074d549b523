import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file that is not there yet is empty. */
export const readJson = <Data>(file: string): Data =>
  JSON.parse(existsSync(file) ? readFileSync(file, 'utf8') : '{}');

/** Reads, changes and writes in one go, so that two saves cannot undo each other, nor one an editor's. */
export function changeJson<Data extends object>(file: string, change: (data: Data) => Data): Data {
  const changed = change(readJson(file));
  writeFileSync(`${file}.saving`, `${layOut(changed)}\n`);
  renameSync(`${file}.saving`, file);
  return changed;
}

/** One line for each entry of each section, so that a change shows as one line. */
function layOut(data: unknown, depth = 0): string {
  if (typeof data !== 'object' || data === null) return JSON.stringify(data);
  if (Array.isArray(data)) return `[${data.map((each) => layOut(each, 2)).join(', ')}]`;
  const entries = Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${layOut(value, depth + 1)}`);
  if (entries.length === 0) return '{}';
  const line = `\n${'  '.repeat(depth)}`;
  return depth < 2 ? `{${line}  ${entries.join(`,${line}  `)}${line}}` : `{ ${entries.join(', ')} }`;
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
