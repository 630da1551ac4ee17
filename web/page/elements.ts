/** One of the elements of index.html. */
export function element<Sort extends HTMLElement>(id: string, sort: new () => Sort): Sort {
    const found = document.getElementById(id);
    if (!(found instanceof sort)) throw new Error(`The page lacks its "${id}". It may have been cut short.`);
    return found;
}

/** Covers the game with a message, or with none uncovers it. */
export function showMessage(text: string): void {
    const message = element("message", HTMLElement);
    message.textContent = text;
    message.hidden = text === "";
}
