// Searches mask titles and tasks by their shape, which misses a password that was handed over. So that one is taken out
// before a search for the agent begins, and no step of it can show the password or act on a hit inside it.
// Searches cache by identity, so the same object must always give the same one.
import { remembered } from '../memo.ts'
import { maskRanges, secretsOf, type Message } from '../secrets/mask.ts'
import { noteReplacement } from '../topics/catalog.ts'
import type { Audience, Corpus, SessionTasks } from './corpus.ts'
import type { SessionInfo, Task } from './session.ts'

const isMarked = ({ handedOver }: SessionInfo | Task): boolean => handedOver !== undefined
const masked = (message: Message): string => maskRanges(message.text, secretsOf(message))

function shownTask(task: Task): Task {
  const { handedOver, ...rest } = task
  return handedOver ? { ...rest, text: masked(task) } : task
}

const shownSession = remembered((session: SessionInfo): SessionInfo => {
  const { handedOver, ...rest } = session
  return handedOver ? { ...rest, title: masked({ text: session.title, handedOver }) } : session
})

let lastShown: readonly SessionInfo[] = []

const shownSessions = remembered((sessions: readonly SessionInfo[]): readonly SessionInfo[] => {
  if (!sessions.some(isMarked)) return sessions
  const shown = sessions.map(shownSession)
  noteReplacement(lastShown, shown)
  return (lastShown = shown)
})

const hasMarks = ({ session, tasks }: SessionTasks): boolean => isMarked(session) || tasks.some(isMarked)

const shownEntry = remembered((entry: SessionTasks): SessionTasks =>
  hasMarks(entry) ? { session: shownSession(entry.session), tasks: entry.tasks.map(shownTask) } : entry,
)

const shownEntries = remembered((entries: readonly SessionTasks[]): readonly SessionTasks[] =>
  entries.some(hasMarks) ? entries.map(shownEntry) : entries,
)

/** The agent's has no password that was handed over in a title or a task, nor the marks of one. */
export function corpusFor(audience: Audience, corpus: Corpus): Corpus {
  if (audience === 'person') return corpus
  return {
    sessions: async () => shownSessions(await corpus.sessions()),
    tasks: async () => shownEntries(await corpus.tasks()),
    table: (request) => corpus.table(request),
    fragments: (...args) => corpus.fragments(...args),
  }
}
