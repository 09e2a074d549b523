import type { VNode } from 'preact';
import './tabs.css';

interface TabsProps {
  label: string;
  values: readonly string[];
  current: string | null | undefined;
  nameOf(value: string): string;
  pathOf(value: string): string;
}

/** A row of links, of which one is the page shown. */
export function Tabs({ label, values, current, nameOf, pathOf }: TabsProps): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {values.map((value) => (
        <a key={value} href={pathOf(value)} aria-current={value === current ? 'page' : undefined}>
          {nameOf(value)}
        </a>
      ))}
    </nav>
  );
}
