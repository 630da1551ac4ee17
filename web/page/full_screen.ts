import { element } from "./elements.ts";
import { isForOthers } from "./keyboard.ts";

/** By a button, and by F. `left` is called on the way out, since the Esc that does that never reaches the page. */
export function offerFullScreen(left: () => void): void {
    const button = element("full-screen", HTMLElement);
    // An iPhone has none, and nor has a frame whose host does not allow it.
    button.hidden = !document.fullscreenEnabled;
    if (button.hidden) return;

    const toggle = (): void => {
        const change = document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen();
        change.catch(() => (button.textContent = "Full screen is not allowed"));
        element("view", HTMLElement).focus({ preventScroll: true });
    };
    button.addEventListener("click", toggle);
    window.addEventListener("keydown", (event) => {
        if (event.code === "KeyF" && !event.repeat && !isForOthers(event)) toggle();
    });
    document.addEventListener("fullscreenchange", () => {
        button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
        if (!document.fullscreenElement) left();
    });
}
