// An agent retypes its whole list each time, and seldom to the letter.
// Stored to-dos depend on these rules, so raise READING with any change.

/** It comes and goes while the task stays the same, unlike the "(users)" of "Migrate (users)". */
const NOTE_ON_STATE =
  / ?\((?:(?:waiting|blocked)(?: (?:on|for|by) [^()]{1,80})?|on hold|in progress|done|进行中|已完成|\d+(?:\/\d+|%)[^()]{0,20}|blocked: .*)\)$/
/** The item's number, articles and a full stop. "Plan a" has no article. */
const WITHOUT_MEANING = /^\d{1,2}[.)、](?!\d) ?|\b(?:the|an?) (?=\S)|[.。]$/g

/** What stays of a task's folded text when it is written again. */
export function nameOfTask(folded: string): string {
  return folded.replace(NOTE_ON_STATE, '').replace(WITHOUT_MEANING, '')
}

const WORDS = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu

/** Whether the `later` name only adds detail: it has all the words of the earlier one, in their order. */
export function elaborates(later: string, earlier: string): boolean {
  const words = earlier.match(WORDS) ?? []
  let found = 0
  for (const word of later.match(WORDS) ?? []) if (word === words[found]) found++
  return later === earlier || (words.length > 1 && found === words.length)
}
