/** The sizes of a run. Each part takes what applies to it. */
export interface Plan {
  rooms: number;
  /** In seconds, how long they play before they are measured. */
  age: number;
  /** How many rooms a restart has, and the version of their rules. */
  restarted: number;
  rules?: number;
  seconds: number;
  repeats: number;
  /** What the usual sizes are multiplied by, in turn. */
  scales: number[];
  scores: number;
  spread: 'tied' | 'equal' | 'wide';
  spectators: number;
  /** The rooms beside the heavy visitors, a large player's runs, and how many visitors come at once. */
  playing: number;
  history: number;
  burst: number;
  /** Of a score event. A match event has a fifth as many. */
  participants: number;
  seed: number;
  /** Leaves the other contender out. */
  only?: string;
  /** Where to write a CPU profile of Hoofbeat's steady state. */
  profile?: string;
  /** Lists each request of a first visit. */
  waterfall?: true;
}
