import { describe, expect, test } from "vitest";
import { refusal } from "../support/index.js";
import { BOOK } from "./injury-book.js";
import { examine, HEALTHY } from "./injury-signs.js";
import { DAY, maximum, rest, scoring, suffer, WEEK, ward } from "./injury-support.js";

const HIT_POINTS = 200;

/** A patient who passes every save, so that nothing but the injury is wrong with her. */
async function patientWith({ type, roll, dice, name, signs, cures, surgeryDc }) {
  const [table, hero, doc] = await ward({ seed: 1, patient: { hp: HIT_POINTS, system: { bonuses: { save: 50 } } } });
  await suffer(table, hero, type, roll, ...dice.map(([faces, result]) => ({ faces, result })));
  const names = Object.keys(signs);
  const treat = (move, options) => table.act(doc, move, { target: hero, ...options });
  return {
    table,
    hero,
    treat,
    operate: (total = surgeryDc) => treat("surgery", scoring(total)),
    cast: (amount, variant = cures.divine ? "divineMagic" : "otherMagic") => treat("healingMagic", { amount, variant }),
    async stillHurt() {
      expect(hero.injuries).toEqual([name]);
      expect(await examine(table, hero, names)).toEqual(signs);
    },
    async isWell() {
      expect([hero.injuries, hero.exhaustion, maximum(hero)]).toEqual([[], 0, HIT_POINTS]);
      expect(await examine(table, hero, names)).toEqual(Object.fromEntries(names.map((sign) => [sign, HEALTHY[sign]])));
    },
  };
}

async function mendsAfter({ table, stillHurt, isWell }, seconds) {
  await table.passTime(seconds - 1);
  await stillHurt();
  await table.passTime(1);
  await isWell();
}

async function restsFor({ table, hero, stillHurt, isWell }, days) {
  await rest(table, hero, "full", { days: days - 1 });
  await stillHurt();
  await rest(table, hero, "full");
  await isWell();
}

async function yieldsTo({ cast, stillHurt, isWell }, level) {
  if (level > 1) await cast(level - 1);
  await stillHurt();
  await cast(level);
  await isWell();
}

test("the book has 117 injuries, and a healthy body shows no sign of any", async () => {
  const [table, hero] = await ward();
  expect(BOOK).toHaveLength(117);
  expect(await examine(table, hero)).toEqual(HEALTHY);
});

describe.each(BOOK)("$type $roll, $name", (row) => {
  const { magic, divine, weeks, minutes, first, care, rest: restDays } = row.cures;
  const span = weeks ? weeks * WEEK : minutes * 60;
  const route = (applies, title, walk) => applies && test(title, async () => walk(await patientWith(row)));

  route(true, "does what the book says, and nothing else", async ({ table, hero }) => {
    expect(hero.injuries).toEqual([row.name]);
    expect(await examine(table, hero)).toEqual({ ...HEALTHY, ...row.signs });
  });

  route(true, `yields to magic of level ${magic} and no lower`, async (patient) => {
    if (divine) await patient.cast(9, "otherMagic");
    await yieldsTo(patient, magic);
  });

  route(magic > 1, "yields to magic two levels lower after surgery", async (patient) => {
    await patient.operate();
    await yieldsTo(patient, Math.max(1, magic - 2));
  });

  route(magic > 1 || span, `is no better for surgery that misses DC ${row.surgeryDc}`, async (patient) => {
    expect((await patient.operate(row.surgeryDc - 1)).lines).toContain(`${row.name} is no better`);
    if (magic > 1) await patient.cast(magic - 1);
    if (span && !first) await patient.table.passTime(span - 1);
    await patient.stillHurt();
  });

  route(span && !first, "mends in its time", (patient) => mendsAfter(patient, span));

  route(span && !first, "mends in half its time after surgery", async (patient) => {
    await patient.operate();
    await mendsAfter(patient, span / 2);
  });

  route(first, `mends in its time, counted from a DC 15 ${first}`, async (patient) => {
    await patient.treat("setInjury", scoring(14));
    await patient.table.passTime(DAY);
    await patient.treat("setInjury", scoring(15));
    await mendsAfter(patient, span);
  });

  for (const order of [
    ["surgery", "setInjury"],
    ["setInjury", "surgery"],
  ]) {
    route(first, `mends in half its time after ${order.join(" and ")}`, async (patient) => {
      for (const move of order) await patient.treat(move, scoring(move === "surgery" ? row.surgeryDc : 15));
      await mendsAfter(patient, span / 2);
    });
  }

  route(restDays, `mends with ${restDays} days of full rest`, (patient) => restsFor(patient, restDays));

  route(restDays, "mends with half the rest after surgery", async (patient) => {
    await patient.operate();
    await restsFor(patient, restDays / 2);
  });

  route(care, "mends with its count of DC 15 Medicine successes, spaced out", async (patient) => {
    const { table, treat } = patient;
    const [successes, days] = care;
    await treat("tendInjury", scoring(14));
    for (let done = 0; done < successes; done++) {
      await table.passTime(days * DAY - 1);
      expect(await refusal(treat("tendInjury"))).toContain("the next try is 1 h away");
      await table.passTime(1);
      if (done === successes - 1) await patient.stillHurt();
      await treat("tendInjury", scoring(15));
    }
    await patient.isWell();
  });

  route(true, "ends in no other way", async ({ table, hero, treat, stillHurt }) => {
    if (!care) expect(await refusal(treat("tendInjury"))).toContain("no injury");
    if (!first) expect(await refusal(treat("setInjury"))).toContain("no injury");
    if (span && !first) return;
    if (!restDays && row.signs.night !== "refused") await rest(table, hero, "full", { days: 20 });
    await table.passTime(12 * WEEK);
    await stillHurt();
  });
});
