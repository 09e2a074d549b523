import { schema, t } from '@colyseus/schema';

/** The body is a ring, so that a step changes one cell and one index. The apple's countdown is not sent. */
export const Board = schema(
  {
    ring: t.array('uint16'),
    head: t.number(),
    length: t.number(),
    apple: t.uint16(),
    score: t.number(),
    over: t.boolean(),
  },
  'Board',
);

/** The one type of message, as a number since that is shortest. */
export const TURN = 0;
