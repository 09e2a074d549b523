import type * as Api from 'typescript/sync';
import type { Checker, Type } from 'typescript/sync';

type TypeScript = typeof Api;
export type Schema = Record<string, unknown>;

/** A generic type can unfold for ever. Below this depth anything is allowed. */
const MAX_DEPTH = 24;

/** The JSON Schema of a type of plain data. Each interface and named union stands once, in `$defs`. */
export function jsonSchemaOf(
  { TypeFlags, SymbolFlags, ElementFlags }: TypeScript,
  checker: Checker,
  root: Type,
): Schema {
  const $defs: Record<string, Schema> = {};
  const names = new Map<Type, string>();
  let depth = 0;

  function refer(type: Type): Schema {
    const symbol = type.getAliasSymbol() ?? type.getSymbol();
    const isNamed = symbol && /^[A-Z]/.test(symbol.name) && !checker.isArrayType(type);
    if (!isNamed || type.getAliasTypeArguments().length > 0) return describe(type);
    if (!names.has(type)) {
      const name = symbol.name in $defs ? `${symbol.name}${names.size}` : symbol.name;
      names.set(type, name);
      // Held first, for a type that contains itself.
      $defs[name] = {};
      $defs[name] = { ...commentOf(symbol), ...describe(type) };
    }
    return { $ref: `#/$defs/${names.get(type)}` };
  }

  function commentOf(symbol: Api.Symbol): Schema {
    const description = checker.getDocumentationCommentOfSymbol(symbol).replace(/\s+/g, ' ').trim();
    return description ? { description } : {};
  }

  function describe(type: Type): Schema {
    const schema = ++depth > MAX_DEPTH ? {} : shapeOf(type);
    depth--;
    return schema;
  }

  function shapeOf(type: Type): Schema {
    if (type.flags & TypeFlags.Boolean) return { type: 'boolean' };
    if (type.isUnionType()) return unionOf(type.getTypes());
    if (type.isLiteralType()) return { const: type.value };
    if (type.flags & TypeFlags.Null) return { type: 'null' };
    if (type.flags & TypeFlags.NumberLike) return { type: 'number' };
    if (type.flags & TypeFlags.StringLike) return { type: 'string' };
    if (type.isTupleType()) return tupleOf(type);
    if (checker.isArrayType(type)) return { type: 'array', items: refer(type.getNumberIndexType() as Type) };
    // A branded number or string is the plain one.
    const plain = type.isIntersectionType() && type.getTypes().find((part) => !part.isObjectType());
    if (plain) return shapeOf(plain);
    return type.isObjectType() || type.isIntersectionType() ? objectOf(type) : {};
  }

  function unionOf(members: readonly Type[]): Schema {
    const given = members.filter(({ flags }) => !(flags & TypeFlags.Undefined));
    const values = given.flatMap((member) => (member.isLiteralType() ? [member.value] : []));
    const anyOf = [
      ...(values.length > 0 ? [{ enum: values }] : []),
      ...given.filter((member) => !member.isLiteralType()).map(refer),
    ];
    return anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? {});
  }

  function tupleOf(type: Api.TupleTypeReference): Schema {
    const { fixedLength, elementFlags } = type.getTarget();
    const items = checker.getTypeArguments(type).map(refer);
    const rest = items.slice(fixedLength);
    return {
      type: 'array',
      ...(fixedLength > 0 && { prefixItems: items.slice(0, fixedLength) }),
      minItems: elementFlags.filter((flags) => flags & ElementFlags.Required).length,
      items: rest.length > 1 ? { anyOf: rest } : (rest[0] ?? false),
    };
  }

  function objectOf(type: Type): Schema {
    const fields = type.getProperties();
    const values = type.getStringIndexType() ?? type.getNumberIndexType();
    return {
      type: 'object',
      properties: Object.fromEntries(
        fields.map((field) => [
          field.name,
          { ...commentOf(field), ...refer(checker.getTypeOfSymbol(field)) },
        ]),
      ),
      required: fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name),
      ...(values && { additionalProperties: refer(values) }),
    };
  }

  return { ...describe(root), $defs };
}
