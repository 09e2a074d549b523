import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { Action, NamedEvent, Sanctions } from '@hoofbeat/shared/protocol/moderation.ts';
import { MAX_SANCTIONS_LISTED } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import type { VNode } from 'preact';
import { kindNameOf } from '../games/names.ts';
import { PlayerLink } from '../player/labels.tsx';
import { replayPath } from '../site/urls.ts';
import { take } from './actions.ts';
import { ActButton, Empty, Fetched } from './parts.tsx';

interface Sanction {
  name: string | null;
  links: VNode[];
  lift: Action;
}

const onPlayer =
  (kind: 'unban' | 'unlock') =>
  (player: Player): Sanction => ({
    name: player.name,
    links: [<PlayerLink key="player" {...player} />],
    lift: { kind, player: player.id },
  });

function onScore({ run, player, board }: Sanctions['hidden'][number]): Sanction {
  const [game = '', mode = ''] = board.split('/');
  const replay = (
    <a key="run" href={replayPath(run)}>
      {kindNameOf({ game, mode })}
    </a>
  );
  return {
    name: player.name,
    links: [<PlayerLink key="player" {...player} />, replay],
    lift: { kind: 'unhide', run },
  };
}

const onEvent = ({ id, title }: NamedEvent): Sanction => ({
  name: title,
  links: [<bdi key="title">{title}</bdi>],
  lift: { kind: 'unhide-event', event: id },
});

/** What is in force, however long ago it left the record. */
export function SanctionLists(): VNode {
  return (
    <Fetched route="sanctions">
      {({ banned, locked, hidden, hiddenEvents }: Sanctions) => (
        <>
          <List of="banned" rows={banned.map(onPlayer('unban'))} />
          <List of="locked" rows={locked.map(onPlayer('unlock'))} />
          <List of="hidden" rows={hidden.map(onScore)} />
          <List of="hiddenEvents" rows={hiddenEvents.map(onEvent)} />
        </>
      )}
    </Fetched>
  );
}

function List({ of, rows }: { of: keyof Sanctions; rows: Sanction[] }): VNode {
  return (
    <section>
      <h2>{t(`moderation:sanctions.${of}`)}</h2>
      {rows.length === 0 ? (
        <Empty text={t('moderation:sanctions.empty')} />
      ) : (
        <ul class="card moderation-list">
          {rows.map(({ name, links, lift }) => (
            <li key={name + JSON.stringify(lift)}>
              <div>{links}</div>
              <ActButton label={t(`moderation:do.${lift.kind}`)} act={() => take([lift], name)} />
            </li>
          ))}
        </ul>
      )}
      {rows.length === MAX_SANCTIONS_LISTED && <p class="muted">{t('moderation:sanctions.more')}</p>}
    </section>
  );
}
