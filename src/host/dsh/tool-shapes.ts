import type { ToolShapes } from '../../core/questions/tool-shapes.ts'

export const FORM_TOOL = 'ask_user_question'

export const TOOL_SHAPES: ToolShapes = {
  forms: [
    // Its result is JSON: `{"answers":[{"id":"q1","selected":["Postmark"]}]}`.
    {
      name: FORM_TOOL,
      answerOpening: '{"answers":',
      each: { question: /^question: .*/gm, answer: /\{"id":.*?\}(?=,\{"id":|\]\}$)/g },
    },
    { name: 'exit_plan_mode', answerOpening: 'Error: The user chose to keep planning; their feedback:' },
  ],
  // An editor's `command` is none.
  command: [{ label: 'command:', shown: /^command: (?!(?:view|create|str_replace|insert)$)[^]*/m }],
  file: [
    // A file that was only read has no text.
    { label: 'path:', shown: /^(?:file_)?path: .*/m, beside: /^(?:content|file_text|new_str(?:ing)?): /m },
    {
      label: 'apply_patch',
      shown: /(?<=^\*{3} )(?:(?:Add|Update|Delete) File|Move to): .*/gm,
      beside: /^apply_patch\n/,
    },
  ],
  failure: { label: '[exit code:', shown: /^(?!\(no output\)$).{1,500}\n+\[exit code: -?[1-9]\d*\]$/m },
}
