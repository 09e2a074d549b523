// hoofbeat/testing: plays a game's rules with no server.
export { playOffline, seededRun, withPreset } from './engine/offline.ts';
export { findMismatch, playTo, type Replay, startPlayhead } from './engine/replay.ts';
export { saltsFrom } from './engine/salts.ts';
export { advance, play, resultOf, startTimeline } from './engine/timeline.ts';
