import type { ViewDefinition } from '@hoofbeat/kit/board/view.ts';

/** A game as the site has it: its view's definition, with the defaults filled in. */
export type GameClient = ViewDefinition & Required<Pick<ViewDefinition, 'resultDelayMs'>>;
