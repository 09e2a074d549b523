/** Sets a name apart, so that one in a right-to-left script does not turn its sentence round. Markup has `<bdi>` for this. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
