import * as z from 'zod/mini';
import { apiError, player, runSummary } from './api.ts';
import { MAX_ACTIONS, MAX_NOTE_LENGTH, REPORT_REASONS } from './moderation-limits.ts';

// The bodies and answers of the routes for reports, names and moderators.

const id = z.string().check(z.maxLength(64));

/** What a report is about: a player, their part in a run or in an event, or an event alone. */
const subject = { player: z.optional(id), run: z.optional(id), event: z.optional(id) };

const event = z.object({ id: z.string(), title: z.string() });
export type NamedEvent = z.infer<typeof event>;

const reason = z.enum(REPORT_REASONS);
export type ReportReason = z.infer<typeof reason>;

export const reportRequest = z.strictObject({
  ...subject,
  reason,
  note: z.optional(z.string().check(z.maxLength(MAX_NOTE_LENGTH))),
});
export type ReportRequest = z.infer<typeof reportRequest>;
export type Subject = Omit<ReportRequest, 'reason' | 'note'>;

/** `names` are some generated ones to choose from. */
export const nameOffer = z.object({ generatedOnly: z.boolean(), names: z.array(z.string()) });
export type NameOffer = z.infer<typeof nameOffer>;

export const linkRequest = z.strictObject({ secret: id });

export const moderator = z.object({ id: z.string(), name: z.string() });
export type Moderator = z.infer<typeof moderator>;

const action = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['hide', 'unhide']), run: id }),
  z.strictObject({ kind: z.enum(['ban', 'unban', 'unlock', 'to-programs']), player: id }),
  // With an event, it changes the player's name there.
  z.strictObject({
    kind: z.literal('rename'),
    player: id,
    event: z.optional(id),
    name: z.string(),
    lock: z.optional(z.boolean()),
  }),
  z.strictObject({ kind: z.literal('retitle'), event: id, name: z.string() }),
  z.strictObject({ kind: z.enum(['hide-event', 'unhide-event']), event: id }),
  z.strictObject({ kind: z.literal('dismiss'), ...subject }),
  z.strictObject({ kind: z.enum(['block', 'unblock']), name: z.string() }),
  z.strictObject({ kind: z.enum(['generated-names', 'any-names']) }),
]);
export type Action = z.infer<typeof action>;

const some = [z.minLength(1), z.maxLength(MAX_ACTIONS)];
export const actionsRequest = z.strictObject({ actions: z.array(action).check(...some) });
export const undoRequest = z.strictObject({ entries: z.array(z.int()).check(...some) });

/** The record's entries that were made or undone. What was as asked already is in neither list. */
export const outcome = z.object({ entries: z.array(z.int()), refused: z.array(apiError) });
export type Outcome = z.infer<typeof outcome>;

/** With no moderator, it was the `hoofbeat moderate` command. */
const signature = z.object({ moderator: z.nullable(moderator), date: z.iso.datetime() });
export type Signature = z.infer<typeof signature>;

const recordEntry = z.object({
  id: z.int(),
  action,
  /** With their name, even if they are banned. */
  player: z.optional(player),
  run: z.optional(runSummary),
  event: z.optional(event),
  /** What a rename replaced. */
  formerName: z.optional(z.string()),
  done: signature,
  undone: z.nullable(signature),
});
export type RecordEntry = z.infer<typeof recordEntry>;

/** Latest first. */
export const recordPage = z.object({ entries: z.array(recordEntry), total: z.int() });
export type RecordPage = z.infer<typeof recordPage>;

const reported = z.object({
  subject: z.object(subject),
  /** The player's name, in the event if there is one, or an event's title. */
  name: z.nullable(z.string()),
  /** For an event alone, its host. */
  player: z.optional(player),
  run: z.optional(runSummary),
  event: z.optional(event),
  reports: z.array(
    z.object({ reason, note: z.string(), reporter: z.nullable(player), date: z.iso.datetime() }),
  ),
});
export type Reported = z.infer<typeof reported>;

/** The open reports by what they are about, longest waiting first. `total` counts those subjects. */
export const openReports = z.object({ subjects: z.array(reported), total: z.int() });
export type OpenReports = z.infer<typeof openReports>;

export const sanctions = z.object({
  banned: z.array(player),
  locked: z.array(player),
  hidden: z.array(z.object({ run: z.string(), player, board: z.string(), score: z.int() })),
  hiddenEvents: z.array(event),
});
export type Sanctions = z.infer<typeof sanctions>;

export const nameRules = z.object({ generatedOnly: z.boolean(), blocked: z.array(z.string()) });
export type NameRules = z.infer<typeof nameRules>;

/** Of one stretch of all players, those whose names the rules refuse. Ask again with `after` set to `next`. */
export const refusedNames = z.object({ players: z.array(player), next: z.nullable(z.string()) });
export type RefusedNames = z.infer<typeof refusedNames>;
