import type { Header } from './log.ts';
import type { Refusal } from './rules.ts';

/** Plays one seat of one run from outside the process. Scenes change in place, so each is read before any `await`. */
export interface Program<Scene = unknown> {
  start?(run: ProgramRun<Scene>): Promise<void>;
  /** Promises a commit, or undefined for none. If it fails, the seat resigns. */
  ask(question: Question<Scene>): Promise<unknown>;
  /** Comes last, and has no scene if the run never started. */
  end(scene: Scene | undefined): Promise<void>;
}

export interface ProgramRun<Scene = unknown> {
  header: Header;
  seat: number;
  scene: Scene;
}

export interface Question<Scene = unknown> {
  seat: number;
  scene: Scene;
  /** Why the last commit was not taken. */
  refusal?: Refusal;
}

export interface ProgramTerms {
  /** How long an answer may take. */
  timeoutMs: number;
  /** Whether the game goes on while the program thinks. */
  isLive: boolean;
  /** Tells the user of a fault that does not end the run. Of each `kind` only the first is shown. */
  warn(kind: string, message: string): void;
}
