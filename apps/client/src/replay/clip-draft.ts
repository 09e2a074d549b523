import type { Mark } from '@hoofbeat/kit/board/replay-parts.ts';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Clip } from './clip.ts';
import { type Range, rangeAround } from './clip-range.ts';
import type { Recording } from './recording.ts';

type Filming = { progress: number } | { clip: Clip } | { error: Error };

/** The clip that is being worked on. It outlasts its panel, and a take-over. */
export interface ClipDraft {
  range: Range;
  filming?: Filming;
  /** Moves the range to a moment, unless the visitor has chosen or filmed it. */
  suggest(atMs: number): void;
  choose(range: Range): void;
  film(): Promise<void>;
  /** Stops the filming. A finished clip stays. */
  cancel(): void;
}

export function useClipDraft(recording: Recording, marks: Mark[], seat: number | null): ClipDraft {
  const { durationMs } = recording.replay.result;
  const [range, setRange] = useState(() => rangeAround(0, durationMs));
  const [filming, setFilming] = useState<Filming>();
  const isChosen = useRef(false);
  const wanted = useRef<AbortController>(undefined);
  useLayoutEffect(() => () => wanted.current?.abort(), []);

  function choose(chosen: Range): void {
    isChosen.current = true;
    wanted.current?.abort();
    setFilming(undefined);
    setRange(chosen);
  }

  async function film(): Promise<void> {
    choose(range);
    wanted.current = new AbortController();
    const { signal } = wanted.current;
    const show = (latest: Filming): void => void (signal.aborted || setFilming(latest));
    const onProgress = (progress: number): void => show({ progress });
    onProgress(0);
    try {
      const { filmClip } = await import('./clip.ts');
      show({ clip: await filmClip(recording, { range, marks, seat, signal, onProgress }) });
    } catch (error) {
      show({ error: error as Error });
    }
  }

  return {
    range,
    filming,
    suggest: (atMs) => void (isChosen.current || setRange(rangeAround(atMs, durationMs))),
    choose,
    film,
    cancel: () => void (filming && 'progress' in filming && choose(range)),
  };
}
