import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { Action, Sanctions } from '@hoofbeat/shared/protocol/moderation.ts';
import { MAX_SANCTIONS_LISTED } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import type { VNode } from 'preact';
import { kindNameOf } from '../games/names.ts';
import { PlayerLink } from '../player/labels.tsx';
import { replayPath } from '../site/urls.ts';
import { take } from './actions.ts';
import { ActButton, Empty, Fetched } from './parts.tsx';

interface Sanction {
  player: Player;
  detail?: VNode;
  lift: Action;
}

/** What is in force, however long ago it left the record. */
export function SanctionLists(): VNode {
  return (
    <Fetched route="sanctions">
      {({ banned, locked, hidden }: Sanctions) => (
        <>
          <List
            of="banned"
            rows={banned.map((player) => ({ player, lift: { kind: 'unban', player: player.id } }))}
          />
          <List
            of="locked"
            rows={locked.map((player) => ({ player, lift: { kind: 'unlock', player: player.id } }))}
          />
          <List of="hidden" rows={hidden.map(hiddenScoreOf)} />
        </>
      )}
    </Fetched>
  );
}

function hiddenScoreOf({ run, player, board }: Sanctions['hidden'][number]): Sanction {
  const [game = '', mode = ''] = board.split('/');
  return {
    player,
    detail: <a href={replayPath(run)}>{kindNameOf({ game, mode })}</a>,
    lift: { kind: 'unhide', run },
  };
}

function List({ of, rows }: { of: keyof Sanctions; rows: Sanction[] }): VNode {
  return (
    <section>
      <h2>{t(`moderation:sanctions.${of}`)}</h2>
      {rows.length === 0 ? (
        <Empty text={t('moderation:sanctions.empty')} />
      ) : (
        <ul class="card moderation-list">
          {rows.map(({ player, detail, lift }) => (
            <li key={player.id + JSON.stringify(lift)}>
              <div>
                <PlayerLink {...player} />
                {detail}
              </div>
              <ActButton label={t(`moderation:do.${lift.kind}`)} act={() => take([lift], player.name)} />
            </li>
          ))}
        </ul>
      )}
      {rows.length === MAX_SANCTIONS_LISTED && <p class="muted">{t('moderation:sanctions.more')}</p>}
    </section>
  );
}
