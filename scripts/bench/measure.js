import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD } from "../paths.ts";

const sessions = new WeakMap();

async function devtoolsOf(page) {
  if (!sessions.has(page)) {
    sessions.set(page, await page.context().newCDPSession(page));
    await sessions.get(page).send("Performance.enable");
  }
  return sessions.get(page);
}

/** What the page has used so far, in milliseconds. Other work on the machine moves it far less than the clock. */
async function cpuOf(page, metric) {
  const { metrics } = await (await devtoolsOf(page)).send("Performance.getMetrics");
  return metrics.find(({ name }) => name === metric).value * 1000;
}

/** Adds `cpu` to what the work resolves to, and `time` unless the work has timed itself. "ProcessTime" counts workers too. */
export async function timed(page, work, metric = "ThreadTime") {
  const [cpu, start] = [await cpuOf(page, metric), performance.now()];
  const result = await work();
  return { time: performance.now() - start, ...result, cpu: (await cpuOf(page, metric)) - cpu };
}

/** The share of a profile's busy samples that have one of the system's scripts anywhere on the stack. */
function ownShare({ nodes, samples }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set();
  const visit = ({ id, callFrame, children = [] }, isBelowOurs) => {
    if (isBelowOurs || callFrame.url.includes("/systems/")) ours.add(id);
    for (const child of children) visit(byId.get(child), ours.has(id));
  };
  visit(nodes[0], false);
  const busy = samples.filter((id) => byId.get(id).callFrame.functionName !== "(idle)");
  return busy.filter((id) => ours.has(id)).length / busy.length;
}

/** The mean of several runs, with our own part of the CPU time. Leaves a profile that Chromium's DevTools can open. */
export async function profiled(page, name, runs, work) {
  const devtools = await devtoolsOf(page);
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.start");
  const { time, cpu } = await timed(page, async () => {
    let time = 0;
    for (let run = 0; run < runs; run++) time += await work(run);
    return { time };
  });
  const { profile } = await devtools.send("Profiler.stop");
  mkdirSync(join(BUILD, "bench"), { recursive: true });
  writeFileSync(join(BUILD, "bench", `${name}.cpuprofile`), JSON.stringify(profile));
  return { time: time / runs, cpu: cpu / runs, own: (cpu * ownShare(profile)) / runs };
}

/** In megabytes, after a forced collection. */
export async function heapOf(page) {
  const devtools = await devtoolsOf(page);
  // The second frees what only the first one's elements held.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
}

export function times({ time, cpu, own }) {
  const ours = own === undefined ? "" : `, ${own.toFixed(0)} ms of it ours`;
  return `${time.toFixed(0)} ms by the clock, ${cpu.toFixed(0)} ms of CPU${ours}`;
}
