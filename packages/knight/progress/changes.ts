import type { Terms } from '../rules/terms.ts';

/** One way in which a knight or a rank differs from the plain terms. */
export interface Change {
  /** Of its text. */
  key: string;
  amount: number;
  helps: boolean;
}

const HELP_WHEN_HIGHER = ['lives', 'damage', 'choices', 'slots', 'veteranBeats', 'beatPercent'];

/** Strengths first. They are read from the rules, so that no text outlives a number. */
export function describeChanges(changes: Partial<Terms>): Change[] {
  return Object.entries(changes)
    .map(([term, change]) =>
      typeof change === 'number'
        ? {
            key: `terms.${term}.${change > 0 ? 'more' : 'less'}`,
            amount: Math.abs(change),
            helps: change > 0 === HELP_WHEN_HIGHER.includes(term),
          }
        : { key: `terms.${term}.${change}`, amount: 1, helps: term === 'tramples' },
    )
    .sort((a, b) => Number(b.helps) - Number(a.helps));
}
