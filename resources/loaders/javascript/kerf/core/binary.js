// The core as WebAssembly, in base64. The build fills it in, in its own copy of this folder.
export default "";
