// The demo's stand-in for a model: it picks a tool by the form of the request, and quotes what the tool returned.
import type { ModelRequest, Reply, ToolCall } from '../sandbox/index.ts'

const ASKS_FOR_SESSIONS =
  /\b(find|search|show|list)\b.*\b(sessions?|conversations?|chats?)\b|[找搜查].*(会话|对话|聊天)/is
const ASKS_FOR_SUMMARY = /\b(summar(y|i[sz]e)|recap)\b|总结|回顾|汇总|摘要|周报/i
const IS_QUESTION = /[?？]\s*$|^(what|why|when|where|which|who|how|did|do|does|is|was)\b|什么|怎么|如何|哪|是否|吗/i
const MAX_SUMMARY_DAYS = 30

const WORDING = {
  en: {
    result: (tool: string) => `Here is what \`${tool}\` returned.`,
    help: 'I am a scripted model, and know three kinds of request:\n\n- find sessions about cache invalidation\n- Why did we stop using Redis for the job queue?\n- summarize the last 7 days',
  },
  zh: {
    result: (tool: string) => `\`${tool}\` 返回的结果如下。`,
    help: '我是按脚本回答的模型，只懂三类请求：\n\n- 找关于缓存 失效 的会话\n- 库存为什么会超卖？\n- 总结最近 7 天',
  },
}

export function demoScript({ prompt, toolResults }: ModelRequest): Reply {
  const wording = /\p{Script=Han}/u.test(prompt) ? WORDING.zh : WORDING.en
  const call = callFor(prompt)
  if (!call) return { text: wording.help }

  const [result] = toolResults
  if (result === undefined) return { toolCalls: [call] }
  // Two spaces at the end of a line keep Markdown from joining it to the next.
  return { text: `${wording.result(call.name)}\n\n${result.replaceAll('\n', '  \n')}` }
}

function callFor(prompt: string): ToolCall | undefined {
  if (ASKS_FOR_SESSIONS.test(prompt)) return { name: 'find_sessions', args: { query: prompt } }
  if (ASKS_FOR_SUMMARY.test(prompt))
    return { name: 'session_summary', args: { days: daysIn(prompt), maxMessagesPerSession: 5 } }
  if (IS_QUESTION.test(prompt)) return { name: 'search_history', args: { question: prompt } }
  return undefined
}

function daysIn(prompt: string): number {
  const days = Number(/(\d+)\s*(days?|天)/i.exec(prompt)?.[1] ?? 7)
  return Math.min(Math.max(days, 1), MAX_SUMMARY_DAYS)
}
