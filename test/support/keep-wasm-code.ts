// Workers that run from source strip their types with WebAssembly, and Node can crash when several threads free that
// code at once. The built plugin loads none.
import { setFlagsFromString } from 'node:v8'

setFlagsFromString('--no-wasm-code-gc')
