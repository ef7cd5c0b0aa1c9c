import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { transformLuaLibFunction } from "typescript-to-lua/dist/transformation/utils/lualib.js";
import { transformExpressionList } from "typescript-to-lua/dist/transformation/visitors/expression-list.js";
import { rewrite } from "./lua-tree.ts";

function isBuiltIn(call: tstl.CallExpression): boolean {
  return tstl.isIdentifier(call.expression) && ["type", "tostring"].includes(call.expression.text);
}

/** In MoonSharp these throw on the result of a function that returned nothing, unless given a second argument. */
function padCall(node: tstl.Node): tstl.Node {
  if (tstl.isCallExpression(node) && isBuiltIn(node) && node.params.length === 1)
    node.params.push(tstl.createNilLiteral());
  return node;
}

function importsOf(program: ts.Program, file: ts.SourceFile): ts.SourceFile[] {
  return file.statements.flatMap((statement) => {
    if (
      !ts.isImportDeclaration(statement) ||
      statement.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword
    )
      return [];
    const target = program.getTypeChecker().getSymbolAtLocation(statement.moduleSpecifier)?.valueDeclaration;
    return target !== undefined && ts.isSourceFile(target) ? [target] : [];
  });
}

/** MoonSharp overflows its stack on an import cycle. */
function findCycles(program: ts.Program): ts.Diagnostic[] {
  const cleared = new Set<ts.SourceFile>();
  const cycles: ts.Diagnostic[] = [];
  const visit = (file: ts.SourceFile, trail: ts.SourceFile[]): void => {
    if (trail.includes(file)) {
      const messageText = `import cycle: ${[...trail.slice(trail.indexOf(file)), file].map((each) => each.fileName).join(" -> ")}`;
      cycles.push({ category: ts.DiagnosticCategory.Error, code: 0, file, start: 0, length: 0, messageText });
    } else if (!cleared.has(file)) {
      for (const imported of importsOf(program, file)) visit(imported, [...trail, file]);
      cleared.add(file);
    }
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file, []);
  return cycles;
}

/** MoonSharp unpacks an empty table to one nil, which ends the array. So `[a, ...b]` becomes `[].concat([a], b)`. */
const spreadByConcatenation: tstl.FunctionVisitor<ts.ArrayLiteralExpression> = (node, context) => {
  const spreads = node.elements.filter(ts.isSpreadElement);
  // These compile to Lua's own `...`, and are never a table.
  const isVararg = ({ expression }: ts.SpreadElement): boolean => {
    const declaration = context.checker.getSymbolAtLocation(expression)?.valueDeclaration;
    return (
      expression.getText() === "$vararg" ||
      (declaration !== undefined && ts.isParameter(declaration) && declaration.dotDotDotToken !== undefined)
    );
  };
  if (spreads.length === 0 || spreads.some(isVararg)) return context.superTransformExpression(node);
  const values = transformExpressionList(
    context,
    node.elements.map((each) => (ts.isSpreadElement(each) ? each.expression : each)),
  );
  const pieces = values.map((value, index) =>
    ts.isSpreadElement(node.elements[index] ?? node)
      ? value
      : tstl.createTableExpression([tstl.createTableFieldExpression(value)]),
  );
  return transformLuaLibFunction(
    context,
    tstl.LuaLibFeature.ArrayConcat,
    node,
    tstl.createTableExpression(),
    ...pieces,
  );
};

export const moonSharpPlugin: tstl.Plugin = {
  beforeTransform: findCycles,
  visitors: {
    [ts.SyntaxKind.ArrayLiteralExpression]: spreadByConcatenation,
    [ts.SyntaxKind.SourceFile]: (node, context) => {
      const [file] = context.superTransformNode(node) as [tstl.File];
      return rewrite(file, padCall) as tstl.File;
    },
  },
};
