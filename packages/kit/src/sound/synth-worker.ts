import { createBirpc } from 'birpc';
import { synthesise } from './synth.ts';

createBirpc(
  { synthesise },
  {
    post: (message) => postMessage(message),
    on: (hear) => addEventListener('message', ({ data }) => hear(data)),
  },
);
