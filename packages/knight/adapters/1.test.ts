import { readdirSync, readFileSync } from 'node:fs';
import { adaptRules } from '@hoofbeat/kit/board/adapter.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { advance } from '@hoofbeat/shared/engine/timeline.ts';
import { expect, test } from 'vitest';
import frozen from '../frozen/1/game.js';
import game from '../game.ts';
import { ITEM_IDS } from '../rules/item-ids.ts';
import { emptyState, place } from '../scenes/arrange.ts';
import cards from './1.cards.json' with { type: 'json' };
import adapter from './1.ts';

const rules = adaptRules(frozen.rules, adapter);

/** The path of every field that has a value, with any index as `*`. */
const fieldsOf = (value: unknown, path = ''): string[] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) =>
        fieldsOf(inner, `${path}.${Array.isArray(value) ? '*' : key}`),
      )
    : value === undefined
      ? []
      : [path];

test("a campaign of version 1 gives every field of today's scenes, and its cues name their pawns", () => {
  const today = emptyState({ mode: 'campaign' });
  place(today, 'pawn', 0);
  Object.assign(today, { phase: 'card', items: [] });
  today.campaign.offers = [{ item: 'sword', sold: false }];

  const { header, secret, entries } = readReplay(
    readFileSync(`${import.meta.dirname}/../golden/1/campaign-fast.hoof`),
  );
  const playhead = startPlayhead(rules, header, secret);
  const cues = [];
  const fields = new Set<string>();
  for (const { timeMs } of entries) {
    playTo(playhead, entries, timeMs - 1, cues);
    // A card opens and closes within one moment of game time.
    advance(playhead.timeline, timeMs, cues);
    for (const field of fieldsOf({ ...rules.scene(playhead.timeline.state), firstVersion: null }))
      fields.add(field);
  }
  expect(fieldsOf(game.rules.scene(today)).filter((field) => !fields.has(field))).toEqual([]);
  expect(cues.find(({ kind }) => kind === 'capture')).toMatchObject({
    piece: { enemy: 'pawn' },
    overkill: 0,
    factor: 1,
  });
});

test("version 1's items all have art today, and their old cards in every language", () => {
  const languages = readdirSync(`${import.meta.dirname}/../locales`).flatMap(
    (name) => /^cards\.(\w+)/.exec(name)?.[1] ?? [],
  );
  for (const language of languages) expect(Object.keys(cards[language])).toEqual(Object.keys(cards.en));
  expect(ITEM_IDS).toEqual(expect.arrayContaining(Object.keys(cards.en)));
});
