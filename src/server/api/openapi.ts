/** Describes the API in OpenAPI 3.1, from the declarations and schemas that serve it. */

import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { Problem } from "../../protocol/answers.ts";
import { type Endpoint, Spreadsheet, usualStatus } from "./endpoint.ts";

const PARAMETER = /:(\w+)/g;

/** Checks that JSON Schema cannot express are left to the fields' descriptions. */
function jsonSchema(schema: v.GenericSchema, typeMode: "input" | "output"): JsonSchema {
  const { $schema: _, ...rest } = toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode,
    errorMode: "ignore",
  });
  return rest;
}

function responses(route: Endpoint): object {
  const { method, path, input, answer } = route;
  const meanings = {
    [usualStatus(route)]: "Done.",
    ...(route.public ? { 304: "Nothing has changed since the ETag in If-None-Match." } : {
      401: "The secret is missing or is not 32 hex digits.",
      410: "The secret's player was deleted.",
    }),
    ...(input && { 400: "The request is not as its schema says." }),
    ...(input && method !== "GET" && { 413: "The body is over 1 MiB." }),
    ...(path.includes(":") && { 404: "There is no such thing." }),
    429: "A limit is reached. Retry-After says for how long.",
    503: "The storage is not available. Nothing is lost by trying again.",
    ...route.others,
  };
  const type = answer === Spreadsheet ? "text/csv" : "application/json";
  const good = answer && { [type]: { schema: jsonSchema(answer, "output") } };
  const bad = { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } };
  return Object.fromEntries(
    Object.entries(meanings).map(([status, description]) => [
      status,
      { description, content: +status < 300 ? good : +status >= 400 ? bad : undefined },
    ]),
  );
}

function operation(route: Endpoint): object {
  const input = route.input && jsonSchema(route.input, "input");
  const [query, body] = route.method === "GET" ? [input] : [undefined, input];
  return {
    summary: route.summary,
    security: route.public ? [] : [{ secret: [] }],
    parameters: [
      ...Array.from(
        route.path.matchAll(PARAMETER),
        ([, name]) => ({ name, in: "path", required: true, schema: { type: "string" } }),
      ),
      ...Object.entries(query?.properties ?? {})
        .map(([name, schema]) => ({ name, in: "query", schema })),
    ],
    requestBody: body && { required: true, content: { "application/json": { schema: body } } },
    responses: responses(route),
  };
}

export function describeApi(base: string, endpoints: readonly Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of endpoints) {
    const path = base + route.path.replace(PARAMETER, "{$1}");
    (paths[path] ??= {})[route.method.toLowerCase()] = operation(route);
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Swerve",
      version: "1",
      description: "Scores that are proved by their replays.",
    },
    paths,
    components: {
      schemas: { Problem: jsonSchema(Problem, "output") },
      securitySchemes: {
        secret: { type: "http", scheme: "bearer", description: "32 hex digits that you make up." },
      },
    },
  };
}
