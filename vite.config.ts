import { defineConfig, type Plugin } from "vitest/config";

const BROWSER_TESTS = ["tests/browser/**/*.test.js", "tests/host/**/*.test.js"];

const ENGLISH = "scripts/english.ts";

const CLASS_NAMES = { class: true, function: false };

/** What any fight loads. With all that they import they come as one file, and not as dozens that wait for each other. */
const PLAY = /src\/.*\/(sweep|doings|card-element|tracker-workings|creature-workings)\.ts$/;

/**
 * The manifest's script only imports the real one. If the lazy scripts imported it in turn, a host that redirects it or
 * adds a query to its address would have it run twice, with two referees.
 */
const launcher: Plugin = {
  name: "launcher",
  generateBundle(_options, bundle) {
    const main = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    this.emitFile({ type: "asset", fileName: "grit-and-glory.js", source: `import "./${main?.fileName}";\n` });
  },
};

export default defineConfig({
  // Foundry may be served under a route prefix, so the stylesheet must find its fonts by relative URLs.
  base: "./",
  publicDir: false,
  plugins: [launcher],
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "scripts/[name]-[hash].js" } } },
  // Not library mode, which would inline every font into the stylesheet.
  build: {
    target: "es2023",
    sourcemap: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        entryFileNames: "scripts/[name]-[hash].js",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".css")) ? "grit-and-glory.css" : "fonts/[name][extname]",
        chunkFileNames: "scripts/[name]-[hash].js",
        codeSplitting: {
          groups: [
            { name: "start-up", tags: ["$initial"], priority: 1 },
            { name: "play", test: PLAY },
          ],
        },
        // Foundry registers sheets and names hooks by class name. Functions' names would cost 8 KB at start-up.
        minify: { mangle: { toplevel: true, keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES } },
      },
    },
  },
  test: {
    projects: [
      {
        test: {
          name: "unit",
          setupFiles: ENGLISH,
          include: ["tests/**/*.test.js"],
          exclude: BROWSER_TESTS,
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: "browser",
          setupFiles: ENGLISH,
          include: BROWSER_TESTS,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
          // One Chromium with several users' pages keeps two cores busy, so these run last and one file at a time.
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
