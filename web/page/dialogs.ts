import { element } from "./elements.ts";

const inputMethodsKeyCode = 229;

function returnToGame(): void {
    element("view", HTMLElement).focus({ preventScroll: true });
}

/** A note is typed into a real field, so that a phone's keyboard and input methods work. */
export class NoteDialog {
    private readonly dialog = element("note", HTMLDialogElement);
    private readonly field = element("note-text", HTMLTextAreaElement);

    /** `finish` is given the note, which is empty if it is cancelled. */
    constructor(finish: (text: string) => void) {
        element("keep-note", HTMLElement).addEventListener("click", () => {
            finish(this.field.value);
        });
        element("cancel-note", HTMLElement).addEventListener("click", () => {
            finish("");
        });
        this.dialog.addEventListener("cancel", () => {
            finish("");
        });
        this.field.addEventListener("keydown", (event) => {
            // The key that opened the dialog may still be down.
            if (event.repeat && this.field.value === "") event.preventDefault();
            // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari tells of an input method only so.
            const isForInputMethod = event.isComposing || event.keyCode === inputMethodsKeyCode;
            if (event.key !== "Enter" || event.shiftKey || event.repeat || isForInputMethod) return;
            event.preventDefault();
            finish(this.field.value);
        });
    }

    setShown(isShown: boolean): void {
        if (isShown) {
            this.field.value = "";
            this.dialog.showModal();
            this.field.focus();
        } else {
            this.dialog.close();
            returnToGame();
        }
    }
}

/** Shows a long text, which can be copied. */
export function showText(label: string, text: string): HTMLTextAreaElement {
    const dialog = element("reading", HTMLDialogElement);
    const field = element("reading-text", HTMLTextAreaElement);
    element("reading-label", HTMLElement).textContent = label;
    field.value = text;
    field.setSelectionRange(0, 0);
    element("close-reading", HTMLElement).onclick = (): void => {
        dialog.close();
    };
    dialog.onclose = returnToGame;
    dialog.showModal();
    return field;
}

export function offerLicences(): void {
    element("show-licences", HTMLElement).addEventListener("click", () => {
        const licences = JSON.parse(element("licences", HTMLScriptElement).text) as string;
        showText("The levels and their art are their author's. The player that runs them is made of these.", licences);
    });
}

/** A host can forbid its frames to download, and the page is not told. So the same is offered as text. */
export function download(name: string, text: string): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();

    const offer = element("show-playtest", HTMLElement);
    offer.hidden = false;
    offer.onclick = (): void => {
        showText(`Copy all of this, and send it to the designer, who saves it as ${name}`, text).select();
    };
}
