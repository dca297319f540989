// Invented conversations. Each `zebra` carries a number of its own, by which a test knows which one it was shown.
import type { RawEvent, Turn } from '../../scripts/sandbox/session-events.ts'

export function lines(count: number, line: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index + 1)).join('\n')
}

const MARKDOWN = `# Heading zebra10

A ze*bra*11 split over elements, \`zebra12\` in code, a [zebra13 link](https://example.test/herd) and &amp; zebra14.

1. first zebra15
   - nested **zebra16**

> quoted zebra17

| Animal | Count |
|---|---|
| zebra18 | $\\alpha^2$ |

\`\`\`ts
const ts = 'zebra19' // ${'a long line '.repeat(30)}zebra20
\`\`\`

斑马zebra21在这里。`

const command: RawEvent[] = [
  { type: 'command/run', data: { commandId: 'command-1', name: 'herd', args: ' all' } },
  { type: 'command/done', data: { commandId: 'command-1', kind: 'success', text: 'Counted zebra60\nand zebra61' } },
]

export const everyKindOfRow: Turn[] = [
  {
    user: 'Where is zebra1?\nAnd **zebra2**?',
    context: `Notes on zebra3\n${lines(60, (n) => `note ${n}`)}\nend zebra4`,
    reasoning: 'Think of zebra5.\n\nThen of zebra6.',
    assistant: MARKDOWN,
  },
  {
    user: 'Look it up',
    tools: [
      {
        name: 'lookup',
        preface: 'Asking for zebra30.',
        args: { query: 'zebra31', note: 'say "zebra32"\nnot C:\\zebra33', also: ['zebra34', { deep: 'zebra35' }] },
        result: `zebra31\n${lines(200, (n) => (n === 120 ? 'row zebra36' : 'row'))}\nzebra37`,
      },
      {
        name: 'bash',
        args: { command: 'cat herd\necho zebra40', description: 'List zebra41' },
        result: `zebra40\n${lines(90, (n) => `\u001B[31m${n}\u001B[0m`)}\n${'wide '.repeat(80)}zebra42`,
      },
      { name: 'lookup', args: { query: 'zebra43' }, result: 'No zebra44 here\nnor zebra45', isError: true },
    ],
    assistant: 'Found.',
  },
  { compaction: '## So far\n\nWe counted *zebra50*.', user: 'And now?', assistant: 'Done.', events: command },
]

/** Turns of unequal length, so that pages of history begin at different kinds of message. */
export function longConversation(turns: number): Turn[] {
  return Array.from({ length: turns }, (_, index) => ({
    user: index === 1 ? 'An early zebra1' : `Question ${index + 1}`,
    ...(index % 3 === 0 && { context: `Context ${index + 1}` }),
    ...(index % 2 === 0 && { tools: [{ name: 'lookup', args: { index }, result: `Result ${index + 1}` }] }),
    assistant: `Answer ${index + 1}`,
  }))
}
