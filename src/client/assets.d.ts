/** A style sheet, as minified text. */
declare module '*.css' {
  const text: string
  export default text
}

/** A worker's own bundle, as text, to start from a Blob. */
declare module '*.worker.ts?source' {
  const source: string
  export default source
}
