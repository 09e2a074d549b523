import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join, posix, relative } from 'node:path';

/** What a container of the image would run. */
export interface Image {
  cwd: string;
  env: Record<string, string>;
  entrypoint: string[];
  command: string[];
  healthCheck: string[];
  volume: string;
}

const linesOf = (file: string): string[] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

/** Follows the Dockerfile in `context` on this machine, with a folder for each stage in place of its base image. */
export function followDockerfile(context: string, folder: string, env: NodeJS.ProcessEnv): Image {
  const ignored = linesOf(join(context, '.dockerignore'));
  const isSent = (path: string): boolean =>
    !ignored.includes(relative(context, path)) && !ignored.includes(`**/${basename(path)}`);
  const image = { env: {} } as Image;
  let [stage, workdir] = ['', '/'];
  const inStage = (path: string): string => join(folder, stage, posix.resolve(workdir, path));

  const steps: Record<string, (rest: string, words: string[]) => unknown> = {
    FROM(_, [, , name = 'last']) {
      [stage, workdir] = [name, '/'];
    },
    WORKDIR(path) {
      workdir = path;
      image.cwd = inStage('.');
      mkdirSync(image.cwd, { recursive: true });
    },
    COPY(_, words) {
      const [, other] = /^--from=(.+)/.exec(words[0]) ?? [];
      const [from, to] = words.slice(-2);
      const options = { recursive: true, verbatimSymlinks: true };
      if (other) cpSync(join(folder, other, from), inStage(to), options);
      else cpSync(join(context, from), inStage(to), { ...options, filter: isSent });
    },
    RUN: (script) => execFileSync('sh', ['-c', script], { cwd: image.cwd, env, stdio: 'inherit' }),
    ENV: (_, pairs) => Object.assign(image.env, Object.fromEntries(pairs.map((pair) => pair.split('=')))),
    VOLUME: (path) => Object.assign(image, { volume: inStage(path) }),
    HEALTHCHECK: (rest) => Object.assign(image, { healthCheck: JSON.parse(rest.replace('CMD', '')) }),
    ENTRYPOINT: (rest) => Object.assign(image, { entrypoint: JSON.parse(rest) }),
    CMD: (rest) => Object.assign(image, { command: JSON.parse(rest) }),
    // Only an engine can do these.
    USER() {},
    EXPOSE() {},
  };
  for (const [name, ...words] of linesOf(join(context, 'Dockerfile')).map((line) => line.split(' ')))
    steps[name](words.join(' '), words);
  return image;
}
