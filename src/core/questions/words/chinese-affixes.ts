// The dictionary leaves most affixes single, yet a 客户端 is no 客户 and a 子任务 is not any 任务.

/** Each makes another thing of its stem. Not so 页, 库 or 栏, which people drop: 导航 may well mean 导航栏. */
const SUFFIX = /^[器机端码墙图池集符串键词车桶式]$/
/** No adjective, since 慢接口 is also put as 接口很慢, and none that often ends a word, as 源 does. */
const PREFIX = /^[子父主根伪反预跨非微]$/

/** Joins each lone affix among neighbouring words to its stem, where that has two characters. */
export function withAffixesJoined(words: readonly string[]): string[] {
  const joined: string[] = []
  for (const [at, word] of words.entries()) {
    const before = words[at - 1] ?? ''
    const joins = (before.length === 2 && SUFFIX.test(word)) || (word.length === 2 && PREFIX.test(before))
    joined.push(joins ? `${joined.pop()}${word}` : word)
  }
  return joined
}
