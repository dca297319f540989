// DSH records the review of a plan, but not its end. The signs of one are here, and in doubt a plan stays open.

/** Words that any plan's heading may have, and the marks around them. */
const NO_SUBJECT = /\b(?:implementation|plan|revised|updated)\b|实[施现]|计划|方案|修订版?|[\s:：()（）—–-]/g

function subjectOf(plan: string): string {
  return (/^\s*#+ (.*)/.exec(plan)?.[1] ?? '').toLowerCase().replace(NO_SUBJECT, '')
}

export function isRevisionOf(later: string, earlier: string): boolean {
  const subject = subjectOf(later)
  return subject !== '' && subject === subjectOf(earlier)
}

/** The to-dos that carry out an approved plan: those that the agent takes up before it is asked for anything else. */
export class PlanSteps {
  readonly planId: string
  private readonly turn: number
  private steps = new Set<string>()
  private isSettled = false

  constructor(planId: string, turn: number) {
    this.planId = planId
    this.turn = turn
  }

  /** Later to-dos may be for another request. */
  settle(): void {
    this.isSettled = true
  }

  /** An item that was listed before the approval and is only ticked off after it belongs to the planning. */
  noteList(turn: number, items: readonly string[], isTakenUp: (item: string) => boolean): void {
    if (this.isSettled || turn !== this.turn) return
    this.steps = new Set(items.filter((item) => this.steps.has(item) || isTakenUp(item)))
  }

  areDone(isDone: (item: string) => boolean): boolean {
    return this.steps.size > 0 && [...this.steps].every(isDone)
  }
}
