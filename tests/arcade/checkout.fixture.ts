import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';

/** A built checkout that may be edited. Its workspaces are its own, and its other packages are this one's. */
export function copyCheckout(): string {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'hoofbeat-checkout-')));
  for (const name of readdirSync(packageRoot).filter((name) => !/^(\.|node_modules$|data$)/.test(name)))
    cpSync(join(packageRoot, name), join(copy, name), { recursive: true });
  mkdirSync(join(copy, 'node_modules/@hoofbeat'), { recursive: true });
  for (const name of readdirSync(join(copy, 'packages')))
    symlinkSync(join(copy, 'packages', name), join(copy, 'node_modules/@hoofbeat', name), 'junction');
  for (const name of readdirSync(join(packageRoot, 'node_modules')).filter(
    (name) => !/^(\.|@hoofbeat$)/.test(name),
  ))
    symlinkSync(join(packageRoot, 'node_modules', name), join(copy, 'node_modules', name), 'junction');
  return copy;
}
