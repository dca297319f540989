// A host in a process of its own, for tests that kill one or take its disk away. It runs the real history over the
// real logs of a home: node history-process.ts HOME QUERY...
// It prints "started", asks until nothing is pending, and prints the answers as JSON.
import { join } from 'node:path'
import { SOURCES } from '../../src/core/fragment.ts'
import type { Covered } from '../../src/core/history/coverage.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import type { TopicAnswer } from '../../src/core/topics/types.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'
import { readLogFile } from '../../src/host/dsh/logs/log-file.ts'
import { LogFolder } from '../../src/host/dsh/logs/log-folder.ts'
import type { History } from '../../src/host/history.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import type { HistoryHost } from '../../src/host/index/read-session.ts'
import { wordsRequest } from './find-words.ts'

export function fileHost(home: string): HistoryHost {
  const folder = new LogFolder(join(home, 'sessions'), 0)
  return {
    dataDirectory: join(home, 'dsh-seek'),
    logs: {
      list: async () => (await folder.list()).map(({ id, cwd, file }) => ({ id, cwd, revision: file?.revision ?? '' })),
      async read(id) {
        const file = await folder.find(id)
        return file && transcriptOf(await readLogFile(file.path), DEFAULT_SETTINGS.toolNames)
      },
      watch: () => () => {},
    },
    settings: () => DEFAULT_SETTINGS,
    onSettingsChange: () => () => {},
    warn() {},
  }
}

export async function completeAnswer(history: History, words: string): Promise<Covered<TopicAnswer>> {
  const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: SOURCES } }
  for (;;) {
    const answer = await history.search('topics', wordsRequest(words, SOURCES), options)
    if (answer.gaps.pending === 0) return answer
  }
}

if (import.meta.main) {
  const [home = '', ...queries] = process.argv.slice(2)
  const history = openHistory(fileHost(home))
  console.log('started')
  const answers = []
  for (const words of queries) answers.push(await completeAnswer(history, words))
  console.log(JSON.stringify(answers))
  await history.close()
}
