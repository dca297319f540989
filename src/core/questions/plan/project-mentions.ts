// Most of these name no project, and then no folder answers to them.
import { projectKey, type ProjectMention } from '../projects.ts'
import { isStopWord } from '../words/stop-words.ts'

const KIND = '(?:project|repo|repository|workspace|codebase)'
const NAME = String.raw`[a-z\d][\w.-]*(?<!\.)`
/** "About the API" and "decide on the API" give a subject, though a folder may be called `api`. */
const AFTER_PREPOSITION = new RegExp(
  String.raw`(?<=\b(?:in|for|last touch|(?:off|work\w*|were we|are we) (?:on|with)) (?:the |our |my )?)(?=(${NAME}(?: ${NAME}){0,3}))`,
  'g',
)
const BEFORE_KIND = new RegExp(String.raw`(?<![\w.-])(?=((${NAME}(?: ${NAME})??) ${KIND}\b))`, 'g')
/** Chinese does not show where the name starts, so each start is tried. */
const BEFORE_CHINESE_KIND = new RegExp(
  String.raw`(?=((\p{sc=Han}{2,8}?|(?<![\w.-])${NAME}) ?(?:这个)?(?:项目|仓库|工作区)))`,
  'gu',
)
const MOST_MENTIONS = 16

/** The words up to the first that carries grammar: "the blog post" is not the blog. */
function nameIn(phrase: string): string {
  const words = phrase.split(' ')
  const end = words.findIndex(isStopWord)
  return words.slice(0, end < 0 ? undefined : end).join(' ')
}

/** For a folded question without its dates. The fuller wording of a name comes first. */
export function findProjectMentions(folded: string): ProjectMention[] {
  const withKind = [BEFORE_KIND, BEFORE_CHINESE_KIND]
    .flatMap((pattern) => [...folded.matchAll(pattern)])
    .map(([, wording = '', name = '']) => ({ key: projectKey(name), wording }))
  const bare = Array.from(folded.matchAll(AFTER_PREPOSITION), ([, phrase = '']) => nameIn(phrase))
    .filter(Boolean)
    .map((wording) => ({ key: projectKey(wording), wording }))
  return [...withKind, ...bare].slice(0, MOST_MENTIONS)
}
