import { isOpen, type Task } from '../../../core/history/session.ts'
import { fieldsOf, listOf, parsed, stringOf, type Fields } from '../values.ts'
import { blockTexts, isReplacement, messageIn, producerOf, toolResultIn } from './event.ts'
import type { SessionEvent, ToolResult } from './event.ts'
import { isRevisionOf, PlanSteps } from './plans.ts'
import { TodoReader, type Place } from './todos.ts'

type GoalOrPlan = Task & { readonly kind: 'goal' | 'plan' }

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
  private readonly todos = new TodoReader()
  private readonly byKind = { goal: new Map<string, GoalOrPlan>(), plan: new Map<string, GoalOrPlan>() }
  /** Those of the plan that was approved last. */
  private planSteps: PlanSteps | undefined

  tasks(): Task[] {
    return [...this.todos.tasks(), ...this.byKind.goal.values(), ...this.byKind.plan.values()]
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
        this.noteMessage(messageIn(event))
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

  private noteMessage(message: Fields): void {
    if (producerOf(message) !== 'user') return
    this.planSteps?.settle()
    this.todos.noteRequest(blockTexts(message.content).join(' '))
  }

  private writeTodos(written: readonly Fields[], place: Place): void {
    const states = new Map(written.map(({ content, status }) => [stringOf(content), STATES.get(status) ?? 'pending']))
    states.delete('')
    const texts = [...states.keys()]
    const { planSteps, todos } = this
    for (const [old, text] of todos.reword(texts)) planSteps?.reword(old, text)
    planSteps?.noteList(place.turn, texts, (text) => states.get(text) !== 'completed' || !todos.stateOf(text))
    todos.write(states, place)
    if (planSteps?.areDone(texts, (text) => todos.stateOf(text) === 'completed'))
      this.close('plan', planSteps.planId, 'completed', place)
  }

  private changeGoal({ operation, goal, cleared }: Fields, place: Place): void {
    if (operation === 'clear') return this.close('goal', stringOf(fieldsOf(cleared).id), 'dropped', place)
    const { id, objective, phase, blockedReason } = fieldsOf(goal)
    const reason = stringOf(fieldsOf(blockedReason).message)
    // No state says so, and "what is blocked?" must find it.
    const note = phase === 'blocked' ? ` (blocked${reason && `: ${reason}`})` : ''
    const text = stringOf(objective) && stringOf(objective) + note
    this.set(stringOf(id), { kind: 'goal', text, state: STATES.get(phase) ?? 'pending', ...place })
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

  private close(kind: GoalOrPlan['kind'], key: string, state: 'completed' | 'dropped', place: Place): void {
    const task = this.byKind[kind].get(key)
    if (task && isOpen(task)) this.set(key, { ...task, ...place, state })
  }

  private set(key: string, task: GoalOrPlan): void {
    const known = this.byKind[task.kind].get(key)
    const changed = known?.state !== task.state || known.text !== task.text
    if (changed && task.text !== '') this.byKind[task.kind].set(key, task)
  }
}
