import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { MAX_FEAT_LENGTH } from '@hoofbeat/shared/engine/progress.ts';
import { startRun } from '@hoofbeat/shared/testing/run.ts';
import * as z from 'zod';
import { findChoiceFaults } from './choice-faults.ts';

const NAME_RULE = 'Use up to 32 small letters, digits and dashes, starting with a letter';
const MAX_SEATS = 16;
const TRIAL_MS = 2000;

const name = z.string().regex(/^[a-z][a-z\d-]{0,31}$/, NAME_RULE);
const named = <Value extends z.ZodType>(value: Value) =>
  z.record(name, value, { error: ({ code }) => (code === 'invalid_key' ? NAME_RULE : undefined) });
const method = z.custom((value) => typeof value === 'function', 'Expected a function');
const choices = z.array(z.string().min(1).max(32)).min(1);
const seatCount = z.int().min(1).max(MAX_SEATS);

const mode = z.looseObject({
  seats: z
    .strictObject({ min: seatCount, max: seatCount })
    .refine(({ min, max }) => min <= max, 'min is over max'),
  realTime: z.boolean(),
  ranking: z.enum(['score', 'rating']).nullable(),
  options: named(choices).optional(),
  sharesBoard: z.array(name).optional(),
});

const count = z.int().min(1).optional();
const goal = z.strictObject({
  feat: z.string().max(MAX_FEAT_LENGTH),
  best: count,
  total: count,
  unlocks: named(z.string()).optional(),
});

const definition = z.looseObject({
  name,
  modes: named(mode).refine((modes) => Object.keys(modes).length > 0, 'A game needs a mode'),
  options: named(choices),
  goals: named(goal).optional(),
  commit: z.custom((value) => Object(value).safeParse, 'Expected a schema, such as z.literal([1, 2])'),
  rules: z.looseObject({
    version: z.int().min(1).max(1000),
    start: method,
    advance: method,
    apply: method,
    resign: method,
    waits: method,
    scores: method,
    outcome: method,
    scene: method,
    feats: method.optional(),
  }),
  createBot: method.optional(),
  botLevels: choices.optional(),
});

const random = z.object({ words: z.array(z.number()) }, 'Begin the state with ...startState(setup)');
const firstState = z.object({ timeMs: z.literal(0), deal: random, luck: random });

function requireShape(schema: z.ZodType, data: unknown, what: string): void {
  const { error } = schema.safeParse(data);
  if (error) throw new Error(`${what} is wrong:\n${z.prettifyError(error)}`);
}

/** Plays the shortest run that there is: it starts, some time passes, and everyone resigns. */
function tryMode(game: Game, mode: string, seats: number): void {
  const run = startRun(game, { mode, seats });
  requireShape(firstState, run.state, 'what start gives');
  run.advance(TRIAL_MS);
  if (run.scene === undefined) throw new Error('scene gives nothing.');
  for (let seat = 0; seat < seats; seat++) run.resign(seat);
  if (!run.result) throw new Error('outcome gives nothing, though every seat has resigned.');
  const result = z.object({
    ending: z.string(),
    places: z.array(z.int().min(1)).length(seats),
    scores: z.array(z.int32().nullable()).length(seats),
    badges: z.array(z.string()),
  });
  requireShape(result, run.result, 'what outcome and scores give');
  // The server knows of a resignation only if it ends the run.
  if (seats > 1 && game.modes[mode]?.lowestWins && run.result.scores.some((score) => score !== null))
    throw new Error('scores must give null for a seat that has resigned, or stopping early would win.');
}

/** Types are not checked by a build, and cannot say all of this. */
export function requireGame(exported: unknown, file: string): Game {
  requireShape(definition, exported, `The game in ${file}`);
  const game = exported as Game;
  const faults = [...findChoiceFaults(game)];
  if (faults.length > 0) throw new Error(`The game in ${file} is wrong:\n${faults.join('\n')}`);
  for (const [mode, { seats }] of Object.entries(game.modes)) {
    try {
      tryMode(game, mode, seats.max);
    } catch (error) {
      throw new Error(`In the mode ${mode} of ${file}, ${(error as Error).message}`);
    }
  }
  return game;
}
