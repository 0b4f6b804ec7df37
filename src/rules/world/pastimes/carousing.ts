import { why } from "../../core/moves";
import type { Play } from "../../engine/play";
import { itemsOfType } from "../../items";
import { contactSlots, socialize } from "../../persona/contacts";
import { blankContactData, type Relationship } from "../../persona/data";
import { t, written } from "../../text";
import { type Activity, type Doing, WORKWEEK } from "../activity";
import { describeCopper, GP, pay, priceOf } from "../money";
import { settlementOf } from "../settlement";
import { type Consequence, type Trial, undergo } from "../trial";
import { tooDear } from "./means";

/** What a workweek in each class costs, and who is met there. */
const CIRCLES = {
  lower: { gold: 25, roles: ["porter", "fence", "ferryHand", "ratCatcher", "gateGuard", "peddler"] },
  middle: { gold: 100, roles: ["guildMaster", "notary", "apothecary", "woolMerchant", "priest", "watchCaptain"] },
  upper: { gold: 500, roles: ["magistrate", "knight", "courtier", "envoy", "heir", "treasurer"] },
};

/** The draft's table is lost, so these rows are ours. */
const COMPANY: Trial<Consequence & { meets?: Relationship }> = {
  id: "carouse",
  ways: [{ skill: "per" }],
  table: [
    { from: 0, meets: "hostile", tone: "bad" },
    { from: 6, say: "carousing.nobody" },
    { from: 11, meets: "neutral" },
    { from: 16, meets: "friendly", tone: "good" },
    { from: 21, meets: "veryFriendly", tone: "good" },
  ],
};

const circleOf = ({ choices }: Doing) => CIRCLES[choices.socialClass as keyof typeof CIRCLES];
const costOf = (doing: Doing) => priceOf(doing.stage.rules, circleOf(doing).gold * GP, "living");

function stranger(play: Play, doing: Doing) {
  const draw = (key: string, from: readonly string[]) =>
    from[play.rollTotal({ key, actor: doing.actor.id, label: t("carousing.met"), count: 1, faces: from.length }) - 1];
  const known = itemsOfType(doing.actor, "contact").map(({ name }) => name);
  const names = written(t("contactNames"))
    .split(",")
    .map((name) => name.trim());
  const unused = names.filter((name) => !known.includes(name));
  return {
    name: draw("name", unused.length > 1 ? unused : names) as string,
    role: t(`contactRole.${draw("role", circleOf(doing).roles)}`),
  };
}

export const carouse: Activity = {
  id: "carouse",
  rule: "carousing",
  inputs: [
    {
      name: "socialClass",
      kind: "choice",
      options: () => Object.keys(CIRCLES).map((id) => ({ id, label: t(`carousing.among.${id}`) })),
    },
    { name: "nobleAccess", kind: "flag", applies: ({ choices }) => choices.socialClass === "upper" },
  ],
  days: () => WORKWEEK,
  forbids(doing) {
    const { actor, choices } = doing;
    if (choices.nobleAccess === false) return why("noNobleAccess");
    if (itemsOfType(actor, "contact").length >= contactSlots(actor).total) return why("contactsFull");
    return tooDear(actor, costOf(doing));
  },
  preview: (doing) => [t("carousing.terms", { price: describeCopper(costOf(doing)) })],
  run(play, doing) {
    const { actor, party } = doing;
    const cost = costOf(doing);
    pay(play, actor, cost, "spent");
    play.log?.say(actor, t("carousing.spends", { price: describeCopper(cost) }));
    const { total: bond, row } = undergo(play, actor, COMPANY);
    const { meets: relationship, tone } = row;
    if (relationship) {
      const { name, role } = stranger(play, doing);
      const home = settlementOf(party)?.name ?? "";
      const owes = Number(relationship === "veryFriendly");
      const system = { ...blankContactData(), bond, relationship, role: written(role), home, owes };
      play.insert(actor, "items", { _id: play.stage.newId(), name, type: "contact", system }, "contact");
      play.log?.say(
        actor,
        t("carousing.meets", { name, role, relationship: t(`relationship.${relationship}`) }),
        tone,
        {
          detail: t(`relationshipHint.${relationship}`),
        },
      );
    }
    socialize.run(play, { actor: actor.id, days: WORKWEEK });
  },
};
