// DSH records the review of a plan, but not its end. The signs of one are here, and in doubt a plan stays open.

/** Words that any plan's heading may have, and the marks around them. */
const NO_SUBJECT = /\b(?:implementation|plan|revised|updated)\b|实[施现]|计划|方案|修订版?|[\s:：()（）—–-]/g

function subjectOf(plan: string): string {
  return (/^\s*#+ (.*)/.exec(plan)?.[1] ?? '').toLowerCase().replace(NO_SUBJECT, '')
}

/** Longer English words by their first letters, and pairs of Chinese characters. */
const WORDS = /\b([a-z]{4})|(?=(\p{sc=Han}{2}))/gu

/** Whether more than half of the words of a text are in the plan too. */
function drawsOn(text: string, plan: string): boolean {
  const words = Array.from(text.toLowerCase().matchAll(WORDS), ([, english, chinese]) => english ?? chinese ?? '')
  const known = plan.toLowerCase()
  return 2 * words.filter((word) => known.includes(word)).length > words.length
}

/** A heading such as "Summary" may be that of any plan, so the rest must be alike too. */
export function isRevisionOf(later: string, earlier: string): boolean {
  const subject = subjectOf(later)
  const body = earlier.replace(/^\s*#.*/, '').trim()
  return subject !== '' && subject === subjectOf(earlier) && (body === '' || drawsOn(body, later))
}

/**
 * The to-dos that carry out an approved plan: those that the agent takes up before it is asked for anything else, or
 * else the first that are in the plan's words.
 */
export class PlanSteps {
  readonly planId: string
  private readonly plan: string
  private readonly turn: number
  private steps = new Set<string>()
  private isSettled = false

  constructor(planId: string, plan: string, turn: number) {
    this.plan = plan
    this.planId = planId
    this.turn = turn
  }

  /** Later to-dos may be for another request. */
  settle(): void {
    this.isSettled = true
  }

  reword(old: string, item: string): void {
    if (this.steps.delete(old)) this.steps.add(item)
  }

  /** An item that was listed before the approval and is only ticked off after it belongs to the planning. */
  noteList(turn: number, items: readonly string[], isTakenUp: (item: string) => boolean): void {
    const isAtOnce = !this.isSettled && turn === this.turn
    if (!isAtOnce && (this.steps.size > 0 || !drawsOn(items.join(' '), this.plan))) return
    this.steps = new Set(items.filter((item) => this.steps.has(item) || isTakenUp(item)))
  }

  /** Whether this list ends the plan. A few steps may have been skipped, but a list of other work ends nothing. */
  areDone(items: readonly string[], isDone: (item: string) => boolean): boolean {
    if (!items.every(isDone) || !items.some((item) => this.steps.has(item))) return false
    return 2 * [...this.steps].filter(isDone).length > this.steps.size
  }
}
