export * from "./creatures.js";
export * from "./english.js";
export * from "./script.js";
export * from "./table.js";
