import type { Program } from '@hoofbeat/shared/engine/program.ts';
import type { HostedGame } from '../games/hosted.ts';
import { Asker } from './asker.ts';
import { CommandProgram, type CommandTerms, NoSuchProgram } from './command.ts';

export const isUrl = (program: string): boolean => /^https?:\/\//i.test(program);

/** Starts a command, or reaches a URL, for one seat of one run. */
export async function openProgram(hosted: HostedGame, program: string, terms: CommandTerms): Promise<Asker> {
  const opened = isUrl(program) ? await reach(hosted, program, terms) : new CommandProgram(program, terms);
  return new Asker(hosted, opened, terms.warn);
}

async function reach(
  { game, programAt }: HostedGame,
  address: string,
  terms: CommandTerms,
): Promise<Program> {
  if (!URL.canParse(address)) throw new NoSuchProgram('is not a valid URL.');
  if (!programAt) throw new NoSuchProgram(`is a URL, and ${game.name} takes only commands as programs.`);
  return programAt(address, terms);
}

/** Gives a function that prints each program's first warning of each kind. */
export function warningsOnce(print: (line: string) => void) {
  const shown = new Set<string>();
  return (program: string, kind: string, message: string): void => {
    if (shown.size < shown.add(`${program}\n${kind}`).size) print(`warning: "${program}" ${message}`);
  };
}
