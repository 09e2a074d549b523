/** The tuning tools. A production build drops this branch, and with it all of their code. */
export const workshop = import.meta.env.DEV ? await import('./workshop/workshop.tsx') : undefined;
