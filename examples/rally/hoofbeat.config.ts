import { defineArcade } from 'hoofbeat/config';

export default defineArcade({ name: 'Rally', games: ['./game'] });
