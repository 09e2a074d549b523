import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import type { OpenEntry, WallClock } from '@hoofbeat/shared/protocol/frames.ts';
import { ROOM_LAG_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { ClockRecord, LiveLog } from '../journal/live-log.ts';
import { ABSENCE_LIMIT_MS, Attendance, SILENCE_MS } from './attendance.ts';
import { type PacedRun, type Pacer, RETURN_LIMIT_MS, SERVER_STALL_MS } from './pacer.ts';

const COUNTDOWN_MS = 3000;
/** A commit that is later than this was meant for another board. */
const TOO_LATE_MS = 2000;

/** Several seats: the room follows the wall clock, and stops only for an outage. */
export class WallPacer implements Pacer {
  readonly pauseCause = null;
  readonly needsSweep = true;
  wallClock: WallClock | null = null;
  record: ClockRecord;
  readonly #log: LiveLog;
  readonly #run: PacedRun;
  readonly #game: Game;
  readonly #attendance: Attendance;
  #wasInterrupted: boolean;
  /** While there is no wall clock: since when, and since when someone has waited for the others. */
  #stoppedAtMs: number;
  #firstReturnAtMs: number | undefined;
  #tickedAtMs: number;
  #endedAtMs: number | undefined;
  readonly #refuse = (entry: OpenEntry, refusal: Refusal): void => this.#run.refuse(entry, refusal);

  constructor(
    run: PacedRun,
    game: Game,
    { record, isRebuilt, nowMs }: { record: ClockRecord; isRebuilt: boolean; nowMs: number },
  ) {
    this.record = record;
    this.#log = run.log;
    this.#run = run;
    this.#game = game;
    this.#attendance = new Attendance(run.log, run.seats, record);
    this.#wasInterrupted = isRebuilt;
    this.#stoppedAtMs = nowMs;
    this.#tickedAtMs = nowMs;
  }

  get phase(): Pacer['phase'] {
    if (this.wallClock) return 'playing';
    return this.#wasInterrupted ? 'paused' : 'waiting';
  }

  clockMs(nowMs: number): number {
    const { wallClock } = this;
    if (!wallClock) return this.#log.timeMs;
    // A stall of the server is about to stop the clock.
    const untilMs = nowMs - this.#tickedAtMs > SERVER_STALL_MS ? this.#tickedAtMs : nowMs;
    return wallClock.fromMs + Math.max(0, Math.floor(untilMs - wallClock.startsAtMs));
  }

  take(entry: OpenEntry, nowMs: number): Refusal | undefined {
    this.#noticeStall(nowMs);
    if (entry.timeMs > this.#run.salts.dealtMs) return 'ahead-of-clock';
    const refusal = entry.commit === RESIGN ? undefined : this.#findStale(entry, nowMs);
    if (refusal) return refusal;
    if (this.#game.stampedOnArrival || !this.wallClock) {
      entry.timeMs = Math.max(this.clockMs(nowMs), this.#log.firstFreeMs);
      return this.#log.play(entry);
    }
    entry.timeMs = Math.max(entry.timeMs, this.#log.firstOpenMs(entry.seat));
    this.#log.enqueue(entry);
    return undefined;
  }

  follow(): void {}

  tick(nowMs: number, isTurn: boolean): void {
    this.#noticeStall(nowMs);
    this.#tickedAtMs = nowMs;
    if (!this.wallClock && !this.#log.hasEnded) this.#awaitSeats(nowMs);
    if (!this.wallClock || this.#log.hasEnded) return;
    const lagMs = this.#game.stampedOnArrival ? 0 : ROOM_LAG_MS;
    this.#log.playTo(this.clockMs(nowMs - lagMs), this.#refuse);
    if (this.#log.hasEnded) return;
    this.#attendance.note(nowMs, isTurn);
    if (isTurn) this.#seeToAbsences(nowMs);
  }

  forfeit(seat: number): void {
    if (this.#log.hasEnded || !this.#attendance.stillIn.includes(seat)) return;
    // A bot that is gone is the server's fault, and no win for anyone.
    if (this.#run.seats.isBot(seat)) {
      this.#run.cutShort('called-off');
    } else {
      this.#attendance.forfeited.add(seat);
      this.#run.resign(seat);
      this.#updateRecord();
    }
  }

  findLeavers(places: number[], nowMs: number, mustAnswer: boolean): number[] | undefined {
    const attendance = this.#attendance;
    const { seats } = this.#run;
    const absentees = attendance.absentees();
    if (this.#endedAtMs === undefined) for (const seat of absentees) seats.probe(seat);
    this.#endedAtMs ??= nowMs;
    // If somebody saw the end, the server was within reach.
    const wasSeen = attendance.wasAnyoneHeard(this.#endedAtMs);
    if (!wasSeen && attendance.lostTogether(nowMs).length > 0) {
      this.#run.cutShort('called-off');
      return [];
    }
    const isLast = (seat: number): boolean =>
      places.every((place, other) => other === seat || place < (places[seat] ?? 0));
    // A place is kept as long as a seat is, but not for longer than the game has lasted.
    const placeKeptMs = Math.min(ABSENCE_LIMIT_MS, Math.max(SILENCE_MS, this.#log.timeMs));
    const mayReturn = (seat: number): boolean =>
      attendance.silentMs(seat, nowMs) <= (isLast(seat) ? SILENCE_MS : placeKeptMs);
    if (!mustAnswer && absentees.some(mayReturn)) {
      // A crash in this wait must not reopen a game that its winner has seen end, and left.
      if (wasSeen && this.#log.resignedLast === undefined) {
        this.#updateRecord(absentees.filter((seat) => !attendance.isHere(seat, nowMs)));
        this.#run.sealEnd();
      }
      return undefined;
    }
    const gone = absentees.filter((seat) => !mayReturn(seat) || !seats.isPresent(seat));
    // One who gives the game up has not outstayed those who were still in it.
    const resigner = gone.some((seat) => !attendance.isOut(seat)) ? this.#log.resignedLast : undefined;
    return [...attendance.forfeited, ...gone, ...(resigner === undefined ? [] : [resigner])];
  }

  /** A program that keeps no clock claims the time 0, which means now. */
  #findStale({ timeMs }: OpenEntry, nowMs: number): Refusal | undefined {
    if (!this.wallClock) return this.#wasInterrupted ? 'interrupted' : 'not-playing';
    // These were on their way when the clock stopped, and their clients have taken them back.
    if (this.#wasInterrupted && nowMs < this.wallClock.startsAtMs - COUNTDOWN_MS / 2) return 'interrupted';
    if (timeMs === 0) return undefined;
    if (!this.#game.turnBeganMs) return timeMs < this.#log.timeMs - TOO_LATE_MS ? 'too-late' : undefined;
    if (this.#game.stampedOnArrival) this.#log.playTo(this.clockMs(nowMs));
    return timeMs < this.#game.turnBeganMs(this.#log.timeline.state) ? 'turn-over' : undefined;
  }

  #seeToAbsences(nowMs: number): void {
    const attendance = this.#attendance;
    const lost = attendance.lostTogether(nowMs);
    if (lost.some((seat) => attendance.isOut(seat))) this.#run.cutShort('called-off');
    else if (lost.length > 0) this.#interrupt(nowMs);
    else
      for (const seat of attendance.stillIn)
        if (attendance.silentMs(seat, nowMs) > ABSENCE_LIMIT_MS) this.forfeit(seat);
    this.#updateRecord();
  }

  #updateRecord(away = this.#attendance.absentees().filter((seat) => this.#attendance.isOut(seat))): void {
    const forfeited = [...this.#attendance.forfeited];
    if (
      String(away) !== String(this.record.away ?? []) ||
      forfeited.length !== (this.record.forfeited?.length ?? 0)
    )
      this.record = { pauses: 0, away, forfeited };
  }

  #noticeStall(nowMs: number): void {
    const stalledMs = nowMs - this.#tickedAtMs;
    if (stalledMs <= SERVER_STALL_MS) return;
    this.#tickedAtMs = nowMs;
    this.#attendance.excuse(nowMs);
    if (!this.#log.hasEnded) this.#interrupt(nowMs);
  }

  #interrupt(nowMs: number): void {
    this.wallClock = null;
    this.#wasInterrupted = true;
    this.#stoppedAtMs = nowMs;
    this.#firstReturnAtMs = undefined;
    this.#attendance.pardon();
    this.#log.dropQueue();
    this.#run.rewind();
    // One whose forfeit was in the queue is out all the same.
    for (const seat of this.#attendance.forfeited) if (this.#log.isIn(seat)) this.#run.resign(seat);
  }

  /** Absence counts from the first return, since until then the server may have been out of reach. */
  #awaitSeats(nowMs: number): void {
    const { seats } = this.#run;
    const expected = this.#attendance.stillIn;
    const missing = expected.filter((seat) => !this.#attendance.isHere(seat, nowMs));
    const someoneWaits = expected.some((seat) => !seats.isBot(seat) && !missing.includes(seat));
    this.#firstReturnAtMs = someoneWaits ? (this.#firstReturnAtMs ?? nowMs) : undefined;
    if (missing.length === 0 || nowMs - (this.#firstReturnAtMs ?? nowMs) > ABSENCE_LIMIT_MS) {
      for (const seat of missing) this.forfeit(seat);
      this.wallClock = { fromMs: this.#log.timeMs, startsAtMs: nowMs + COUNTDOWN_MS };
      this.#run.announce();
    } else if (!someoneWaits && nowMs - this.#stoppedAtMs > RETURN_LIMIT_MS) this.#run.cutShort('called-off');
  }
}
