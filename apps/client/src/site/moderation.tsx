import { stored } from '@hoofbeat/kit/browser/stored.ts';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { Subject } from '@hoofbeat/shared/protocol/moderation.ts';
import { signal } from '@preact/signals-core';
import type { ComponentType, VNode } from 'preact';
import { sitePath } from './urls.ts';

// Where a moderator's tools go on the pages. Only a moderator's device fetches the tools themselves.

/** What can be reported or moderated, with the name that the page shows for it. */
export interface Target extends Subject {
  name: string | null;
  /** Set for a run that has no score to hide. */
  isUnscored?: boolean;
}

export const subjectOf = ({ player, run, event }: Subject): Subject => ({ player, run, event });

/** Only a hint to fetch the tools. The server goes by a cookie that the page cannot read. */
export const isModerator = stored(`moderator.${sitePath()}`, false);

interface Tools {
  Checkbox: ComponentType<Target>;
  Bar: ComponentType;
  NoProfile: ComponentType;
}

export const moderatorTools = signal<Tools | undefined>(undefined);

/** Counts this page's actions, for whatever must load again after one. */
export const actionCount = signal(0);

export function ModeratorPick(target: Target): VNode | undefined {
  const tools = useValue(moderatorTools);
  return tools && <tools.Checkbox {...target} />;
}
