import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Check, Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import './field.css';

/** A text to pass on. A page served over plain HTTP has no clipboard, so there the text is only selected. */
export function CopyField({ label, text }: { label: string; text: string }): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const Icon = copied === text ? Check : Copy;
  const select = (): void => field.current?.select();

  function copy(): void {
    select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      {text.includes('\n') ? (
        <textarea
          ref={field}
          id={id}
          rows={text.split('\n').length + 2}
          readOnly
          value={text}
          onFocus={select}
        />
      ) : (
        <input ref={field} id={id} readOnly value={text} onFocus={select} />
      )}
      <button type="button" class="button" onClick={copy}>
        <Icon size={18} aria-hidden />
        {t(copied === text ? 'copy.done' : isSecureContext ? 'copy.copy' : 'copy.select')}
      </button>
    </div>
  );
}
