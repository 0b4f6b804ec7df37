import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths";
import { GENERATED_PAGES } from "./pages";

for (const [path, make] of Object.entries(GENERATED_PAGES)) {
  writeFileSync(join(ROOT, path), make());
  console.log(`Wrote ${path}`);
}
