// Each write holds a whole list and no ids, so what became of an item that it leaves out has to be told from the text.
import { quickFold } from '../../../core/history/quick-fold.ts'
import { isOpen, type Task } from '../../../core/history/session.ts'
import { nameOfTask } from '../../../core/questions/tasks/names.ts'
import { isRoutine } from '../../../core/questions/tasks/routine.ts'
import { splitsLetters } from '../../../core/text/words.ts'
import { givesUp } from './giving-up.ts'

export type Place = Pick<Task, 'turn' | 'seq' | 'time'>

const ONLY_GOES_ON =
  /^(?:[\s\p{P}]|ok(?:ay)?|yes|sure|please|continue|proceed|go (?:on|ahead)|keep going|do it|好的?|可以|行|继续|开始|吧)*$/iu
/** An item's number and its count of progress change from one write to the next. */
const COUNTS = /^\d{1,2}[.)、](?!\d) ?| ?\(\d+(?:\/\d+|%)[^()]{0,20}\)$/g
const SEVERAL_WORDS = /\S \S|\p{sc=Han}{4}/u
/** A request says that in its first lines, and may then paste anything. */
const OPENING = 200
/** Older unfinished lists stay open, but are not known again when they are taken up. */
const MOST_SET_ASIDE = 8

interface Item {
  task: Task
  name: string
}

interface List {
  readonly number: number
  readonly items: readonly Item[]
}

const nameOf = (text: string): string => nameOfTask(quickFold(text)).replace(COUNTS, '')
const openOf = ({ items }: List): Item[] => items.filter(({ task }) => isOpen(task))

/** Whether the `later` name goes on from the earlier one, as "Add a toggle to the header" does from "Add a toggle". */
function elaborates(later: string, earlier: string): boolean {
  return later.startsWith(earlier) && !splitsLetters(later, earlier.length) && SEVERAL_WORDS.test(earlier)
}

/** A last step such as "Run tests" is often done and never ticked off. */
function isUnfinished(list: List): boolean {
  const open = openOf(list)
  return open.length > 1 || open.some(({ name }) => !isRoutine(name))
}

/** Follows the to-dos of a session to their latest state. */
export class TodoReader {
  /** In the order in which they were first written. */
  readonly #items: Item[] = []
  readonly #byText = new Map<string, Item>()
  /** The last list, and then those that other work has interrupted. */
  #lists: readonly List[] = []
  #listCount = 0
  /** What the person has asked for since the last write. */
  #request: 'none' | 'new' | 'gives-up' = 'none'

  tasks(): Task[] {
    return this.#items.map(({ task }) => task)
  }

  stateOf(text: string): Task['state'] | undefined {
    return this.#byText.get(text)?.task.state
  }

  noteRequest(text: string): void {
    const opening = text.slice(0, OPENING)
    if (this.#request === 'gives-up' || ONLY_GOES_ON.test(opening)) return
    const names = this.#lists[0]?.items.map(({ name }) => name) ?? []
    this.#request = givesUp(opening, names) ? 'gives-up' : 'new'
  }

  /** Gives the old and the new text of each item that this write rewords. Call it before `write`. */
  reword(texts: readonly string[]): [old: string, text: string][] {
    const missing = new Set(this.#lists.flatMap(openOf).filter(({ task }) => !texts.includes(task.text)))
    // On the list of another request, "Add coupon field tests" is other work than "Add coupon field".
    const isKept = ({ task, name }: Item): boolean => texts.includes(task.text) && !isRoutine(name)
    const goingOn = new Set(
      this.#lists.flatMap(({ items }, at) =>
        (at === 0 && this.#request === 'none') || items.some(isKept) ? items : [],
      ),
    )
    return texts.flatMap((text) => {
      if (missing.size === 0 || this.#byText.has(text)) return []
      const name = nameOf(text)
      const fits = (item: Item): boolean => item.name === name || (goingOn.has(item) && elaborates(name, item.name))
      const [item] = [...missing].filter(fits).sort((a, b) => b.name.length - a.name.length)
      if (!item) return []
      missing.delete(item)
      this.#byText.delete(item.task.text)
      this.#byText.set(text, Object.assign(item, { name }))
      return [[item.task.text, text]]
    })
  }

  /** An open item that the write leaves out is dropped, unless the whole list makes way for another request. */
  write(states: ReadonlyMap<string, Task['state']>, place: Place): void {
    const known = new Set([...states.keys()].flatMap((text) => this.#byText.get(text) ?? []))
    const resumed = this.#lists.filter(({ items }) => items.some((item) => known.has(item) && !isRoutine(item.name)))
    const [last] = this.#lists
    const isInterrupted = this.#request === 'new' && (known.size < states.size || resumed.length > 0)
    const staysOpen = (list: List): boolean =>
      !resumed.includes(list) && isUnfinished(list) && (list !== last || isInterrupted)
    const setAside = this.#lists.filter(staysOpen)
    for (const item of this.#lists.filter((list) => !setAside.includes(list)).flatMap(openOf))
      if (!known.has(item)) item.task = { ...item.task, ...place, state: 'dropped' }

    const goesOn = resumed[0] ?? (this.#request === 'none' || known.size === states.size ? last : undefined)
    const number = goesOn?.number ?? this.#listCount++
    const list = number > 0 && { list: number }
    const items = Array.from(states, ([text, state]) => this.#set({ kind: 'todo', text, state, ...place, ...list }))
    this.#lists = [{ number, items }, ...setAside.slice(0, MOST_SET_ASIDE)]
    this.#request = 'none'
  }

  #set(task: Task): Item {
    const item = this.#byText.get(task.text)
    if (!item) {
      const added = { task, name: nameOf(task.text) }
      this.#items.push(added)
      this.#byText.set(task.text, added)
      return added
    }
    const { state, text, list } = item.task
    if (state !== task.state || text !== task.text || list !== task.list) item.task = task
    return item
  }
}
