import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Program, ProgramTerms, Question } from '@hoofbeat/shared/engine/program.ts';
import { excerptOf, readAnswer } from './answer.ts';
import { killChild, startChild } from './children.ts';
import { onLines } from './lines.ts';

/** The first answer may take this long, since the program has yet to start. */
const START_MS = 5000;
/** From the end of its input to the end of a program that has not stopped by itself. */
const STOP_MS = 1000;
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;
/** What shells exit with when they cannot run a command. */
const NOT_RUN_CODES = [126, 127, 9009];

export interface CommandTerms extends ProgramTerms {
  /** Takes each line that the program writes for its author. */
  show(line: string): void;
}

/** There is no such program, so no other run would do better. */
export class NoSuchProgram extends Error {}

/** A program that reads a line of JSON on its standard input, and answers one on its standard output. */
export class CommandProgram implements Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #terms: CommandTerms;
  readonly #closed: Promise<void>;
  #waiting: { resolve(commit: unknown): void; reject(error: Error): void; timer: NodeJS.Timeout } | undefined;
  #failure: Error | undefined;
  #hasAnswered = false;
  /** Why the last line since the question was no answer. */
  #misunderstanding: string | undefined;

  constructor(command: string, terms: CommandTerms) {
    this.#terms = terms;
    const child = startChild(command);
    this.#child = child;
    // The exit says more than a broken pipe does.
    child.stdin.on('error', () => {});
    child.on('error', ({ message }) => this.#fail(new Error(`could not be started: ${message}.`)));
    onLines(child.stdout, (line) => this.#read(line));
    onLines(child.stderr, terms.show);
    this.#closed = new Promise((resolve) =>
      child.on('close', (code, signal) => resolve(this.#fail(exitError(code, signal)))),
    );
  }

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  ask(question: Question): Promise<unknown> {
    const { stdin } = this.#child;
    if (stdin.writableLength > MAX_UNREAD_BYTES) this.#fail(new Error('does not read its standard input.'));
    if (this.#failure) return Promise.reject(this.#failure);
    const limitMs = Math.max(this.#terms.timeoutMs, this.#hasAnswered ? 0 : START_MS);
    this.#misunderstanding = undefined;
    stdin.write(`${JSON.stringify(question)}\n`);
    return new Promise((resolve, reject) => {
      // If it was this process that stood still, the answer is in the pipe, and is read first.
      const timer = setTimeout(
        () => setImmediate(() => this.#waiting?.timer === timer && this.#timeOut(limitMs)),
        limitMs,
      );
      this.#waiting = { resolve, reject, timer };
    });
  }

  async end(): Promise<void> {
    const child = this.#child;
    child.stdin.end();
    const timer = setTimeout(() => {
      killChild(child);
      // A process that has left its group may still hold these.
      for (const stream of child.stdio) stream?.destroy();
    }, STOP_MS);
    await this.#closed;
    clearTimeout(timer);
  }

  #read(line: string): void {
    if (line.trim() === '') return;
    const answer = readAnswer(line);
    const waiting = this.#waiting;
    if ('fault' in answer) {
      this.#misunderstanding = `${excerptOf(line)} ${answer.fault}`;
      this.#terms.warn(
        'line',
        `wrote a line that is no answer: ${this.#misunderstanding}. An answer is {"commit": ...} or {}. Other lines are shown and skipped, and belong on standard error.`,
      );
      this.#terms.show(line);
    } else if (waiting) {
      this.#waiting = undefined;
      this.#hasAnswered = true;
      clearTimeout(waiting.timer);
      waiting.resolve(answer.commit);
    } else if (!this.#failure) {
      this.#terms.warn(
        'unasked',
        'answered without being asked. Write one line for each line that you read.',
      );
    }
  }

  #timeOut(limitMs: number): void {
    const advice = this.#misunderstanding
      ? `Its last line was not understood: ${this.#misunderstanding}.`
      : this.#hasAnswered
        ? 'It is too slow, or left a scene unanswered. To do nothing, answer {}.'
        : 'End each answer with a newline, and flush standard output.';
    this.#fail(new Error(`gave no answer within ${limitMs} ms. ${advice}`));
    killChild(this.#child);
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    clearTimeout(this.#waiting?.timer);
    this.#waiting?.reject(this.#failure);
    this.#waiting = undefined;
  }
}

function exitError(code: number | null, signal: string | null): Error {
  if (code === null) return new Error(`was ended by ${signal}.`);
  if (code === 0) return new Error('exited before the run was over. Answer in a loop, until the input ends.');
  return NOT_RUN_CODES.includes(code)
    ? new NoSuchProgram(
        `could not be run (exit code ${code}). Give a whole command, such as "python3 bot.py".`,
      )
    : new Error(`crashed with exit code ${code}.`);
}
