import { ICONS, iconPath } from "../../src/icons";
import { blankCreatureData } from "../../src/rules/blank";
import { asCoins, GP } from "../../src/rules/world/money";
import { PROVISIONS, type ProvisionKey } from "../../src/rules/world/party/provisions";
import { blankSettlementData, type SettlementData } from "../../src/rules/world/settlement";
import { packItem } from "..";
import { stableId } from "../keys";
import { provisionEntry } from "../mounts";

const NAME = "The Ford Company";

function stock(key: ProvisionKey, quantity: number) {
  const { name, type, icon } = provisionEntry(PROVISIONS[key]);
  return { name, type, img: iconPath(icon), system: { ...PROVISIONS[key].system, quantity } };
}

function settlement(name: string, more: Partial<SettlementData>) {
  return { name, type: "settlement", img: iconPath(ICONS.settlement), system: { ...blankSettlementData(), ...more } };
}

/** On the road between a village and a town, with a week's food. */
export function demoParty(members: readonly { _id: string }[]) {
  const items = [
    stock("rations", 28),
    stock("water", 80),
    stock("herbivore", 7),
    packItem("Healer's Kit"),
    packItem("Donkey"),
    packItem("Cart or Wagon"),
    settlement("Alder Ford", { size: "village", lifestyle: "poor" }),
    settlement("Harrowgate", { size: "largeTown" }),
  ];
  const img = iconPath(ICONS.party);
  return {
    _id: stableId("demo", NAME),
    name: NAME,
    type: "party",
    img,
    system: { ...blankCreatureData(), currency: asCoins(240 * GP), members: members.map(({ _id }) => `Actor.${_id}`) },
    items: items.map((item) => ({ ...item, _id: stableId("demo-party", item.name) })),
    prototypeToken: { name: NAME, texture: { src: img }, actorLink: true },
  };
}
