// Each question looks at every task, so what it needs of one is worked out once and kept beside its session's list.
import type { Audience, SessionTasks } from '../../history/corpus.ts'
import { quickFold } from '../../history/quick-fold.ts'
import { isOpen, type SessionInfo, type Task } from '../../history/session.ts'
import { remembered } from '../../memo.ts'
import { shownTo } from '../view.ts'
import { nameOfTask } from './names.ts'
import { isCommonStep, isRoutine } from './routine.ts'

interface FoldedText {
  readonly text: string
  readonly folded: string
}

/** A title or a task's text, in the forms that are searched. */
export class Label implements FoldedText {
  readonly text: string
  readonly folded: string
  #masked: FoldedText | undefined

  constructor(text: string) {
    this.text = text
    this.folded = quickFold(text)
  }

  shownTo(audience: Audience): FoldedText {
    if (audience === 'person') return this
    if (!this.#masked) {
      const text = shownTo(audience, this.text)
      this.#masked = text === this.text ? this : { text, folded: quickFold(text) }
    }
    return this.#masked
  }
}

export class RecordedTask extends Label {
  readonly list: TaskList
  readonly task: Task
  /** The same wherever a workspace's sessions record this task. */
  readonly identity: string
  /** The name of the last to-do on its list, up to itself, that is no common step. */
  readonly work: string
  /** For a common step that is more than routine, its identity where it opens a list. That may carry it on. */
  readonly bareIdentity: string | undefined

  readonly #previous: RecordedTask | undefined

  constructor(list: TaskList, task: Task, previous: RecordedTask | undefined) {
    super(task.text)
    const name = nameOfTask(this.folded)
    const isStep = task.kind === 'todo' && isCommonStep(name)
    // A goal outlasts the step of its own list that is called the same.
    const role = task.kind === 'todo' && list.goals.includes(name) ? 'step' : ''
    const identityIn = (someWork: string): string => `${list.session.cwd}\n${role}\n${someWork}\n${name}`
    this.#previous = previous
    this.list = list
    this.task = task
    this.work = isStep ? (previous?.work ?? '') : name
    this.identity = identityIn(this.work)
    this.bareIdentity = isStep && !isRoutine(name) ? identityIn('') : undefined
  }

  inState(state: Task['state'], time = this.task.time): RecordedTask {
    return new RecordedTask(this.list, { ...this.task, state, time }, this.#previous)
  }
}

export const isOpenTodo = ({ task }: RecordedTask): boolean => task.kind === 'todo' && isOpen(task)

/** One session's tasks. */
export class TaskList {
  readonly session: SessionInfo
  readonly title: Label
  readonly size: number
  /** All the tasks as one unmasked text, which spares most sessions a look at each. */
  readonly folded: string
  /** Their names. */
  readonly goals: readonly string[]
  readonly #tasks: readonly Task[]
  #recorded: readonly RecordedTask[] | undefined

  constructor(session: SessionInfo, tasks: readonly Task[]) {
    this.session = session
    this.title = new Label(session.title)
    this.size = tasks.length
    this.folded = quickFold(tasks.map(({ text }) => text).join(' '))
    this.goals = tasks.flatMap(({ kind, text }) => (kind === 'goal' ? nameOfTask(quickFold(text)) : []))
    this.#tasks = tasks
  }

  get recorded(): readonly RecordedTask[] {
    let previous: RecordedTask | undefined
    return (this.#recorded ??= this.#tasks.map((task) => (previous = new RecordedTask(this, task, previous))))
  }
}

const taskListOf = remembered(({ session, tasks }: SessionTasks): TaskList => new TaskList(session, tasks))

/** Spares a look-up for each entry while no session with tasks has changed. */
export const taskListsOf = remembered((entries: readonly SessionTasks[]): readonly TaskList[] =>
  entries.map(taskListOf),
)
