// In a fragment the questions of a form run together, so each answer is paired with its own from the events.
import type { TypedAnswer } from '../../../core/secrets/handed-over.ts'
import { FORM_TOOL } from '../tool-shapes.ts'
import { fieldsOf, listOf, parsed, stringOf } from '../values.ts'
import { LATE_ANSWER, messageIn, producerOf, textWithFiles, toolResultIn, type SessionEvent } from './event.ts'

/** An option that was picked is in the agent's own words, and is left out. */
function typedInto(form: unknown, result: unknown): TypedAnswer[] {
  const questions = listOf(fieldsOf(form).questions)
  return listOf(fieldsOf(result).answers).flatMap(({ id, custom }) =>
    questions
      .filter((one) => one.id === id && typeof custom === 'string')
      .map(({ question, header, options }) => ({
        question: stringOf(question),
        header: stringOf(header),
        hasOptions: listOf(options).length > 0,
        text: stringOf(custom).trim(),
      })),
  )
}

/** Collects what the person typed into the agent's forms. */
export class TypedAnswerReader {
  /** By the event that holds them. */
  readonly bySeq = new Map<number, TypedAnswer[]>()
  private readonly formsByCall = new Map<string, unknown>()

  take(event: SessionEvent): void {
    const answers = this.answersIn(event)
    if (answers.length > 0) this.bySeq.set(event.seq, answers)
  }

  private answersIn(event: SessionEvent): TypedAnswer[] {
    const data = fieldsOf(event.data)
    switch (event.type) {
      case 'tool/call':
        if (data.name === FORM_TOOL) this.formsByCall.set(stringOf(data.callId), parsed(stringOf(data.arguments)))
        return []
      case 'tool/result': {
        if (this.formsByCall.size === 0) return []
        const { callId, text } = toolResultIn(event)
        return this.formsByCall.has(callId) ? typedInto(this.formsByCall.get(callId), parsed(text)) : []
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        return data.name === FORM_TOOL ? typedInto(data.arguments, parsed(toolResultIn(event).text)) : []
      default: {
        const message = messageIn(event)
        if (producerOf(message) !== LATE_ANSWER) return []
        // It repeats the form beside its answers.
        const reply = parsed(textWithFiles(message.content))
        return typedInto(reply, reply)
      }
    }
  }
}
