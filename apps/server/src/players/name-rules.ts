import type { NameRules } from '@hoofbeat/shared/protocol/moderation.ts';
import { LRUCache } from 'lru-cache';
import { matcherOf } from './blocked-names.ts';
import { generateNames, isGenerated } from './generated-names.ts';

/** The rules seldom change, and take longer to compile than to apply. */
const matchers = new LRUCache<string, (text: string) => boolean>({
  max: 1,
  memoMethod: (blocked) => matcherOf(JSON.parse(blocked)),
});

export const isBlocked = ({ blocked }: NameRules, text: string): boolean =>
  blocked.length > 0 && matchers.memo(JSON.stringify(blocked))(text);

export const allowsName = (rules: NameRules, name: string): boolean =>
  (!rules.generatedOnly || isGenerated(name)) && !isBlocked(rules, name);

/** Up to this many generated names that a player could take. */
export function offerNames(rules: NameRules, language: string, count: number): string[] {
  const names = [];
  for (const name of generateNames(language))
    if (!isBlocked(rules, name) && names.push(name) === count) break;
  return names;
}
