/** Those that measure highest. */
export function best<One>(all: readonly One[], measure: (one: One) => number | boolean): One[] {
  const measures = all.map((one) => Number(measure(one)))
  const most = measures.reduce((a, b) => Math.max(a, b), -Infinity)
  return all.filter((_, at) => measures[at] === most)
}
