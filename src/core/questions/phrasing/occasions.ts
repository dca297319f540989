// "Original", "earliest" and "latest" pick one of several times, but are as often part of a name: "the original photo",
// "the earliest offset", "the latest tag".

const PLANNED = 'deadline|decision|estimate|choice|timeline|schedule|proposal'
const RECURRING = 'release|session|conversation|discussion|mention|commit|incident|outage|report'

/** A pattern's source, for a word that asks for the earliest and is no keyword. */
export const NAMES_THE_FIRST = [
  String.raw`(?<=^\s*(?:the )?)earliest(?= (?:${RECURRING})\b)`,
  String.raw`(?<=^\s*(?:what was )?(?:the |our |my )?)(?:original|initial)(?= (?:plan|design|(?:\S+ ){0,2}(?:${PLANNED}))\b)`,
  '(?:最初|最早|起初|[一最]开始)(?=是?(?:怎么)?(?:定|决定|选|打算|计划)|的(?:方案|计划|决定|设计|排期))',
].join('|')

/** These two are for a folded question of any type. */
export const ASKS_FOR_FIRST = new RegExp(
  String.raw`${NAMES_THE_FIRST}|\bdid (?:we|i|you) (?:originally|initially)\b|\b(?:originally|initially) (?:decide|cho|pick|plan|agree)`,
)
export const ASKS_FOR_LATEST =
  /^\s*(?:(?:what(?:'s| is| was)|show(?: me)?|find) )?(?:(?:the|our|my) )?(?:latest|most recent) (?!on\b|tag\b)\w|^\s*最近一次/
