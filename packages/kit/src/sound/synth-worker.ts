import { createBirpc } from 'birpc';
import { makeSample } from './music/sample.ts';
import { synthesise } from './synth.ts';

createBirpc(
  { synthesise, makeSample },
  {
    post: (message) => postMessage(message),
    on: (hear) => addEventListener('message', ({ data }) => hear(data)),
  },
);
