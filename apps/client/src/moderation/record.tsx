import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { RecordEntry, RecordPage, Signature } from '@hoofbeat/shared/protocol/moderation.ts';
import { MAX_ACTIONS } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { PlayerLink } from '../player/labels.tsx';
import { isolate } from '../site/isolate.ts';
import { offsetFrom, Pager } from '../site/pager.tsx';
import { sitePath, withQuery } from '../site/urls.ts';
import { undo } from './actions.ts';
import { ActButton, Empty, EventLink, Fetched, RunLink, timeOf } from './parts.tsx';

const signed = ({ moderator, date }: Signature): string =>
  `${isolate(moderator?.name ?? t('moderation:record.command'))} · ${timeOf(date)}`;

/** What was done at once has one signature. */
function batchesOf(entries: RecordEntry[]): RecordEntry[][] {
  const batches = new Map<string, RecordEntry[]>();
  for (const entry of entries) {
    const key = JSON.stringify(entry.done);
    batches.set(key, [...(batches.get(key) ?? []), entry]);
  }
  return [...batches.values()];
}

export function RecordList(): VNode {
  const offset = offsetFrom(useRoute().query);
  return (
    <Fetched route={withQuery('record', { offset, limit: MAX_ACTIONS })}>
      {({ entries, total }: RecordPage) => (
        <section>
          {total === 0 && <Empty text={t('moderation:record.empty')} />}
          {batchesOf(entries).map((batch) => (
            <Batch key={batch[0]?.id} entries={batch} />
          ))}
          <Pager
            offset={offset}
            pageRows={MAX_ACTIONS}
            total={total}
            pathOf={(to) => withQuery(sitePath('moderate/record'), { offset: to })}
          />
        </section>
      )}
    </Fetched>
  );
}

function Batch({ entries }: { entries: RecordEntry[] }): VNode {
  const standing = entries.flatMap(({ id, undone }) => (undone ? [] : id));
  return (
    <ul class="card moderation-list">
      <li>
        <small class="muted">{entries[0] && signed(entries[0].done)}</small>
        {standing.length > 1 && (
          <ActButton label={t('moderation:record.undoAll')} act={() => undo(standing)} />
        )}
      </li>
      {entries.map((entry) => (
        <Entry key={entry.id} {...entry} />
      ))}
    </ul>
  );
}

function Entry({ id, action, player, run, event, formerName, undone }: RecordEntry): VNode {
  const who = player ?? run?.seats.find(({ player }) => player)?.player;
  return (
    <li data-undone={undone !== null}>
      <div>
        <b>
          {t(`moderation:done.${action.kind}`, {
            context: 'lock' in action && action.lock ? 'locked' : undefined,
          })}
        </b>
        {who && <PlayerLink {...who} />}
        {'name' in action && (
          <span>
            {formerName && (
              <>
                <bdi>{formerName}</bdi> →{' '}
              </>
            )}
            <bdi>{action.name}</bdi>
          </span>
        )}
        {event && <EventLink {...event} />}
        {run && <RunLink run={run} player={player?.id} />}
        {undone && (
          <small class="muted">{t('moderation:record.undoneBy', { signature: signed(undone) })}</small>
        )}
      </div>
      {!undone && <ActButton label={t('moderation:undo')} act={() => undo([id])} />}
    </li>
  );
}
