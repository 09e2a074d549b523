import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { type ESTree, minifySync, parseSync, Visitor } from 'vite';

/** Every engine gives these to the last bit. */
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2'.split(
    ' ',
  ),
);

const CLOCK = 'reads a clock. Use state.timeMs, and let advance play what is due';
const CHANCE = 'cannot be replayed. Draw with below or pick from state.luck or state.deal';
const INEXACT = 'differs between engines. Use + - * /, Math.sqrt, or sine and cosine from hoofbeat/rules';
const LOCALE = 'depends on the locale. Compare with < and >, and format texts in the view';
const OUTSIDE = 'reaches outside the run. Keep all that the rules need in their state';

const GLOBALS = new Map([
  ...['Date', 'Temporal', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'].map(
    (name) => [name, CLOCK] as const,
  ),
  ...['globalThis', 'window', 'document', 'navigator', 'localStorage', 'process', 'fetch'].map(
    (name) => [name, OUTSIDE] as const,
  ),
  ['crypto', CHANCE],
  ['Intl', LOCALE],
  ['Math', 'is passed on whole, so its use cannot be checked. Name each function, as in Math.floor'],
]);

export interface Finding {
  /** As the source map names it. */
  source: string;
  line: number;
  problem: string;
}

function nameOf(key: ESTree.Node, isComputed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'TemplateLiteral' && key.expressions.length === 0) return key.quasis[0]?.value.raw;
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
}

const isMath = (node: ESTree.Node | null): boolean => node?.type === 'Identifier' && node.name === 'Math';
const isBigInt = (node: ESTree.Node): boolean => node.type === 'Literal' && 'bigint' in node;
const isWhole = (node: ESTree.Node): boolean => node.type === 'Literal' && Number.isInteger(node.value);

/** By their offsets in code whose own variables have none of the names of `GLOBALS`. */
function scan(code: string): Map<number, string> {
  const problems = new Map<number, string>();
  const noGlobals = new Set<ESTree.Node | null>();
  const checkMath = (name: string | undefined, { start }: ESTree.Node): void => {
    if (name === undefined) problems.set(start, `Math ${GLOBALS.get('Math')}`);
    else if (!EXACT_MATH.has(name))
      problems.set(start, `Math.${name} ${name === 'random' ? CHANCE : INEXACT}`);
  };
  const skipKey = (node: { key: ESTree.Node; computed: boolean }): void => {
    if (!node.computed) noGlobals.add(node.key);
  };
  const checkPower = (
    node: ESTree.BinaryExpression | ESTree.AssignmentExpression | ESTree.PrivateInExpression,
  ) => {
    const sides = [node.left, node.right];
    const isExact = sides.some(isBigInt) || (sides.every(isWhole) && isExactPower(node.left, node.right));
    if (node.operator.startsWith('**') && !isExact) problems.set(node.start, `** ${INEXACT}`);
  };
  new Visitor({
    MemberExpression(node) {
      const name = nameOf(node.property, node.computed);
      skipKey({ key: node.property, computed: node.computed });
      if (isMath(node.object)) {
        noGlobals.add(node.object);
        checkMath(name, node);
      } else if (/^(localeCompare$|toLocale)/.test(name ?? ''))
        problems.set(node.property.start, `${name} ${LOCALE}`);
    },
    VariableDeclarator({ id, init }) {
      if (!isMath(init) || id.type !== 'ObjectPattern') return;
      noGlobals.add(init);
      for (const each of id.properties)
        checkMath(each.type === 'Property' ? nameOf(each.key, each.computed) : undefined, each);
    },
    Property: skipKey,
    PropertyDefinition: skipKey,
    MethodDefinition: skipKey,
    BinaryExpression: checkPower,
    AssignmentExpression: checkPower,
    Identifier(node) {
      const problem = GLOBALS.get(node.name);
      if (problem && !noGlobals.has(node)) problems.set(node.start, `${node.name} ${problem}`);
    },
  }).visit(parseSync('game.js', code).program);
  return problems;
}

function isExactPower(...sides: ESTree.Node[]): boolean {
  const [base = 0, exponent = 0] = sides.map((side) => Number((side as ESTree.NumericLiteral).value));
  return base === 2 || Number.isSafeInteger(base ** exponent);
}

/** All in a bundle that could play differently another time, or in another browser. */
export function findNondeterminism(code: string, map: object): Finding[] {
  // Once every variable has a short name, a `Date` or a `window` can only be the global one.
  const renamed = minifySync('game.js', code, {
    module: true,
    compress: false,
    codegen: { removeWhitespace: false },
    sourcemap: true,
  });
  const [toBundle, toSource] = [renamed.map, map].map((each) => new SourceMap(each as SourceMapPayload)) as [
    SourceMap,
    SourceMap,
  ];
  return [...scan(renamed.code)].map(([offset, problem]) => {
    const before = renamed.code.slice(0, offset).split('\n');
    const inBundle = toBundle.findEntry(before.length - 1, before.at(-1)?.length ?? 0) as SourceMapping;
    const inSource = toSource.findEntry(inBundle.originalLine, inBundle.originalColumn) as SourceMapping;
    return { source: inSource.originalSource, line: inSource.originalLine + 1, problem };
  });
}
