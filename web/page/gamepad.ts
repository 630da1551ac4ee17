import type { Pad } from "apsis-player";

/** Places in the standard layout of the Gamepad API. */
const buttons = {
    south: 0,
    east: 1,
    west: 2,
    north: 3,
    rightBumper: 5,
    rightTrigger: 7,
    back: 8,
    start: 9,
    up: 12,
    down: 13,
    left: 14,
    right: 15,
};

function firstGamepad(): Gamepad | undefined {
    try {
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        // Some mice and headsets pass for gamepads of no known layout.
        return pads.find((pad) => pad.mapping === "standard") ?? pads[0];
    } catch {
        return undefined; // The host has not allowed its frame gamepads.
    }
}

/** At rest if there is none. */
export function readGamepad(): Pad {
    const pad = firstGamepad();
    const isDown = (button: number): boolean => pad?.buttons[button]?.pressed ?? false;
    const [x = 0, y = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
    return {
        stick: { x, y },
        // In another layout these axes may be triggers, which rest at one end.
        rightStick: pad?.mapping === "standard" ? { x: rightX, y: rightY } : { x: 0, y: 0 },
        dpad: [isDown(buttons.up), isDown(buttons.right), isDown(buttons.down), isDown(buttons.left)],
        south: isDown(buttons.south),
        east: isDown(buttons.east),
        west: isDown(buttons.west),
        north: isDown(buttons.north),
        start: isDown(buttons.start),
        back: isDown(buttons.back),
        rightShoulder: isDown(buttons.rightBumper) || isDown(buttons.rightTrigger),
    };
}
