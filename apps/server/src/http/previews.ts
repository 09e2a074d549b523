import type { Player, ProfileStanding } from '@hoofbeat/shared/protocol/api.ts';
import escapeHtml from 'escape-html';
import { manifest } from '../games/registry.ts';
import { describeScores } from '../games/score-text.ts';
import { PICTURE } from '../sharing/picture.ts';
import type { Context } from './context.ts';

// What a chat program shows for a shared link. It never tells more of a run than its players and scores.

export interface Preview {
  title: string;
  description: string;
  /** The run whose picture it shows. */
  run?: string;
}

export const sitePreview = (): Preview => ({
  title: manifest.name,
  description: 'A browser arcade where every score is a replay.',
});

const BESTS_SHOWN = 3;
const list = new Intl.ListFormat('en');
const number = new Intl.NumberFormat('en');

const gameAndModeOf = ({ game, mode }: { game: string; mode: string }): string =>
  `${manifest.games[game]?.title ?? game} (${mode})`;

const nameOf = (player: Pick<Player, 'name' | 'program'> | null, bot: string | null = null): string =>
  (player?.name ?? (bot === null ? 'A guest' : 'A bot')) + (player?.program ? ' (program)' : '');

export async function previewOfRun(id: string, { store, arcade }: Context): Promise<Preview | undefined> {
  const run = await store.read.findRun(id);
  if (!run || (await arcade.whyHidden(run)) === 'hidden-in-event') return undefined;
  const names = list.format(run.seats.map(({ player, bot }) => nameOf(player, bot)));
  const deed = run.scores.includes(null)
    ? 'played'
    : `scored ${describeScores(run, run.scores, number.format)} in`;
  return {
    title: `${names} ${deed} ${gameAndModeOf(run)}`,
    description: `Watch the replay on ${manifest.name}, then try to beat it.`,
    run: run.id,
  };
}

export async function previewOfChallenge(id: string, { store }: Context): Promise<Preview | undefined> {
  const run = (await store.read.readChallenge(id))?.run;
  if (!run) return undefined;
  const score = describeScores(run, run.scores, number.format);
  return {
    title: `${nameOf(run.seats[0]?.player ?? null)} scored ${score} in ${gameAndModeOf(run)}`,
    description: `Can you beat that on the same deal? Play it on ${manifest.name}, with no sign-up.`,
    run: run.id,
  };
}

export async function previewOfRoom(id: string, context: Context): Promise<Preview | undefined> {
  const room = await context.arcade.directory.infoOf(id);
  if (!room) return previewOfRun(id, context);
  if (room.isInEvent) return undefined;
  const names = list.format(room.occupants.map((occupant) => nameOf(occupant, occupant.bot)));
  if (room.hasFreeSeat)
    return {
      title: `Join ${names} in ${gameAndModeOf(room)}`,
      description: `A seat is free on ${manifest.name}.`,
    };
  const standing = room.scores.includes(null)
    ? ''
    : ` at ${describeScores(room.measure, room.scores, number.format)}`;
  return {
    title: `${names}${standing} in ${gameAndModeOf(room)}`,
    description: `Playing now on ${manifest.name}.`,
  };
}

export async function previewOfPlayer(id: string, { store }: Context): Promise<Preview | undefined> {
  const profile = await store.read.readProfile(id, { offset: 0, limit: 0 });
  if (!profile) return undefined;
  const lineOf = (standing: ProfileStanding): string =>
    `${gameAndModeOf(standing)}: ${describeScores(standing, [standing.score], number.format)}, rank ${number.format(standing.rank)}.`;
  const highest = [...profile.bests, ...profile.ratings]
    .filter(({ isListed }) => isListed)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, BESTS_SHOWN);
  return {
    title: `${nameOf(profile)} #${profile.tag} on ${manifest.name}`,
    description: highest.map(lineOf).join(' ') || sitePreview().description,
  };
}

/** `siteUrl` is the whole address of the home page, since a chat program takes no relative one. */
export function tagsOf(preview: Preview, siteUrl = ''): string {
  const [title, description] = [escapeHtml(preview.title), escapeHtml(preview.description)];
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:site_name" content="${escapeHtml(manifest.name)}">`,
    '<meta property="og:type" content="website">',
    `<meta name="twitter:card" content="${preview.run ? 'summary_large_image' : 'summary'}">`,
    ...(preview.run ? pictureTagsOf(`${siteUrl}api/runs/${preview.run}/picture.png`, title) : []),
  ].join('');
}

const pictureTagsOf = (url: string, escapedTitle: string): string[] => [
  `<meta property="og:image" content="${escapeHtml(url)}">`,
  '<meta property="og:image:type" content="image/png">',
  `<meta property="og:image:width" content="${PICTURE.width}">`,
  `<meta property="og:image:height" content="${PICTURE.height}">`,
  `<meta property="og:image:alt" content="${escapedTitle}">`,
];
