import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../server/operator.fixture.ts';
import { makeCertificate } from './certificate.fixture.ts';

// The real proxies with the manual's samples, on loopback and for the length of a test.

interface Options {
  port: number;
  /** The URLs of the servers behind it. */
  upstreams: string[];
}

const sample = (name: string) => readFileSync(join(import.meta.dirname, '../../docs', name), 'utf8');
const hostsOf = (urls: string[]) => urls.map((url) => new URL(url).host);

async function run(folder: string, port: number, program: string, args: string[]) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder };
  const child = spawn(program, args, { cwd: folder, env });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  await once(child, 'spawn');
  onTestFinished(async () => void (child.exitCode === null && child.kill() && (await once(child, 'exit'))));
  for (; child.exitCode === null; await sleep(50)) {
    const probe = connect(port, '127.0.0.1');
    if (await once(probe, 'connect').catch(() => false)) return void probe.destroy();
  }
  throw new Error(`${program} did not start: ${log}`);
}

export function startNginx({ port, upstreams, tls = true }: Options & { tls?: boolean }) {
  const folder = scratchFolder();
  const { cert, key } = makeCertificate(folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `
    daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      upstream nodes { ${hostsOf(upstreams)
        .map((host) => `server ${host};`)
        .join(' ')} }
      server {
        listen 127.0.0.1:${port} ${tls ? 'ssl' : ''};
        ssl_certificate ${cert}; ssl_certificate_key ${key};
        ${sample('nginx.conf').replace('127.0.0.1:8080', 'nodes')}
      }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  return run(folder, port, 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
}

/** With a certificate of its own and these options, Caddy asks no authority for anything. */
export function startCaddy({ port, upstreams }: Options) {
  const folder = scratchFolder();
  const { cert, key } = makeCertificate(folder);
  const site = sample('Caddyfile')
    .replace(/^example\.org \{/m, `https://localhost:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`)
    .replace('127.0.0.1:8080', hostsOf(upstreams).join(' '));
  writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\nocsp_stapling off\n}\n${site}`);
  return run(folder, port, 'caddy', ['run', '--config', 'Caddyfile']);
}
