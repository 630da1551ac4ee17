import type { Player, Vec2 } from "apsis-player";
import { NoteDialog } from "./dialogs.ts";
import { showMessage } from "./elements.ts";
import { offerFullScreen } from "./full_screen.ts";
import { readGamepad } from "./gamepad.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToPointers } from "./pointer.ts";
import type { KeptFolder } from "./storage.ts";
import { TouchPad } from "./touch_pad.ts";

/** In pixels. Every WebGL 2 in use can draw this many across. */
const longestSide = 4096;

/** Runs the game in the canvas, a frame at a time. */
export class Frames {
    private readonly canvas: HTMLCanvasElement;
    private readonly player: Player;
    private readonly kept: KeptFolder;
    private readonly touch: TouchPad;
    private readonly note: NoteDialog;
    private screen = "";
    private hasFocus = true;
    private hasGraphics = true;

    constructor(canvas: HTMLCanvasElement, player: Player, kept: KeptFolder) {
        this.canvas = canvas;
        this.player = player;
        this.kept = kept;
        this.touch = new TouchPad((isWanted) => {
            player.setTouch(isWanted);
        });
        this.note = new NoteDialog((text) => {
            player.finishNote(text);
            this.update(0);
        });
        listenToKeyboard(player);
        listenToPointers(canvas, player, () => {
            this.update(0);
        });
        offerFullScreen(() => {
            player.lookAway();
        });
        this.followFocus();
        this.followGraphics();
    }

    /** It ends only by failing. */
    async run(): Promise<never> {
        let last = await new Promise(requestAnimationFrame);
        let seconds = 0;
        for (;;) {
            this.update(seconds);
            if (this.hasGraphics) this.draw();
            const now = await new Promise(requestAnimationFrame);
            seconds = (now - last) / 1000;
            last = now;
        }
    }

    private view(): Vec2 {
        return { x: Math.max(this.canvas.clientWidth, 1), y: Math.max(this.canvas.clientHeight, 1) };
    }

    private update(seconds: number): void {
        if (!this.hasFocus || !this.hasGraphics || document.hidden) this.player.lookAway();
        this.player.update(seconds, this.view(), this.touch.addedTo(readGamepad()));
        this.kept.keep();

        const screen = this.player.screen();
        if (screen === "play" && this.touch.isShown) this.touch.offer(this.player.abilities());
        if (screen === this.screen) return;
        if (screen === "note" || this.screen === "note") this.note.setShown(screen === "note");
        this.screen = screen;
        document.documentElement.dataset.screen = screen;
    }

    private draw(): void {
        const view = this.view();
        const density = Math.min(devicePixelRatio, longestSide / Math.max(view.x, view.y));
        const width = Math.round(view.x * density);
        const height = Math.round(view.y * density);
        if (this.canvas.width !== width) this.canvas.width = width;
        if (this.canvas.height !== height) this.canvas.height = height;
        this.player.draw(view, density);
    }

    private followFocus(): void {
        // No frame may follow, since the tab may be closing.
        const leave = (): void => {
            this.player.keepAttempt();
            this.update(0);
        };
        window.addEventListener("blur", () => {
            this.hasFocus = false;
            leave();
        });
        window.addEventListener("pagehide", leave);
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) leave();
        });
        for (const type of ["focus", "pointerdown", "keydown"]) {
            window.addEventListener(type, () => (this.hasFocus = true));
        }
    }

    private followGraphics(): void {
        this.canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // This asks to have it back.
            this.hasGraphics = false;
            showMessage(
                "The browser has taken the graphics card away from the game, which is paused.\n" +
                    "If the picture does not come back in a moment, reload the page.",
            );
        });
        this.canvas.addEventListener("webglcontextrestored", () => {
            const failure = this.player.makeRenderer();
            this.hasGraphics = failure === "";
            showMessage(failure);
        });
    }
}
