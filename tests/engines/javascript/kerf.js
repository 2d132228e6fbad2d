// The package as it was built, with its core. KERF_PACKAGE names its folder, if that is not in build/.
import { pathToFileURL } from "node:url";

const given = process.env.KERF_PACKAGE;
const folder = given
    ? pathToFileURL(`${given}/`)
    : new URL("../../../build/share/kerf/javascript/kerf/", import.meta.url);

/** @type {typeof import("../../../resources/loaders/javascript/kerf/index.js")} */
export const kerf = await import(new URL("index.js", folder).href);
