import type { Adapter } from 'hoofbeat/view';
import type { Cue, Seen } from '../rules/cues.ts';
import type { Scene, SceneCampaign, SceneCard, SceneKnight, ScenePiece } from '../rules/scene.ts';
import type { FirstVersion } from '../view/first-version.ts';
import cards from './1.cards.json' with { type: 'json' };

type OldSeen = Omit<Seen, 'enemy' | 'veteran'>;

interface OldScene
  extends Omit<Scene, 'knight' | 'pieces' | 'legal' | 'boss' | 'campaign' | 'card' | 'summary'> {
  knight: Omit<SceneKnight, 'leap' | 'tramples'>;
  pieces: (Omit<ScenePiece, 'enemy' | 'heading' | 'veteran'> & { iron: boolean })[];
  legal: Omit<Scene['legal'][number], 'blocked'>[];
  campaign: Pick<SceneCampaign, 'stage' | 'stages' | 'gold' | 'drops' | 'dropsLeft'> | null;
  card:
    | (Pick<SceneCard, 'stage' | 'healPrice' | 'canHeal'> & {
        offers: Omit<SceneCard['offers'][number], 'sold'>[];
      })
    | null;
}

type OldCue = Pick<Cue, 'kind' | 'atMs'> & { piece?: OldSeen };

const NOTHING_NEW = { newEnemy: null, boss: null };

const enemyOf = ({ kind }: OldSeen): Seen['enemy'] => (kind === 'pawn' ? 'pawn' : null);

export default {
  scene: ({ knight, pieces, legal, campaign, card, ...old }): Scene & { firstVersion: FirstVersion } => ({
    ...old,
    firstVersion: { cards },
    knight: { ...knight, leap: 'knight', tramples: null },
    pieces: pieces.map(({ iron, ...piece }) => ({
      ...piece,
      enemy: enemyOf(piece),
      heading: 0,
      veteran: iron,
    })),
    legal: legal.map((move) => ({ ...move, blocked: false })),
    boss: null,
    campaign: campaign && {
      ...campaign,
      ...NOTHING_NEW,
      knight: 'squire',
      rank: 1,
      slots: Infinity,
      won: old.ending === 'victory',
    },
    card: card && {
      ...card,
      next: NOTHING_NEW,
      offers: card.offers.map((offer) => ({ ...offer, sold: false })),
      rerollPrice: 0,
      canReroll: false,
      sales: [],
      excess: 0,
      canRetire: false,
    },
    // These rules kept no count of who captured what, and scored a victory's bonus with the rest.
    summary: {
      endedBy: null,
      captures: {},
      score: { captures: old.score, early: 0, bosses: 0, lives: 0, gold: 0 },
    },
  }),

  cue(old) {
    if (!old.piece) return old;
    // A cue does not say whether its piece is iron. The next scene does.
    const piece = { ...old.piece, enemy: enemyOf(old.piece) };
    return { ...old, piece, ...(old.kind === 'capture' && { overkill: 0, factor: 1 }) };
  },
} satisfies Adapter<OldScene, OldCue>;
