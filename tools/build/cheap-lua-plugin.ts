// MoonSharp allocates for every variable read, comparison and `not`, and makes a call into C# for each step of
// `ipairs` and each `==` on a C# object. This emits cheaper Lua. One rewrite is made only where the type checker rules
// out `false`; the others mean the same for every value.
import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { rewrite } from "./lua-tree.ts";

const { AndOperator, OrOperator, NotOperator, EqualityOperator, InequalityOperator } = tstl.SyntaxKind;
const { BooleanLike, EnumLike, NumberLike, StringLike, Undefined } = ts.TypeFlags;

function like<Made extends tstl.Node>(original: tstl.Node, made: Made): Made {
  return tstl.setNodePosition(made, tstl.getOriginalPos(original));
}

function not(value: tstl.Expression): tstl.Expression {
  return like(value, tstl.createUnaryExpression(value, NotOperator));
}

function isNamed(node: tstl.Node | undefined, start: string): node is tstl.Identifier {
  return node !== undefined && tstl.isIdentifier(node) && node.text.startsWith(start);
}

function isOnly(checker: ts.TypeChecker, type: ts.Type, kinds: number): boolean {
  const bound = checker.getBaseConstraintOfType(type) ?? type;
  if (bound.isUnionOrIntersection()) return bound.types.every((part) => isOnly(checker, part, kinds));
  // `false` fits a type that has no members.
  const isShapeless =
    (bound.flags & ts.TypeFlags.Object) !== 0 && checker.isTypeAssignableTo(checker.getFalseType(), bound);
  return (bound.flags & kinds) !== 0 && !isShapeless;
}

/** `x !== undefined` where `x` cannot be false, and `x === true` where it can only be a boolean, are `x` itself. */
const compareByTruth: tstl.FunctionVisitor<ts.BinaryExpression> = (node, context) => {
  const compiled = context.superTransformExpression(node);
  if (!tstl.isBinaryExpression(compiled)) return compiled;
  const { operator, left, right } = compiled;
  if (operator !== EqualityOperator && operator !== InequalityOperator) return compiled;
  const isTrue = node.right.kind === ts.SyntaxKind.TrueKeyword;
  if (!isTrue && !tstl.isNilLiteral(right)) return compiled;
  const kinds = Undefined | (isTrue ? BooleanLike : ts.TypeFlags.Object | StringLike | NumberLike | EnumLike);
  if (!isOnly(context.checker, context.checker.getTypeAtLocation(node.left), kinds)) return compiled;
  return (operator === EqualityOperator) === isTrue ? not(not(left)) : not(left);
};

/** An expression of which only the truth matters, with its negations drawn out. */
interface Condition {
  readonly test: tstl.Expression;
  readonly negated: boolean;
}

function conditionOf(value: tstl.Expression): Condition {
  if (tstl.isUnaryExpression(value) && value.operator === NotOperator) {
    const { test, negated } = conditionOf(value.operand);
    return { test, negated: !negated };
  }
  if (!tstl.isBinaryExpression(value)) return { test: value, negated: false };
  const { operator } = value;
  if (operator === InequalityOperator)
    return { test: { ...value, operator: EqualityOperator } as tstl.Expression, negated: true };
  if (operator !== AndOperator && operator !== OrOperator) return { test: value, negated: false };
  const [left, right] = [conditionOf(value.left), conditionOf(value.right)];
  const negated = left.negated && right.negated;
  const test = negated
    ? tstl.createBinaryExpression(left.test, right.test, operator === AndOperator ? OrOperator : AndOperator)
    : tstl.createBinaryExpression(written(left), written(right), operator);
  return { test: like(value, test), negated };
}

function written({ test, negated }: Condition): tstl.Expression {
  return negated ? not(test) : test;
}

/** `if not x then A else B` becomes `if x then B else A`. */
function branchDirectly(node: tstl.IfStatement): tstl.IfStatement {
  const { test, negated } = conditionOf(node.condition);
  if (!negated) return { ...node, condition: test };
  const { elseBlock = tstl.createBlock([]) } = node;
  const otherwise = tstl.isBlock(elseBlock) ? elseBlock : tstl.createBlock([elseBlock]);
  return { ...node, condition: test, ifBlock: otherwise, elseBlock: node.ifBlock };
}

/** The compiler writes `c ? a : b` as `c and a or b`, in which `c` is a condition. */
function chooseDirectly(node: tstl.BinaryExpression): tstl.BinaryExpression {
  const { left } = node;
  if (node.operator !== OrOperator || !tstl.isBinaryExpression(left) || left.operator !== AndOperator)
    return node;
  return { ...node, left: { ...left, left: written(conditionOf(left.left)) } as tstl.Expression };
}

/** The length is read once, so a loop must not add to, or take from, the array that it goes over. */
function count(node: tstl.ForInStatement): tstl.Statement {
  const [call] = node.expressions;
  const [, item] = node.names;
  if (call === undefined || item === undefined || !tstl.isCallExpression(call)) return node;
  if (!tstl.isIdentifier(call.expression) || call.expression.text !== "ipairs") return node;
  const list = (): tstl.Identifier => tstl.createIdentifier("____list");
  const place = node.names[0] ?? tstl.createAnonymousIdentifier();
  const fetch = tstl.createVariableDeclarationStatement(item, tstl.createTableIndexExpression(list(), place));
  const loop = tstl.createForStatement(
    tstl.createBlock([like(node, fetch), ...node.body.statements]),
    place,
    tstl.createNumericLiteral(1),
    tstl.createUnaryExpression(list(), tstl.SyntaxKind.LengthOperator),
  );
  const hold = tstl.createVariableDeclarationStatement(list(), call.params);
  return like(node, tstl.createDoStatement([like(node, hold), like(node, loop)]));
}

/** `const { a, b } = c` copies `c` first, in case `a` or `b` is called `c`. */
function destructureDirectly(node: tstl.Block): tstl.Block {
  const statements = node.statements.filter((statement, place) => {
    if (!tstl.isVariableDeclarationStatement(statement) || statement.left.length !== 1) return true;
    const [copy, source] = [statement.left[0], statement.right?.[0]];
    if (source === undefined || !tstl.isIdentifier(source) || !isNamed(copy, `____${source.text}_`))
      return true;
    const reads: tstl.TableIndexExpression[] = [];
    for (const next of node.statements.slice(place + 1)) {
      if (!tstl.isVariableDeclarationStatement(next) || next.left[0]?.text === source.text) break;
      const read = next.right?.[0];
      if (read === undefined || !tstl.isTableIndexExpression(read) || !isNamed(read.table, copy.text)) break;
      reads.push(read);
    }
    let uses = 0;
    rewrite(node.statements.slice(place + 1), (each) => {
      if (isNamed(each, copy.text)) uses += 1;
      return each;
    });
    if (uses !== reads.length) return true;
    for (const read of reads) read.table = source;
    return false;
  });
  return { ...node, statements };
}

/** A value in a table is copied at every read, unless it was itself read from a variable. */
function storeReadOnly(node: tstl.AssignmentStatement): tstl.Statement {
  const [target] = node.left;
  const [value] = node.right;
  if (node.left.length > 1 || target === undefined || !tstl.isTableIndexExpression(target)) return node;
  if (value === undefined || !tstl.isFunctionExpression(value)) return node;
  const held = tstl.createIdentifier("____function");
  const hold = like(node, tstl.createVariableDeclarationStatement(held, value));
  return like(node, tstl.createDoStatement([hold, { ...node, right: [held] } as tstl.Statement]));
}

function cheapen(node: tstl.Node): tstl.Node {
  if (tstl.isBlock(node)) return destructureDirectly(node);
  if (tstl.isAssignmentStatement(node)) return storeReadOnly(node);
  if (tstl.isIfStatement(node)) return branchDirectly(node);
  if (tstl.isBinaryExpression(node)) return chooseDirectly(node);
  return tstl.isForInStatement(node) ? count(node) : node;
}

/** `string.find` is three reads, and a local copy of it one. */
function holdStringFunctions(file: tstl.File): void {
  const held = new Map<string, tstl.Statement>();
  rewrite(file, (node) => {
    if (!tstl.isTableIndexExpression(node) || !tstl.isStringLiteral(node.index)) return node;
    if (!tstl.isIdentifier(node.table) || node.table.text !== "string") return node;
    const name = tstl.createIdentifier(`____string_${node.index.value}`);
    held.set(name.text, tstl.createVariableDeclarationStatement(name, node));
    return name;
  });
  file.statements.unshift(...held.values());
}

/** Only the product is rewritten, so that the fakes and the tests stay independent of this. */
export function cheapLuaPlugin(isProduct: (file: ts.SourceFile) => boolean): tstl.Plugin {
  return {
    visitors: {
      [ts.SyntaxKind.BinaryExpression]: (node, context) =>
        isProduct(node.getSourceFile())
          ? compareByTruth(node, context)
          : context.superTransformExpression(node),
      [ts.SyntaxKind.SourceFile]: (node, context) => {
        const [file] = context.superTransformNode(node) as [tstl.File];
        if (!isProduct(node)) return file;
        holdStringFunctions(file);
        return rewrite(file, cheapen) as tstl.File;
      },
    },
  };
}
