// A Babel plugin for the two places where Babel reads a class otherwise than a student's tsc does.
import type * as Babel from "@babel/core";
import type { NodePath, PluginObj, types } from "@babel/core";

type Tools = typeof Babel;

export function asTypeScriptDoes(tools: Tools): PluginObj {
  return {
    visitor: {
      // From the top, so as to come before the plugins that take the types away.
      Program(program) {
        program.traverse({
          ClassBody: (body) => initialiseAfterParameters(body.node, tools),
          Decorator: (decorator) => refuseIfStandard(decorator, tools),
        });
      },
    },
  };
}

/** Beside `constructor(private cap)`, a field such as `slots = Array(this.cap)` must come second. */
function initialiseAfterParameters({ body }: types.ClassBody, { types: t }: Tools): void {
  const constructor = body.find((member) => t.isClassMethod(member, { kind: "constructor" }));
  if (!t.isClassMethod(constructor) || !constructor.params.some((p) => t.isTSParameterProperty(p)))
    return;

  const assignments = body.flatMap((field) => {
    if (!t.isClassProperty(field) && !t.isClassPrivateProperty(field)) return [];
    if (field.static || !field.value) return [];
    const isNamed = t.isPrivateName(field.key) || t.isIdentifier(field.key);
    const isComputed = !isNamed || (t.isClassProperty(field) && field.computed);
    const target = t.memberExpression(t.thisExpression(), t.cloneNode(field.key), isComputed);
    // With no place of their own, they leave every other statement on its line.
    t.traverseFast(target, (node) => void (node.loc = null));
    t.traverseFast(field.value, (node) => void (node.loc = null));
    const assignment = t.expressionStatement(t.assignmentExpression("=", target, field.value));
    field.value = null;
    return [assignment];
  });
  const statements = constructor.body.body;
  const superCall = statements.findIndex(
    (each) =>
      t.isExpressionStatement(each) &&
      t.isCallExpression(each.expression) &&
      t.isSuper(each.expression.callee),
  );
  statements.splice(superCall + 1, 0, ...assignments);
}

/**
 * Decorators run in TypeScript's experimental way, under which a standard one would do nothing.
 * Only the number of its parameters tells one kind from the other.
 */
function refuseIfStandard(decorator: NodePath<types.Decorator>, tools: Tools): void {
  const { expression, loc } = decorator.node;
  // One with no place in the file is the loader's own.
  if (!loc) return;
  const name = decorator.get("expression").getSource();
  const isSure = decorator.parentPath.isClass() ? "d.length < 2" : "d.length === 3";
  const refusal = `it uses the decorator @${name}, and standard decorators are not supported`;
  const guard = tools.template.expression.ast(
    `(d) => { if (${isSure}) return d; throw new Error(${JSON.stringify(refusal)}); }`,
  );
  decorator.node.expression = tools.types.callExpression(guard, [expression]);
}
