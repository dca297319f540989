/** One byte a dimension. Only the direction is kept, which is all that a cosine needs. */
export function quantize(vector: readonly number[]): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest))
}

export function cosine(a: Int8Array, b: Int8Array): number {
  let product = 0
  let squaresOfA = 0
  let squaresOfB = 0
  for (let at = 0; at < a.length; at++) {
    const x = a[at] ?? 0
    const y = b[at] ?? 0
    product += x * y
    squaresOfA += x * x
    squaresOfB += y * y
  }
  return product / (Math.sqrt(squaresOfA * squaresOfB) || 1)
}
