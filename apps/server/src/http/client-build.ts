import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { arcadeFile, isBehindDev } from '../built.ts';

export interface ClientBuild {
  html: string;
  /** The page's inline scripts, as the content security policy names them. */
  scriptHashes: string[];
  /** Each game's preload links, by language. */
  preloads: Record<string, Record<string, string>>;
  /** By their paths under `assets/`. */
  assets: Map<string, Buffer>;
  notices: Buffer;
  serviceWorker: string;
  webManifest: string;
}

/** All of it is read at the start, so that a rebuild or an upgrade beside a running server changes nothing. */
export function readClientBuild(): ClientBuild {
  if (isBehindDev)
    return {
      html: '',
      scriptHashes: [],
      preloads: {},
      assets: new Map(),
      notices: Buffer.of(),
      serviceWorker: '',
      webManifest: '',
    };
  const read = (path: string): Buffer => readFileSync(arcadeFile(`client/${path}`));
  const html = String(read('index.html'));
  const scripts = [...html.matchAll(/<script>(.*?)<\/script>/gs)];
  const folder = arcadeFile('client/assets');
  const assets = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))] as const);
  return {
    html,
    scriptHashes: scripts.map(
      ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    ),
    preloads: JSON.parse(String(read('preloads.json'))),
    assets: new Map(assets),
    notices: read('licenses.txt'),
    serviceWorker: String(read('service-worker.js')),
    webManifest: String(read('manifest.webmanifest')),
  };
}
