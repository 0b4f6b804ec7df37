import { fileURLToPath } from "node:url";
import { startTable } from "./server/index.ts";

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const port = Number(process.env.PORT || 30001);

try {
  const { url } = await startTable({ dist: inProject("dist"), worlds: inProject("build/worlds"), port });
  console.log(`The practice table is at ${url}/?user=gm`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? `Port ${port} is in use. Set PORT to another one.` : message);
  process.exitCode = 1;
}
