import { defineArcade } from 'hoofbeat/config';

export default defineArcade({ name: 'Four in a Row', games: ['./game'] });
