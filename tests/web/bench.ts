// Prints the size of a page, and the time from opening it until a level is being played. Enter is pressed as soon as
// the title shows. Each run has a new browser, so nothing is cached.
import { statSync } from "node:fs";
import { exportPage, frames, makeScratch, onScreen, startChromium } from "./support.ts";

const runs = 5;
/** A browser goes on starting for a while after its first tab is there, which is no part of a page's time. */
const startingMilliseconds = 4000;
const sources = {
    "One level without art": "samples/levels/first-steps.level.json",
    "One level with art": "samples/levels/evergreen.level.json",
    "The campaign": "samples/levels/campaign.world.json",
};

async function secondsToPlay(address: string): Promise<number> {
    await using browser = await startChromium();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.waitForTimeout(startingMilliseconds);
    const start = performance.now();
    await page.goto(address);
    await onScreen(page, "title");
    await page.keyboard.press("Enter");
    await onScreen(page, "play");
    await frames(page, 1);
    return (performance.now() - start) / 1000;
}

const out = `${makeScratch()}/page.html`;
for (const [name, source] of Object.entries(sources)) {
    const address = exportPage(source, out);
    const times: number[] = [];
    for (let run = 0; run < runs; ++run) times.push(await secondsToPlay(address));
    const median = times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
    const megabytes = statSync(out).size / 1e6;
    console.log(
        `${name}: ${megabytes.toFixed(2)} MB, playing after ${median.toFixed(2)} s (median of ${String(runs)})`,
    );
}
