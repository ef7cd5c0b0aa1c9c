import type { Rule } from "eslint";
import ts from "typescript";

/** Code that stock Lua runs and the game's MoonSharp does not, or does wrongly or dearly. As `no-restricted-syntax`. */
export const TRAPS = [
  [
    "MemberExpression[optional=true][property.name='length']",
    "This compiles to a field called length, which is nil.",
  ],
  [
    // A selector compares as text, so a value with no name at all would match 'undefined' too.
    "ObjectExpression > SpreadElement ~ Property[value.type='Identifier'][value.name='undefined']",
    "undefined does not override a spread value in Lua.",
  ],
  [
    ":matches(ForStatement, WhileStatement, DoWhileStatement) ContinueStatement",
    "`continue` in this kind of loop crashes MoonSharp. Use for…of or $range.",
  ],
  ["ForStatement[init]", "Closures share this loop's variable. Use $range."],
  ["NewExpression[callee.name=/Error$/]", "MoonSharp has no debug.getinfo. Throw a string."],
  ["TryStatement", "`break` or `continue` across `try` is invalid Lua, and `try` is dear. Use pcall."],
  [
    "NewExpression[callee.name=/^(Weak)?(Map|Set)$/]",
    "Deleting from these ends a loop, and weak ones never shrink. Use LuaMap or LuaSet.",
  ],
  [
    "CallExpression[callee.property.name=/^reduce(Right)?$/][arguments.length<2]",
    "Without an initial value this throws in MoonSharp.",
  ],
  ["CallExpression[callee.property.name='shift']", "On an empty array this throws in MoonSharp."],
  [
    "CallExpression[callee.name=/^(parseInt|parseFloat|Number|isFinite|isNaN)$/]",
    "This is wrong in MoonSharp. Use wholeNumber.",
  ],
  ["MemberExpression[object.name='Number']", "This is wrong in MoonSharp. Use wholeNumber."],
  ["Identifier[name='NaN']", "NaN compares as greater than zero in MoonSharp."],
  [":function:matches([generator=true], [async=true])", "Each call allocates two megabytes in MoonSharp."],
  [
    "CallExpression[callee.property.name=/^(trim|trimStart|trimEnd|toLowerCase|toUpperCase|charCodeAt)$/]",
    "This treats UTF-16 and bytes differently. Use core/text or string.lower.",
  ],
] as const;

/** Allowed in the fakes and tests, which need not be fast and may use patterns on ASCII. */
export const PRODUCT_TRAPS = [
  ["MethodDefinition[kind=/^[gs]et$/]", "An accessor slows every member of its class in MoonSharp."],
  ["CallExpression > SpreadElement", "MoonSharp unpacks an empty array to one nil."],
  [
    "CallExpression[callee.object.name='string'][callee.property.name=/^(match|gmatch|gsub|find)$/]:not([arguments.3.value=true])",
    "Patterns mean different things on UTF-16 and bytes. Use core/text.",
  ],
  [
    "CallExpression[callee.object.name='string'][callee.property.name='format'] > Literal[value=/%d/]",
    "MoonSharp formats %d through 32 bits. Use %.0f.",
  ],
  [
    "CallExpression[callee.object.name='Math'][callee.property.name='random']",
    "Use math.random with a small range.",
  ],
  [
    "CallExpression[callee.object.name='math'][callee.property.name='random'] > Literal[value>65535]",
    "Large ranges throw in MoonSharp.",
  ],
  [
    "CallExpression[callee.property.name='sort']",
    "Sorting is unstable, and differently so on each interpreter.",
  ],
] as const;

interface Services {
  getTypeAtLocation(node: unknown): ts.Type;
}

function mayBeNil(type: ts.Type): boolean {
  const parts = type.isUnion() ? type.types : [type];
  return parts.some(
    ({ flags }) => (flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null | ts.TypeFlags.Void)) !== 0,
  );
}

/** `[a, b] = [b, a]` is read by position, never by length. */
function isTakenApartAtOnce(array: Rule.Node | null): boolean {
  const parent = array?.parent;
  if (parent?.type !== "VariableDeclarator" && parent?.type !== "AssignmentExpression") return false;
  const target = parent.type === "VariableDeclarator" ? parent.id : parent.left;
  return target.type === "ArrayPattern" && target.elements.every((each) => each?.type !== "RestElement");
}

/** The traps that only types can show. */
export const typedTraps: Rule.RuleModule = {
  meta: { type: "problem" },
  create(context) {
    const services = context.sourceCode.parserServices as Services;
    const forbid = (message: string, isTrap: (type: ts.Type) => boolean) => (node: Rule.Node) => {
      if (isTrap(services.getTypeAtLocation(node))) context.report({ node, message });
    };
    const inArray = forbid("undefined ends a Lua array.", mayBeNil);
    return {
      "ObjectExpression > SpreadElement > *": forbid(
        "MoonSharp drops whatever follows a spread undefined. Use `?? {}`.",
        mayBeNil,
      ),
      "ArrayExpression > :not(SpreadElement)": (node: Rule.Node) => {
        if (!isTakenApartAtOnce(node.parent)) inArray(node);
      },
      "CallExpression[callee.property.name='push'] > .arguments:not(SpreadElement)": inArray,
      "CallExpression[callee.object.name='string'][callee.property.name='format'] > .arguments": forbid(
        "string.format throws on nil.",
        mayBeNil,
      ),
      "ForOfStatement CallExpression > MemberExpression.callee[property.name=/^(push|pop|splice|unshift)$/] > .object":
        (node: Rule.Node) => {
          const { sourceCode } = context;
          const goesOver = (loop: Rule.Node): boolean =>
            loop.type === "ForOfStatement" && sourceCode.getText(loop.right) === sourceCode.getText(node);
          if (sourceCode.getAncestors(node).some((each) => goesOver(each as Rule.Node)))
            context.report({ node, message: "A compiled loop reads its array's length once." });
        },
      "ThrowStatement > *": forbid(
        "MoonSharp loses any thrown value but a string.",
        ({ flags }) => (flags & ts.TypeFlags.StringLike) === 0,
      ),
      "MemberExpression[property.name='length'] > .object": forbid(
        "A function's length needs debug.getinfo.",
        (type) => type.getCallSignatures().length > 0,
      ),
    };
  },
};
