# The script behind the target kerf_web. It copies the JavaScript package to FOLDER, and puts the core WASM into it.
set(package ${FOLDER}/javascript/kerf)
file(REMOVE_RECURSE ${package})
file(COPY ${SOURCE}/resources/loaders/javascript/kerf DESTINATION ${FOLDER}/javascript)

# As a module, the core needs no loading that would differ between Node, browsers and bundlers.
execute_process(COMMAND base64 INPUT_FILE ${WASM} OUTPUT_VARIABLE core COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" "" core "${core}")
file(WRITE ${package}/core/binary.js "// Kerf's core as WebAssembly, in base64.\nexport default \"${core}\";\n")

# The parts of a web page. Without planck.js, which scripts/setup-npm installs, the export says what to run.
set(page ${SOURCE}/resources/loaders/html)
file(GLOB parts ${page}/*.js ${page}/*.html ${page}/node_modules/planck/dist/planck.min.js)
file(REMOVE_RECURSE ${FOLDER}/html)
file(COPY ${parts} DESTINATION ${FOLDER}/html)
