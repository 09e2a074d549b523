import type { Direction } from 'hoofbeat/rules';
import { steeringOf } from '../rules/spelling.ts';
import type { Obstacle } from '../rules/state.ts';
import { headingAfter, takeStep, type Walk } from '../rules/walk.ts';

/**
 * Words in a tree by how they steer. Words that steer alike share one walk, and a collision rules out
 * a whole branch, which is what lets a bot weigh a whole dictionary in milliseconds.
 */
export interface Routes {
  steering: Direction | null;
  /** The words that end here. */
  words: string[];
  branches: Routes[];
}

export function addRoute(root: Routes, word: string): void {
  let routes = root;
  for (const letter of word) {
    const steering = steeringOf(letter);
    let branch = routes.branches.find((known) => known.steering === steering);
    if (!branch) {
      branch = { steering, words: [], branches: [] };
      // Unlike `push`, `concat` leaves no spare room in each of these many short arrays.
      routes.branches = routes.branches.concat(branch);
    }
    routes = branch;
  }
  if (routes.words.length === 0) routes.words = [word];
  else routes.words.push(word);
}

export function routesOf(words: Iterable<string>): Routes {
  const root: Routes = { steering: null, words: [], branches: [] };
  for (const word of words) addRoute(root, word);
  return root;
}

/** Visits every group of words that is safe from `walk`, with where it leads and how many letters it has. */
export function visitSafe(
  routes: Routes,
  walk: Walk,
  visit: (words: string[], end: Walk, letters: number) => void,
  letters = 0,
): void {
  if (routes.words.length > 0) visit(routes.words, walk, letters);
  // Up to three branches go straight on, and share that step.
  let straight: Walk | Obstacle | undefined;
  for (const branch of routes.branches) {
    const turns = headingAfter(walk.heading, branch.steering) !== walk.heading;
    const next = (turns ? undefined : straight) ?? takeStep(walk, branch.steering);
    if (!turns) straight = next;
    if (typeof next !== 'string') visitSafe(branch, next, visit, letters + 1);
  }
}
