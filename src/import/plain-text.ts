import { Parser } from "htmlparser2";

const BLOCKS = /^(p|div|section|h[1-6]|ul|ol|table|blockquote|hr)$/;
const UNSEEN = /^(script|style)$/;

/** The name of what a link with no label points to, by its id. With no id, it is the actor's. */
type Names = (id?: string) => string | undefined;

/** Foundry's links and inline rolls, as the words that they stand for. */
function withoutEnrichers(text: string, nameOf: Names): string {
  return text
    .replace(/(?:[@&]\w{1,20}\[[^[\]]{0,300}\]|\[\[(?:[^[\]\n]|\[\w*\]){0,300}\]\])\{([^}]{0,300})\}/g, "$1")
    .replace(/&Reference\[(?:\w+=)?([^\]\s]{0,100})[^\]]{0,100}\]/gi, "$1")
    .replace(/\[\[lookup @name[^\]]{0,40}\]\]/g, () => nameOf() ?? "")
    .replace(
      /(?:@(?:UUID|Embed|Compendium)\[[\w.-]{0,200}|\[\[\/item )\.(\w{16})[^\]]{0,100}\]\]?/gi,
      (_, id) => nameOf(id) ?? "",
    )
    .replace(/\[\[\/(?:attack|damage)(?: extended| average)?\]\][.,]? ?/g, "")
    .replace(/\[\[(?:\/(?:r|roll|gmr|damage|item|heal) |\/)?((?:[^[\]\n]|\[\w*\]){0,300})\]\]/g, (_, inside: string) =>
      inside.replace(/\b\w+=(true|false|long|short)\b|\b\w+=/g, "").trim(),
    );
}

export function plainText(html: string, nameOf: Names = () => undefined): string {
  let text = "";
  let isUnseen = false;
  const parser = new Parser({
    onopentag(tag) {
      isUnseen = UNSEEN.test(tag);
      if (BLOCKS.test(tag)) text += "\n\n";
      else if (tag === "br" || tag === "tr") text += "\n";
      else if (tag === "li") text += "\n• ";
    },
    ontext(words) {
      if (!isUnseen) text += words;
    },
    onclosetag(tag) {
      isUnseen = false;
      if (BLOCKS.test(tag)) text += "\n\n";
      else if (tag === "td" || tag === "th") text += " | ";
    },
  });
  // Between tags, a line break is only the layout of the source.
  parser.end(html.includes("</") ? html.replace(/\s+/g, " ") : html);
  return withoutEnrichers(text, nameOf)
    .replace(/[^\S\n]+/g, " ")
    .replace(/( \|)? ?\n ?/g, "\n")
    .replace(/•\n+/g, "• ")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
