/** What Emscripten makes of samples/game/main_web.cpp. web/assemble.ts tells the bundler where that is. */
declare module "apsis-player" {
    export interface Vec2 {
        x: number;
        y: number;
    }

    /** As in core/display/gamepad.h. */
    export interface Pad {
        stick: Vec2;
        rightStick: Vec2;
        dpad: [up: boolean, right: boolean, down: boolean, left: boolean];
        south: boolean;
        east: boolean;
        west: boolean;
        north: boolean;
        start: boolean;
        back: boolean;
        rightShoulder: boolean;
    }

    /** Which controls do anything in the level that is being played. */
    export interface Abilities {
        dash: boolean;
        grab: boolean;
        swap: boolean;
    }

    export interface Setting {
        title: string;
        bundleFolder: string;
        userFolder: string;
        download: (name: string, text: string) => void;
    }

    export interface Player {
        /** Each returns why it failed, or nothing. */
        open(setting: Setting): string;
        makeRenderer(): string;

        key(place: string, down: boolean, repeat: boolean, shift: boolean): void;
        point(at: Vec2): void;
        button(down: boolean): void;
        lookAway(): void;
        /** An empty note is not kept. */
        finishNote(text: string): void;
        setTouch(isInUse: boolean): void;

        update(seconds: number, view: Vec2, pad: Pad): void;
        draw(view: Vec2, density: number): void;
        keepAttempt(): void;
        screen(): string;
        abilities(): Abilities;
    }

    export interface FileSystem {
        mkdirTree(path: string): void;
        readdir(path: string): string[];
        stat(path: string): { ino: number };
        readFile(path: string, options: { encoding: "utf8" }): string;
        writeFile(path: string, contents: string | Uint8Array, options?: { canOwn: boolean }): void;
        rename(from: string, to: string): void;
    }

    export interface Engine {
        FS: FileSystem;
        Player: new () => Player;
    }

    export default function createEngine(options: { wasmBinary: Uint8Array }): Promise<Engine>;
}
