// "First", "original" and "latest" pick one of several times, but are as often part of a name: "first paint", "the
// original image", "the latest tag".

const PLANNED = 'deadline|plan|decision|date|estimate|design|choice|timeline|schedule|budget|proposal|scope'

/** A pattern's source, for a word that asks for the earliest and is no keyword. */
export const NAMES_THE_FIRST = [
  String.raw`(?<=^\s*(?:the )?)earliest(?= \w)`,
  String.raw`(?<=\b(?:the|our|my) |^\s*)(?:original|initial)(?= (?:\S+ ){0,2}(?:${PLANNED})\b)`,
  '(?:最初|最早|起初|[一最]开始)(?=是?(?:怎么)?(?:定|决定|选|打算|计划)|的(?:方案|计划|决定|设计|排期))',
].join('|')

/** For a folded question. */
export const ASKS_FOR_FIRST = new RegExp(
  String.raw`${NAMES_THE_FIRST}|\bdid (?:we|i|you) (?:originally|initially)\b|\b(?:originally|initially) (?:decide|cho|pick|plan|agree)`,
)
/** Likewise. It must open the question. */
export const ASKS_FOR_LATEST =
  /^\s*(?:(?:what(?:'s| is| was)|show(?: me)?|find) )?(?:(?:the|our|my) )?(?:latest|most recent) (?!on\b|tag\b)\w|^\s*最近一次/
