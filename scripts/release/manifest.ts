import { SYSTEM_ID } from "../../src/icons";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;

export interface Release {
  tag?: string;
  /** The address of the GitHub repository that the release is attached to. */
  repository?: string;
}

/** What a release sets in the manifest. A package for one's own use has no address, and so gets nothing. */
export function releaseFields({ tag, repository }: Release): Record<string, string> {
  if (tag === undefined && repository === undefined) return {};
  // Foundry compares versions part by part, and knows no suffix such as "-beta".
  if (!tag || !/^v\d+\.\d+\.\d+$/.test(tag)) throw new Error(`--tag must read like v1.2.3, not "${tag ?? ""}".`);
  if (!repository || !/^https:\/\/[\w.-]+(\/[\w.-]+){2}(?<!\.git)$/.test(repository))
    throw new Error(`--repository must read like https://HOST/OWNER/NAME, not "${repository ?? ""}".`);
  return {
    version: tag.slice(1),
    url: repository,
    // Foundry asks this address for updates, so it must follow the latest release.
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
