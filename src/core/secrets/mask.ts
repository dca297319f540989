import type { Fragment } from '../fragment.ts'
import { mergeRanges, type TextRange } from '../text/range.ts'
import { findInColumns } from './columns.ts'
import { SECRET_RULES } from './rules.ts'

export const MASK = '[redacted]'

/** Sorted, disjoint ranges of keys, tokens and passwords. */
export function findSecrets(text: string): TextRange[] {
  const found = findInColumns(text)
  for (const { pattern, accepts, overlap = 0 } of SECRET_RULES) {
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const secret = match.findLast(Boolean) ?? match[0]
      const end = match.index + match[0].length
      if (accepts?.(secret, match) ?? true) found.push({ start: end - secret.length, end })
      pattern.lastIndex = Math.max(match.index + 1, end - overlap)
    }
  }
  return mergeRanges(found)
}

export type Message = Pick<Fragment, 'text' | 'handedOver'>

/** The same for a message of a conversation. It may have been cut short since its passwords were marked. */
export function secretsOf({ text, handedOver }: Message): TextRange[] {
  const found = findSecrets(text)
  return handedOver ? mergeRanges([...found, ...handedOver.filter(({ start }) => start < text.length)]) : found
}

function textsBetween(text: string, secrets: readonly TextRange[]): string[] {
  return [...secrets, { start: text.length }].map(({ start }, index) => text.slice(secrets[index - 1]?.end ?? 0, start))
}

/** What is left of a text without its secrets. Counting in these parts tells nothing about a secret's characters. */
export function textsBetweenSecrets(message: Message): string[] {
  return textsBetween(message.text, secretsOf(message))
}

/** A question to search for, in which a mask would become a keyword. */
export function withoutSecrets(question: string): string {
  return textsBetweenSecrets({ text: question }).join(' ').trim() || maskSecrets(question)
}

/** For a text whose secrets were found before. */
export function maskRanges(text: string, secrets: readonly TextRange[]): string {
  return textsBetween(text, secrets).join(MASK)
}

export function maskSecrets(text: string): string {
  return maskRanges(text, findSecrets(text))
}
