import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Writes a self-signed certificate for `localhost`, and its key, as this user. */
export function makeCertificate(folder: string, user = {}) {
  const flags =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem';
  execFileSync('openssl', flags.split(' '), { ...user, cwd: folder, stdio: 'pipe' });
  return { cert: join(folder, 'cert.pem'), key: join(folder, 'key.pem') };
}
