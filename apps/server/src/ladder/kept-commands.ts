import type { Program } from '@hoofbeat/shared/engine/program.ts';
import { CommandProgram, type CommandTerms } from '../programs/command.ts';

/** The processes of a batch's commands, each of which plays run after run. To start one can take as long as a run. */
export class KeptCommands {
  readonly #byBot = new Map<number, CommandProgram>();

  /** For one run. A process that has played before is told with its first scene that the run is new. */
  async lend(bot: number, command: string, terms: CommandTerms): Promise<Program> {
    const kept = this.#byBot.get(bot);
    if (kept?.hasFailed) await kept.end();
    const program = kept?.hasFailed === false ? kept : new CommandProgram(command, terms);
    this.#byBot.set(bot, program);
    let mark = program === kept ? { newRun: true } : undefined;
    return {
      ask(question) {
        const answer = program.ask({ ...question, ...mark });
        mark = undefined;
        return answer;
      },
      async end() {},
    };
  }

  async end(): Promise<void> {
    await Promise.all([...this.#byBot.values()].map((program) => program.end()));
  }
}
