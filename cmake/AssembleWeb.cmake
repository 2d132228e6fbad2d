# The script behind the target kerf_web. It copies the JavaScript package to FOLDER, and puts the core WASM into it.
set(package ${FOLDER}/javascript/kerf)
file(REMOVE_RECURSE ${package})
file(COPY ${SOURCE}/resources/loaders/javascript/kerf DESTINATION ${FOLDER}/javascript)

# As a module, the core needs no loading that would differ between Node, browsers and bundlers.
execute_process(COMMAND base64 INPUT_FILE ${WASM} OUTPUT_VARIABLE core COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" "" core "${core}")
file(WRITE ${package}/core/binary.js "// Kerf's core as WebAssembly, in base64.\nexport default \"${core}\";\n")
