import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { splittingBoards } from '@hoofbeat/shared/engine/options.ts';
import { featsOf } from '@hoofbeat/shared/engine/progress.ts';
import { measureIn, resultOf, type Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import type { RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import {
  type CloseReason,
  Down,
  encodeFrame,
  type Phase,
  PROTOCOL_VERSION,
  type RoomStatus,
  Up,
  type UpBatch,
  type UpFrame,
} from '@hoofbeat/shared/protocol/frames.ts';
import type { Opening } from '../../store/journal-pages.ts';
import type { Turn } from '../clock/sweep-schedule.ts';
import type { EndedRun } from '../journal/filer.ts';
import { type Progress, startProgress } from '../journal/live-log.ts';
import { Audience, type Member, type Peer } from './audience.ts';
import { type Judgement, judge, type RunFacts } from './judge.ts';
import { Lobby, type LobbyRoom } from './lobby.ts';
import { Referee, type RefereedRoom, type RefereeParts } from './referee.ts';
import { Seats } from './seats.ts';
import { requireStorable } from './storable-result.ts';

/** Of spectators who ask for a new welcome, so many get one in each of the room's turns. */
const WELCOMES_PER_TURN = 20;

export interface RoomParts extends RefereeParts {
  /** Who sits in the room is new. */
  onSeats(room: Room): void;
  /** The lobby is over, and the seats are final. */
  onStart(room: Room): void;
}

/** Where a room comes from: a request, the journal, or the finished runs. */
export type RoomOrigin =
  | { kind: 'new' }
  | { kind: 'rebuilt'; progress: Progress }
  | { kind: 'stored'; timeline: Timeline; judgement: Judgement };

/** A run that has its judgement, and is yet to be stored. */
export interface Ending extends Pick<EndedRun, 'run' | 'draft'> {
  isKept: boolean;
  /** Seals the end, and tells everyone the result. */
  publish(): void;
}

/** One run with its seats and spectators. It joins its lobby and its referee, and tells its audience of them. */
export class Room implements LobbyRoom, RefereedRoom {
  readonly audience = new Audience();
  readonly opening: Opening;
  readonly seats: Seats;
  lobby: Lobby | undefined;
  /** From the end of the lobby on. A stored run has none. */
  referee: Referee | undefined;
  /** The first state in a lobby, and the last in a stored run. */
  timeline: Timeline;
  readonly #parts: RoomParts;
  #epoch: number;
  #isJudged = false;
  #published: Judgement | undefined;

  constructor(parts: RoomParts, opening: Opening, origin: RoomOrigin) {
    const { game, mode, world } = parts;
    this.#parts = parts;
    this.#epoch = world.now();
    this.opening = opening;
    this.seats = new Seats(opening.occupants, this.audience, world.now());
    if (origin.kind === 'stored') {
      this.timeline = origin.timeline;
      this.#published = origin.judgement;
      return;
    }
    const progress = origin.kind === 'new' ? startProgress(game.rules, opening) : origin.progress;
    this.timeline = progress.timeline;
    if (mode.seats.max > 1 && !opening.started) this.lobby = new Lobby(this, mode, world.now);
    else this.referee = new Referee(parts, this, progress, origin.kind === 'rebuilt');
  }

  get id(): string {
    return this.opening.header.id;
  }

  get phase(): Phase {
    return this.#published ? 'ended' : (this.referee?.pacer.phase ?? 'waiting');
  }

  get hasEnded(): boolean {
    return this.timeline.rules.outcome(this.timeline.state) !== undefined;
  }

  /** Whether there is nothing in it yet that anyone would miss. */
  get isUnplayed(): boolean {
    const { started, isTry } = this.opening;
    return !started && !this.referee?.log.entryCount && !(isTry && this.timeline.state.timeMs > 0);
  }

  /** Whether it has something to do before its next turn. */
  get needsSweep(): boolean {
    return !this.#isJudged && (this.referee?.pacer.needsSweep !== false || this.hasEnded);
  }

  get judgement(): Judgement {
    return this.#published ?? judge(this.#facts());
  }

  join(peer: Peer, seat: number | null, player?: string): Member {
    const member = this.audience.add(peer, seat, player, this.#parts.world.now());
    this.#welcome(member, peer.asksShort && seat !== null && this.#isSolo && !this.hasEnded);
    if (seat !== null || (this.#isSolo && this.audience.spectators === 1))
      this.audience.broadcast([Down.status, this.#status()], member);
    this.lobby?.startIfDue();
    return member;
  }

  leave(member: Member): void {
    if (!this.audience.remove(member, this.#parts.world.now())) return;
    if (member.seat !== null || (this.#isSolo && this.audience.spectators === 0)) this.announce();
  }

  expel(member: Member, reason: CloseReason): void {
    this.leave(member);
    member.peer.close(reason);
  }

  rearrange(): void {
    this.#parts.flusher.storeOpening(this.opening);
    this.#parts.onSeats(this);
    for (const member of this.audience.members) this.#welcome(member);
  }

  begin(): void {
    const { game, world, onStart } = this.#parts;
    const header = { ...this.opening.header, seats: this.seats.count };
    // First, so that rules which throw leave the lobby as it was.
    const progress = startProgress(game.rules, { ...this.opening, header });
    this.lobby = undefined;
    this.opening.started = true;
    this.opening.header = header;
    this.timeline = progress.timeline;
    this.referee = new Referee(this.#parts, this, progress, false);
    this.rearrange();
    onStart(this);
    this.referee.tick(world.now(), undefined);
  }

  rewind(): void {
    this.#epoch = this.#parts.world.now();
    for (const member of this.audience.members) this.#welcome(member);
  }

  receive(member: Member, frame: UpFrame | UpBatch, nowMs: number): void {
    const { seat, peer } = member;
    if (seat !== null && this.referee) this.referee.sealsSlowly = false;
    if (frame[0] === Up.batch) {
      for (const item of frame) if (item !== Up.batch) this.receive(member, item, nowMs);
      if (seat !== null && this.referee) this.referee.sealsSlowly = this.#isSolo && this.audience.size === 1;
    } else if (frame[0] === Up.ping) {
      peer.send(encodeFrame([Down.pong, frame[1], nowMs]));
    } else if (frame[0] === Up.desync && seat === null) {
      // Anyone can watch, in any number, so their word is neither counted nor answered at once.
      this.audience.owesWelcome(member);
    } else if (frame[0] === Up.desync) {
      this.#parts.count('desync');
      this.#welcome(member);
    } else if (seat !== null && this.referee) {
      this.referee.receive(member, seat, frame, nowMs);
    } else if (frame[0] === Up.commit) {
      peer.send(encodeFrame([Down.refused, frame[1], seat === null ? 'no-seat' : 'not-playing']));
    }
  }

  tick(nowMs: number, turn: Turn | undefined): void {
    this.referee?.tick(nowMs, turn);
    if (!turn) return;
    if (!this.#isSolo) this.seats.probeQuiet(nowMs);
    for (const member of this.audience.takeOwedWelcome(WELCOMES_PER_TURN)) this.#welcome(member);
    this.lobby?.tick(nowMs);
  }

  /** Answers once, when the run has ended and it is known who stayed. `mustAnswer` waits for nobody. */
  takeEnding(nowMs: number, mustAnswer = false): Ending | undefined {
    const { referee, timeline } = this;
    const result = this.#isJudged ? undefined : resultOf(timeline);
    if (!referee || !result) return undefined;
    requireStorable(result, timeline.setup.seats);
    const leavers = referee.cutShortAs ? [] : referee.pacer.findLeavers(result.places, nowMs, mustAnswer);
    if (!leavers) return undefined;
    this.#isJudged = true;
    const { log, sealer } = referee;
    const { header, secretHex, occupants, event, isTry } = this.opening;
    const end = { result, leavers, commitCounts: log.commitCounts, resigner: log.resignedLast };
    const judgement = judge({ ...this.#facts(), end });
    const { countsAs, isKept } = judgement;
    const cut = sealer.cutEnd();
    return {
      isKept,
      run: {
        header,
        occupants,
        countsAs,
        match: event && !isTry ? { event, leavers } : undefined,
        measure: measureIn(timeline),
        result: judgement.result as Result,
        feats: occupants.map((_, seat) =>
          leavers.includes(seat) ? {} : featsOf(timeline.rules, timeline.state, seat),
        ),
        boardOptions: splittingBoards(this.#parts.game, header.mode, header.options),
        endedAt: this.#parts.world.date(),
      },
      draft: { header, secretHex, tail: cut.page, state: timeline.state, result },
      publish: () => {
        sealer.confirm(cut);
        this.#published = judgement;
        this.announce();
      },
    };
  }

  summary(): RoomSummary {
    const { game, mode, version } = this.opening.header;
    const { rules } = this.timeline;
    const state = this.referee?.sealer.sealedState() ?? this.timeline.state;
    return {
      game,
      mode,
      version,
      status: this.phase,
      timeMs: state.timeMs,
      scores: rules.scores(state),
      scene: rules.scene(state),
    };
  }

  announce(): void {
    this.audience.broadcast([Down.status, this.#status()]);
  }

  get #isSolo(): boolean {
    return this.#parts.mode.seats.max === 1;
  }

  #facts(): RunFacts {
    const { opening, referee } = this;
    const pauses = referee?.pacer.record.pauses ?? 0;
    return { mode: this.#parts.mode, opening, pauses, cutShort: referee?.cutShortAs };
  }

  #welcome({ peer, seat }: Member, isShort = false): void {
    const { state } = this.timeline;
    const welcome = {
      protocol: PROTOCOL_VERSION,
      header: this.opening.header,
      seat,
      epoch: this.#epoch,
      serverMs: this.#parts.world.now(),
      reachedMs: state.timeMs,
      status: this.#status(),
      ...(this.referee?.briefing(seat, isShort) ?? {
        sealed: state,
        open: [],
        received: 0,
        refusals: [],
        salts: [],
      }),
    };
    peer.send(encodeFrame([Down.welcome, welcome]));
  }

  #status(): RoomStatus {
    const { countsAs, isKept, result } = this.judgement;
    const { event } = this.opening;
    const pacer = this.referee?.pacer;
    return {
      phase: this.phase,
      lobby: this.lobby?.status() ?? null,
      seats: this.seats.statuses(),
      pauses: pacer?.record.pauses ?? 0,
      pauseCause: (!result && pacer?.pauseCause) || null,
      countsAs,
      ranked: countsAs === 'scored' || countsAs === 'rated',
      isKept,
      isWatched: this.#isSolo && (this.audience.spectators > 0 || event !== undefined),
      ...(event && { event }),
      clock: (!result && pacer?.wallClock) || null,
      result,
    };
  }
}
