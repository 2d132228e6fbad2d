/** @import { Vec } from "../types.js" */
import binary from "./binary.js";

// The C API of kerf/kerf.h, called through WebAssembly's memory.

const headerVersion = 2;

/** Reads the members of a struct in their order. It is good until the core is next called. */
export class Reader {
    /**
     * @param {DataView} view
     * @param {number} result The address from which offsets count.
     * @param {number} offset
     */
    constructor(view, result, offset) {
        this.view = view;
        this.result = result;
        this.address = result + offset;
    }

    /** @param {number} offset */
    at(offset) {
        return new Reader(this.view, this.result, offset);
    }

    /** @param {number} bytes */
    skip(bytes) {
        this.address += bytes;
        return this;
    }

    int() {
        return this.view.getInt32((this.address += 4) - 4, true);
    }

    id() {
        return (this.int() >>> 0) + this.int() * 2 ** 32;
    }

    number() {
        return this.view.getFloat64((this.address += 8) - 8, true);
    }

    /** @returns {Vec} */
    vec() {
        return [this.number(), this.number()];
    }

    /**
     * @template T
     * @param {(reader: Reader) => T} readItem It must pass over the whole item.
     */
    array(readItem) {
        const reader = this.at(this.int());
        const items = [];
        for (let left = this.int(); left > 0; --left) items.push(readItem(reader));
        return items;
    }

    points() {
        return this.array(readVec);
    }

    text() {
        const start = this.result + this.int();
        const size = this.int();
        return size > 0 ? decoder.decode(new Uint8Array(this.view.buffer, start, size)) : "";
    }
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const readVec = (/** @type {Reader} */ reader) => reader.vec();

/** Gathers the structs of one argument. */
export class Writer {
    bytes = new Uint8Array(256);
    #view = new DataView(this.bytes.buffer);
    size = 0;

    clear() {
        this.bytes.fill(0, 0, this.size);
        this.size = 0;
        return this;
    }

    /** @param {number} count Of bytes that stay zero. */
    skip(count) {
        this.size += count;
        if (this.size > this.bytes.length) {
            const larger = new Uint8Array(2 * this.size);
            larger.set(this.bytes);
            this.bytes = larger;
            this.#view = new DataView(larger.buffer);
        }
        return this;
    }

    /** @param {number} value */
    int(value) {
        this.skip(4).#view.setInt32(this.size - 4, value, true);
        return this;
    }

    /** @param {number} value */
    id(value) {
        return this.int(value % 2 ** 32).int(Math.floor(value / 2 ** 32));
    }

    /** @param {number} value */
    number(value) {
        this.skip(8).#view.setFloat64(this.size - 8, value, true);
        return this;
    }

    /** @param {Vec} value */
    vec(value) {
        return this.number(value[0]).number(value[1]);
    }
}

/** @type {WebAssembly.Module | undefined} */
let compiled;

function compile() {
    if (!binary) {
        throw new Error(
            "this copy of Kerf's package has no core: run scripts/build-web in Kerf's checkout, " +
                "and take the folder build/share/kerf/javascript/kerf",
        );
    }
    const characters = atob(binary);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; ++i) bytes[i] = characters.charCodeAt(i);
    return new WebAssembly.Module(bytes);
}

/**
 * A Writer or bytes stand for a pointer to them, and a bigint for an id.
 * @typedef {number | bigint | Writer | Uint8Array} Argument
 * @typedef {{ error: string, id: number, items: Reader }} Result `items` is at the result's array.
 */

/** Each has a memory of its own, which goes with it. */
export class Core {
    #functions;
    #memory;
    #view;
    #handle;
    #arguments = { address: 0, size: 0 };

    constructor() {
        const { exports } = new WebAssembly.Instance((compiled ??= compile()));
        this.#functions = /** @type {Record<string, (...values: Argument[]) => number>} */ (exports);
        this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.#functions._initialize();
        this.#handle = this.#functions.kerf_create(headerVersion);
        this.#view = new DataView(this.#memory.buffer);
    }

    /**
     * For a function that may fail without harm.
     * @param {string} name
     * @param {Argument[]} values Those that follow the core.
     * @returns {Result}
     */
    attempt(name, ...values) {
        const address = this.#functions[name](this.#handle, ...this.#inMemory(values));
        const reader = this.#readerAt(address).skip(8);
        const error = reader.text();
        return { error, id: reader.at(24).id(), items: reader };
    }

    /**
     * Throws the cause of a failure.
     * @param {string} name
     * @param {Argument[]} values
     */
    call(name, ...values) {
        const result = this.attempt(name, ...values);
        if (result.error) throw new Error(result.error);
        return result;
    }

    /**
     * For a function that gives 1 or 0.
     * @param {string} name
     * @param {(number | bigint)[]} values
     */
    ask(name, ...values) {
        return this.#functions[name](this.#handle, ...values) !== 0;
    }

    /**
     * @param {"kerf_default_rules" | "kerf_default_joint"} name
     * @param {number} size Of its struct.
     */
    defaults(name, size) {
        const address = this.#room(size);
        this.#functions[name](address);
        return this.#readerAt(address);
    }

    /** @param {number} address */
    #readerAt(address) {
        // Growth replaces the buffer.
        if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
        return new Reader(this.#view, address >>> 0, 0);
    }

    /** @param {number} size */
    #room(size) {
        if (size > this.#arguments.size) {
            const address = this.#functions.kerf_allocate(2 * size) >>> 0;
            if (!address) throw new Error(`Kerf's core has no memory for ${size} bytes`);
            this.#functions.kerf_free(this.#arguments.address);
            this.#arguments = { address, size: 2 * size };
        }
        return this.#arguments.address;
    }

    /** @param {Argument[]} values */
    #inMemory(values) {
        let size = 0;
        for (const value of values) if (typeof value === "object") size += paddedSize(value);
        if (size === 0) return values;
        let address = this.#room(size);
        const memory = new Uint8Array(this.#memory.buffer);
        return values.map((value) => {
            if (typeof value !== "object") return value;
            memory.set(value instanceof Writer ? value.bytes.subarray(0, value.size) : value, address);
            return (address += paddedSize(value)) - paddedSize(value);
        });
    }
}

const paddedSize = (/** @type {Writer | Uint8Array} */ block) =>
    8 * Math.floor((block instanceof Writer ? block.size : block.length) / 8) + 8;

/**
 * As the two arguments that give the core a text.
 * @type {(text: string) => [Uint8Array, number]}
 */
export function textArguments(text) {
    const bytes = new TextEncoder().encode(text);
    return [bytes, bytes.length];
}
