/** Everything that is served over plain HTTP. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import type { Data } from "../common/types.ts";
import { coreIcon } from "./icons.ts";
import type { Packs } from "./packs.ts";
import type { Rooms } from "./rooms.ts";
import { parseWorld } from "./world-file.ts";

/** Listening on loopback is not enough: any web page can aim a browser here, by address or by DNS rebinding. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

interface Site {
  dist: string;
  manifest: Data;
  script: string;
  packs: Packs;
  rooms: Rooms;
}

export function createRoutes({ dist, manifest, script, packs, rooms }: Site) {
  const fontAwesome = dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));
  const folders = Object.entries({
    [`/systems/${manifest.id}/`]: dist,
    "/fonts/fontawesome/": fontAwesome,
    "/": fileURLToPath(new URL("../public", import.meta.url)),
  }).map(([prefix, folder]) => ({ prefix, serve: sirv(folder, { dev: true, etag: true }) }));

  return async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    const reply = (status: number, type: string, body: string) =>
      response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" }).end(body);
    const json = (value: unknown) => reply(200, "application/json", JSON.stringify(value));
    if (!isLocal(request)) return reply(403, "text/plain", "The practice table answers only its own pages.");

    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      const after = (prefix: string) =>
        pathname.startsWith(prefix) ? decodeURIComponent(pathname.slice(prefix.length)) : "";
      const world = after("/worlds/");
      if (world && request.method === "PUT") {
        rooms.replace(world, parseWorld(await text(request)));
        return response.writeHead(204).end();
      }
      if (request.method !== "GET" && request.method !== "HEAD") return reply(405, "text/plain", "Not allowed.");
      if (world) return json(rooms.get(world).world);
      if (pathname === "/table.js") return reply(200, "text/javascript", script);
      if (pathname === "/manifest") return json(manifest);
      const pack = packs.get(after("/packs/"));
      if (pack) return json(pack);
      const icon = pathname.endsWith(".svg") && coreIcon(after("/icons/svg/").slice(0, -4));
      if (icon) return reply(200, "image/svg+xml", icon);

      const folder = folders.find(({ prefix }) => pathname.startsWith(prefix)) as (typeof folders)[number];
      request.url = pathname.slice(folder.prefix.length - 1);
      return folder.serve(request, response, () => void reply(404, "text/plain", "Not found."));
    } catch (error) {
      return reply(400, "text/plain", (error as Error).message);
    }
  };
}
