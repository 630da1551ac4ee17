// Makes build/web/player from the page's sources and the WebAssembly that has been built. An export puts a game into
// its player.html, at the one place that is left open.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

const built = "build/web/bin/apsis-player";
const folder = "build/web/player";
const sources = "build/ports/sources";
const emscripten = process.argv[2] ?? "";

/** All that is compiled in. */
const licenceFiles = {
    Apsis: "LICENSE",
    Box2D: `${sources}/box2d/LICENSE`,
    Clipper: `${sources}/libpolyclipping/License.txt`,
    "{fmt}": `${sources}/fmtlib/LICENSE.rst`,
    "nlohmann-json": "/usr/share/doc/nlohmann-json3-dev/copyright",
    utfcpp: "/usr/share/doc/libutfcpp-dev/copyright",
    "tl::expected": "/usr/share/doc/libexpected-dev/copyright",
    stb: "/usr/share/doc/libstb-dev/copyright",
    Inter: "/usr/share/doc/fonts-inter/copyright",
    Emscripten: `${emscripten}/LICENSE`,
    musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    "LLVM's libc++, libc++abi, libunwind and compiler-rt": `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
};

function textOf(path: string): string {
    return readFileSync(path, "utf8");
}

function bundledScript(): string {
    const { outputFiles } = buildSync({
        entryPoints: ["web/page/main.ts"],
        alias: { "apsis-player": `./${built}.js` },
        bundle: true,
        minify: true,
        target: "es2022",
        write: false,
    });
    return outputFiles.map((file) => file.text).join("");
}

/** It allows the page's own script and style, and nothing that could reach the network. */
function policyFor(script: string, style: string): string {
    const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
    return (
        `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
        "img-src data:; base-uri 'none'; form-action 'none'"
    );
}

const script = bundledScript();
const style = transformSync(textOf("web/page/style.css"), { loader: "css", minify: true }).code;
const wasm = gzipSync(readFileSync(`${built}.wasm`), { level: 9 }).toString("base64");
const licences = Object.entries(licenceFiles)
    .map(([name, path]) => `===== ${name} =====\n\n${textOf(path)}`)
    .join("\n\n");
const parts = new Map([
    ["<!-- The policy -->", `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />`],
    ["<!-- The style -->", `<style>${style}</style>`],
    [
        "<!-- The player -->",
        `<script id="licences" type="application/json">${JSON.stringify(licences).replaceAll("<", "\\u003c")}</script>\n` +
            `<script id="wasm" type="application/gzip">${wasm}</script>\n<script>${script}</script>`,
    ],
]);
const page = textOf("web/page/index.html").replaceAll(/<!--.*?-->/g, (comment) => parts.get(comment) ?? comment);

mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/player.html`, page);
writeFileSync(`${folder}/licences.txt`, licences);
