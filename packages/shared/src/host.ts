// hoofbeat/host: for the parts of a game that only the server and its commands load.
export type { Check, Host, SweepCase, SweepPlan, SweptCase, Target } from './engine/host.ts';
export type { Program, ProgramRun, ProgramTerms, Question } from './engine/program.ts';
export { mean, median, standardError } from './helpers/statistics.ts';
