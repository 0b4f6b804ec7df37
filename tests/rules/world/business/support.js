import { DAY } from "../../../../src/rules/core/clock.ts";
import { settleAccounts } from "../../../../src/rules/world/accounts.ts";
import { ada, camp } from "../../support/index.js";
import { party, playOn, settlement } from "../support.js";

export const GP = 100;
export const ID = "business00000001";

/** Ada, with +2 in Persuasion, and her party in a small town that takes no tax. With `town: null`, in the wilds. */
export function inTown({ gold = 1000, town = {}, hero = {}, ...options } = {}) {
  const gear = town ? [settlement("Ford", { tax: { on: "none", percent: 0, rising: false }, ...town })] : [];
  const [table, member, band] = camp(ada({ cha: 14, ...hero }), party(["Ada"], { copper: gold * GP, gear }), options);
  const order = (kind, more, script) => table.do(kind, { actor: member, party: band, id: ID, ...more }, script);
  const held = () => band.data.items.find(({ _id }) => _id === ID)?.system;
  const pass = (days, script) => {
    table.now += days * DAY;
    return playOn(table, (play) => settleAccounts(play, play.creature(band.id), table.now), script);
  };
  return { table, member, band, order, held, pass };
}

/** The same with a business that is open, under a hired master who has just the skill for it. */
export async function trading({ grade = 3, changes = {}, ...options } = {}) {
  const scene = inTown(options);
  await scene.order("buyBusiness", { name: "The Boar", kind: "shop", grade, health: "successful", price: 0 });
  Object.assign(scene.held(), { fortunes: false, ...changes });
  return scene;
}
