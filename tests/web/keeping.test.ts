// What the page keeps in the browser.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import * as support from "./support.ts";
import { exportPage, frames, onScreen, press, smallWindow, stored, winByKeys, writeLevel } from "./support.ts";

const scratch = support.makeScratch();
const browser = await support.startChromium();
after(() => browser.close());
const level = writeLevel(`${scratch}/walk.level.json`);
const address = exportPage(level, `${scratch}/walk.html`);

function attemptsIn(playtest = ""): support.Summary | undefined {
    writeFileSync(`${scratch}/kept.playtest.json`, playtest);
    return support.summaryOf(level, `${scratch}/kept.playtest.json`);
}

test("progress outlasts a new export of the game, and is not another game's", async () => {
    const first = { id: "first", path: "walk.level.json" };
    const writeWorld = (name: string, levels: object[]): string => {
        writeFileSync(`${scratch}/${name}.world.json`, JSON.stringify({ format: "apsis-world", version: 1, levels }));
        return `${scratch}/${name}.world.json`;
    };
    writeLevel(`${scratch}/second.level.json`);
    const levels = [first, { id: "second", path: "second.level.json" }];
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    const levelsPlayed = async (): Promise<string[]> => {
        const kept = JSON.parse((await stored(page))["playtest.json"] ?? "") as { attempts: { level: string }[] };
        return kept.attempts.map((attempt) => attempt.level);
    };

    await page.goto(exportPage(writeWorld("tour", [first]), `${scratch}/monday.html`));
    await winByKeys(page);
    await page.goto(exportPage(writeWorld("tour", levels), `${scratch}/tuesday.html`));
    await winByKeys(page);
    assert.deepEqual(await levelsPlayed(), ["first", "second"]);
    await page.goto(exportPage(writeWorld("other", levels), `${scratch}/other.html`));
    await winByKeys(page);
    assert.deepEqual(await levelsPlayed(), ["first"]);
});

test("an attempt is kept when its tab is closed", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const watcher = await context.newPage();
    await watcher.goto(address);
    await onScreen(watcher, "title");
    const page = await context.newPage();
    await page.goto(address);
    await onScreen(page, "title");
    await press(page, "Enter");
    await page.keyboard.down("ArrowLeft");
    await frames(page, 10);
    assert.deepEqual(await stored(page), {});
    await page.close({ runBeforeUnload: true });
    await watcher.waitForFunction(() => localStorage.length > 0);

    // The other tab adds to it, and does not write over it.
    await winByKeys(watcher);
    const summary = attemptsIn((await stored(watcher))["playtest.json"]);
    assert.equal(summary?.attempts, 2);
    assert.equal(summary.wins, 1);
});

test("with no room in the browser it still plays, and says so", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(address);
    await page.evaluate(() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
            try {
                localStorage.setItem(`filler ${String(size)}`, "x".repeat(size));
            } catch {
                // The next is half as large.
            }
        }
    });
    await winByKeys(page);
    assert.match(await page.locator("#storage-trouble").innerText(), /no room left/);
});
