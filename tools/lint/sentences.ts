/** Finds words for a player that are written in the code, where no language could replace them. */

/// <reference lib="deno.unstable" />

type Node = Deno.lint.Node;

const ADVICE = "Move these words into the folder's words/en.json. See docs/languages.md.";

const LETTER = /\p{L}/u;

/** A capitalised word that stands alone or starts a phrase, or small words that end a sentence. */
const SENTENCE =
  /(?:^|[.!?·] )[A-Z][a-z']+(?:$|[ .,:!?…]|-[a-z])|(?:^| )[a-z]+ [a-z]{2,}[.!?…](?:$| )/;

/** The names that browsers, HTTP and fonts give to things. */
const TECHNICAL =
  /^(?:Escape|Enter|Space|Tab|Shift|Control|Alt|Meta|Backspace|Delete|Home|End|Bearer 0|Vary|Cookie|Upgrade|Connection|Lax|Strict|Lilita One|Noto .*)$/;

const SPOKEN_ATTRIBUTE = /^(?:aria-(?:label|description|valuetext)|alt|label|placeholder|title)$/;

/** The node that takes this one's value, past any choices between values. */
function userOf(node: Node): Node {
  const { parent } = node as Deno.lint.Literal;
  const passesOn = ["ConditionalExpression", "LogicalExpression", "TemplateLiteral"];
  const joins = parent.type === "BinaryExpression" && parent.operator === "+";
  return joins || passesOn.includes(parent.type) ? userOf(parent) : parent;
}

function isShown(user: Node): boolean {
  if (user.type === "JSXAttribute") return SPOKEN_ATTRIBUTE.test(String(user.name.name));
  return user.type === "JSXExpressionContainer" &&
    (user.parent.type !== "JSXAttribute" || isShown(user.parent));
}

/** Compared, looked up, logged, or thrown as a fault in the program. */
function isForPrograms(node: Node, user: Node): boolean {
  if (user.type === "Property") return user.key === node;
  if (user.type === "NewExpression") {
    return user.callee.type === "Identifier" &&
      /^(?:Type|Range|Host)?Error$/.test(user.callee.name);
  }
  if (user.type === "CallExpression") {
    const called = user.callee.type === "MemberExpression" ? user.callee.property : user.callee;
    return called.type === "Super" || called.type === "Identifier" &&
        /^(?:log|warn|error|header|get|has|includes|startsWith|endsWith|replace)$/.test(
          called.name,
        );
  }
  return /^(?:BinaryExpression|SwitchCase|MemberExpression|TSLiteralType)$/.test(user.type);
}

export function bareSentences(context: Deno.lint.RuleContext): Deno.lint.LintVisitor {
  function check(node: Node, text: string): void {
    const user = userOf(node);
    const bare = isShown(user)
      ? LETTER.test(text)
      : SENTENCE.test(text) && !TECHNICAL.test(text) && !isForPrograms(node, user);
    if (bare) context.report({ node, message: ADVICE });
  }

  return {
    JSXText(node): void {
      if (LETTER.test(node.value)) context.report({ node, message: ADVICE });
    },
    Literal(node): void {
      if (typeof node.value === "string") check(node, node.value);
    },
    TemplateLiteral: (node) => check(node, node.quasis.map(({ cooked }) => cooked).join("0")),
  };
}
