import { isOpen, type Task } from '../../../core/history/session.ts'
import { fieldsOf, listOf, stringOf, type Fields } from '../values.ts'
import { isReplacement, messageIn, producerOf, toolResultIn } from './event.ts'
import type { SessionEvent, ToolResult } from './event.ts'
import { isRevisionOf, PlanSteps } from './plans.ts'

type Place = Pick<Task, 'turn' | 'seq' | 'time'>

const PLAN_TOOL = 'exit_plan_mode'
/** The latest releases answer a dismissed review with a success, which only its text tells from an approval. */
const DISMISSED = 'The user dismissed the plan review'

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
  /** Those of the plan that was approved last. */
  private planSteps: PlanSteps | undefined

  tasks(): Task[] {
    return Object.values(this.byKind).flatMap((tasks) => [...tasks.values()])
  }

  take(event: SessionEvent, turn: number): void {
    const data = fieldsOf(event.data)
    const place = { turn, seq: event.seq, time: event.time }
    switch (event.type) {
      case 'todo/write':
        if (Array.isArray(data.todos)) this.writeTodos(listOf(data.todos), place)
        break
      case 'goal/change':
        this.changeGoal(data, place)
        break
      case 'user/message':
      case 'steering/message':
        if (producerOf(messageIn(event)) === 'user') this.planSteps?.settle()
        break
      case 'tool/call':
        if (data.name === PLAN_TOOL) this.proposePlan(stringOf(data.callId), parsed(stringOf(data.arguments)), place)
        break
      case 'tool/result':
        if (this.byKind.plan.size > 0 && !isReplacement(event)) this.reviewPlan(toolResultIn(event), place)
        break
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch': {
        if (data.name !== PLAN_TOOL) break
        const result = toolResultIn(event)
        this.proposePlan(result.callId, data.arguments, place)
        this.reviewPlan(result, place)
      }
    }
  }

  /** Each write holds the whole list, so an open item that it leaves out was dropped. */
  private writeTodos(todos: readonly Fields[], place: Place): void {
    const states = new Map(todos.map(({ content, status }) => [stringOf(content), STATES.get(status) ?? 'pending']))
    const { planSteps, byKind } = this
    planSteps?.noteList(
      place.turn,
      [...states.keys()],
      (text) => states.get(text) !== 'completed' || !byKind.todo.has(text),
    )
    for (const text of byKind.todo.keys()) if (!states.has(text)) this.close('todo', text, 'dropped', place)
    for (const [text, state] of states) this.set(text, { kind: 'todo', text, state, ...place })

    const isDone = (text: string): boolean => byKind.todo.get(text)?.state === 'completed'
    if (planSteps?.areDone([...states.keys()], isDone)) {
      this.close('plan', planSteps.planId, 'completed', place)
    }
  }

  private changeGoal({ operation, goal, cleared }: Fields, place: Place): void {
    const { id, objective, phase } = fieldsOf(goal)
    const state = STATES.get(phase) ?? 'pending'
    if (operation === 'clear') this.close('goal', stringOf(fieldsOf(cleared).id), 'dropped', place)
    else this.set(stringOf(id), { kind: 'goal', text: stringOf(objective), state, ...place })
  }

  private proposePlan(callId: string, args: unknown, place: Place): void {
    this.set(callId, { kind: 'plan', text: stringOf(fieldsOf(args).plan), state: 'pending', ...place })
  }

  /** The call fails when the person sends the plan back. */
  private reviewPlan({ callId, failed, text }: ToolResult, place: Place): void {
    const plan = this.byKind.plan.get(callId)
    if (!plan) return
    if (failed || text.startsWith(DISMISSED)) return this.close('plan', callId, 'dropped', place)
    for (const [id, earlier] of this.byKind.plan) {
      // The earlier plan keeps its place: it must not pass for as recent as its revision.
      if (id !== callId && isRevisionOf(plan.text, earlier.text)) this.close('plan', id, 'dropped', earlier)
    }
    this.set(callId, { ...plan, state: 'in-progress', ...place })
    this.planSteps = new PlanSteps(callId, plan.text, place.turn)
  }

  private close(kind: Task['kind'], key: string, state: 'completed' | 'dropped', place: Place): void {
    const task = this.byKind[kind].get(key)
    if (task && isOpen(task)) this.set(key, { ...task, ...place, state })
  }

  private set(key: string, task: Task): void {
    const known = this.byKind[task.kind].get(key)
    const changed = known?.state !== task.state || known.text !== task.text
    if (changed && task.text !== '') this.byKind[task.kind].set(key, task)
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}
