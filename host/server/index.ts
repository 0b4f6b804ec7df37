import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { USER_NAMES, USERS } from "../users.ts";
import { clientScript } from "./bundle.ts";
import { indexPacks, readPacks } from "./packs.ts";
import { Rooms } from "./rooms.ts";
import { createRoutes, isLocal } from "./routes.ts";

export interface TableOptions {
  /** The built system: the folder that holds `system.json`. */
  dist: string;
  /** A folder of `NAME.json` world files. */
  worlds?: string;
  /** 0 picks a free port. */
  port?: number;
}

export interface Table {
  /** The origin, with no trailing slash. */
  url: string;
  close(): Promise<void>;
}

export async function startTable({ dist, worlds, port = 0 }: TableOptions): Promise<Table> {
  const manifestText = await readFile(join(dist, "system.json"), "utf8").catch(() => {
    throw new Error(`There is no system.json in ${dist}. Build the system first.`);
  });
  const manifest = JSON.parse(manifestText);
  const [script, packs] = await Promise.all([clientScript(), readPacks(dist, manifest)]);
  const packIndexes = indexPacks(packs);
  const rooms = new Rooms(worlds, manifest);
  const server = createServer(createRoutes({ dist, manifest, script, packs, rooms }));
  const sockets = new WebSocketServer({ noServer: true });

  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    if (!isLocal(request)) return void stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => socket.terminate());
      try {
        const query = new URL(request.url ?? "/", "http://localhost").searchParams;
        const user = USERS.find(({ name }) => name === query.get("user"));
        if (!user) throw new Error(`There is no such user. Choose one of ${USER_NAMES.join(", ")}.`);
        rooms.get(query.get("world") ?? "").join(socket, user, packIndexes);
      } catch (error) {
        socket.send(JSON.stringify({ kind: "error", message: (error as Error).message }));
        socket.close();
      }
    });
  });

  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
