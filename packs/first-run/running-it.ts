import { SYSTEM_ID } from "../../src/icons";
import { PARTY } from "../demo/cast";
import { stableId } from "../keys";

const heroes = PARTY.map(({ name, notes }) => `<li>@UUID[Actor.${stableId("demo", name)}]{${name}}: ${notes}</li>`);
const reference = `@UUID[Compendium.${SYSTEM_ID}.reference.JournalEntry.${stableId("reference", "journal")}]{rules reference}`;

/** The GM's page of the starter encounter. */
export const RUNNING_IT = `
<blockquote><p>The cart is a day out of Alder Ford, and the water is at your knees, when six strangers rise from the reeds.
Their captain asks for the purse. He does not ask twice.</p></blockquote>
<h3>Before you start</h3>
<p>Activate the scene, if it is not showing. Make each player the <strong>Owner</strong> of a character, from the list of actors.
You can press anybody's buttons, so you can also try it alone.</p>
<p>They are at level 3: a fighter, a paladin, a rogue and a cleric. When one has earned more, <strong>Level up</strong> on
its sheet turns red.</p>
<ul>${heroes.join("")}</ul>
<h3>The fight</h3>
<ol>
<li>In the combat tracker, roll initiative for everybody and begin the combat.</li>
<li>On a creature's turn, target a foe's token, open the creature's sheet, and press the button beside a weapon.</li>
<li>Follow the card in the chat. It asks each person for their own rolls and choices, and applies the damage.</li>
<li>Pass the turn. The tracker calls for Confirmation Rolls and death saves, and runs the bleeding.</li>
</ol>
<p>After a mistake, press <strong>Undo</strong> on the card. An underlined word on a card opens the ${reference}.</p>
<h3>The brigands</h3>
<p>The captain holds the ford against Osric. The axemen close in and use Power Attack, and the crossbowmen shoot at whoever
wears the least armor. For an easier fight, let the rest run when the captain falls. <strong>Forecast</strong>, in the
tracker, gives the odds under your rules.</p>
<h3>Afterwards</h3>
<p>End the combat, and the cards turn Injury Tokens into injuries. Then press the tracker's rest button, and let the players
choose between closing wounds and regaining hit points. The party's sheet, <strong>The Ford Company</strong>, has the stores
for the road to Harrowgate.</p>`;
