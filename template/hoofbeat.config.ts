import { defineArcade } from 'hoofbeat/config';

export default defineArcade({
  name: 'My Arcade',
  games: ['./games/tower'],
  logo: './logo.svg',
  colours: { background: '#1b1d36', text: '#eceaf8', accent: '#ffb86b' },
});
