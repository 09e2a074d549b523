import { seatName } from '@hoofbeat/kit/board/seats.ts';
import type { Source } from '@hoofbeat/kit/board/source.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { botLevelsOf } from '@hoofbeat/shared/engine/game.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { KindTabs } from '../games/kind-tabs.tsx';
import { instantModes } from '../games/modes.ts';
import { aboutMode, choiceNamesOf, levelNameOf, modeNameOf, titleOf } from '../games/names.ts';
import { ReportButton } from '../report/button.tsx';
import { ModeratorPick } from '../site/moderation.tsx';
import { describeProblem } from '../site/problem.ts';
import { Tabs } from '../site/tabs.tsx';
import { playPath } from '../site/urls.ts';
import { othersIn, SeatRow } from './roster.tsx';

interface AboutProps {
  client: GameClient;
  source: Source;
  status: RoomStatus;
  /** What a run on a shared deal counts for. */
  label?: string;
  /** Why a race has no ghost. */
  raceError?: Error;
}

/** Beside the board: what is played and by whom, and the other modes to switch to. */
export function RoomAbout({ client, source, status, label, raceError }: AboutProps): VNode {
  const { header } = source;
  const plays = source.seat !== null;
  const needsNobody = instantModes(client.game).includes(header.mode);
  const others = othersIn(status, source.seat);
  const level = status.seats.find(({ bot }) => bot)?.bot;
  return (
    <div class="room-about">
      <h1>{titleOf(header.game)}</h1>
      {label && <p class="room-kind">{label}</p>}
      {raceError && (
        <p class="result-error">
          {t('room.noGhost')} {describeProblem(raceError)}
        </p>
      )}
      {plays && needsNobody && (
        <KindTabs
          game={client.game}
          modes={instantModes(client.game)}
          current={header}
          pathOf={(kind) => playPath(kind, level)}
        />
      )}
      {!plays && (
        <p class="room-watching">
          <Eye size={18} aria-hidden />
          {t('room.watching', { names: status.seats.map((_, seat) => seatName(source, seat)) })}
          {needsNobody && others.map((target) => <ModeratorPick key={target.player} {...target} />)}
        </p>
      )}
      {plays && needsNobody && level && botLevelsOf(client.game).length > 1 && (
        <Tabs
          label={t('room.levels')}
          values={botLevelsOf(client.game)}
          current={level}
          nameOf={(value) => levelNameOf(header.game, value)}
          pathOf={(value) => playPath(header, value)}
        />
      )}
      {!needsNobody && (
        <>
          <p class="room-kind">
            {[
              modeNameOf(header),
              ...choiceNamesOf(header),
              ...(status.countsAs === 'scored'
                ? []
                : [t(status.countsAs === 'rated' ? 'room.rated' : 'room.notRated')]),
            ].join(' · ')}
          </p>
          <ol class="roster" aria-label={t('seat.list')}>
            {status.seats.map((occupant, seat) => (
              <SeatRow
                key={seat}
                game={header.game}
                seat={seat}
                event={status.event}
                // A room that has closed no longer knows who is there.
                occupant={status.result ? { ...occupant, present: true } : occupant}
                marks={[seat === source.seat && t('seat.you')]}
              />
            ))}
          </ol>
        </>
      )}
      <p class="muted">{header.draws && header.day ? '' : aboutMode(header)}</p>
      <ReportButton targets={others} />
    </div>
  );
}
