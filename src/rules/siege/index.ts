import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { aimSiege, rollSiegeAim } from "./aiming";
import { fireSiege, rollSiegeShot } from "./firing";
import { burn, catchFire, siegeImpact } from "./impact";
import { rollSiegeInjury, siegeInjuries } from "./injuries";
import { crewSiege, loadSiege } from "./loading";
import { siegeWeapons } from "./module";
import { pushSiege, rollSiegePush } from "./pushing";

export const SIEGE_RULES: readonly RuleModule[] = [siegeWeapons, siegeInjuries];
export const SIEGE_ACTIONS = [crewSiege, loadSiege, aimSiege, pushSiege, fireSiege] as Action[];
export const SIEGE_STEPS = [
  rollSiegeAim,
  rollSiegePush,
  rollSiegeShot,
  siegeImpact,
  catchFire,
  burn,
  rollSiegeInjury,
] as Procedure[];
