import { oneLine } from '../text/snippet.ts'

const INLINE_SYNTAX = /[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=^|\s)#(?=#*(\s|$))/gu
const BLOCK_SYNTAX = /(?<=^ ?)[-+=]|(?<=^ ?\d+)[.)](?= |$)/

/** One line of Markdown that renders as the given text. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(INLINE_SYNTAX, '\\$&').replace(BLOCK_SYNTAX, '\\$&')
}

/** As in `2026/10/18 14:56:48`, in the local zone. */
export function formatTimestamp(time: Date): string {
  const pad = (...parts: number[]): string[] => parts.map((part) => String(part).padStart(2, '0'))
  const day = pad(time.getFullYear(), time.getMonth() + 1, time.getDate())
  return `${day.join('/')} ${pad(time.getHours(), time.getMinutes(), time.getSeconds()).join(':')}`
}
