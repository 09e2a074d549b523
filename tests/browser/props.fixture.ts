/** Runs in the page, for `evaluateHandle`. Gives this prop of the outermost component that has it. */
export function findProp(name: string) {
  // Preact keeps a rendered tree under `__k`.
  const nodes = [Reflect.get(document.body, '__k')];
  for (const node of nodes) nodes.push(...(node?.__k ?? []));
  return nodes.find((node) => node?.props?.[name]).props[name];
}
