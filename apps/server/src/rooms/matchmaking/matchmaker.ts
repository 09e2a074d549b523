import { createHmac } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { gameNamed, modeNamed, optionsFrom } from '../../games/find.ts';
import { Refused } from '../../refused.ts';
import { type Opening, occupantOf } from '../../store/journal-pages.ts';
import { idFrom } from '../../world.ts';
import type { Room } from '../room/room.ts';
import type { Directory } from './directory.ts';

/** What a room is opened with. */
export interface RoomPlan extends Pick<Opening, 'occupants' | 'meeting'> {
  id?: string;
  game: string;
  mode: string;
  options: Record<string, string>;
  seats: number;
}

export interface Desk {
  open(plan: RoomPlan, opener: Player, address: string): Promise<string>;
  /** Whether the room is live, or has ended. */
  exists(room: string): Promise<boolean>;
}

/** Brings people into one room: strangers by quick match, and a finished run's players by rematch. */
export class Matchmaker {
  readonly #desk: Desk;
  readonly #directory: Directory;
  readonly #key: string;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(desk: Desk, directory: Directory, key: string) {
    this.#desk = desk;
    this.#directory = directory;
    this.#key = key;
  }

  /** Asking again is safe, and moves one who waits alone to an older room that has a place. */
  quickMatch(request: MatchRequest, player: Player, address: string): Promise<string> {
    const { game } = gameNamed(request.game);
    const { seats, againstBots } = modeNamed(game, request.mode);
    if (seats.max === 1 || againstBots)
      throw new Refused(400, 'no-quick-match', 'This mode is not played against other people.');
    const kind = { game: game.name, mode: request.mode, options: optionsFrom(game, request.options) };
    return this.#inTurn(JSON.stringify(kind), async () => {
      const candidates = (await this.#directory.candidates()).filter(({ game, mode, options }) =>
        isDeepStrictEqual({ game, mode, options }, kind),
      );
      const own = candidates.find(({ players }) => players.includes(player.id));
      if (own && own.players.length > 1) return own.id;
      for (const candidate of candidates) {
        if (candidate === own) return own.id;
        if (!candidate.hasPlace || !(await this.#directory.reserveSeat(candidate.id, player))) continue;
        if (own) await this.#directory.freeSeat(own.id, player);
        return candidate.id;
      }
      const occupants = [occupantOf(player)];
      return this.#desk.open({ ...kind, seats: seats.max, occupants, meeting: 'quick' }, player, address);
    });
  }

  /** It follows from the run's, so that its players find one room with nothing stored. */
  rematchIdOf(run: string): string {
    return idFrom(createHmac('sha256', this.#key).update(`rematch ${run}`).digest());
  }

  /** The same people and bots in the same seats. The first to ask opens the room. */
  rematch(last: Room, player: Player, address: string): Promise<string> {
    const { header, occupants } = last.opening;
    if (last.seats.seatOf(player.id) === null)
      throw new Refused(403, 'not-your-run', "Only a run's own players can ask for a rematch.");
    if (header.seats === 1) throw new Refused(400, 'no-rematch', 'A run with one seat has no rematch.');
    // One who is out need not wait for bots to finish.
    const mayGo = last.isSaved || (last.opening.started && last.seats.people().length === 1);
    if (!mayGo) throw new Refused(409, 'run-unfinished', 'This run has not ended yet.');
    const hosted = gameNamed(header.game);
    const { rules, state } = last.log.timeline;
    const plan = {
      game: header.game,
      mode: header.mode,
      options: { ...header.options, ...hosted.rematchOptions?.(rules.scene(state)) },
      seats: header.seats,
      // A player who has deleted their data leaves a free seat.
      occupants: occupants.filter(({ player, bot }) => player !== null || bot !== null),
      meeting: modeNamed(hosted.game, header.mode).againstBots ? null : ('rematch' as const),
    };
    const id = this.rematchIdOf(header.id);
    return this.#inTurn(id, async () => {
      if (await this.#directory.isLive(id)) return id;
      // Once that rematch has been played its id is spent, and the new room is found by its link.
      const isSpent = await this.#desk.exists(id);
      return this.#desk.open(isSpent ? plan : { id, ...plan }, player, address);
    });
  }

  /** Opening a room takes a moment, in which a second asker must not open another. */
  #inTurn<Answer>(queue: string, work: () => Promise<Answer>): Promise<Answer> {
    const alone = (): Promise<Answer> => this.#directory.exclusively(queue, work);
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(alone, alone).finally(() => {
      if (this.#queues.get(queue) === turn) this.#queues.delete(queue);
    });
    this.#queues.set(queue, turn);
    return turn;
  }
}
