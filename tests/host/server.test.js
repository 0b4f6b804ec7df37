import { once } from "node:events";
import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { applyWrite } from "../../host/server/database.ts";
import { startTable } from "../../host/server/index.ts";
import { parseWorld } from "../../host/server/world-file.ts";
import { USERS, userId } from "../../host/users.ts";
import { buildSample, camp, id } from "./sample.js";

let sample;
let table;
beforeAll(async () => {
  sample = await buildSample();
  table = await startTable({ ...sample, port: 0 });
}, 30_000);
afterAll(async () => {
  await table?.close();
  await sample?.remove();
});

const read = async (name) => (await fetch(`${table.url}/worlds/${name}`)).json();

test("a world starts from its file, or empty", async () => {
  expect((await read("camp")).actors.map(({ name }) => name)).toEqual(["Ada", "Bandit"]);
  expect(await read("new")).toMatchObject({ actors: [], time: 0 });
});

test.each([
  ["{", /not JSON/],
  ['{"name": "a character"}', /not a world file/],
  ['{"actors": {}}', /actors must be a list/],
  ['{"actors": [{"items": [{"_id": "short"}]}]}', /actors\[0\].items\[0\]/],
])("the bad world file %s is refused and changes nothing", async (body, reason) => {
  const response = await fetch(`${table.url}/worlds/camp`, { method: "PUT", body });
  expect(response.status).toBe(400);
  expect(await response.text()).toMatch(reason);
  expect((await read("camp")).actors).toHaveLength(2);
});

test("a world's name cannot be a path", async () => {
  expect((await fetch(`${table.url}/worlds/dist%2Fsystem`)).status).toBe(400);
});

test("a foreign origin or host is refused", async () => {
  const origin = "http://elsewhere.invalid";
  expect((await fetch(`${table.url}/worlds/camp`, { method: "PUT", body: "{}", headers: { origin } })).status).toBe(
    403,
  );
  const [response] = await once(
    get(`${table.url}/worlds/camp`, { headers: { host: "elsewhere.invalid" } }),
    "response",
  );
  expect(response.resume().statusCode).toBe(403);
  const [error] = await once(new WebSocket(`${table.url}/socket?user=gm&world=camp`, { origin }), "error");
  expect(error.message).toMatch(/403/);
});

function writeAs(name, action, documentName, parent, data) {
  const extra = {
    combats: [{ _id: id("fight"), combatants: [{ _id: id("ada"), actorId: id("ada") }] }],
    messages: [{ _id: id("mine"), author: userId("player1") }],
  };
  const world = parseWorld(JSON.stringify({ ...camp(), ...extra }));
  const before = structuredClone(world);
  try {
    applyWrite(
      world,
      USERS.find((user) => user.name === name),
      { action, documentName, parent, data, options: {} },
    );
    return "accepted";
  } catch (error) {
    expect(world).toEqual(before);
    return error.message;
  }
}

const FIRST = `Scene.${id("camp")}.Token.${id("first")}`;

test.each([
  ["change their own actor", "update", "Actor", null, [{ _id: id("ada"), name: "A" }]],
  ["give their actor an item", "create", "Item", `Actor.${id("ada")}`, [{}]],
  ["advance the turn", "update", "Combat", null, [{ _id: id("fight"), round: 2, turn: 0 }]],
  ["set their initiative", "update", "Combatant", `Combat.${id("fight")}`, [{ _id: id("ada"), initiative: 3 }]],
  ["edit their message", "update", "ChatMessage", null, [{ _id: id("mine"), content: "x" }]],
])("a player may %s", (_, ...write) => {
  expect(writeAs("player1", ...write)).toBe("accepted");
});

test.each([
  [
    "slip an enemy into a batch",
    "update",
    "Actor",
    null,
    [
      { _id: id("ada"), name: "A" },
      { _id: id("bandit"), name: "B" },
    ],
  ],
  ["change an enemy token's actor", "update", "Actor", FIRST, [{ _id: id("bandit"), name: "B" }]],
  ["take an enemy token's item", "delete", "Item", `${FIRST}.Actor.${id("bandit")}`, [{ _id: id("rope") }]],
  ["create an actor", "create", "Actor", null, [{ ownership: { default: 3 } }]],
  ["change ownership", "update", "Actor", null, [{ _id: id("ada"), "==ownership": { default: 3 } }]],
  ["flag a combat", "update", "Combat", null, [{ _id: id("fight"), flags: {} }]],
  ["post as the GM", "create", "ChatMessage", null, [{ author: userId("gm") }]],
  ["hand their message to the GM", "update", "ChatMessage", null, [{ _id: id("mine"), author: userId("gm") }]],
  [
    "replace their message's author",
    "update",
    "ChatMessage",
    null,
    [{ _id: id("mine"), author: userId("player1"), "==author": userId("gm") }],
  ],
  ["change ownership by a dotted key", "update", "Actor", null, [{ _id: id("ada"), "ownership.default": 3 }]],
  ["promote themselves", "update", "User", null, [{ _id: userId("player1"), role: 4 }]],
])("a player may not %s", (_, ...write) => {
  expect(writeAs("player1", ...write)).toMatch(/lacks permission/);
});

test("only its author or a GM edits a message, and nobody reuses an id", () => {
  const edit = ["update", "ChatMessage", null, [{ _id: id("mine"), content: "x" }]];
  expect(writeAs("player2", ...edit)).toMatch(/lacks permission/);
  expect(writeAs("gm2", ...edit)).toBe("accepted");
  expect(writeAs("gm", "create", "Actor", null, [{ _id: id("ada") }])).toMatch(/already exists/);
});
