import type { VNode } from 'preact';

export function Site(): VNode {
  return <main />;
}
