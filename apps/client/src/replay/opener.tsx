import { t } from '@hoofbeat/kit/texts/texts.ts';
import { FileUp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useTitle } from '../site/states.tsx';
import './replay.css';

/** Takes a file that is dropped anywhere on the page, and says whether one is being held over it. */
export function useDroppedFile(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (file && event.type === 'drop') onFile(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, hear, listening);
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}

interface OpenerProps {
  onFile(file: File): void;
  /** What was wrong with the last file. */
  children?: ComponentChildren;
}

export function Opener({ onFile, children }: OpenerProps): VNode {
  useTitle(t('replay:open.title'));
  return (
    <div class="notice opener">
      <FileUp size={56} aria-hidden />
      <h1>{t('replay:open.heading')}</h1>
      <p>{t('replay:open.text')}</p>
      <label class="button primary">
        {t('replay:open.choose')}
        <input
          type="file"
          class="visually-hidden"
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            if (file) onFile(file);
            // Otherwise the same file could not be chosen again.
            currentTarget.value = '';
          }}
        />
      </label>
      <p class="replay-fault" role="alert">
        {children}
      </p>
    </div>
  );
}
