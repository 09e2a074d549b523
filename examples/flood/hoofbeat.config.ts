import { defineArcade } from 'hoofbeat/config';

export default defineArcade({ name: 'Flood', games: ['./game'] });
