/** Finds addresses that are spelled from a host's root, which break under a path and in plain files. */

type Node = Deno.lint.Node;

/** The start of a page's or a file's address. The API's own paths, such as `/runs`, are not. */
const ARCADE_PATH =
  /^\/(play|board|run|watch|daily|tour|course|make|group|room|invite|friends|settings|host|api|assets|icons|preview|picture)([/?#]|$)/;

/** The attributes, properties and functions that take an address. */
const TAKES_ADDRESS = /^(href|src|action|navigate|replaceAddress|fetch|redirect|assign|linkTo)$/;

function nameOf(node: Node): string {
  if (node.type === "MemberExpression") return nameOf(node.property);
  return node.type === "Identifier" || node.type === "JSXIdentifier" ? node.name : "";
}

/** The name of what a value is given to. */
function receiverOf(node: Node): string {
  const parent = (node as { parent: Node }).parent;
  switch (parent.type) {
    case "JSXExpressionContainer":
    case "ConditionalExpression":
    case "LogicalExpression":
    case "BinaryExpression":
      return receiverOf(parent);
    case "JSXAttribute":
      return nameOf(parent.name);
    case "Property":
      return nameOf(parent.key);
    case "AssignmentExpression":
      return nameOf(parent.left);
    case "CallExpression":
      return nameOf(parent.callee);
    default:
      return "";
  }
}

/** The server's routes are spelled from the root, so with `hasRoutes` only what it sends counts. */
export function rootAddresses(
  context: Deno.lint.RuleContext,
  hasRoutes: boolean,
): Deno.lint.LintVisitor {
  function check(node: Node, text: string): void {
    if (!text.startsWith("/")) return;
    const receiver = receiverOf(node);
    // A key names a record, and leads nowhere.
    const isPage = !hasRoutes && receiver !== "key" && ARCADE_PATH.test(text);
    if (isPage || TAKES_ADDRESS.test(receiver)) {
      context.report({ node, message: "Make this address with src/pages/addresses.ts." });
    }
  }
  return {
    Literal: (node) => typeof node.value === "string" ? check(node, node.value) : undefined,
    TemplateLiteral: (node) => check(node, node.quasis[0].cooked),
  };
}
