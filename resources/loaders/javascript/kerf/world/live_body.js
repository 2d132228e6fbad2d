/** @import { Body, LiveBody as Live } from "../types.js" */
/** @import { Description } from "../engine.js" */
/** @import { Core } from "../core/core.js" */
import { readDescription } from "../core/reading.js";

/** @type {(core: Core, id: number, withMeshes: boolean) => Description} */
export function describe(core, id, withMeshes) {
    const [found] = core.attempt("kerf_describe", BigInt(id), Number(withMeshes)).items.array(readDescription);
    const noShapes = { pieces: [], circles: [], chains: [], rootPieces: [], keys: [[], [], [], []] };
    return found ?? { ...noShapes, root: id, bonds: [], cracks: [], strips: [], images: [] };
}

/** @type {WeakMap<object, LiveBody<any>>} */
const ownerOf = new WeakMap();

/** @type {(...keys: (keyof Body & keyof Description)[]) => PropertyDescriptorMap} */
const fetched = (...keys) =>
    Object.fromEntries(
        keys.map((key) => [
            key,
            {
                enumerable: true,
                configurable: true,
                get() {
                    return ownerOf.get(this)?.description[key];
                },
                set(/** @type {unknown} */ value) {
                    Object.defineProperty(this, key, { value, writable: true });
                },
            },
        ]),
    );

const fetchedShapes = fetched("pieces", "intact", "circles", "chains", "texture", "strips", "originShift");
const fetchedBreaking = fetched("bonds", "toughness", "cuttable");

/**
 * Its shapes are asked of the core only once they are read, so that a chip off a large body stays cheap.
 * @template B
 * @implements {Live<B>}
 */
export class LiveBody {
    #core;
    /** @type {Description | undefined} */
    #description;
    #root;
    scale = 1;
    revision = 0;
    /** @type {any} */
    userData;

    /**
     * @param {Core} core
     * @param {number} id
     * @param {B} body
     * @param {Partial<Body>} known
     * @param {number} [root]
     */
    constructor(core, id, body, known, root) {
        this.#core = core;
        this.#root = root;
        this.id = id;
        this.body = body;
        this.definition = /** @type {Body} */ (known);
        ownerOf.set(known, this);
        if (!known.pieces) Object.defineProperties(Object.defineProperties(known, fetchedShapes), fetchedBreaking);
    }

    get description() {
        return (this.#description ??= describe(this.#core, this.id, false));
    }

    get images() {
        return this.description.images;
    }

    get root() {
        return (this.#root ??= this.description.root);
    }

    /** For when it has cracked, or the game has changed how it breaks. */
    refresh() {
        ++this.revision;
        this.#description = undefined;
        Object.defineProperties(this.definition, fetchedBreaking);
    }
}
