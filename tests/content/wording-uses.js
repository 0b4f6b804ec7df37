/** Finds where the source names wording, by reading it and not by running it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../../scripts/paths.ts";

export function filesIn(folder, ending) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => path.endsWith(ending));
  return paths.map((path) => ({ path: join(folder, path), text: readFileSync(join(ROOT, folder, path), "utf8") }));
}

/** The functions that take a key: which argument it is, and the group that it is under. */
const TAKERS = {
  t: [0, ""],
  word: [0, ""],
  Refusal: [0, "refusal."],
  why: [0, "illegal."],
  field: [2, "field."],
  of: [2, "*."],
};

/** What an expression may come to, with "*" for whatever only a run would tell. */
function spellings(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [...spellings(node.whenTrue), ...spellings(node.whenFalse)];
  if (!ts.isTemplateExpression(node)) return ["*"];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) =>
      starts.flatMap((start) => spellings(expression).map((middle) => start + middle + literal.text)),
    [node.head.text],
  );
}

/** `asked` are keys that are certainly looked up. `texts` are all strings, and `names` all strings and identifiers. */
export function wordingUses() {
  const [asked, texts, names] = [new Set(), new Set(), new Set()];
  const visit = (node) => {
    if (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) names.add(node.text);
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      for (const text of spellings(node)) texts.add(text);
    const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
    const [place, group] =
      (isCall && Object.hasOwn(TAKERS, node.expression.text ?? "") && TAKERS[node.expression.text]) || [];
    if (group !== undefined && node.arguments?.[place])
      for (const key of spellings(node.arguments[place])) asked.add(group + key);
    ts.forEachChild(node, visit);
  };
  for (const { path, text } of [...filesIn("src", ".ts"), ...filesIn("packs", ".ts")])
    visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  for (const { text } of filesIn("templates", ".hbs"))
    for (const [, key] of text.matchAll(/"(GG\.[^"]*)"/g)) texts.add(key.replace(/\.$/, ".*"));
  for (const text of texts) if (text.startsWith("GG.")) asked.add(text.slice("GG.".length));
  return { asked, texts, names };
}

/** A capitalized word, or one of English's small words beside another. Keys and lists of keys have neither. */
const PROSE =
  /(^|[ (>])[A-Z][a-z]+\b|\S (an?|and|are|at|by|for|from|has|in|is|it|of|on|or|the|to|with|your?)( |$)|[a-z]{2} [a-z]+[.!?]$/;

/** The English in a script's strings, but for what it throws at programmers. */
export function proseIn(source) {
  const found = [];
  const visit = (node) => {
    if (ts.isTypeNode(node) || (ts.isNewExpression(node) && /Error$/.test(node.expression.text))) return;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      found.push(...spellings(node).filter((text) => PROSE.test(text)));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest));
  return found;
}
