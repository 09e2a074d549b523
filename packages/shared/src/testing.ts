// hoofbeat/testing: plays a game's rules with no server.
export { playOffline, seededRun, seededSeat, withPreset } from './engine/offline.ts';
export { findMismatch, playTo, type Replay, startPlayhead } from './engine/replay.ts';
export { saltsFrom } from './engine/salts.ts';
export { advance, entryNow, play, resultOf, startTimeline } from './engine/timeline.ts';
export { playBots } from './testing/bots.ts';
export { type RunOptions, startRun, type TestRun } from './testing/run.ts';
