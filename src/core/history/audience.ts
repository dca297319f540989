// Searches mask titles and tasks by their shape, which misses a password that was handed over. So that one is taken out
// before a search for the agent begins, and no step of it can show the password or act on a hit inside it.
import { maskRanges, secretsOf, type Message } from '../secrets/mask.ts'
import { noteReplacement } from '../topics/catalog.ts'
import type { Audience, Corpus, SessionTasks } from './corpus.ts'
import type { SessionInfo, Task } from './session.ts'

/** Searches cache by identity, so the same object must always give the same one. */
function remembered<Value extends object>(change: (value: Value) => Value): (value: Value) => Value {
  const known = new WeakMap<Value, Value>()
  return (value) => {
    let changed = known.get(value)
    if (!changed) known.set(value, (changed = change(value)))
    return changed
  }
}

const isMarked = ({ handedOver }: SessionInfo | Task): boolean => handedOver !== undefined
const masked = (message: Message): string => maskRanges(message.text, secretsOf(message))

function shownTask(task: Task): Task {
  const { handedOver, ...rest } = task
  return handedOver ? { ...rest, text: masked(task) } : task
}

const shownSession = remembered<SessionInfo>((session) => {
  const { handedOver, ...rest } = session
  return handedOver ? { ...rest, title: masked({ text: session.title, handedOver }) } : session
})

let lastShown: readonly SessionInfo[] = []

const shownSessions = remembered<readonly SessionInfo[]>((sessions) => {
  if (!sessions.some(isMarked)) return sessions
  const shown = sessions.map(shownSession)
  noteReplacement(lastShown, shown)
  return (lastShown = shown)
})

const hasMarks = ({ session, tasks }: SessionTasks): boolean => isMarked(session) || tasks.some(isMarked)

const shownEntry = remembered<SessionTasks>((entry) =>
  hasMarks(entry) ? { session: shownSession(entry.session), tasks: entry.tasks.map(shownTask) } : entry,
)

const shownEntries = remembered<readonly SessionTasks[]>((entries) =>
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
