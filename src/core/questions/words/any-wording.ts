/** One pattern of several, in any case. */
export const anyWording = (...patterns: readonly string[]): RegExp => new RegExp(patterns.join('|'), 'i')
