import type { Options } from '@hoofbeat/shared/engine/game.ts';
import { findLock, type Goals, type Progress } from '@hoofbeat/shared/engine/progress.ts';

/** Whether an address names a locked choice, or leaves out an option in which the player has a choice. */
export const needsChooser = (
  options: Options,
  asked: Record<string, string>,
  goals: Goals,
  progress: Progress,
): boolean =>
  Object.entries(options).some(([option, values]) => {
    const isOpen = (value: string): boolean => !findLock(goals, progress, option, value);
    const value = asked[option];
    return value === undefined ? values.filter(isOpen).length > 1 : !isOpen(value);
  });
