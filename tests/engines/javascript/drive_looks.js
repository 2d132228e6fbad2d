// Plays dressed.kerf as an exported page, and then in the Phaser example. Each of its images has a color of its own.
/** @import { Page } from "playwright-core" */
import { pathToFileURL } from "node:url";
import { drag, waitToSee, withPage } from "./browser.js";

const colors = {
    earth: [128, 64, 0],
    grass: [0, 255, 0],
    rock: [0, 0, 255],
    fresh: [255, 0, 0],
    marker: [255, 0, 255],
    sign: [0, 255, 255],
    blur: [96, 48, 0],
};

/** @type {(page: Page, shown: (keyof colors)[], absent: (keyof colors)[]) => Promise<void>} */
const waitForColors = (page, shown, absent) =>
    waitToSee(page, `${shown} without ${absent}`, async (shareOf) => {
        const counts = new Map([...shown, ...absent].map((name) => [name, 0]));
        await shareOf([0, 0, 800, 500], (red, green, blue) => {
            for (const [name, count] of counts) {
                const [r, g, b] = colors[name];
                if (Math.abs(r - red) + Math.abs(g - green) + Math.abs(b - blue) < 6) counts.set(name, count + 1);
            }
            return true;
        });
        return [...counts].every(([name, count]) => count > 100 === shown.includes(name));
    });

await withPage(async (page) => {
    await page.route("http://game.invalid/*/**", (route) =>
        route.fulfill({ path: `.${new URL(route.request().url()).pathname.slice("/game".length)}` }),
    );
    for (const address of [pathToFileURL("level.html").href, "http://game.invalid/game/index.html"]) {
        await page.goto(address);
        await waitForColors(page, ["earth", "grass", "rock", "marker", "sign"], ["fresh", "blur"]);
        await drag(page, [420, 250], [420, 595]);
        await waitForColors(page, ["grass", "fresh"], []);
    }
});
