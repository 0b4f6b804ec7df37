import { templatePath } from "../../../foundry/applications";
import { start } from "../../../referee/requests";
import type { Creature } from "../../../rules/creature";
import type { Stage } from "../../../rules/engine/play";
import { type Bout, foesOf, isFirstSide } from "../../../rules/world/chases/bout";
import { brawlTurn, DEEDS, deedRefusal, drinkMug, MOST_MUGS, taunterOf } from "../../../rules/world/chases/brawl";
import { brawlAc, brawlHitPoints, fightLeft, headForDrink, isDrunk } from "../../../rules/world/chases/brawler";
import { tally } from "../../../rules/world/chases/tally";
import { shown, word } from "../../../words";
import { BoutWindow, faceOf, isSeen, type Orders, turnButton } from "./bout-window";
import { askForBrawl } from "./dialogs";

function brawlerOf(bout: Bout, brawler: Creature) {
  const face = faceOf(bout, brawler);
  const max = brawlHitPoints(brawler);
  const share = fightLeft(brawler) / max.total;
  const mugs = tally(brawler, "mugs");
  const states = [
    face.state,
    isDrunk(brawler) && word("brawl.drunk"),
    taunterOf(bout, brawler) && word("brawl.taunted"),
  ];
  return {
    ...face,
    state: states.filter(Boolean).join(", "),
    // Of an NPC, players see only whether it is past half.
    fill: Math.round(100 * (face.isKnown ? share : Math.ceil(2 * share) / 2)),
    mugs,
    mayDrink: face.mayAct && mugs < MOST_MUGS,
    figures: [
      { label: word("brawl.hp"), ...shown(max, (total) => `${fightLeft(brawler)}/${total}`) },
      { label: word("brawl.ac"), ...shown(brawlAc(brawler)) },
      { label: word("brawl.mugs"), value: String(mugs), why: word("brawl.mugsHint", { limit: headForDrink(brawler) }) },
    ],
  };
}

/** The two sides of a brawl, face to face. */
class BrawlWindow extends BoutWindow {
  static override DEFAULT_OPTIONS = {
    ...BoutWindow.DEFAULT_OPTIONS,
    id: "gg-brawl",
    window: { title: "GG.gmTool.brawl.name", resizable: true },
  };
  static override PARTS = {
    body: { template: templatePath("chases/brawl"), templates: [templatePath("chases/bout")], scrollable: [""] },
  };

  protected readonly kinds = ["brawling"] as const;

  #picked?: string;

  protected readonly orders: Orders = {
    begin: askForBrawl,
    drink: ({ actor, seen }) => start(drinkMug, { actor, mugs: seen }),
    pick: ({ choice }) => {
      this.#picked = choice;
      return this.render();
    },
    brawling: ({ actor, seen, choice, target }) =>
      start(brawlTurn, { actor, deeds: seen, deed: DEEDS.find((id) => id === choice) ?? "wait", target }),
  };

  protected draw(_stage: Stage, bout: Bout) {
    const side = (isFirst: boolean) =>
      bout.cast.filter((each) => isSeen(each) && isFirstSide(each) === isFirst).map((each) => brawlerOf(bout, each));
    return {
      sides: [
        { name: word("field.brawlFirst"), brawlers: side(true) },
        { name: word("field.brawlSecond"), brawlers: side(false) },
      ],
    };
  }

  protected offer(stage: Stage, bout: Bout, actor: Creature) {
    const foes = foesOf(bout, actor).filter(isSeen);
    const target = taunterOf(bout, actor) ?? foes.find(({ id }) => id === this.#picked) ?? foes[0];
    return {
      target: target?.id,
      foes: foes.length > 1 && foes.map(({ id, name }) => ({ id, name, isPicked: id === target?.id })),
      buttons: DEEDS.map((id) => turnButton("brawl.deed", id, deedRefusal(stage, bout, actor, id, target))),
    };
  }
}

export const open = (): Promise<unknown> => BrawlWindow.show();
