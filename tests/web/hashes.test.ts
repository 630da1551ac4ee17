// The browser's build must give the runs that Linux gives.
import assert from "node:assert/strict";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import type { FileSystem } from "apsis-player";
import { apsis, makeScratch, startChromium } from "./support.ts";

/** tests/web/simulator_web.cpp. */
interface Simulator {
    FS: FileSystem;
    simulate(level: string, replay: string): string;
}
declare function createSimulator(): Promise<Simulator>;

interface Input {
    ticks: number;
    [control: string]: number | boolean | string;
}

const scratch = makeScratch();
const browser = await startChromium();
after(() => browser.close());
const page = await browser.newPage();
await page.addScriptTag({ path: "build/web/bin/apsis-simulator.js" });
const simulator = await page.evaluateHandle(() => createSimulator());

async function copyIn(paths: string[]): Promise<void> {
    const files = paths.map((path) => ({ path, text: readFileSync(path, "utf8") }));
    await simulator.evaluate(({ FS }, all) => {
        for (const { path, text } of all) {
            FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
            FS.writeFile(path, text);
        }
    }, files);
}

/** Returns the line that both print. */
async function compare(level: string, replay: string): Promise<string> {
    await copyIn([replay]);
    const inBrowser = await simulator.evaluate((it, run) => it.simulate(run.level, run.replay), { level, replay });
    assert.equal(inBrowser, apsis("simulate", level, "--replay", replay).trim());
    return inBrowser;
}

/** Park and Miller's generator, from 0 to 1. */
function seeded(seed: number): () => number {
    const modulus = 2 ** 31 - 1;
    return () => (seed = (seed * 48271) % modulus) / modulus;
}

/** It follows a winning run for some way, so as to reach all parts of the level, and then does anything. */
function strayingFrom(route: Input[], random: () => number): Input[] {
    const pick = <Item>(items: [Item, ...Item[]]): Item => items[Math.floor(random() * items.length)] ?? items[0];
    const strays = Array.from({ length: 60 }, () => ({
        ticks: 1 + Math.floor(random() * 30),
        move: pick([-1, -0.4, 0, 0.7, 1, 1]),
        climb: pick([-1, 0, 0, 1]),
        aim: Math.floor(random() * 360) - 180,
        gun: pick(["red", "blue"]),
        jump: random() < 0.4,
        dash: random() < 0.15,
        grab: random() < 0.2,
        fire: random() < 0.2,
    }));
    return [...route.slice(0, Math.floor(random() * route.length)), ...strays];
}

await copyIn(globSync(["samples/{levels,sprites,prefabs,art}/**/*.json", "tests/fixtures/{moves,motion}/*.json"]));
const levels = globSync(["samples/levels/*.level.json", "tests/fixtures/{moves/gym,motion/fair}.level.json"]).sort();
const strayRuns = Number(process.env.APSIS_STRAY_RUNS ?? 6);

test("the samples are found", () => {
    assert.ok(levels.length > 30);
});

for (const [index, level] of levels.entries()) {
    test(`${level} runs as it does on Linux`, async () => {
        const replay = level.replace(".level.json", ".replay.json");
        assert.match(await compare(level, replay), /"result": "won".*"hash": "[0-9a-f]{16}"/);

        const route = (JSON.parse(readFileSync(replay, "utf8")) as { inputs: Input[] }).inputs;
        const random = seeded(1_000_003 * (index + 1));
        for (let run = 0; run < strayRuns; ++run) {
            const stray = `${scratch}/stray.replay.json`;
            const inputs = strayingFrom(route, random);
            writeFileSync(stray, JSON.stringify({ format: "apsis-replay", version: 1, inputs }));
            await compare(level, stray);
        }
    });
}
