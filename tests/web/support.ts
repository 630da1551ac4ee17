// What the tests of the page share. scripts/web runs them from the project's root.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Frame, type Page } from "playwright-core";

export const programs = "build/release/bin";

/** Without a graphics card each pixel costs time. */
export const smallWindow = { width: 480, height: 270 };

export function apsis(...words: string[]): string {
    return execFileSync(`${programs}/apsis`, words, { encoding: "utf8", stdio: "pipe" });
}

/** The one that CHROMIUM names, or else the one on the PATH. It can reach nothing but loopback. */
export function startChromium(): Promise<Browser> {
    const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)) ?? "chromium",
        args: [
            "--use-angle=swiftshader",
            "--disable-quic",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ],
    });
}

/** A folder that lasts until the process ends. */
export function makeScratch(): string {
    const folder = mkdtempSync(join(tmpdir(), "apsis-web-"));
    process.on("exit", () => {
        rmSync(folder, { recursive: true, force: true });
    });
    return folder;
}

/** A level that is won by running right for a second. `changes` are laid over it, and `more` are added entities. */
export function writeLevel(path: string, changes: object = {}, more: object[] = []): string {
    const floor = [
        [-2000, 0],
        [2000, 0],
        [2000, 200],
        [-2000, 200],
    ];
    const entities = [
        { id: "floor", kind: "solid", points: floor },
        { id: "start", kind: "spawn", position: [0, -17] },
        { id: "goal", kind: "goal", position: [200, -24] },
        ...more,
    ];
    writeFileSync(
        path,
        JSON.stringify({ format: "apsis-level", version: 1, gravity: [0, 1500], entities, ...changes }),
    );
    return path;
}

/** Returns the page's address on the disk. */
export function exportPage(source: string, out: string, ...flags: string[]): string {
    apsis("export", source, "--to", "web", "--out", out, ...flags);
    return pathToFileURL(out).href;
}

export interface Host {
    origin: string;
    /** The path of each request that it has had. */
    asked: string[];
    [Symbol.dispose](): void;
}

/** Serves HTML by its path, on loopback. */
export async function serve(pages: Record<string, string>): Promise<Host> {
    const asked: string[] = [];
    const server = createServer((request, response) => {
        asked.push(request.url ?? "");
        const html = pages[request.url ?? ""];
        response.writeHead(html === undefined ? 404 : 200, { "Content-Type": "text/html" }).end(html);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    return {
        origin: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`,
        asked,
        [Symbol.dispose](): void {
            server.closeAllConnections();
            server.close();
        },
    };
}

export async function onScreen(page: Page | Frame, name: string): Promise<void> {
    await page.waitForSelector(`html[data-screen="${name}"]`, { state: "attached" });
}

/** Waits until the game has run so many more frames. */
export async function frames(page: Page | Frame, count = 2): Promise<void> {
    await page.evaluate(async (left) => {
        for (; left > 0; --left) await new Promise(requestAnimationFrame);
    }, count);
}

/** A menu takes one step a frame, so each key gets a frame of its own. */
export async function press(page: Page, ...keys: string[]): Promise<void> {
    for (const key of keys) {
        await page.keyboard.press(key);
        await frames(page);
    }
}

/** From the title of a page of `writeLevel`'s level. `game` is the frame that it is in. */
export async function winByKeys(page: Page, game: Page | Frame = page): Promise<void> {
    await onScreen(game, "title");
    await page.keyboard.press("Enter");
    await onScreen(game, "play");
    await page.keyboard.down("ArrowRight");
    await onScreen(game, "level complete");
    await page.keyboard.up("ArrowRight");
}

/** What a page has in localStorage, by the names of its files. */
export function stored(page: Page): Promise<Record<string, string>> {
    return page.evaluate(() => {
        const key = (JSON.parse(document.getElementById("game")?.textContent ?? "") as { key: string }).key;
        const own = Object.keys(localStorage).filter((name) => name.includes(key));
        return Object.fromEntries(own.map((name) => [name.split("/").at(-1) ?? "", localStorage.getItem(name) ?? ""]));
    });
}

/** One level's part of what `apsis playtests --json` prints. */
export interface Summary {
    attempts: number;
    wins: number;
    give_ups: number;
    notes: { text: string }[];
    /** The attempts that go otherwise when they are run again. */
    changes: object[] | null;
}

export function summaryOf(level: string, playtest: string): Summary | undefined {
    return (JSON.parse(apsis("playtests", playtest, "--on", level, "--json")) as { levels: Summary[] }).levels[0];
}
