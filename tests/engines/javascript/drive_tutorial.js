// Opens the tutorial's page, and throws a ball at the left post. The picture of the collapse goes to page.png.
import { pathToFileURL } from "node:url";
import { drag, withPage } from "./browser.js";

await withPage(async (page) => {
    await page.goto(pathToFileURL("level.html").href);
    await page.locator("#counts", { hasText: /^Bodies 5 · Broken bonds 0$/ }).waitFor();
    await page.keyboard.press("2");
    await drag(page, [160, 290], [285, 280]);
    // The posts have only 16 pieces between them, so more than twenty bodies means that the wood has broken too.
    await page.locator("#counts", { hasText: /^Bodies (2[1-9]|[3-9]\d) / }).waitFor();
    await page.keyboard.press("p");
    await page.screenshot({ path: "page.png" });
});
