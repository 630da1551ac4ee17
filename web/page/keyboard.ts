import type { Player } from "apsis-player";

/** The game's names for the keys that it uses, by their places, as in core/display/key_names.cpp. */
const places = new Map<string, string>([
    ["ArrowLeft", "Left"],
    ["ArrowRight", "Right"],
    ["ArrowUp", "Up"],
    ["ArrowDown", "Down"],
    ["Space", "Space"],
    ["Enter", "Enter"],
    ["NumpadEnter", "Enter"],
    ["Escape", "Esc"],
    ["ShiftLeft", ""],
    ["ShiftRight", ""],
    ...["A", "D", "E", "N", "P", "Q", "R", "S", "W", "X"].map((letter): [string, string] => [`Key${letter}`, letter]),
]);

/** Whether a key is for the browser, or for one of the page's own fields and buttons. */
export function isForOthers(event: KeyboardEvent): boolean {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isInControl = event.target instanceof Element && event.target.closest("dialog, button") !== null;
    return isShortcut || isInControl;
}

export function listenToKeyboard(player: Player): void {
    window.addEventListener("keydown", (event) => {
        const place = places.get(event.code);
        if (place === undefined || isForOthers(event)) return;
        event.preventDefault(); // Or Space and the arrows would scroll the page that this one is framed in.
        player.key(place, true, event.repeat, event.shiftKey);
    });
    window.addEventListener("keyup", (event) => {
        // macOS tells of no key that is let go while Command is down.
        const released = event.key === "Meta" ? places.values() : [places.get(event.code)];
        for (const place of released) {
            if (place !== undefined) player.key(place, false, false, event.shiftKey);
        }
    });
}
