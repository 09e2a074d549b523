import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { language } from '@hoofbeat/kit/texts/texts.ts';
import type { NameOffer } from '@hoofbeat/shared/protocol/moderation.ts';
import type { InputHTMLAttributes, Ref, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { get } from './api.ts';

type Field = InputHTMLAttributes<HTMLInputElement>;

interface NameInputProps
  extends Pick<
    Field,
    'id' | 'name' | 'aria-label' | 'aria-invalid' | 'enterkeyhint' | 'required' | 'onKeyDown'
  > {
  ref?: Ref<HTMLInputElement>;
  defaultValue?: string;
}

/** A field for one's own name. Where the arcade allows only generated names, it is a choice among some. */
export function NameInput(props: NameInputProps): VNode {
  const [offer, setOffer] = useState<NameOffer>();
  const code = useValue(language);
  // Without an answer the field stays, and the server says what it makes of a typed name.
  useEffect(() => void get<NameOffer>(`names?language=${code}`).then(setOffer, () => {}), [code]);
  if (!offer?.generatedOnly) return <input autocomplete="nickname" spellcheck={false} {...props} />;
  const { id, name, ref, defaultValue } = props;
  return (
    <select id={id} name={name} aria-label={props['aria-label']} ref={ref as Ref<HTMLSelectElement>}>
      {[...new Set([defaultValue || [], offer.names].flat())].map((offered) => (
        <option key={offered}>{offered}</option>
      ))}
    </select>
  );
}
