// A Babel plugin that lets a module go on loading past a top-level statement that goes wrong.
import type * as Babel from "@babel/core";
import type { PluginObj, types } from "@babel/core";
import type { Frame } from "@tapete/guest";

/** A top-level statement. `index` tells it from others on its line. */
export interface Statement extends Frame {
  readonly index: number;
}

/** What guarded code calls, through the global that `GUARD` names. */
export interface Guard {
  /** Whether the statement is to run. */
  enters(statement: Statement): boolean;
  threw(statement: Statement, error: unknown): void;
}

export const GUARD = "tapeteGuard";

export function guardStatements(tools: typeof Babel, { path }: { path: string }): PluginObj {
  return {
    visitor: {},
    // By now every import and export has become an ordinary statement.
    post({ ast: { program } }) {
      program.body = program.body.flatMap((node, index) => {
        const line = node.loc?.start.line;
        if (line === undefined || tools.types.isFunctionDeclaration(node)) return node;
        return guarded(node, { path, line, index }, tools);
      });
    },
  };
}

function guarded(
  node: types.Statement,
  statement: Statement,
  { types: t, template }: typeof Babel,
): types.Statement[] {
  const at = JSON.stringify(statement);
  const isVariable = t.isVariableDeclaration(node);
  if (isVariable && node.kind === "let") node.kind = "var";
  // A constant or a class would stay inside the try block, so it is declared again after it.
  const isScoped = t.isClassDeclaration(node) || (isVariable && node.kind === "const");
  const names = isScoped ? Object.keys(t.getOuterBindingIdentifiers(node)).join() : "";
  const values = `${GUARD}${statement.index}`;
  const statements = template.statements(
    `if (${GUARD}.enters(${at}))
       try { %%node%%; var ${values} = [${names}]; } catch (error) { ${GUARD}.threw(${at}, error); }
     const [${names}] = ${values} ?? [];`,
    { syntacticPlaceholders: true },
  );
  return statements({ node });
}
