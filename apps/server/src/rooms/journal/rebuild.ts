import type { Rules } from '@hoofbeat/shared/engine/rules.ts';
import { DamagedJournal, entryOf, type Opening, readPage } from '../../store/journal-pages.ts';
import type { JournaledRoom } from '../../store/live-rooms.ts';
import { countCommit, type Progress, startProgress } from './live-log.ts';
import { readSnapshot } from './snapshot.ts';
import type { TimeSlicer } from './time-slicer.ts';

export interface Rebuilding {
  rules: Rules;
  opening: Opening;
  slicer: TimeSlicer;
  readAllPages(): Promise<string[]>;
}

/** Plays a run on from its snapshot. Where that cannot be done the log is the truth, and is played from its start. */
export async function rebuildProgress(
  { snapshot, pages }: Pick<JournaledRoom, 'snapshot' | 'pages'>,
  { rules, opening, slicer, readAllPages }: Rebuilding,
): Promise<Progress> {
  if (snapshot && pages.length > 0) {
    try {
      const { state, entryCount, commitCounts } = readSnapshot(snapshot);
      const start = startProgress(rules, opening);
      const timeline = { ...start.timeline, state };
      const kept = { bytes: snapshot, timeMs: state.timeMs, entries: [] };
      return await playPages({ ...start, timeline, entryCount, commitCounts, snapshot: kept }, pages, slicer);
    } catch {
      // If the fault is not the snapshot's, it comes again below.
    }
  }
  return playPages(startProgress(rules, opening), await readAllPages(), slicer);
}

async function playPages(progress: Progress, pages: string[], slicer: TimeSlicer): Promise<Progress> {
  const { timeline } = progress;
  for (const text of pages) {
    await slicer.turn();
    const [, timeMs, pauses, settled, firstEntry, rows, firstSample, samples, notes] = readPage(text);
    if (firstEntry > progress.entryCount) throw new DamagedJournal('a page is missing');
    const entries = rows.slice(progress.entryCount - firstEntry).map(entryOf);
    if (entries.some(({ seat }) => seat >= timeline.setup.seats))
      throw new DamagedJournal('a seat is unknown');
    await slicer.play(timeline, entries, timeMs);
    for (const entry of entries) {
      countCommit(progress.commitCounts, entry);
      progress.snapshot?.entries.push(entry);
    }
    progress.entryCount += entries.length;
    progress.sampleCount = firstSample + samples.length;
    progress.settled = progress.settled.map((_, seat) => settled[seat] ?? 0);
    progress.record = { pauses, ...notes };
  }
  return progress;
}
