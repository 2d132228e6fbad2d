/** @import { Layout } from "./types.js" */

/**
 * Throws if the text is not a layout of a known version. Its shapes are checked when it is spawned.
 * @param {string} text
 * @returns {Layout}
 */
export function parseLayout(text) {
    const layout = JSON.parse(text);
    if (layout?.format === "kerf-level") throw new Error("this is a level; make a layout of it with kerf-cli export");
    if (layout?.format !== "kerf-layout" || !Array.isArray(layout.bodies)) throw new Error("this is not a Kerf layout");
    if (layout.version !== 1) throw new Error(`this loader reads layouts of version 1, not ${layout.version}`);
    return layout;
}
