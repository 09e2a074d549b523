import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { LiveRun } from '@hoofbeat/shared/protocol/together.ts';
import { LRUCache } from 'lru-cache';
import type { App } from '../http/context.ts';
import {
  type Candidate,
  type Directory,
  LIST_KEPT_MS,
  type RoomInfo,
  RUNS_PER_GAME,
  roomMoving,
  type SeatedRoom,
} from '../rooms/matchmaking/directory.ts';
import type { Opening, Search } from '../store/journal-pages.ts';
import type { LeaseKeeper } from './lease-keeper.ts';
import type { NodeAddress } from './leases.ts';
import { NODE_HEADER, type NodeAuth, notANode } from './node-auth.ts';
import type { Operations } from './operations.ts';

const CALL_PATH = '/api/nodes/calls';
const ANSWER_WITHIN_MS = 2000;

type Call =
  'candidates' | 'runs' | 'roomsOf' | 'scoresIn' | 'infoOf' | 'reserveSeat' | 'renewSearch' | 'freeSeat';
type Answer<Name extends Call> = Awaited<ReturnType<Directory[Name]>>;

/** The directory of all nodes' rooms: the database knows whose each is, and its owner knows the rest. */
export class ClusterDirectory implements Directory {
  readonly #local: Directory;
  readonly #database: Operations;
  readonly #keeper: LeaseKeeper;
  readonly #auth: NodeAuth;
  readonly #runs = new LRUCache<'all', LiveRun[]>({
    max: 1,
    ttl: LIST_KEPT_MS,
    fetchMethod: async () => mostWatchable(await this.#askAll('runs')),
  });

  constructor(local: Directory, database: Operations, keeper: LeaseKeeper, auth: NodeAuth) {
    this.#local = local;
    this.#database = database;
    this.#keeper = keeper;
    this.#auth = auth;
  }

  /** Answers the other nodes' calls about this node's rooms. */
  answerOn(app: App): void {
    app.post(CALL_PATH, { schema: { hide: true }, config: { rateLimit: false } }, async (request) => {
      const message = this.#auth.read(request);
      if (!message || !('call' in message)) throw notANode();
      return { answer: await this.#askSelf(message.call as Call, message.args) };
    });
  }

  candidates(): Promise<Candidate[]> {
    return this.#askAll('candidates');
  }

  runs(): Promise<LiveRun[]> {
    return this.#runs.forceFetch('all');
  }

  roomsOf(player: string): Promise<SeatedRoom[]> {
    return this.#askAll('roomsOf', [player]);
  }

  scoresIn(event: string): Promise<[string, Score][]> {
    return this.#askAll('scoresIn', [event]);
  }

  async isLive(room: string): Promise<boolean> {
    return (await this.#database.findOwner(room)) !== undefined;
  }

  infoOf(room: string): Promise<RoomInfo | undefined> {
    return this.#askOwner('infoOf', room);
  }

  async reserveSeat(room: string, player: Player, search: Search): Promise<boolean> {
    return (await this.#askOwner('reserveSeat', room, player, search).catch(() => false)) ?? false;
  }

  /** The next request makes up for one that fails. */
  async renewSearch(room: string, player: Player, search: Search): Promise<void> {
    await this.#askOwner('renewSearch', room, player, search).catch(() => {});
  }

  /** A seat that cannot be freed lapses by itself. */
  async freeSeat(room: string, player: Player): Promise<void> {
    await this.#askOwner('freeSeat', room, player).catch(() => {});
  }

  async claim(opening: Opening, onClaimed?: () => Promise<void>): Promise<boolean> {
    const { id } = this.#keeper;
    if (id === undefined) throw roomMoving();
    const isClaimed = await this.#database.claimRoom(opening);
    if (isClaimed) await onClaimed?.();
    if (this.#keeper.id !== id) throw roomMoving();
    return isClaimed;
  }

  async exclusively<Result>(queue: string, work: () => Promise<Result>): Promise<Result> {
    await this.#database.lockQueue(queue);
    return work().finally(() => this.#database.unlockQueue(queue));
  }

  /** A node that does not answer is left out. */
  async #askAll<Name extends 'candidates' | 'runs' | 'roomsOf' | 'scoresIn'>(
    call: Name,
    args: unknown[] = [],
  ): Promise<Answer<Name>> {
    const nodes = await this.#database.listNodes();
    const answers = nodes.map((node) => this.#ask(node, call, args).catch(() => []));
    return (await Promise.all(answers)).flat() as Answer<Name>;
  }

  async #askOwner<Name extends Call>(
    call: Name,
    room: string,
    ...rest: unknown[]
  ): Promise<Answer<Name> | undefined> {
    const owner = await this.#database.findOwner(room);
    if (owner === 'nobody') throw roomMoving();
    return owner && this.#ask(owner, call, [room, ...rest]);
  }

  async #ask<Name extends Call>(node: NodeAddress, call: Name, args: unknown[]): Promise<Answer<Name>> {
    if (node.id === this.#keeper.id) return this.#askSelf(call, args);
    const response = await fetch(new URL(CALL_PATH, node.url), {
      method: 'POST',
      headers: { [NODE_HEADER]: this.#auth.sign({ call, args }) },
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    }).catch(() => undefined);
    if (!response?.ok) throw roomMoving();
    return ((await response.json()) as { answer: Answer<Name> }).answer;
  }

  #askSelf<Name extends Call>(call: Name, args: unknown[]): Promise<Answer<Name>> {
    return Reflect.apply(this.#local[call], this.#local, args);
  }
}

function mostWatchable(runs: LiveRun[]): LiveRun[] {
  const crowdOf = ({ seats, spectators }: LiveRun): number => seats.length + spectators;
  const sorted = runs.toSorted((a, b) => crowdOf(b) - crowdOf(a) || b.timeMs - a.timeMs);
  return [...new Set(runs.map(({ game }) => game))].flatMap((name) =>
    sorted.filter(({ game }) => game === name).slice(0, RUNS_PER_GAME),
  );
}
