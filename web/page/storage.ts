import type { FileSystem } from "apsis-player";
import { element } from "./elements.ts";

const saveFirst = "Save your playtest before you close the page.";
const denied = `This browser does not let the page keep your progress. ${saveFirst}`;
const full = `This browser has no room left to keep your progress. ${saveFirst}`;

/** Mirrors the folder in which the game keeps its progress and its attempts to localStorage. */
export class KeptFolder {
    private readonly disk: FileSystem;
    private readonly folder: string;
    private readonly prefix: string;
    /** The game replaces a file whole, so one that has changed has a new number. */
    private readonly numbers = new Map<string, number>();
    /** Why each file that is not being kept is not. */
    private readonly troubles = new Map<string, string>();

    constructor(disk: FileSystem, folder: string, gameKey: string) {
        this.disk = disk;
        this.folder = folder;
        this.prefix = `apsis/${gameKey}/`;
        disk.mkdirTree(folder);
        try {
            for (const key of Object.keys(localStorage)) this.take(key, localStorage.getItem(key));
        } catch {
            this.setTrouble("", denied);
        }
        // The game reads a file again before it changes it, so two tabs add to each other's progress.
        window.addEventListener("storage", (event) => {
            if (event.key !== null) this.take(event.key, event.newValue);
        });
    }

    /** Stores each file that has changed since the last call. */
    keep(): void {
        for (const name of this.disk.readdir(this.folder)) {
            if (name.startsWith(".")) continue;
            const path = `${this.folder}/${name}`;
            const number = this.disk.stat(path).ino;
            if (this.numbers.get(name) === number) continue;
            this.numbers.set(name, number);
            try {
                localStorage.setItem(this.prefix + name, this.disk.readFile(path, { encoding: "utf8" }));
                this.setTrouble(name, "");
            } catch (error) {
                const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
                this.setTrouble(name, isFull ? full : denied);
            }
        }
    }

    private take(key: string, text: string | null): void {
        const name = key.slice(this.prefix.length);
        if (text === null || !key.startsWith(this.prefix) || !/^\w[\w.]*$/.test(name)) return;
        const path = `${this.folder}/${name}`;
        const arriving = `${this.folder}/.arriving`;
        this.disk.writeFile(arriving, text);
        this.disk.rename(arriving, path);
        this.numbers.set(name, this.disk.stat(path).ino);
    }

    private setTrouble(name: string, trouble: string): void {
        this.troubles.set(name, trouble);
        const notice = element("storage-trouble", HTMLElement);
        notice.textContent = [...this.troubles.values()].find((each) => each !== "") ?? "";
        notice.hidden = notice.textContent === "";
    }
}
