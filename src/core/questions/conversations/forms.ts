// The agent may put options to the person in a form. Their choice is then a tool's result, and in no message.
import type { SessionInfo } from '../../history/session.ts'
import type { Choice } from '../threads/choices.ts'
import type { FormTool } from '../tool-shapes.ts'
import type { SessionScope } from './session-scope.ts'

/** The forms of a session that were answered, in order. */
export async function readChoices(scope: SessionScope, session: SessionInfo, tool: FormTool): Promise<Choice[]> {
  const calls = await scope.fragments(session, ['tool-call'], [{ text: tool.name, edge: 'both' }])
  const forms = calls.filter(({ text }) => text.startsWith(`${tool.name}\n`))
  if (forms.length === 0) return []
  const results = await scope.fragments(session, ['tool-result'], [{ text: tool.answerOpening }])
  const answers = results.filter(({ text }) => text.startsWith(tool.answerOpening))
  return forms.flatMap((form, at) => {
    // A form that a program put shares its event with the answer.
    const answer = answers.find(({ seq }) => seq >= form.seq && seq < (forms[at + 1]?.seq ?? Infinity))
    return answer ? { form, answer } : []
  })
}
