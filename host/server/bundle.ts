import { fileURLToPath } from "node:url";
import { build } from "vite";

let bundle: Promise<string> | undefined;

async function buildClient(): Promise<string> {
  const entry = fileURLToPath(new URL("../client/main.ts", import.meta.url));
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["es"] },
      // Render hooks and roll revival go by class name.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [first] = [result].flat();
  if (!first || !("output" in first)) throw new Error("The practice table's client did not build.");
  return first.output[0].code;
}

/** The client's script, built in memory once per process. */
export function clientScript(): Promise<string> {
  bundle ??= buildClient();
  return bundle;
}
