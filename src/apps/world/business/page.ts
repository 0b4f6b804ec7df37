import type { PartyPage } from "../page";

export const page: PartyPage = { context: () => ({}), clicks: {} };
