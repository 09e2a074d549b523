import type { Mode } from '@hoofbeat/shared/engine/game.ts';
import { COMMITS_PER_SECOND } from '@hoofbeat/shared/engine/limits.ts';
import type { Sample } from '@hoofbeat/shared/engine/log.ts';
import { MOVE_MS } from '@hoofbeat/shared/engine/measure.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { standsStill } from '@hoofbeat/shared/engine/timeline.ts';
import { Down, type OpenEntry, type PauseCause, Up, type UpFrame } from '@hoofbeat/shared/protocol/frames.ts';
import { SALT_LEAD_MS } from '@hoofbeat/shared/protocol/timing.ts';
import { closingOf, DAY_MS, type World } from '../../world.ts';
import type { ClockRecord, LiveLog } from '../journal/live-log.ts';
import { type PacedRun, type Pacer, RETURN_LIMIT_MS, SERVER_STALL_MS } from './pacer.ts';

const LATE_MS = 2000;
/** How long a late player has to catch up, once their messages flow. */
const CATCH_UP_MS = 1000;
/** By now an honest client has run out of salts, and has paused itself. */
const GONE_MS = SALT_LEAD_MS + 1000;
/** How long a run that stands still waits for its player. */
const KEPT_MS = DAY_MS;

/** A client can feign a call to a quick match, so only this many in a run cost no pause. */
const FREE_CALLS = 3;

/** The time that a player may lose to their connection at no cost. Each stop takes at least the salts' lead. */
const freeLossBy = (timeMs: number): number => 30_000 + timeMs / 4;

/** One seat: the room follows its player, and never moves or discards a commit. */
export class SoloPacer implements Pacer {
  readonly wallClock = null;
  readonly needsSweep = false;
  record: ClockRecord;
  readonly #log: LiveLog;
  readonly #run: PacedRun;
  readonly #world: World;
  readonly #mode: Mode;
  readonly #closesAt: number;
  #pausedBy: PauseCause | 'restart' | null;
  #running = false;
  /** The room's clock showed `#fromMs` when it last started or stopped, at `#sinceMs`. */
  #fromMs: number;
  #sinceMs: number;
  #tickedAtMs: number;
  #claimedAtMs = 0;
  #lateSinceMs: number | undefined;

  constructor(
    run: PacedRun,
    world: World,
    { record, isRebuilt, mode }: { record: ClockRecord; isRebuilt: boolean; mode: Mode },
  ) {
    const { day, draws } = run.log.header;
    this.#log = run.log;
    this.#run = run;
    this.#world = world;
    this.#mode = mode;
    this.#closesAt = day === null || draws ? Infinity : closingOf(day);
    this.#pausedBy = isRebuilt ? 'restart' : null;
    this.#fromMs = run.log.timeMs;
    this.#tickedAtMs = world.now();
    const { stoppedAt = world.date() } = record;
    this.record = isRebuilt && record.stoppedAt === undefined ? { ...record, stoppedAt } : record;
    const waitedMs = Math.min(Math.max(0, world.date() - stoppedAt), KEPT_MS - RETURN_LIMIT_MS);
    this.#sinceMs = world.now() - waitedMs;
  }

  get phase(): Pacer['phase'] {
    if (this.#pausedBy) return 'paused';
    return standsStill(this.#log.timeline) ? 'waiting' : 'playing';
  }

  get pauseCause(): PauseCause | null {
    return this.#pausedBy === 'restart' ? 'connection' : this.#pausedBy;
  }

  /** In an untimed run it follows the moves, but no faster than a log may grow. So do the salts that they need. */
  clockMs(nowMs: number): number {
    if (!this.#mode.untimed) return this.#fromMs + (this.#running ? nowMs - this.#sinceMs : 0);
    const moves = ((nowMs - this.#sinceMs) * COMMITS_PER_SECOND) / 1000;
    return Math.min(this.#log.timeMs, this.#fromMs + moves * MOVE_MS);
  }

  take(entry: OpenEntry, nowMs: number, samples?: Sample[]): Refusal | undefined {
    if (!this.#reach(entry.timeMs, nowMs)) return 'ahead-of-clock';
    const clockMs = this.clockMs(nowMs);
    const refusal = this.#log.play(entry);
    this.#followRules(nowMs);
    if (this.#mode.untimed && !refusal) {
      this.#setClock(false, clockMs, nowMs);
      this.#run.dealSalts(clockMs + SALT_LEAD_MS);
    }
    if (samples) this.#log.addSamples(samples);
    return refusal;
  }

  follow(frame: UpFrame, nowMs: number): void {
    switch (frame[0]) {
      case Up.reach:
        if (this.#reach(frame[1], nowMs) && frame[2]) this.#log.addSamples(frame[2]);
        break;
      case Up.pause:
        this.#reach(frame[1], nowMs);
        this.#pause(frame[2] ?? 'player', nowMs);
        break;
      case Up.resume:
        this.#resume(nowMs);
        this.#run.dealSalts(this.clockMs(nowMs) + SALT_LEAD_MS);
        this.#run.sendTo(0, [Down.go]);
        break;
      case Up.salt:
        // Only one who was dealt a salt can know it, so this gives nothing away.
        if (this.#pausedBy === 'restart' && this.#run.salts.isSaltOf(frame[1], frame[2]))
          this.#run.dealSalts(frame[1] * 1000);
        break;
    }
  }

  tick(nowMs: number): void {
    this.#excuseStall(nowMs);
    this.#tickedAtMs = nowMs;
    if (this.#running && this.clockMs(nowMs) - this.#log.timeMs > GONE_MS) this.#halt(nowMs);
    if (!this.#running && nowMs - this.#sinceMs > KEPT_MS) this.#run.cutShort('timed-out');
    this.#closeIfDue();
  }

  forfeit(): void {
    this.#run.cutShort('called-off');
  }

  findLeavers(): number[] {
    return [];
  }

  /** Takes the player's word for how far they have got, if their salts go that far. */
  #reach(timeMs: number, nowMs: number): boolean {
    if (timeMs > this.#run.salts.dealtMs) return false;
    this.#excuseStall(nowMs);
    this.#closeIfDue();
    this.#log.playTo(timeMs);
    this.#followRules(nowMs);
    const isLate = this.clockMs(nowMs) - this.#log.timeMs > LATE_MS;
    const wasSilent = nowMs - this.#claimedAtMs > LATE_MS;
    this.#claimedAtMs = nowMs;
    if (!isLate) this.#lateSinceMs = undefined;
    else if (this.#lateSinceMs === undefined || wasSilent) this.#lateSinceMs = nowMs;
    else if (nowMs - this.#lateSinceMs >= CATCH_UP_MS) this.#halt(nowMs);
    return true;
  }

  #pause(cause: PauseCause, nowMs: number): void {
    if (!this.#running) return;
    this.#setClock(false, this.clockMs(nowMs), nowMs);
    this.#pausedBy = cause;
    // A game that does not wait for its first commit is stopped as its page arrives.
    const hasBegun = this.#log.timeMs > 0 || this.#log.entryCount > 0;
    if (cause === 'player' && hasBegun) this.#countPause();
    if (cause === 'call' && hasBegun) this.#countCall();
    this.#run.announce();
  }

  #resume(nowMs: number): void {
    if (!this.#pausedBy) return;
    this.#excuseStall(nowMs);
    if (this.#pausedBy === 'connection') this.#chargeLoss(nowMs);
    this.#pausedBy = null;
    this.#setClock(!standsStill(this.#log.timeline), this.#log.timeMs, nowMs);
    this.#run.announce();
  }

  /** A client can feign a bad connection, so what it gains that way is bounded. Past that, a stop is a pause. */
  #chargeLoss(nowMs: number): void {
    const { timeMs } = this.#log;
    const stopMs = Math.max(SALT_LEAD_MS, Math.round(this.#fromMs - timeMs + nowMs - this.#sinceMs));
    const lostMs = (this.record.lostMs ?? 0) + stopMs;
    if (lostMs <= freeLossBy(timeMs)) this.record = { ...this.record, lostMs };
    else this.#countPause();
  }

  #countCall(): void {
    const calls = (this.record.calls ?? 0) + 1;
    if (calls <= FREE_CALLS) this.record = { ...this.record, calls };
    else this.#countPause();
  }

  #countPause(): void {
    if (this.#mode.realTime) this.record = { ...this.record, pauses: this.record.pauses + 1 };
  }

  #halt(nowMs: number): void {
    if (!this.#running) return;
    this.#pause('connection', nowMs);
    this.#run.sendTo(0, [Down.halt]);
  }

  /** Time in which the server stood still is not the player's loss. */
  #excuseStall(nowMs: number): void {
    if (nowMs - this.#tickedAtMs <= SERVER_STALL_MS) return;
    this.#sinceMs += nowMs - this.#tickedAtMs;
    this.#tickedAtMs = nowMs;
  }

  #closeIfDue(): void {
    if (this.#closesAt < Infinity && this.#world.date() >= this.#closesAt) this.#run.cutShort('timed-out');
  }

  /** The clock stops while the rules wait, and starts with the commit that they wait for. */
  #followRules(nowMs: number): void {
    const shouldRun = !this.#pausedBy && !standsStill(this.#log.timeline);
    if (shouldRun !== this.#running) this.#setClock(shouldRun, this.#log.timeMs, nowMs);
  }

  #setClock(running: boolean, fromMs: number, nowMs: number): void {
    this.#running = running;
    this.#fromMs = fromMs;
    this.#sinceMs = nowMs;
    this.#lateSinceMs = undefined;
    this.record = { ...this.record, stoppedAt: running ? undefined : this.#world.date() };
  }
}
