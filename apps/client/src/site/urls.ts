/** The path of a page or an API route, under whatever sub-path the site is hosted at. */
export const sitePath = (relative = ''): string => new URL(document.baseURI).pathname + relative;
