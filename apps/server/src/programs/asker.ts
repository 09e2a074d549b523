import { answersCommits } from '@hoofbeat/shared/engine/game.ts';
import { COMMITS_PER_SECOND } from '@hoofbeat/shared/engine/limits.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { Program, ProgramTerms } from '@hoofbeat/shared/engine/program.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { type Timeline, waits } from '@hoofbeat/shared/engine/timeline.ts';
import type { HostedGame } from '../games/hosted.ts';
import { excerptOf } from './answer.ts';

export const ASK_EVERY_MS = 1000 / COMMITS_PER_SECOND;
/** Answers in a row that leave a stopped clock as it is, after which the program has failed. */
const MAX_IDLE_ANSWERS = 100;

/** Decides when the program of one seat is asked, and checks what it answers, in a room and in the ladder alike. */
export class Asker {
  /** Why the program plays no more. Its message goes on from the program's name. */
  failure: Error | undefined;
  answers = 0;
  /** Whether its last answer had a commit. */
  hasCommitted = false;
  readonly warn: ProgramTerms['warn'];
  readonly #hosted: HostedGame;
  readonly #program: Program;
  #seat = 0;
  #asked: { decision?: number; atMs: number; isOpen?: boolean } = { atMs: -Infinity };
  #refusal: Refusal | undefined;
  #idleAnswers = 0;

  constructor(hosted: HostedGame, program: Program, warn: ProgramTerms['warn']) {
    this.#hosted = hosted;
    this.#program = program;
    this.warn = warn;
  }

  async start(header: Header, seat: number, scene: unknown): Promise<void> {
    this.#seat = seat;
    await this.#program.start?.({ header, seat, scene }).catch((error) => this.#fail(error));
  }

  /** Once for each decision, but again and again while one stays open until a commit settles it. */
  isDue(timeline: Timeline, scene: unknown, nowMs: number): boolean {
    const decision = this.#decisionIn(timeline, scene);
    if (this.failure || decision === undefined) return false;
    return this.#isOpen(timeline)
      ? nowMs >= this.#asked.atMs + ASK_EVERY_MS
      : decision !== this.#asked.decision;
  }

  /** Whether the game has gone on to another decision since the last question. */
  isOvertaken(timeline: Timeline): boolean {
    return this.#decisionIn(timeline, timeline.rules.scene(timeline.state)) !== this.#asked.decision;
  }

  /** Promises a commit of the game's shape, or undefined. It never rejects. */
  async ask(timeline: Timeline, scene: unknown, nowMs: number): Promise<unknown> {
    const refusal = this.#refusal;
    this.#idleAnswers = waits(timeline) && (refusal || !this.hasCommitted) ? this.#idleAnswers + 1 : 0;
    if (this.#idleAnswers > MAX_IDLE_ANSWERS) return this.#fail(idleError(refusal));
    this.#asked = {
      decision: this.#decisionIn(timeline, scene),
      atMs: nowMs,
      isOpen: this.#isOpen(timeline),
    };
    this.#refusal = undefined;
    try {
      const commit = await this.#program.ask({ seat: this.#seat, scene, refusal });
      this.answers++;
      this.hasCommitted = commit !== undefined;
      return commit === undefined ? undefined : this.#check(commit);
    } catch (error) {
      return this.#fail(error as Error);
    }
  }

  /** The program hears of it with its next scene. The user hears only of one that holds the game up. */
  refused(refusal: Refusal, commit: unknown): void {
    this.#refusal = refusal;
    if (this.#asked.isOpen && refusal !== 'run-ended')
      this.warn(refusal, `made a commit that was refused as ${refusal}: ${shown(commit)}`);
  }

  end(timeline: Timeline | undefined): Promise<void> {
    return this.#program.end(timeline?.rules.scene(timeline.state));
  }

  #check(commit: unknown): unknown {
    const { game } = this.#hosted;
    const { success, data } = game.commit.safeParse(commit);
    if (success) return data;
    this.#refusal = 'malformed-commit';
    this.warn(
      this.#refusal,
      `answered ${shown(commit)}, which is not a commit of ${game.name}. A server has their shape at /api/games/${game.name}/commit.schema.json.`,
    );
    return undefined;
  }

  #decisionIn({ state }: Timeline, scene: unknown): number | undefined {
    const { decisionOf } = this.#hosted;
    return decisionOf ? decisionOf(scene, this.#seat) : Math.floor(state.timeMs / ASK_EVERY_MS);
  }

  #isOpen(timeline: Timeline): boolean {
    return waits(timeline) || answersCommits(this.#hosted.game);
  }

  #fail(error: Error): undefined {
    this.failure ??= error;
  }
}

const shown = (commit: unknown): string => excerptOf(JSON.stringify(commit));

const idleError = (refusal: Refusal | undefined): Error =>
  new Error(
    `made no valid commit in ${MAX_IDLE_ANSWERS} answers, while the game waited for one. ${refusal ? `The last was refused as ${refusal}.` : 'It cannot go on with {}.'}`,
  );
