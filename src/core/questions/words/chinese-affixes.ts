// The dictionary leaves most affixes single, yet a 客户端 is no 客户 and a 子任务 is not any 任务.

/** Each makes another thing of its stem. Not so 率, 号 or 页: what is said of 结算 may well answer for 结算页. */
const SUFFIX = /^[器机端码墙框栏图库池集符串键词车桶式]$/
/** None stands alone. An adjective does, and 慢接口 is also put as 接口很慢. */
const PREFIX = /^[子父主根源伪元反预跨非微]$/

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
