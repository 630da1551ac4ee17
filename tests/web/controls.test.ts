// Touch, a gamepad, the keyboard's manners, and the focus.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import * as support from "./support.ts";
import { exportPage, frames, onScreen, press, serve, smallWindow, stored, writeLevel } from "./support.ts";

const scratch = support.makeScratch();
const browser = await support.startChromium();
after(() => browser.close());
const plain = exportPage(writeLevel(`${scratch}/plain.level.json`), `${scratch}/plain.html`);
const crateAndEnemy = [
    { id: "box", kind: "crate", position: [-900, -30] },
    { id: "grub", kind: "enemy", position: [-1500, -30] },
];
const equippedLevel = writeLevel(`${scratch}/equipped.level.json`, { player: { dash_distance: 60 } }, crateAndEnemy);
const equipped = exportPage(equippedLevel, `${scratch}/equipped.html`);

/** 310 by 620 is half of the game's upright page, whose first choice lies 220 below its middle. */
const phone = { viewport: { width: 310, height: 620 }, hasTouch: true, isMobile: true };
const firstChoice = { x: 155, y: 310 + 220 / 2 };

async function shownButtons(page: Page): Promise<string[]> {
    return page.locator(".pad:visible").allInnerTexts();
}

async function middleOf(page: Page, id: string): Promise<{ x: number; y: number }> {
    const box = await page.locator(`#${id}`).boundingBox();
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** As a playtest's file has them. */
type Input = [ticks: number, move?: number, buttons?: number, climb?: number, aim?: number];
const buttonBits = { jump: 1, dash: 2, grab: 4, fire: 8, blue: 16 };

/** The first input of the page's attempt in which a button is down. */
async function inputWith(page: Page, button: keyof typeof buttonBits): Promise<Input | undefined> {
    const kept = JSON.parse((await stored(page))["playtest.json"] ?? "") as { attempts: { inputs: Input[] }[] };
    return kept.attempts[0]?.inputs.find(([, , buttons = 0]) => (buttons & buttonBits[button]) !== 0);
}

test("fingers work the menus, and the stick and the buttons at once", async () => {
    await using context = await browser.newContext(phone);
    const page = await context.newPage();
    const device = await context.newCDPSession(page);
    await page.goto(equipped);
    await onScreen(page, "title");
    await page.touchscreen.tap(firstChoice.x, firstChoice.y);
    await onScreen(page, "play");
    assert.deepEqual(await shownButtons(page), ["Jump", "Dash", "Grab", "Swap", "Menu"]);

    await page.tap("#swap");
    await frames(page, 4);
    await page.touchscreen.tap(155, 90);
    await frames(page, 4);
    for (const button of ["#grab", "#dash"]) await page.tap(button);
    const stick = await middleOf(page, "stick");
    const thumb = { x: stick.x + 50, y: stick.y, id: 1 };
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb] });
    const other = { ...(await middleOf(page, "jump")), id: 2 };
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [thumb, other] });
    await frames(page, 4);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [other] });
    await onScreen(page, "level complete");

    const [, , , , aim = 0] = (await inputWith(page, "fire")) ?? [];
    assert.ok(Math.abs(aim + 90) < 20, "It fires upward, at the finger.");
    for (const button of ["blue", "grab", "dash"] as const) assert.ok(await inputWith(page, button), button);
    const [, move] = (await inputWith(page, "jump")) ?? [];
    assert.equal(move, 1);
});

test("the buttons come with a touch, go with a key, and are only those that the level has a use for", async () => {
    await using context = await browser.newContext(phone);
    const page = await context.newPage();
    await page.goto(plain);
    await onScreen(page, "title");
    await press(page, "Enter");
    assert.deepEqual(await shownButtons(page), []);
    await page.touchscreen.tap(155, 200);
    await frames(page);
    assert.deepEqual(await shownButtons(page), ["Jump", "Menu"]);
    await page.tap("#pause");
    await onScreen(page, "pause");
    await press(page, "Escape");
    await onScreen(page, "play");
    assert.deepEqual(await shownButtons(page), []);
});

test("a gamepad starts, pauses and wins", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(plain);
    const hold = async (button: number | undefined, tilt = 0): Promise<void> => {
        await page.evaluate(
            (state) => {
                const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === state.button }));
                const pad = { mapping: "standard", axes: [state.tilt, 0, 0, 0], buttons };
                navigator.getGamepads = (): (Gamepad | null)[] => [null, pad as unknown as Gamepad];
            },
            { button, tilt },
        );
        await frames(page);
    };
    const [south, start] = [0, 9];
    await onScreen(page, "title");
    for (const button of [south, undefined, start]) await hold(button);
    await onScreen(page, "pause");
    for (const button of [undefined, start]) await hold(button);
    await hold(undefined, 1);
    await onScreen(page, "level complete");
});

test("it pauses when the focus goes, and lets go of the keys", async () => {
    const frame = '<input autofocus><iframe width="400" height="220" src="/game"></iframe>';
    using host = await serve({ "/": frame, "/game": readFileSync(`${scratch}/plain.html`, "utf8") });
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(host.origin);
    const game = page.frames()[1];
    assert.ok(game);
    await onScreen(game, "title");
    await game.focus("#view");
    await page.keyboard.press("Enter");
    await onScreen(game, "play");
    await page.keyboard.down("ArrowLeft");
    await page.click("input");
    await onScreen(game, "pause");
    await page.keyboard.up("ArrowLeft");

    await game.focus("#view");
    await page.keyboard.press("Escape");
    await page.keyboard.down("ArrowRight");
    await onScreen(game, "level complete");
});

test("it pauses when it is hidden", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(plain);
    await onScreen(page, "title");
    await press(page, "Enter");
    await onScreen(page, "play");
    // A headless browser hides no tab.
    await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    });
    await onScreen(page, "pause");
});

test("the browser keeps its shortcuts, and F goes full screen", async () => {
    await using context = await browser.newContext({ viewport: smallWindow });
    const page = await context.newPage();
    await page.goto(plain);
    await onScreen(page, "title");
    const taken = await page.evaluateHandle(() => {
        const codes: string[] = [];
        window.addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
        return codes;
    });
    await press(page, "Control+a", "Alt+d", "Meta+w", "F7", "ArrowDown");
    assert.deepEqual(await taken.jsonValue(), ["ArrowDown"]);
    await press(page, "f");
    await page.waitForFunction(() => document.fullscreenElement !== null);
});
