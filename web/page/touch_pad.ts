import type { Abilities, Pad, Vec2 } from "apsis-player";
import { element } from "./elements.ts";
import { isForOthers } from "./keyboard.ts";

/** Calls `follow` with each event of the finger that is on an element, and with nothing once that has gone. */
function followFinger(target: HTMLElement, follow: (event: PointerEvent | undefined) => void): void {
    let finger: number | undefined;
    target.addEventListener("pointerdown", (event) => {
        finger = event.pointerId;
        target.setPointerCapture(finger);
        follow(event);
    });
    target.addEventListener("pointermove", (event) => {
        if (event.pointerId === finger) follow(event);
    });
    // On the window, since an element that is hidden under a finger may not hear of its going.
    for (const type of ["pointerup", "pointercancel"] as const) {
        window.addEventListener(type, (event) => {
            if (event.pointerId !== finger) return;
            finger = undefined;
            follow(undefined);
        });
    }
}

class TouchButton {
    readonly face: HTMLElement;
    private isHeld = false;
    private wasTapped = false;

    constructor(id: string) {
        this.face = element(id, HTMLElement);
        followFinger(this.face, (event) => {
            this.isHeld = event !== undefined;
            if (event?.type === "pointerdown") this.wasTapped = true;
            this.face.classList.toggle("held", this.isHeld);
        });
    }

    /** A tap that falls between two frames counts for one. */
    take(): boolean {
        const isDown = this.isHeld || this.wasTapped;
        this.wasTapped = false;
        return isDown;
    }
}

/** The stick and the buttons on the screen, which work as a gamepad's do. */
export class TouchPad {
    private readonly jump = new TouchButton("jump");
    private readonly dash = new TouchButton("dash");
    private readonly grab = new TouchButton("grab");
    private readonly swap = new TouchButton("swap");
    private readonly pause = new TouchButton("pause");
    private tilt: Vec2 | undefined;
    private isWanted = false;

    /** They show from a touch until the next key or click. `changed` is told of each. */
    constructor(changed: (isWanted: boolean) => void) {
        const stick = element("stick", HTMLElement);
        followFinger(stick, (event) => {
            this.moveStick(stick.getBoundingClientRect(), event);
        });
        const want = (isWanted: boolean): void => {
            this.isWanted = isWanted;
            element("touch", HTMLElement).classList.toggle("wanted", isWanted);
            changed(isWanted);
        };
        window.addEventListener("pointerdown", (event) => {
            want(event.pointerType !== "mouse");
        });
        window.addEventListener("keydown", (event) => {
            if (!isForOthers(event)) want(false);
        });
    }

    get isShown(): boolean {
        return this.isWanted;
    }

    offer(abilities: Abilities): void {
        this.dash.face.hidden = !abilities.dash;
        this.grab.face.hidden = !abilities.grab;
        this.swap.face.hidden = !abilities.swap;
    }

    /** A gamepad's state, with what the fingers are doing as well. */
    addedTo(pad: Pad): Pad {
        return {
            ...pad,
            stick: this.tilt ?? pad.stick,
            south: this.jump.take() || pad.south,
            east: this.dash.take() || pad.east,
            west: this.grab.take() || pad.west,
            north: this.swap.take() || pad.north,
            start: this.pause.take() || pad.start,
        };
    }

    private moveStick(base: DOMRect, finger: PointerEvent | undefined): void {
        const travel = base.width / 4; // The knob is half as wide as the base, and stays within it.
        this.tilt = undefined;
        if (finger && travel > 0) {
            const x = finger.clientX - (base.left + base.width / 2);
            const y = finger.clientY - (base.top + base.height / 2);
            const reach = Math.max(Math.hypot(x, y), travel);
            this.tilt = { x: x / reach, y: y / reach };
        }
        const { x, y } = this.tilt ?? { x: 0, y: 0 };
        const knob = element("knob", HTMLElement);
        knob.classList.toggle("held", this.tilt !== undefined);
        knob.style.translate = `${String(x * travel)}px ${String(y * travel)}px`;
    }
}
