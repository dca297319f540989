// An agent retypes its whole list each time, and seldom to the letter.
// Stored to-dos depend on these rules, so any change must raise `READING` in the host's transcript.ts.

/** It comes and goes while the task stays the same, unlike the "(users)" of "Migrate (users)". */
const NOTE_ON_STATE =
  / ?\((?:(?:waiting|blocked)(?: (?:on|for|by) [^()]{1,80})?|on hold|in progress|done|进行中|已完成|blocked: .*)\)$/
/** Articles and a full stop. "Plan a" has no article. */
const WITHOUT_MEANING = /\b(?:the|an?) (?=\S)|[.。]$/g

/** What stays of a task's folded text when it is written again. */
export function nameOfTask(folded: string): string {
  return folded.replace(NOTE_ON_STATE, '').replace(WITHOUT_MEANING, '')
}
