import * as v from "valibot";
import { defineAction, MAX_AMOUNT, parseInput, reference, wholeNumber } from "../../engine/action";
import { t } from "../../text";
import { requireBout } from "./bout";
import { FASTEST } from "./runner";
import { setTally } from "./tally";
import { BEYOND, closeUp, putIn } from "./track";

/** For whatever the table rules: a head start, a teleport, a mount. A speed of 0 gives back its own. */
export const adjustRunner = defineAction({
  kind: "adjustRunner",
  askedBy: "gm",
  icon: "edit",
  schema: v.object({ actor: reference, place: wholeNumber(0, MAX_AMOUNT), speed: wholeNumber(0, FASTEST) }),
  title: () => t("step.adjustRunner"),
  run(play, { actor: id, place, speed }) {
    const { actor, bout } = requireBout(play, id, ["racing", "chasing"]);
    setTally(play, actor, "speed", speed);
    if (speed > 0) play.log?.say(actor, t("chase.speedSet", { speed }), undefined, { veiled: t("chase.givenSpeed") });
    if (bout.kind === "chasing") {
      setTally(play, actor, "place", place);
      return play.log?.say(actor, t("chase.placedAt", { feet: place }));
    }
    parseInput(v.object({ place: wholeNumber(0, BEYOND) }), { place });
    putIn(play, actor, place);
    play.log?.say(actor, t("chase.placedIn", { section: t(`chase.section.${place}`) }));
    closeUp(play, bout);
  },
});
