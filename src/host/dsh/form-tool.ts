import type { FormTool } from '../../core/questions/view.ts'

/** Its result is JSON: `{"answers":[{"id":"q1","selected":["Postmark"]}]}`. */
export const FORM_TOOL: FormTool = { name: 'ask_user_question', answerOpening: '{"answers":' }
