import { stackEdges } from "../../dice/d20";
import type { Edge } from "../../engine/record";
import type { RuleModule } from "../../ruleset";
import { isPhrase, t } from "../../text";

const LABEL = t("rule.emphasis.name");
const fromTen = (die: number) => Math.abs(die - 10);
const isEmphasis = ({ label }: Edge) => isPhrase(label, LABEL.key);

export const emphasis: RuleModule = {
  id: "emphasis",
  default: false,
  on: {
    rollModifiers({ kind }, into) {
      if (kind !== "attack") into.switches.push({ label: LABEL, sign: 0, manner: true, on: false });
    },
    beforeD20(play, request) {
      if (!request.edges.some(isEmphasis)) return;
      const side = stackEdges(request.edges, play.rules).sign < 0 ? -1 : 1;
      request.keep = (dice) => dice.reduce((a, b) => ((fromTen(b) - fromTen(a) || side * (b - a)) > 0 ? b : a));
    },
  },
};
