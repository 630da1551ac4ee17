import type { FileSystem } from "apsis-player";
import { element } from "./elements.ts";

/** What editor/convert/web/page.cpp has put into the page. */
export interface GameFacts {
    title: string;
    key: string;
    files: [name: string, size: number][];
}

export function gameFacts(): GameFacts {
    return JSON.parse(element("game", HTMLScriptElement).text) as GameFacts;
}

/** The bytes of an element that holds gzip in base64. */
export async function unpacked(id: string): Promise<Uint8Array> {
    const holder = element(id, HTMLScriptElement);
    const text = atob(holder.text);
    holder.remove();
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) packed[i] = text.charCodeAt(i);
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** `bytes` has all the files, end to end. */
export function writeBundle(disk: FileSystem, folder: string, facts: GameFacts, bytes: Uint8Array): void {
    let start = 0;
    for (const [name, size] of facts.files) {
        const path = `${folder}/${name}`;
        disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        disk.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
        start += size;
    }
}
