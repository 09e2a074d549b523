import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

export function ToolButton({
  Icon,
  label,
  onPress,
}: {
  Icon: LucideIcon;
  label: string;
  onPress(): void;
}): VNode {
  return (
    <button type="button" class="workshop-tool" aria-label={label} title={label} onClick={onPress}>
      <Icon size={14} aria-hidden />
    </button>
  );
}

interface TextFieldProps {
  label: string;
  /** The label in full, since many fields share the short one. */
  name: string;
  value: string;
  /** The id of a list of suggestions. */
  list?: string;
  /** Gives whether the text was taken. */
  set(text: string): boolean;
}

export const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** It takes effect on Enter, or when it is left. */
export function TextField({ label, name, value, list, set }: TextFieldProps): VNode {
  return (
    <label class="workshop-field">
      <span>{label}</span>
      <input
        type="text"
        aria-label={name}
        defaultValue={value}
        list={list}
        spellcheck={false}
        onChange={({ currentTarget }) => {
          const text = tidy(currentTarget.value);
          if (text === value || !set(text)) currentTarget.value = value;
        }}
      />
    </label>
  );
}

/** Picks a name to add to something. */
export function AddMenu({
  label,
  names,
  add,
}: {
  label: string;
  names: string[];
  add(name: string): void;
}): VNode {
  return (
    <select aria-label={label} value="" onChange={({ currentTarget }) => add(currentTarget.value)}>
      <option value="">{label}</option>
      {names.toSorted().map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
