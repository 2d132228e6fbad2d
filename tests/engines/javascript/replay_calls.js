// Replays recorded calls on kerf.wasm: node replay_calls.js kerf.wasm CALLS ANSWERS
// tests/capi/client.h describes a call. Each answer is a line of base64.
import { readFileSync, writeFileSync } from "node:fs";

const [library, callsFile, answersFile] = process.argv.slice(2);
// With no imports, it also runs in a browser as it is.
const { instance } = await WebAssembly.instantiate(readFileSync(library));
const kerf = /** @type {Record<string, Function>} */ (instance.exports);
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
kerf._initialize();
const core = kerf.kerf_create(1);

/**
 * @param {string} word
 * @param {number[]} allocated
 */
function argumentOf(word, allocated) {
    const bytes = Buffer.from(word.slice(1), "base64");
    if (word[0] === "n") return 0;
    if (word[0] === "i") return bytes.readInt32LE();
    if (word[0] === "u") return bytes.readBigUInt64LE();
    if (word[0] === "d") return bytes.readDoubleLE();
    const address = kerf.kerf_allocate(bytes.length);
    allocated.push(address);
    bytes.copy(Buffer.from(memory.buffer), address);
    return address;
}

/** @param {string} line */
function answerTo(line) {
    const [name, ...words] = line.split(" ");
    /** @type {number[]} */
    const allocated = [];
    const answer = kerf[name](core, ...words.map((word) => argumentOf(word, allocated)));
    for (const address of allocated) kerf.kerf_free(address);
    if (/^kerf_(is|needs|has)_/.test(name)) return Buffer.from(Int32Array.of(answer).buffer).toString("base64");
    const size = new DataView(memory.buffer).getUint32(answer + 4, true);
    return Buffer.from(memory.buffer, answer, size).toString("base64");
}

writeFileSync(answersFile, readFileSync(callsFile, "utf8").split("\n").map(answerTo).join("\n"));
