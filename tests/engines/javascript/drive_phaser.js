// Plays the Phaser example in the current folder with the mouse.
import { drag, waitToSee, withPage } from "./browser.js";

await withPage(async (page) => {
    await page.route("**/*", (route) => route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));
    await page.goto("http://game.invalid/index.html");
    await waitToSee(page, "wood on the ground", async (shareOf) => {
        return (await shareOf([0, 450, 800, 100], (red, _, blue) => red > blue + 50)) > 0.08;
    });
    // The pieces may still be flying.
    for (let y = 540; (await page.title()) === "Kerf in Phaser" && y > 440; y -= 10)
        await drag(page, [20, y], [780, y]);
    await page.waitForFunction(() => document.title.startsWith("Slices: "));
});
