import type { Json } from "../../../shell/api.ts";
import { isTable, type Path } from "../../../shell/paths.ts";

/** As much of JSON Schema as content needs. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  /** The name of the type that it came from. */
  def?: string;
  type?: string;
  title?: string;
  description?: string;
  "x-names"?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: string[];
  const?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
}

/** The words of a type itself are for programmers, so only those of the field are kept. */
export function resolved(root: Schema, { $ref, ...field }: Schema): Schema {
  const def = $ref?.split("/").at(-1);
  return def ? { ...root.$defs![def], title: undefined, description: undefined, def, ...field } : field;
}

export const itemsOf = (root: Schema, list: Schema): Schema => ({
  ...resolved(root, list.items!),
  "x-names": list["x-names"],
});

export const choicesOf = (schema: Schema) => schema.enum ?? (schema.const ? [schema.const] : undefined);

export const isSpot = (schema: Schema) => schema.items?.type === "number" && schema.maxItems === 2;

export const isVerb = (schema: Schema) => !!schema.anyOf?.every((each) => each.$ref);

/** Of a consequence: each thing that it can `do`, with the fields that go with that. */
export function verbs(root: Schema, union: Schema): Map<string, Schema> {
  const kinds = union.anyOf!.map((each) => resolved(root, each));
  return new Map(kinds.flatMap((kind) => choicesOf(kind.properties!.do)!.map((verb) => [verb, kind])));
}

/** Every name of one kind that some data holds, with its place. */
export function* namesIn(
  root: Schema,
  given: Schema,
  value: unknown,
  kind: string,
  path: Path = [],
): Generator<[Path, string]> {
  const schema = resolved(root, given);
  if (typeof value === "string" && schema["x-names"] === kind) yield [path, value];
  if (Array.isArray(value) && schema.items) {
    for (const [index, each] of value.entries()) {
      yield* namesIn(root, itemsOf(root, schema), each, kind, [...path, index]);
    }
  }
  if (!isTable(value)) return;
  const fields = (isVerb(schema) ? verbs(root, schema).get(String(value.do)) : schema)?.properties ?? {};
  for (const [key, each] of Object.entries(value as Json)) {
    if (Object.hasOwn(fields, key)) yield* namesIn(root, fields[key], each, kind, [...path, key]);
  }
}
