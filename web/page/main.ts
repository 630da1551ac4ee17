import createEngine from "apsis-player";
import { download, offerLicences } from "./dialogs.ts";
import { element, showMessage } from "./elements.ts";
import { Frames } from "./frames.ts";
import { gameFacts, unpacked, writeBundle } from "./game_data.ts";
import { KeptFolder } from "./storage.ts";

const bundleFolder = "/game";
const userFolder = "/user";

/** Returns why the game cannot be played. */
async function play(): Promise<string> {
    if (!("WebAssembly" in window && "DecompressionStream" in window))
        return "This browser is too old for the game. Open it in a recent Chrome, Edge, Firefox or Safari.";
    const facts = gameFacts();
    const [engine, files] = await Promise.all([
        unpacked("wasm").then((wasmBinary) => createEngine({ wasmBinary })),
        unpacked("files"),
    ]);
    writeBundle(engine.FS, bundleFolder, facts, files);
    const kept = new KeptFolder(engine.FS, userFolder, facts.key);
    const player = new engine.Player();
    const failure = player.open({ title: facts.title, bundleFolder, userFolder, download }) || player.makeRenderer();
    if (failure !== "") return failure;

    const canvas = element("view", HTMLCanvasElement);
    canvas.focus({ preventScroll: true });
    offerLicences();
    return new Frames(canvas, player, kept).run();
}

play().then(showMessage, (error: unknown) => {
    const cause = error instanceof Error ? error.message : "It may have run out of memory.";
    showMessage(`The game has stopped. Reload the page, and tell its designer if this happens again.\n${cause}`);
});
