/** Reads built styles and scripts for what the floor's browsers lack. */

import { parse } from "postcss";
import { parseAst } from "vite";
import { FLOOR } from "./floor.ts";
import {
  lackingInAtRule,
  lackingInDeclaration,
  lackingInSelector,
  scriptFeatures,
} from "./lacking.ts";

export function auditStyles(css: string): string[] {
  const found: string[] = [];
  parse(css).walk((node) => {
    if (node.type === "decl") found.push(...lackingInDeclaration(FLOOR, node));
    if (node.type === "rule") found.push(...lackingInSelector(FLOOR, node.selector));
    if (node.type === "atrule") found.push(...lackingInAtRule(FLOOR, node.name));
  });
  return found;
}

const features = scriptFeatures(FLOOR);
const INSTANCES: Record<string, string> = {
  Navigator: "navigator",
  Document: "document",
  Crypto: "crypto",
  Window: "window",
};

/** Such as "Temporal", "requestIdleCallback", "AbortSignal.timeout" and "navigator.wakeLock". */
const lackingNames = new Set(
  features
    .filter(({ lacking }) => lacking)
    .flatMap(({ owner, member }) => {
      if (!member) return [owner];
      return [`${INSTANCES[owner] ?? owner}.${member}`, ...(owner === "Window" ? [member] : [])];
    }),
);

/** A script has no types, so a method counts only if nothing older has one of that name. */
const lackingMethods = new Set(features.map(({ member }) => member));
for (const { member, lacking } of features) if (!lacking) lackingMethods.delete(member);

// biome-ignore lint/suspicious/noExplicitAny: any node of a syntax tree
type Node = any;

function lackingAt(node: Node, parent: Node): string | false {
  // `navigator.wakeLock?.request()` and `typeof Temporal` allow for what is missing.
  if (parent.optional || parent.operator === "typeof") return false;
  if (node.type === "MemberExpression" && !node.computed) {
    const name = `${node.object.name}.${node.property.name}`;
    if (lackingNames.has(name)) return name;
    return parent.callee === node && lackingMethods.has(node.property.name)
      ? `.${node.property.name}()`
      : false;
  }
  if (node.type === "Identifier") {
    const used = parent.callee === node || parent.object === node;
    return used && node.name.length > 3 && lackingNames.has(node.name) && node.name;
  }
  // The build turns such a literal into a call, which then throws.
  const pattern = node.regex?.pattern ?? node.value?.raw ?? node.value;
  return typeof pattern === "string" && /\(\?<[=!]/.test(pattern) && "lookbehind";
}

export function auditScript(code: string): string[] {
  const found: string[] = [];
  function walk(node: Node, parent: Node) {
    const name = node.type && lackingAt(node, parent);
    if (name) found.push(name);
    for (const child of Object.values(node).flat()) {
      if (typeof child === "object" && child !== null) walk(child, node);
    }
  }
  walk(parseAst(code), {});
  return found;
}
