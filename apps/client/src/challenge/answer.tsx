import { useScene } from '@hoofbeat/kit/board/feed.ts';
import type { Ghost, Source } from '@hoofbeat/kit/board/source.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { leadOf } from '@hoofbeat/shared/engine/measure.ts';
import type { Challenge } from '@hoofbeat/shared/protocol/challenges.ts';
import { loadTexts } from '../i18n/texts.ts';
import type { ContestLoader } from '../play/contest.ts';
import { GapLine, loadGhost } from '../replay/ghost.tsx';
import { loadParts } from '../replay/parts.ts';
import { get } from '../site/api.ts';
import { challengePath } from '../site/urls.ts';
import { nameOf } from './name.ts';

export const loadAnswer: ContestLoader = async ({ id, own, source, room }) => {
  const [challenge, { race }] = await Promise.all([
    get<Challenge>(`challenges/${encodeURIComponent(id)}`),
    loadParts(source.header.game),
    loadTexts('challenge'),
  ]);
  const name = nameOf(challenge.player);
  const hasEnded = (): boolean => room.connection.phase === 'ended';
  const ghost = race && (await loadGhost(challenge.run, source.header, hasEnded).catch(() => undefined));
  source.ghost = ghost ?? scoreToBeat(challenge, source);
  return {
    label: t(own ? 'challenge:answerLabel' : 'challenge:practiceLabel', { name }),
    again: { challenge: id },
    Result({ score }) {
      // Too many pauses leave an answer with no score.
      const isFair = ['contest', 'scored'].includes(room.joined.status.countsAs);
      const lead = leadOf(challenge, isFair ? score : null, challenge.score);
      const verdict = lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
      const theirs = formatScore(challenge, challenge.score);
      return (
        <p class="result-contest">
          <b>{own ? t(`challenge:verdict.${verdict}`, { name }) : t('challenge:practice')}</b>
          <a href={challengePath(id)}>{t('challenge:theirScore', { score: theirs })}</a>
        </p>
      );
    },
  };
};

/** In place of a ghost, in a game that draws none or whose run is still hidden. */
const scoreToBeat = (challenge: Challenge, source: Source): Ghost => ({
  show: async () => () => {},
  Gap({ feed }) {
    const { own } = useScene(feed, () => ({ own: source.scores()[0] ?? null }));
    return <GapLine measure={challenge} own={own} rival={challenge.score} name={nameOf(challenge.player)} />;
  },
});
