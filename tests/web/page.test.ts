// What the page shows, and how it fails.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import * as support from "./support.ts";
import { exportPage, frames, onScreen, press, smallWindow, winByKeys, writeLevel } from "./support.ts";

const scratch = support.makeScratch();
const browser = await support.startChromium();
after(() => browser.close());
const plainLevel = writeLevel(`${scratch}/plain.level.json`);
const plain = exportPage(plainLevel, `${scratch}/plain.html`);

/** The red, green and blue of each pixel in the next frame, as "#rrggbb". */
function coloursShown(page: Page): Promise<string[]> {
    return page.evaluate(async () => {
        await new Promise(requestAnimationFrame); // The game has asked first, and so has just drawn.
        const gl = document.querySelector("canvas")?.getContext("webgl2");
        if (!gl) return [];
        const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
        const pixels = new Uint8Array(4 * width * height);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        const words = new DataView(pixels.buffer);
        const colours = new Set(Array.from({ length: width * height }, (_, i) => words.getUint32(4 * i) >>> 8));
        return [...colours].map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
    });
}

test("names that look like markup stay text", async () => {
    const name = `</title></script><script>document.title = "ran"</script><!-- The game --> "'&amp;\u2028<img src=x>`;
    const sign = { id: "sign", kind: "sign", position: [0, -100], text: name };
    writeLevel(`${scratch}/odd.level.json`, { name }, [sign]);
    const levels = [{ id: name, path: "odd.level.json" }];
    writeFileSync(`${scratch}/odd.world.json`, JSON.stringify({ format: "apsis-world", version: 1, levels }));
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(exportPage(`${scratch}/odd.world.json`, `${scratch}/odd.html`, "--title", name));
    await winByKeys(page);
    assert.equal(await page.title(), name);
    assert.equal(await page.locator("img").count(), 0);
});

test("a level is drawn with its art, Aseprite's too, and the page holds no path of this machine", async () => {
    const withSkin = (name: string, image: string): string => {
        const art = { skins: { player: { image, scale: 4 } } };
        return exportPage(writeLevel(`${scratch}/${name}.level.json`, { art }), `${scratch}/${name}.html`);
    };
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    const coloursInPlay = async (address: string): Promise<string[]> => {
        await page.goto(address);
        await onScreen(page, "title");
        await press(page, "Enter");
        return coloursShown(page);
    };
    const helmet = "#ffd046";
    assert.ok((await coloursInPlay(withSkin("miner", resolve("samples/art/cavern/miner.aseprite")))).includes(helmet));
    assert.ok(!(await coloursInPlay(plain)).includes(helmet));

    const html = readFileSync(`${scratch}/miner.html`, "utf8");
    const wasm = readFileSync("build/web/bin/apsis-player.wasm", "latin1");
    for (const text of [html, wasm]) assert.ok(!text.includes(`${process.cwd()}/`) && !text.includes(scratch));
});

test("the picture has a pixel for each of the screen's, at any size", async () => {
    await using context = await browser.newContext({ viewport: { width: 300, height: 200 }, deviceScaleFactor: 1.5 });
    const page = await context.newPage();
    const pixels = (): Promise<number[]> =>
        page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => [canvas.width, canvas.height]);
    await page.goto(plain);
    await onScreen(page, "title");
    assert.deepEqual(await pixels(), [450, 300]);
    await page.setViewportSize({ width: 200, height: 320 });
    await frames(page);
    assert.deepEqual(await pixels(), [300, 480]);
    await page.click("#show-licences");
    assert.match(await page.inputValue("#reading-text"), /Box2D[^]*Erin Catto[^]*Open Font License/);
});

test("a lost context pauses the game with a message, and it goes on when that is back", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(plain);
    await onScreen(page, "title");
    await press(page, "Enter");
    const card = await page.evaluateHandle(() =>
        document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
    await card.evaluate((it) => it?.loseContext());
    await onScreen(page, "pause");
    assert.match(await page.innerText("#message"), /graphics card/);
    await card.evaluate((it) => it?.restoreContext());
    await page.waitForSelector("#message", { state: "hidden" });
    const chosenRow = "#6ea8fe";
    assert.ok((await coloursShown(page)).includes(chosenRow));
});

test("a browser without WebGL 2 is told so", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = (): null => null;
    });
    await page.goto(plain);
    await page.waitForSelector("#message");
    assert.match(await page.innerText("#message"), /needs WebGL 2/);
});

test("unzip reads the zip, and finds the page as index.html", () => {
    exportPage(plainLevel, `${scratch}/plain.zip`);
    execFileSync("unzip", ["-q", `${scratch}/plain.zip`, "-d", `${scratch}/unzipped`]);
    assert.ok(readFileSync(`${scratch}/unzipped/index.html`).equals(readFileSync(`${scratch}/plain.html`)));
});
