// Most of these name no project, and then no folder answers to them.
import { fold } from '../../text/fold.ts'
import { projectKey } from '../projects.ts'
import type { ProjectMention } from '../query.ts'
import { isStopWord } from '../words/stop-words.ts'

const KIND = '(?:project|repo|repository|workspace|codebase)'
const CHINESE_KIND = '(?:这个)?(?:项目|仓库|工作区)'
const NAME = String.raw`[a-z\d][\w.-]*(?<!\.)`
const OF_WORK = String.raw`off|work\w*|were we|are we|(?:we|i|you|to) do|done|left|remain\w*|open|next|happened|changed|progress`
/** "About the API" and "decide on the API" give a subject, though a folder may be called `api`. */
const LEADS_TO_PROJECT = String.raw`in|for|last touch|(?:status|state) of|(?:${OF_WORK}) (?:on|with)`
const AFTER_PREPOSITION = new RegExp(
  String.raw`(?<=\b(?:${LEADS_TO_PROJECT}) (?:the |our |my )?)(?=(${NAME}(?: ${NAME}){0,3}))`,
  'g',
)
const BEFORE_KIND = new RegExp(String.raw`(?<![\w.-])(?=((${NAME}(?: ${NAME})??) ${KIND}\b))`, 'g')
/** Chinese does not show where the name starts, so each start is tried. */
const BEFORE_CHINESE_KIND = new RegExp(String.raw`(?=((\p{sc=Han}{2,8}?|(?<![\w.-])${NAME}) ?${CHINESE_KIND}))`, 'gu')
/** A name in Chinese must open the question here. */
const BEFORE_CHINESE_WORK = new RegExp(
  String.raw`(?<![\w.-])(?=((${NAME}|(?<=^\s*(?:[我咱]们的?)?)\p{sc=Han}{2,8}?))\s*(?:[里上]?都?[做干改]了|的?(?:进[展度]|待办)|还[剩差有]|有(?:哪些|什么|啥)(?:待办|任务)))`,
  'gu',
)
/** "Does the blog use", "deploy the blog", "the blog's", blog 用的. A name with a hyphen is one wherever it stands. */
const AS_SUBJECT_OR_OBJECT = new RegExp(
  String.raw`(?<![\w./-])(?:(?<=\b(?:does|deploy(?:ed)?) (?:the |our |my )?)${NAME}|${NAME}(?=['’]s\b| ?[的用])|[a-z]\w*(?:-\w+)+)`,
  'g',
)
const CLOSING_KIND = new RegExp(`(?<=.)(?: ${KIND}|${CHINESE_KIND})$`)
const MOST_MENTIONS = 16

/** The words up to the first that carries grammar: "the blog post" is not the blog. */
function nameIn(phrase: string): string {
  const words = phrase.split(' ')
  const end = words.findIndex(isStopWord)
  return words.slice(0, end < 0 ? undefined : end).join(' ')
}

/** For a folded question without its dates. The fuller wording of a name comes first. */
export function findProjectMentions(folded: string): ProjectMention[] {
  const byWhatFollows = [BEFORE_KIND, BEFORE_CHINESE_KIND, BEFORE_CHINESE_WORK]
    .flatMap((pattern) => [...folded.matchAll(pattern)])
    .map(([, wording = '', name = '']) => ({ key: projectKey(name), wording }))
  const bare = [...folded.matchAll(AFTER_PREPOSITION), ...folded.matchAll(AS_SUBJECT_OR_OBJECT)]
    .map(([whole, phrase = whole]) => nameIn(phrase))
    .filter(Boolean)
    .map((wording) => ({ key: projectKey(wording), wording }))
  return [...byWhatFollows, ...bare].slice(0, MOST_MENTIONS)
}

/** An excluded subject, such as "blog" or "blog project". */
export function asProjectMention(subject: string): ProjectMention {
  const wording = fold(subject)
  return { key: projectKey(wording.replace(CLOSING_KIND, '')), wording }
}
