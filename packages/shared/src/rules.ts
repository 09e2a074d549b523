// hoofbeat/rules: all that a game's rules and bots may use.
export * as z from 'zod/mini';
export { defineGame, type GameDefinition, type ModeDefinition } from './engine/define-game.ts';
export type { Bot, BotSeat, Game, Mode } from './engine/game.ts';
export { handicapOf } from './engine/handicap.ts';
export { type Entry, type Header, type Result, Track } from './engine/log.ts';
export { formatTime, type Measure, MOVE_MS, movesIn, type Score } from './engine/measure.ts';
export { type Goal, type Goals, isMet, type Progress } from './engine/progress.ts';
export { below, fork, pick, type Random, seedRandom, series, startState } from './engine/random.ts';
export type { BaseCue, BaseState, Feats, Outcome, Preset, Refusal, Rules, Setup } from './engine/rules.ts';
export * from './helpers/grid.ts';
export { cosine, sine } from './helpers/sine.ts';
