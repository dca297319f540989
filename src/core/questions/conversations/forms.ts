// The agent may put options or a plan to the person. What they say is then a tool's result, and in no message.
import type { SessionInfo } from '../../history/session.ts'
import { fold } from '../../text/fold.ts'
import type { SessionScope } from '../scope/session-scope.ts'
import type { Choice } from '../threads/choices.ts'
import type { FormTool } from '../tool-shapes.ts'
import { wholeWords } from '../words/word.ts'

function partsOf({ each }: FormTool, form: string, answer: string): Choice['parts'] {
  const [questions, answers] = each ? [form.match(each.question) ?? [], answer.match(each.answer) ?? []] : [[], []]
  return questions.length === answers.length
    ? questions.map((question, at) => ({ question, answer: answers[at] ?? '' }))
    : []
}

/** The forms of a session that were answered, in order. */
export async function readChoices(
  scope: SessionScope,
  session: SessionInfo,
  tools: readonly FormTool[],
): Promise<Choice[]> {
  const calls = await scope.fragments(session, ['tool-call'], wholeWords(tools.map(({ name }) => name)))
  const forms = calls.flatMap((form) => {
    const tool = tools.find(({ name }) => form.text.startsWith(`${name}\n`))
    return tool ? { form, tool } : []
  })
  if (forms.length === 0) return []
  const openings = new Set(forms.map(({ tool }) => fold(tool.answerOpening)))
  const results = await scope.fragments(
    session,
    ['tool-result'],
    Array.from(openings, (text) => ({ text })),
  )
  return forms.flatMap(({ form, tool }, at) => {
    // A form that a program put shares its event with the answer.
    const until = forms[at + 1]?.form.seq ?? Infinity
    const answer = results.find(
      ({ seq, text }) => seq >= form.seq && seq < until && text.startsWith(tool.answerOpening),
    )
    return answer ? { form, answer, isReview: !tool.each, parts: partsOf(tool, form.text, answer.text) } : []
  })
}
