// A Babel plugin that makes an example behave as a line at Node's prompt: its names last, and it has a value.
import type * as Babel from "@babel/core";
import type { PluginObj, types } from "@babel/core";

/** What a compiled example calls, through the parameter that `PROMPT` names. */
export interface Prompt {
  /** Binds each local name to a module's export, where `*` is the whole module. */
  load(specifier: string, names: Record<string, string>): Promise<void>;
  /** Lets the later examples use a variable of this one's. */
  share(name: string, get: () => unknown, set: (value: unknown) => void): void;
}

export const PROMPT = "tapetePrompt";

export function asPrompt(
  { types: t, template }: typeof Babel,
  { showsValue }: { showsValue: boolean },
): PluginObj {
  function importedName(specifier: types.ImportDeclaration["specifiers"][number]): string {
    if (!t.isImportSpecifier(specifier))
      return t.isImportDefaultSpecifier(specifier) ? "default" : "*";
    return t.isIdentifier(specifier.imported) ? specifier.imported.name : specifier.imported.value;
  }

  return {
    // Before the plugins that would drop an import which this example does not use.
    pre({ path }) {
      for (const statement of path.get("body")) {
        if (!statement.isImportDeclaration() || statement.node.importKind === "type") continue;
        const { source, specifiers } = statement.node;
        const names = Object.fromEntries(
          specifiers.map((each) => [each.local.name, importedName(each)]),
        );
        const [specifier, bound] = [source.value, names].map((value) => JSON.stringify(value));
        statement.insertBefore(
          template.statement.ast(`await ${PROMPT}.load(${specifier}, ${bound})`),
        );
        statement.remove();
      }
    },
    visitor: {},
    post({ ast: { program } }) {
      const last = program.body.at(-1);
      // In an array, so that a promise is shown and not waited for.
      if (showsValue && t.isExpressionStatement(last))
        program.body.splice(-1, 1, t.returnStatement(t.arrayExpression([last.expression])));
      const names = program.body.flatMap((node) =>
        t.isDeclaration(node) ? Object.keys(t.getOuterBindingIdentifiers(node)) : [],
      );
      const sharing = names.map(
        (name) =>
          `${PROMPT}.share("${name}", () => ${name}, (${PROMPT}) => { ${name} = ${PROMPT}; });`,
      );
      program.body.unshift(...template.statements.ast(sharing.join("")));
    },
  };
}
