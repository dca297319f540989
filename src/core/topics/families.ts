import type { Catalog, Root } from './catalog.ts'
import { firstInOrder } from './first-in-order.ts'
import type { TopicRequest } from './types.ts'

export interface Family {
  readonly id: string
  /** The rows of those that match, the best first. */
  readonly members: readonly number[]
}

/** Matching sessions, grouped by their root; or, where one family is asked for, its relatives one by one. */
export class Families {
  /** The rows of all members. */
  readonly members: readonly number[]
  readonly #catalog: Catalog
  readonly #request: TopicRequest
  /** In the order of `members`. A family's number is its root's row, or above all rows for a root that is gone. */
  readonly #numbers: readonly number[]
  readonly #distinctNumbers: number[] = []
  readonly #goneRoots = new Map<string, number>()

  constructor(matches: readonly number[], catalog: Catalog, request: TopicRequest) {
    this.#catalog = catalog
    this.#request = request
    const { familyId, forksApart } = request
    if (familyId === undefined) {
      this.members = matches
      this.#numbers = matches.map((row) => this.#numberOf(catalog.rootOf(row, forksApart)))
    } else {
      const root = catalog.rowOf(familyId) ?? familyId
      this.#numbers = this.members = matches.filter((row) => row !== root && catalog.rootOf(row, forksApart) === root)
    }
    const isSeen = new Uint8Array(catalog.sessions.length + this.#goneRoots.size)
    for (const number of this.#numbers) {
      if (isSeen[number] === 0) this.#distinctNumbers.push(number)
      isSeen[number] = 1
    }
  }

  get size(): number {
    return this.#distinctNumbers.length
  }

  /** The families on the requested page. A family stands where its best member would. */
  page(order: (a: number, b: number) => number): Family[] {
    const { offset, limit } = this.#request
    const best = new Int32Array(this.#catalog.sessions.length + this.#goneRoots.size).fill(-1)
    this.members.forEach((row, at) => {
      const number = this.#numbers[at] ?? 0
      const rival = best[number] ?? -1
      if (rival < 0 || order(row, rival) < 0) best[number] = row
    })
    const shown = firstInOrder(this.#distinctNumbers, offset + limit, (a, b) =>
      order(best[a] ?? 0, best[b] ?? 0),
    ).slice(offset)
    return shown.map((number) => ({ id: this.#idOf(number), members: this.#membersOf(number).sort(order) }))
  }

  #numberOf(root: Root): number {
    if (typeof root === 'number') return root
    const number = this.#goneRoots.get(root) ?? this.#catalog.sessions.length + this.#goneRoots.size
    this.#goneRoots.set(root, number)
    return number
  }

  #idOf(number: number): string {
    const { sessions } = this.#catalog
    return sessions[number]?.id ?? [...this.#goneRoots.keys()][number - sessions.length] ?? ''
  }

  #membersOf(number: number): number[] {
    const members = []
    for (let at = this.#numbers.indexOf(number); at >= 0; at = this.#numbers.indexOf(number, at + 1))
      members.push(this.members[at] ?? 0)
    return members
  }
}
