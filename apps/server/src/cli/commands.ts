import type { Command } from 'commander';
import { backupCommand } from './backup.ts';
import { botCommand } from './bot.ts';
import { copyCommand } from './copy.ts';
import { freezeCommand } from './freeze.ts';
import { goldenCommand } from './golden.ts';
import { ladderCommand } from './ladder.ts';
import { moderateCommand } from './moderate.ts';
import { serveCommand } from './serve.ts';
import { statsCommand } from './stats.ts';
import { sweepCommand } from './sweep.ts';
import { verifyCommand } from './verify.ts';

/** The commands that need a built arcade. Importing them loads its games. */
export const arcadeCommands: Command[] = [
  serveCommand,
  botCommand,
  ladderCommand,
  verifyCommand,
  sweepCommand,
  statsCommand,
  backupCommand,
  copyCommand,
  moderateCommand,
  goldenCommand,
  freezeCommand,
];
