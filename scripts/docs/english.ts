import { allWording } from "../steps/wording";

const { GG } = allWording();

export function english(key: string): string {
  const text = key.split(".").reduce<unknown>((branch, name) => (branch as Record<string, unknown>)?.[name], GG);
  if (typeof text !== "string") throw new Error(`lang/en.json has no GG.${key}`);
  return text;
}
