import { testName } from "../../rules/core/check";
import { averageOfFormula, parseFormula } from "../../rules/dice/formula";
import type { RollLink } from "../../rules/roll-links";
import { t } from "../../rules/text";
import { SKILL_ABILITIES } from "../../rules/vocabulary";
import { inProse, say, word } from "../../words";

export function linkLabel(link: RollLink): string {
  if ("amounts" in link) {
    const parts = link.amounts.map(({ value, type }) => {
      const average = Math.floor(averageOfFormula(parseFormula(value)));
      return word("link.amount", {
        amount: link.average ? `${average} (${value})` : value,
        type: t(`damageType.${type}`),
      });
    });
    return inProse(parts);
  }
  const { test, dc } = link;
  const name =
    test.kind === "tool"
      ? t(`tool.${test.tool}`)
      : testName(
          test.kind === "skill" ? { kind: "check", ability: SKILL_ABILITIES[test.skill], skill: test.skill } : test,
        );
  return say(dc === undefined ? name : t("link.withDc", { test: name, dc }));
}
