import { TemplatedApplication, templatePath } from "../../foundry/applications";
import { ICONS, iconPath } from "../../icons";
import { t } from "../../rules/text";
import { word } from "../../words";
import { describeSum } from "../cards/working";
import { linked } from "./terms";

/** A card to point at, drawn as real ones are, so that the tour rolls nothing and hurts nobody. */
export class ExampleCard extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    classes: ["gg", "gg-example"],
    window: { title: "GG.tour.example" },
    position: { width: 320 },
  };

  static override PARTS = { body: { template: templatePath("cards/card") } };

  protected override async _prepareContext() {
    const parts = [
      { label: "d20", value: 12 },
      { label: t("ability.str"), value: 3 },
      { label: t("part.proficiency"), value: 2 },
    ];
    const lines = [
      { total: "17", tone: "good", pieces: linked(t("attack.hit")) },
      { tone: "bad", pieces: linked(t("damage.taken", { amount: 14, type: t("damageType.slashing") })) },
      { tone: "bad", pieces: linked(t("wound.risk")) },
    ];
    return {
      tabs: {},
      title: word("action.attack"),
      icon: iconPath(ICONS.weapon),
      groups: [{ lines }],
      sums: [describeSum({ label: t("roll.attack"), total: 17, parts })],
      unfolded: true,
      canAmend: true,
      canUndo: true,
    };
  }
}
