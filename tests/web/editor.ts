// The real editor, in a window on an Xvfb of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { makeScratch, programs } from "./support.ts";

/** As its `--report` has it. `changed` is null until the attempts have been run again. */
export interface PlaytestsShown {
    attempts: number;
    notes: number;
    wins: number;
    changed: number | null;
}

/** What the editor shows of a playtest, once it has run the attempts again. */
export async function shownByEditor(level: string, playtest: string): Promise<PlaytestsShown> {
    using display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x640x24", "-nolisten", "tcp"], {
        stdio: ["ignore", "pipe", "ignore"],
    });
    const [number] = (await once(createInterface(display.stdout), "line")) as [string];
    const home = makeScratch();
    const env = { PATH: process.env.PATH, DISPLAY: `:${number}`, HOME: home };
    using editor = spawn(`${programs}/apsis-editor`, ["--report", level, playtest], {
        env,
        stdio: ["ignore", "pipe", "inherit"],
        timeout: 120_000,
    });
    let last = "";
    for await (const line of createInterface(editor.stdout)) {
        const { playtests } = JSON.parse(line) as { playtests?: PlaytestsShown | null };
        if (playtests && playtests.changed !== null) return playtests;
        last = line;
    }
    throw new Error(`The editor never showed the playtest. Its last report was: ${last}`);
}
