import { ordinal, type Rating, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';

const SETTLED_AFTER_GAMES = 10;
const NEWCOMER_POINTS = 1000;
const POINTS_PER_SKILL = 40;

export interface Skill extends Rating {
  games: number;
}

export const NEWCOMER: Skill = { ...rating(), games: 0 };

/** The skill that a player very likely has at least, so that a lucky start does not top a board. */
export const pointsOf = (skill: Skill): number =>
  Math.round(NEWCOMER_POINTS + POINTS_PER_SKILL * ordinal(skill));

export const isProvisional = (games: number): boolean => games > 0 && games < SETTLED_AFTER_GAMES;

/** Each seat's skill after a game that ended with these places. */
export function skillsAfter(skills: Skill[], places: number[]): Skill[] {
  const teams = rate(
    skills.map(({ mu, sigma }) => [{ mu, sigma }]),
    // The default model gives two who share first place less than it gives the third.
    { rank: places, model: bradleyTerryFull },
  );
  return skills.map((skill, seat) => ({ ...skill, ...teams[seat]?.[0], games: skill.games + 1 }));
}
