// MoonSharp allocates for every variable read, comparison and `not`, and makes a call into C# for each step of
// `ipairs` and each `==` on a C# object. This emits the forms that mean the same and do without.
import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { rewrite } from "./lua-tree";

const { AndOperator, OrOperator, NotOperator, EqualityOperator, InequalityOperator } = tstl.SyntaxKind;
const { BooleanLike, EnumLike, NumberLike, StringLike, Undefined } = ts.TypeFlags;

function like<Made extends tstl.Node>(original: tstl.Node, made: Made): Made {
  return tstl.setNodePosition(made, tstl.getOriginalPos(original));
}

function not(value: tstl.Expression): tstl.Expression {
  return like(value, tstl.createUnaryExpression(value, NotOperator));
}

function isOnly(checker: ts.TypeChecker, type: ts.Type, kinds: ts.TypeFlags): boolean {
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

function cheapen(node: tstl.Node): tstl.Node {
  if (tstl.isIfStatement(node)) return branchDirectly(node);
  if (tstl.isBinaryExpression(node)) return chooseDirectly(node);
  return tstl.isForInStatement(node) ? count(node) : node;
}

/** Only the product is rewritten, so that the fakes and the tests stay independent of this. */
export function thriftPlugin(isProduct: (file: ts.SourceFile) => boolean): tstl.Plugin {
  return {
    visitors: {
      [ts.SyntaxKind.BinaryExpression]: (node, context) =>
        isProduct(node.getSourceFile())
          ? compareByTruth(node, context)
          : context.superTransformExpression(node),
      [ts.SyntaxKind.SourceFile]: (node, context) => {
        const [file] = context.superTransformNode(node) as [tstl.File];
        return isProduct(node) ? (rewrite(file, cheapen) as tstl.File) : file;
      },
    },
  };
}
