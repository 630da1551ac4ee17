// A tester's whole way: the page is opened, played and noted in, and what it saves comes home.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { shownByEditor } from "./editor.ts";
import * as support from "./support.ts";
import { exportPage, frames, onScreen, press, serve, smallWindow, summaryOf, winByKeys } from "./support.ts";

const scratch = support.makeScratch();
const browser = await support.startChromium();
after(() => browser.close());
const level = support.writeLevel(`${scratch}/walk.level.json`, { name: "A walk" });
const address = exportPage(level, `${scratch}/walk.html`);
const note = "Too easy </script> “月” 🙂 wasd";

/** The menu after a win comes up a moment late. Returns the path of the download. */
async function noteAndSave(page: Page): Promise<string> {
    const dialog = page.locator("#note");
    while (!(await dialog.isVisible())) await press(page, "n");
    await page.locator("#note-text").fill("");
    await page.keyboard.type(note);
    await press(page, "Enter");
    await onScreen(page, "level complete");
    await press(page, "ArrowDown", "Enter");
    await onScreen(page, "playtest");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "ArrowDown", "Enter")]);
    assert.match(download.suggestedFilename(), /^A.walk-\w+\.playtest\.json$/);
    const path = `${scratch}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
}

function checkWinWithNote(playtest: string): void {
    const summary = summaryOf(level, playtest);
    assert.equal(summary?.wins, 1);
    assert.deepEqual(
        summary.notes.map((each) => each.text),
        [note],
    );
    assert.deepEqual(summary.changes, []);
}

test("a page from the disk is won with keys, and what it saves is read by the command and the editor", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    const requests: string[] = [];
    const complaints: string[] = [];
    context.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.goto(address);
    assert.equal(await page.title(), "A walk");
    await winByKeys(page);
    const playtest = await noteAndSave(page);
    assert.deepEqual(requests, [address]);
    assert.deepEqual(complaints, []);
    checkWinWithNote(playtest);
    await page.close();
    assert.deepEqual(await shownByEditor(level, playtest), { attempts: 1, notes: 1, wins: 1, changed: 0 });
});

test("a page from a server asks it for nothing more, and cannot", async () => {
    using host = await serve({ "/index.html": readFileSync(`${scratch}/walk.html`, "utf8") });
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(`${host.origin}/index.html`);
    await winByKeys(page);
    checkWinWithNote(await noteAndSave(page));
    await assert.rejects(page.evaluate(() => fetch("/more")));
    assert.deepEqual(host.asked, ["/index.html"]);
});

test("in another site's sandboxed frame it plays, scrolls nothing, and gives its playtest as text", async () => {
    using games = await serve({ "/index.html": readFileSync(`${scratch}/walk.html`, "utf8") });
    const frame = `<iframe sandbox="allow-scripts" width="460" height="250" src="${games.origin}/index.html"></iframe>`;
    using site = await serve({ "/": `<body style="height: 3000px">${frame}</body>` });
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(site.origin);
    const game = page.frames()[1];
    assert.ok(game);
    await onScreen(game, "title");
    assert.match(await game.locator("#storage-trouble").innerText(), /does not let the page keep your progress/);
    assert.equal(await game.locator("#full-screen").isVisible(), false);

    const pressInGame = async (key: string): Promise<void> => {
        await page.keyboard.press(key);
        await frames(game);
    };
    await page.mouse.click(240, 20);
    await pressInGame("Enter");
    await onScreen(game, "play");
    for (const key of ["Space", "ArrowDown", "Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"])
        await pressInGame(key);
    await onScreen(game, "playtest");
    await pressInGame("ArrowDown");
    await pressInGame("Enter");
    assert.equal(await page.evaluate(() => scrollY), 0);

    await game.locator("#show-playtest").click();
    writeFileSync(`${scratch}/copied.playtest.json`, await game.locator("#reading-text").inputValue());
    assert.equal(summaryOf(level, `${scratch}/copied.playtest.json`)?.attempts, 1);
});
