import { DAY } from "../../core/clock";
import type { Procedure } from "../../engine/play";
import { t } from "../../text";
import { identify, trueRarity, unidentifiedItems } from "../camp/unidentified";
import { rollCheck, suffer } from "../trial";

const DIVINING_DCS = { mundane: 5, common: 5, uncommon: 8, rare: 12, veryRare: 15, legendary: 20, artifact: 30 };

/** Identify, on something that its caster carries. */
export const divineItem: Procedure<{ actor: string }> = {
  kind: "divineItem",
  run(play, { actor }) {
    const caster = play.creature(actor);
    const isTried = (id: string) => caster.system.conditions.some(({ key, item }) => key === "divined" && item === id);
    const items = unidentifiedItems(caster).filter(({ _id }) => !isTried(_id));
    if (!items[0]) return play.log?.say(caster, t("casting.nothingToDivine"));
    const options = items.map(({ _id, name }) => ({ id: _id, label: name }));
    const id = play.choose({ key: "item", actor, label: t("casting.divine"), options, fallback: items[0]._id });
    const item = items.find(({ _id }) => _id === id);
    if (!item) return;
    // The DC would give the rarity away, so the card does not show it.
    const { total } = rollCheck(play, caster, item.name, [{ skill: "arc" }]);
    if (total >= DIVINING_DCS[trueRarity(item)]) return identify(play, caster, item);
    play.addCondition(caster, "divined", "cast", { item: id, endsAt: play.stage.now + DAY });
    suffer(play, caster, { say: "casting.strained", tone: "bad", damage: { formula: "1d4", type: "psychic" } });
  },
};
