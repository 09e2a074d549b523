import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { fingerprintOf, type GamesBuild, writeGames } from './build-games.ts';
import { packageRoot } from './folders.ts';
import { namesIn } from './game-package.ts';

const DATA_FOLDERS_KEPT = 10;
/** Until then the page has more need of the processor. */
const SPARE_AFTER_MS = 1000;
/** These would lead it to real data, or away from the page. */
const IGNORED_SETTINGS = { DATABASE_URL: undefined, PUBLIC_URL: undefined };

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const isAlive = (child?: ChildProcess): child is ChildProcess =>
  child?.exitCode === null && child.signalCode === null;

/** The game server behind `hoofbeat dev`. It has a build of its own, and a database for each state of the rules. */
export class DevServer {
  readonly #folder: string;
  readonly #port: number;
  #child: ChildProcess | undefined;
  /** The next server, which has loaded all but the games. */
  #spare: ChildProcess | undefined;
  #spareTimer: NodeJS.Timeout | undefined;

  constructor(project: string, port: number) {
    this.#folder = join(project, 'node_modules/.hoofbeat');
    this.#port = port;
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  get isRunning(): boolean {
    return isAlive(this.#child);
  }

  async restart(games: GamesBuild): Promise<void> {
    await this.stop();
    writeGames(games, join(this.#folder, 'games'));
    clearTimeout(this.#spareTimer);
    const child = isAlive(this.#spare) ? this.#spare : this.#spawn();
    [this.#child, this.#spare] = [child, undefined];
    // If it has just died, its exit says so.
    child.send({ data: this.#dataFor(games) }, () => {});
    await new Promise<void>((resolve, reject) => {
      child.stdout?.on('data', (text) => {
        // Anything but its address is what a game has logged.
        if (String(text).includes(this.url)) resolve();
        else process.stdout.write(text);
      });
      child.on('exit', () => reject(new Error('The server did not start. The terminal says why.')));
    });
    this.#spareTimer = setTimeout(() => {
      this.#spare = this.#spawn();
    }, SPARE_AFTER_MS);
  }

  dismissSpare(): void {
    clearTimeout(this.#spareTimer);
    this.#spare?.kill();
    this.#spare = undefined;
  }

  async stop(): Promise<void> {
    if (this.isRunning && this.#child?.kill()) await once(this.#child, 'exit');
  }

  #spawn(): ChildProcess {
    const flags = ['--port', String(this.#port), '--host', '127.0.0.1'];
    return spawn(process.execPath, [join(packageRoot, 'bin/hoofbeat.js'), 'serve', ...flags], {
      // By the channel, it learns when to start, and when this process is gone.
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      env: { ...process.env, ...IGNORED_SETTINGS, HOOFBEAT_DEV_BUILD: this.#folder },
    });
  }

  #dataFor({ manifest }: GamesBuild): string {
    const all = join(this.#folder, 'data');
    const rules = Object.entries(manifest.games).map(([name, { fingerprints }]) => [name, fingerprints]);
    const own = join(all, fingerprintOf(JSON.stringify(rules.sort())));
    mkdirSync(all, { recursive: true });
    const others = namesIn(all)
      .map((name) => join(all, name))
      .filter((folder) => folder !== own)
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of others.slice(DATA_FOLDERS_KEPT - 1)) rmSync(old, { recursive: true, force: true });
    return own;
  }
}
