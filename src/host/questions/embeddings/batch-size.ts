const TEXTS = { first: 4, most: 32 }
/** A request should take about this long, so that the last of a question still ends before its deadline. */
const REQUEST_TIME = 2_000

/** How many texts to send in one request, learnt from how the endpoint has answered. */
export class BatchSize {
  #texts = TEXTS.first
  #most = TEXTS.most

  get texts(): number {
    return this.#texts
  }

  /** It at most doubles, since the next texts may be longer. */
  noteTime(sent: number, milliseconds: number): void {
    const fitting = Math.floor((sent * REQUEST_TIME) / Math.max(1, milliseconds))
    // The few texts that were left over say little about a full request, unless even they were slow.
    if (sent < this.#texts && fitting >= sent) return
    this.#texts = Math.max(1, Math.min(fitting, 2 * sent, this.#most))
  }

  noteTimeout(sent: number): void {
    this.#texts = Math.ceil(sent / 4)
  }

  /** If even one text is refused, the fault was in that text and not in their number. */
  noteRefusal(sent: number): void {
    this.#most = sent > 1 ? Math.floor(sent / 2) : TEXTS.most
    this.#texts = sent > 1 ? this.#most : TEXTS.first
  }
}
