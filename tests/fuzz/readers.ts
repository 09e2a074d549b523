import { journalPages, snapshots } from './journal.ts';
import type { Reader } from './reader.ts';
import { replayFiles } from './replay-files.ts';
import { upFrames } from './up-frames.ts';

export const READERS: Record<string, Reader> = {
  'replay-files': replayFiles,
  'up-frames': upFrames,
  'journal-pages': journalPages,
  snapshots,
};
