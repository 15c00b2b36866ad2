// A Babel plugin for the two places where Babel reads a class otherwise than a student's tsc does.
import type * as Babel from "@babel/core";
import type { NodePath, PluginObj, types } from "@babel/core";

type Tools = typeof Babel;

const ASKS_FOR_CONTEXT = /^[^(]*\([^,)]*,\s*(_?(ctx|context)\b|\{)/;

export function asTypeScriptDoes(tools: Tools): PluginObj {
  return {
    visitor: {
      // From the top, so as to come before the plugins that take the types away.
      Program(program) {
        program.traverse({
          Class: ({ node }) => initialiseAfterParameters(node, tools),
          Decorator: (decorator) => refuseIfStandard(decorator, tools),
        });
      },
    },
  };
}

/** Beside `constructor(private cap)`, a field such as `slots = Array(this.cap)` must come second. */
function initialiseAfterParameters(
  { body: { body }, superClass }: types.Class,
  { types: t }: Tools,
): void {
  const constructor = body.find((member) => t.isClassMethod(member, { kind: "constructor" }));
  if (!t.isClassMethod(constructor) || !constructor.params.some((p) => t.isTSParameterProperty(p)))
    return;

  const statements = constructor.body.body;
  const superCall = statements.findIndex(
    (each) =>
      t.isExpressionStatement(each) &&
      t.isCallExpression(each.expression) &&
      t.isSuper(each.expression.callee),
  );
  // A class whose fields need no parameter is left as it is.
  const parameters = constructor.params.flatMap((each) =>
    t.isTSParameterProperty(each) ? Object.keys(t.getBindingIdentifiers(each.parameter)) : [],
  );
  let needsParameters = false;
  for (const field of body.filter(
    (each) => t.isClassProperty(each) || t.isClassPrivateProperty(each),
  )) {
    t.traverseFast(field.value, (node) => {
      const member = t.isCallExpression(node) ? node.callee : node;
      if (!t.isMemberExpression(member) || !t.isThisExpression(member.object)) return;
      const isParameter =
        t.isIdentifier(member.property) && parameters.includes(member.property.name);
      needsParameters ||= isParameter || member !== node;
    });
  }
  if (!needsParameters || (superClass && superCall === -1)) return;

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
  statements.splice(superCall + 1, 0, ...assignments);
}

/**
 * Decorators run in TypeScript's experimental way, under which a standard one would do nothing.
 * It gives itself away by asking for a context, or by returning a function in a member's place.
 */
function refuseIfStandard(decorator: NodePath<types.Decorator>, tools: Tools): void {
  const { expression, loc } = decorator.node;
  // One with no place in the file is the loader's own.
  if (!loc) return;
  const name = decorator.get("expression").getSource();
  const refusal = `it uses the decorator @${name}, and standard decorators are not supported`;
  const guard = tools.template.expression.ast(`(decorate) => (...args) => {
    const asksForContext = ${String(ASKS_FOR_CONTEXT)}.test(String(decorate));
    const result = asksForContext ? undefined : decorate(...args);
    if (asksForContext || (args.length > 1 && typeof result === "function"))
      throw new Error(${JSON.stringify(refusal)});
    return result;
  }`);
  tools.types.traverseFast(guard, (node) => void (node.loc = null));
  decorator.node.expression = tools.types.callExpression(guard, [expression]);
}
