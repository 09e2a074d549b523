import { join } from 'node:path';
import type { Checker, Type } from 'typescript/sync';
import { packageRoot } from './folders.ts';
import { findPart, type GamePackage } from './game-package.ts';
import { jsonSchemaOf, type Schema } from './type-schema.ts';

/**
 * By game, the JSON Schema of its scene, from the scene's type and its comments. That takes TypeScript, which a
 * maker's project has for development. Without it there are none.
 */
export async function sceneSchemasOf(packages: GamePackage[]): Promise<Map<string, Schema>> {
  const schemas = new Map<string, Schema>();
  const ts = await import('typescript/sync').catch(() => undefined);
  if (!ts) return schemas;
  const files = packages.map(({ folder }) => findPart(folder, 'game') as string);
  const api = new ts.API({ cwd: packageRoot });
  try {
    const program = api.createProgram(files, {
      strict: true,
      allowImportingTsExtensions: true,
      module: ts.ModuleKind.Preserve,
      target: ts.ScriptTarget.ES2023,
      lib: ['lib.es2023.d.ts'],
      types: [],
      paths: { 'hoofbeat/*': [join(packageRoot, 'packages/shared/src/*.ts')] },
    });
    const { checker } = program.getProject();
    for (const [index, { game }] of packages.entries()) {
      const scene = sceneTypeIn(checker, files[index] as string);
      if (scene) schemas.set(game.name, jsonSchemaOf(ts, checker, scene));
    }
    return schemas;
  } finally {
    api.close();
  }
}

/** What the default export's `rules.scene` gives. */
function sceneTypeIn(checker: Checker, file: string): Type | undefined {
  const fieldOf = (type: Type | undefined, name: string): Type | undefined => {
    const field = type?.getProperty(name);
    return field && checker.getTypeOfSymbol(field);
  };
  const module = checker.getSymbolOfSourceFile(file);
  const game = fieldOf(module && checker.getTypeOfSymbol(module), 'default');
  const [scene] = fieldOf(fieldOf(game, 'rules'), 'scene')?.getCallSignatures() ?? [];
  return scene && checker.getReturnTypeOfSignature(scene);
}
