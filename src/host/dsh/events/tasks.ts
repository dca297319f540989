import type { Task } from '../../../core/history/session.ts'
import { fieldsOf, listOf, stringOf, type Fields } from '../values.ts'
import { isReplacement, toolResultIn, type SessionEvent } from './event.ts'

type Place = Pick<Task, 'turn' | 'seq' | 'time'>

const PLAN_TOOL = 'exit_plan_mode'

/** DSH's words for a to-do's status and a goal's phase. Any other, such as `paused` or `blocked`, is still to do. */
const STATES = new Map<unknown, Task['state']>([
  ['in_progress', 'in-progress'],
  ['active', 'in-progress'],
  ['completed', 'completed'],
  ['complete', 'completed'],
])

/** Follows the to-dos, goals and plans of a session to their latest state. */
export class TaskReader {
  private readonly byKind = {
    todo: new Map<string, Task>(),
    goal: new Map<string, Task>(),
    plan: new Map<string, Task>(),
  }
  /** The approved plan that the to-dos are taken to carry out. */
  private planInHand: string | undefined

  tasks(): Task[] {
    return Object.values(this.byKind).flatMap((tasks) => [...tasks.values()])
  }

  take(event: SessionEvent, turn: number): void {
    const data = fieldsOf(event.data)
    const place = { turn, seq: event.seq, time: event.time }
    if (event.type === 'todo/write' && Array.isArray(data.todos)) this.writeTodos(listOf(data.todos), place)
    else if (event.type === 'goal/change') this.changeGoal(data, place)
    else if (event.type === 'tool/call' && data.name === PLAN_TOOL) this.proposePlan(data, place)
    else if (event.type === 'tool/result' && this.byKind.plan.size > 0) this.reviewPlan(event, place)
  }

  /** Each write holds the whole list, so an open item that it leaves out was dropped. */
  private writeTodos(todos: readonly Fields[], place: Place): void {
    const states = new Map(todos.map(({ content, status }) => [stringOf(content), STATES.get(status) ?? 'pending']))
    for (const text of this.byKind.todo.keys()) if (!states.has(text)) this.close('todo', text, 'dropped', place)
    for (const [text, state] of states) this.set(text, { kind: 'todo', text, state, ...place })

    // DSH records no end of a plan. The nearest sign is that every to-do written since its approval is done.
    const allDone = states.size > 0 && [...states.values()].every((state) => state === 'completed')
    if (allDone && this.planInHand !== undefined) this.close('plan', this.planInHand, 'completed', place)
  }

  private changeGoal({ operation, goal, cleared }: Fields, place: Place): void {
    const { id, objective, phase } = fieldsOf(goal)
    const state = STATES.get(phase) ?? 'pending'
    if (operation === 'clear') this.close('goal', stringOf(fieldsOf(cleared).id), 'dropped', place)
    else this.set(stringOf(id), { kind: 'goal', text: stringOf(objective), state, ...place })
  }

  private proposePlan({ callId, arguments: json }: Fields, place: Place): void {
    this.set(stringOf(callId), { kind: 'plan', text: planIn(stringOf(json)), state: 'pending', ...place })
  }

  /** The call succeeds when the person approves the plan, and fails when they send it back. */
  private reviewPlan(event: SessionEvent, place: Place): void {
    const { callId, failed } = toolResultIn(event)
    const plan = this.byKind.plan.get(callId)
    if (!plan || isReplacement(event)) return
    this.set(callId, { ...plan, state: failed ? 'dropped' : 'in-progress', ...place })
    if (!failed) this.planInHand = callId
  }

  private close(kind: Task['kind'], key: string, state: 'completed' | 'dropped', place: Place): void {
    const task = this.byKind[kind].get(key)
    if (task?.state === 'pending' || task?.state === 'in-progress') this.set(key, { ...task, state, ...place })
  }

  private set(key: string, task: Task): void {
    const known = this.byKind[task.kind].get(key)
    const changed = known?.state !== task.state || known.text !== task.text
    if (changed && task.text !== '') this.byKind[task.kind].set(key, task)
  }
}

function planIn(argumentsJson: string): string {
  try {
    return stringOf(fieldsOf(JSON.parse(argumentsJson)).plan)
  } catch {
    return ''
  }
}
