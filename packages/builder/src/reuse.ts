import { readFileSync } from 'node:fs';

/** To be told of each file before it is read, so that a save during a build is not taken for built. */
export type NoteInput = (path: string) => void;

const kept = new Map<string, { inputs: Map<string, string | undefined>; result: unknown }>();

function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    return undefined;
  }
}

/** Builds from an entry file, unless all that it read last time is still the same. */
export async function buildOrReuse<Result>(
  entry: string,
  build: (note: NoteInput) => Promise<Result>,
): Promise<Result> {
  const last = kept.get(entry);
  if (last && [...last.inputs].every(([path, text]) => textOf(path) === text)) return last.result as Result;
  const inputs = new Map<string, string | undefined>();
  const result = await build((id) => {
    const path = id.replace(/\?.*/, '');
    if (!inputs.has(path)) inputs.set(path, textOf(path));
  });
  kept.set(entry, { inputs, result });
  return result;
}

/** For when an import may lead elsewhere, as after files have come or gone. */
export const forgetBuilds = (): void => kept.clear();
