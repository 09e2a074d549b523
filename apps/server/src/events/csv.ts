import { formatTime } from '@hoofbeat/shared/engine/measure.ts';
import type { EventStanding } from '@hoofbeat/shared/protocol/events.ts';
import { stringify } from 'csv-stringify/sync';
import type { StoredEvent } from '../store/events.ts';

/** A spreadsheet may cut a line at a semicolon, where that is its country's separator, and would heed no quotes then. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/gu;

/** The mark at its start tells Excel that it is UTF-8. An apostrophe goes before a name that begins like a formula. */
export function csvOf(
  { kind, measure }: Pick<StoredEvent, 'kind' | 'measure'>,
  standings: EventStanding[],
): string {
  const hasTimes = kind === 'score' && measure.scoreIsTime;
  const rows = standings.map((standing) => ({
    ...standing,
    name: standing.name.replace(FORMULA_AFTER_SEMICOLON, ";'"),
    time: hasTimes && standing.score !== null ? formatTime(standing.score) : null,
  }));
  const extras = kind === 'match' ? ['draws'] : hasTimes ? ['time'] : [];
  return stringify(rows, {
    bom: true,
    header: true,
    columns: ['rank', 'name', 'score', 'run', 'played', ...extras],
    record_delimiter: 'windows',
    // LibreOffice offers to cut at semicolons as well as commas.
    quoted_match: ';',
    escape_formulas: true,
  });
}
