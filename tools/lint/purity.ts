/** Finds what could make the same inputs give another result, elsewhere or later. */

/// <reference lib="deno.unstable" />

/** Every other global is the host's, or reads its clock, locale or garbage collector. */
const PURE_GLOBALS = new Set(
  ("undefined NaN Infinity Math Number String Boolean BigInt Symbol Object Array Map Set JSON " +
    "RegExp Iterator Error RangeError TypeError parseInt structuredClone ArrayBuffer DataView " +
    "Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array Float64Array").split(" "),
);

/** The language leaves the last bits of the others, such as `sin` and `pow`, to each engine. */
const EXACT_MATH = new Set("abs ceil clz32 floor imul max min round sign sqrt trunc".split(" "));

/** Where an identifier is not a use of a variable. */
function isReference(node: Deno.lint.Identifier): boolean {
  const { parent } = node;
  if (parent.type === "MemberExpression") return parent.computed || parent.object === node;
  if ("key" in parent && parent.key === node) {
    return ("computed" in parent && parent.computed) || ("shorthand" in parent && parent.shorthand);
  }
  if (parent.type === "ImportSpecifier" || parent.type === "ExportSpecifier") return false;
  if ("label" in parent || parent.type === "MetaProperty") return false;
  return !parent.type.startsWith("TS") || ("expression" in parent && parent.expression === node &&
    /Expression$/.test(parent.type));
}

/** Where an identifier names a new variable. */
function isBinding(node: Deno.lint.Node): boolean {
  if (!("parent" in node)) return false;
  const { parent } = node;
  if (parent.type === "AssignmentPattern") return parent.left === node;
  if (parent.type === "Property") return parent.parent.type === "ObjectPattern";
  if (parent.type === "CatchClause") return parent.param === node;
  return /^(?:ArrayPattern|RestElement|TSParameterProperty)$|^Import.*Specifier$/.test(
    parent.type,
  ) ||
    ("id" in parent && parent.id === node) ||
    ("params" in parent && parent.params?.some((parameter) => parameter === node));
}

/** The linter gives no scopes, so a name that the file declares anywhere counts as its own. */
export function impurities(context: Deno.lint.RuleContext): Deno.lint.LintVisitor {
  const declared = new Set<string>();
  const used: Deno.lint.Identifier[] = [];

  function report(node: Deno.lint.Node, what: string): void {
    context.report({ node, message: `${what} could give a replay another result elsewhere.` });
  }

  function checkPower(node: Deno.lint.BinaryExpression | Deno.lint.AssignmentExpression): void {
    if (node.operator.startsWith("**")) report(node, "**");
  }

  function checkMath(node: Deno.lint.Identifier): void {
    const { parent } = node;
    const member = parent.type === "MemberExpression" && !parent.computed &&
        parent.property.type === "Identifier"
      ? parent.property.name
      : undefined;
    if (!member) report(node, "Math, unless written as Math.name,");
    else if (!EXACT_MATH.has(member)) report(parent, `Math.${member}`);
  }

  return {
    BinaryExpression: checkPower,
    AssignmentExpression: checkPower,
    MetaProperty(node): void {
      report(node, "import.meta");
    },
    Identifier(node): void {
      if (/^toLocale|^localeCompare$/.test(node.name)) report(node, node.name);
      if (isBinding(node)) declared.add(node.name);
      else if (isReference(node)) used.push(node);
    },
    "Program:exit"(): void {
      for (const node of used) {
        if (node.name === "Math") checkMath(node);
        else if (!declared.has(node.name) && !PURE_GLOBALS.has(node.name)) report(node, node.name);
      }
    },
  };
}
