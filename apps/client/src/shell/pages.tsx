import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { language } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentType, VNode } from 'preact';
import { Route, Router, useLocation } from 'preact-iso';
import { Await, NotFound } from '../site/states.tsx';
import { pagePath } from '../site/urls.ts';

/** The router does not render its page again with the site around it. */
const inLanguage = (page: () => VNode) => (): VNode => {
  useValue(language);
  return page();
};

/** Makes the component that loads and shows whichever of these pages the address names. */
export function routerOf(pages: Record<string, () => Promise<{ default: ComponentType }>>): ComponentType {
  const routes = Object.entries(pages).map(([route, load]) => (
    <Route
      key={route}
      path={pagePath(route)}
      component={inLanguage(() => (
        <Await of={route} load={load}>
          {({ default: Page }) => <Page />}
        </Await>
      ))}
    />
  ));
  routes.push(<Route key="other" default component={inLanguage(() => <NotFound />)} />);

  return function Pages(): VNode {
    const { path } = useLocation();
    try {
      decodeURIComponent(path);
    } catch {
      // The router would throw on an address that is cut off inside an escape.
      return <NotFound />;
    }
    return <Router>{routes}</Router>;
  };
}
