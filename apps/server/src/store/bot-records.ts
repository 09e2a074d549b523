import { type Database, lotsOf, type Tables } from './tables.ts';

export type BotRecord = Tables['bot_records'];

export async function addBotRecords(tx: Database, records: BotRecord[]): Promise<void> {
  for (const lot of lotsOf(records)) {
    await tx
      .insertInto('bot_records')
      .values(lot)
      .onConflict((conflict) =>
        conflict.columns(['player', 'game', 'mode', 'level']).doUpdateSet((eb) => ({
          won: eb('bot_records.won', '+', eb.ref('excluded.won')),
          drawn: eb('bot_records.drawn', '+', eb.ref('excluded.drawn')),
          lost: eb('bot_records.lost', '+', eb.ref('excluded.lost')),
        })),
      )
      .execute();
  }
}

/** A game between one person and bots counts once for each level among them, against that level's best seat. */
export function botRecordsOf(
  { player, game, mode }: Pick<BotRecord, 'player' | 'game' | 'mode'>,
  bots: (string | null)[],
  places: number[],
): BotRecord[] {
  const [own, ...others] = places.filter((_place, seat) => bots[seat] === null);
  if (own === undefined || others.length > 0) return [];
  return [...new Set(bots.filter((level) => level !== null))].map((level) => {
    const best = Math.min(...places.filter((_place, seat) => bots[seat] === level));
    return {
      player,
      game,
      mode,
      level,
      won: Number(own < best),
      drawn: Number(own === best),
      lost: Number(own > best),
    };
  });
}
