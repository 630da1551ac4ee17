import type { Player, Vec2 } from "apsis-player";

/** In CSS px. A finger that goes further than this is aiming, and has not tapped. */
const furthestTap = 12;

function placeOf(event: PointerEvent): Vec2 {
    return { x: event.clientX, y: event.clientY };
}

/**
 * The mouse works as on a desktop. A finger on the level aims, and a tap is a click. `respond` runs a frame at once,
 * since a phone brings up its keyboard only from within the handler of a tap.
 */
export function listenToPointers(canvas: HTMLCanvasElement, player: Player, respond: () => void): void {
    const taps = new Map<number, Vec2>();
    canvas.addEventListener("pointerdown", (event) => {
        canvas.focus({ preventScroll: true });
        canvas.setPointerCapture(event.pointerId);
        player.point(placeOf(event));
        if (event.pointerType !== "mouse") taps.set(event.pointerId, placeOf(event));
        else if (event.button === 0) player.button(true);
    });
    canvas.addEventListener("pointermove", (event) => {
        player.point(placeOf(event));
        const start = taps.get(event.pointerId);
        const strayed = start ? Math.hypot(event.clientX - start.x, event.clientY - start.y) : 0;
        if (strayed > furthestTap) taps.delete(event.pointerId);
    });
    canvas.addEventListener("pointerup", (event) => {
        const isTap = taps.delete(event.pointerId);
        if (isTap) {
            player.point(placeOf(event));
            player.button(true);
        }
        player.button(false);
        if (isTap) respond();
    });
    canvas.addEventListener("pointercancel", (event) => {
        taps.delete(event.pointerId);
        player.button(false);
    });
    // The click that a browser makes of a tap would land on whatever that tap has just put up.
    canvas.addEventListener("touchend", (event) => {
        if (event.cancelable) event.preventDefault();
    });
    window.addEventListener("contextmenu", (event) => {
        if (player.screen() === "play") event.preventDefault();
    });
}
