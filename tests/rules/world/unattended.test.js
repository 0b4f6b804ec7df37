import { describe, expect, it } from "vitest";
import { mark } from "../../../src/rules/core/conditions.ts";
import { takeDamage } from "../../../src/rules/core/damage.ts";
import { seededOracle } from "../../../src/rules/dice/seeded.ts";
import { Play, Transcript } from "../../../src/rules/engine/play.ts";
import { playOut } from "../../../src/rules/engine/straight.ts";
import { Refusal } from "../../../src/rules/text.ts";
import { earn, pay } from "../../../src/rules/world/money.ts";
import { netOf } from "../../../src/rules/world/net-changes.ts";
import { unattended } from "../../../src/rules/world/unattended.ts";
import { ada, camp, english } from "../support/index.js";
import { copperOf, playOn, seed } from "./support.js";

const playAlone = (table) => new Play(table.stage, seededOracle(1), new Transcript(false));

describe("time that passes unattended", () => {
  const hundredDays = (id) => (play) => {
    const hero = play.creature(id);
    for (let day = 0; day < 100; day++) {
      earn(play, hero, 30, "earned");
      pay(play, hero, 10, "spent");
      play.removeCondition(hero, "occupied", "timeUp");
      mark(play, hero, "occupied", { count: day });
    }
    play.next(takeDamage, { actor: id, damage: [{ type: "cold", value: 4 }], source: "" });
  };

  it("asks for one roll, plays what follows, and records only the outcome", async () => {
    const [table, hero] = camp(ada(), { keepSilentCards: true });
    const before = table.snapshot();
    const cards = await playOn(table, (play) => unattended(play, hundredDays(hero.id)), seed(77));
    const { attributes, conditions } = table.stage.find(hero.id).system;
    expect([copperOf(table, hero), attributes.hp.value]).toEqual([2000, 26]);
    expect(conditions).toMatchObject([{ key: "occupied", count: 99 }]);
    expect(cards.records[0].steps[0].changes.length).toBeLessThan(6);
    await table.undo(cards);
    expect(table.snapshot()).toEqual(before);
  });

  it("changes nothing where a later day is refused", async () => {
    const [table, hero] = camp(ada());
    const before = table.snapshot();
    const days = (play) => {
      hundredDays(hero.id)(play);
      throw new Refusal("missingParty");
    };
    await expect(playOn(table, (play) => unattended(play, days), seed(77))).rejects.toThrow("missingParty");
    expect(table.snapshot()).toEqual(before);
  });

  it("hands its step what it had done when it is refused, for the step to take back", () => {
    const [table, hero] = camp(ada());
    const play = playAlone(table);
    const days = (own) => {
      earn(own, own.creature(hero.id), 7, "earned");
      throw new Refusal("missingParty");
    };
    expect(() => unattended(play, days)).toThrow("missingParty");
    expect(play.log.changes).toMatchObject([{ counter: "cp", by: 7 }]);
  });

  it("still announces what happened to macros", () => {
    const [table, hero] = camp(ada());
    const play = playAlone(table);
    unattended(play, hundredDays(hero.id));
    expect(play.log.events).toMatchObject([{ hook: "damage", actor: hero.id }]);
  });
});

describe("steps that are played out with no pause", () => {
  const step = (run, gathers) => ({ kind: "step", run, gathers });

  it("gather last, from what the steps beside them reported", () => {
    let gathered;
    const gather = step((_, { results }) => (gathered = results), true);
    const reporter = step((play, { figure }) => figure && play.report(figure));
    playOut(playAlone(camp()[0]), (play) => {
      play.next(gather, {});
      for (const figure of [4, undefined, 9]) play.next(reporter, { figure });
    });
    expect(gathered).toEqual([4, 9]);
  });

  const failing = (error) => (play) => {
    play.next(
      step(() => {
        throw error;
      }),
      {},
    );
    play.next(
      step(({ log }) => log.say(null, "Went on")),
      {},
    );
  };

  it("skip one that is refused, say so, and go on", () => {
    const play = playAlone(camp()[0]);
    playOut(play, failing(new Refusal("missingParty")));
    expect(play.log.notes.map(({ text }) => english(text))).toEqual([expect.stringMatching(/^Skipped: /), "Went on"]);
  });

  it("stop at a fault", () => {
    expect(() => playOut(playAlone(camp()[0]), failing(new TypeError("broken")))).toThrow("broken");
  });
});

describe("a netted record", () => {
  const about = { actor: "Ada", reason: "turn" };

  it("stores a new mark as it ended up", () => {
    const changes = [
      { ...about, op: "insert", list: "conditions", index: 0, entry: { id: "a", count: 1 } },
      { ...about, op: "patch", list: "conditions", id: "a", before: { count: 1 }, after: { count: 2 } },
    ];
    expect(netOf(changes)).toMatchObject([{ op: "insert", entry: { count: 2 } }]);
  });

  it("sums days of training, and keeps apart what has a limit", () => {
    const day = ["training", "wear"].map((field) => ({ ...about, op: "addToItem", item: "lore", field, by: 1 }));
    expect(netOf([...day, ...day]).map(({ field, by }) => `${field} ${by}`)).toEqual([
      "training 2",
      "wear 1",
      "wear 1",
    ]);
  });
});
