import * as z from 'zod/mini';

const MAX_PAGE_ROWS = 100;

export const wholeNumber = (min: number, max: number): z.ZodMiniType<number> =>
  z.pipe(z.coerce.number(), z.int().check(z.gte(min), z.lte(max)));

/** The query of any answer that comes in pages. */
export const paging = {
  offset: z._default(wholeNumber(0, 1e9), 0),
  limit: z._default(wholeNumber(0, MAX_PAGE_ROWS), MAX_PAGE_ROWS),
};
