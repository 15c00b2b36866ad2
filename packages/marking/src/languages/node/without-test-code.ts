// A Babel plugin that keeps a module's definitions, and drops the code that tries them out.
import type { NodePath, PluginObj, types } from "@babel/core";

export function withoutTestCode(): PluginObj {
  return {
    visitor: {
      Program(program) {
        const statements = program.get("body");
        const lastDefinition = statements.findLastIndex(isDefinition);
        const firstDefinition = statements.findIndex(isDefinition);
        const kept = new Set<NodePath>(
          statements.filter(
            (statement, at) =>
              at < firstDefinition ||
              isDefinition(statement) ||
              (at < lastDefinition && statement.isImportDeclaration()),
          ),
        );
        // A variable stays if what stays uses it, which may in turn need another.
        for (let before = 0; kept.size > before;) {
          before = kept.size;
          for (const { path, referencePaths } of Object.values(program.scope.bindings)) {
            if (referencePaths.some((use) => kept.has(topOf(use)))) kept.add(topOf(path));
          }
        }
        for (const statement of statements) if (!kept.has(statement)) statement.remove();
      },
    },
  };
}

function isDefinition(statement: NodePath<types.Statement>): boolean {
  if (statement.isVariableDeclaration() || statement.isImportDeclaration()) return false;
  if (statement.isDeclaration()) return true;
  const assigned = statement.isExpressionStatement() && statement.get("expression");
  return (
    assigned !== false &&
    assigned.isAssignmentExpression() &&
    /\b(exports|prototype)\b/.test(assigned.get("left").getSource())
  );
}

function topOf(path: NodePath): NodePath {
  return path.find((each) => each.parentPath?.isProgram() ?? false) ?? path;
}
