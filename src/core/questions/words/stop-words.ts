// Stored turns depend on these words, so any change must raise `READING` in the host's transcript.ts.

const ENGLISH = `
a about above after again against all almost along already also am among an and another any anybody anyone anything
are aren't around as at be because been before being below between both but by can can't cannot could couldn't did
didn't do does doesn't doing don't down during each either else even ever every for from further get gets getting got
had hadn't has hasn't have haven't having he her here hers herself him himself his how however i i'd i'll i'm i've if
in into is isn't it its itself just let me might more most much must my myself neither no nor not now of off on once
only onto or other our ours ourselves out over own per quite rather really same shall she should shouldn't since so
some somebody someone something such than that the their theirs them themselves then there these they they're they've
this those though through to too toward towards under until up upon us very via was wasn't we we'd we'll we're we've
were weren't what whatever when where whether which while who whom whose why will with within without won't would
wouldn't yet you you'd you'll you're you've your yours yourself
what'd where'd who'd why'd how'd whats wheres whos hows thats theres arent couldnt didnt doesnt dont hasnt havent isnt
wasnt werent wouldnt shouldnt weve cant wont ive youre
hello hey hi ok okay please thank thanks cheers yeah yes many thing things stuff
btw fyi idk iirc imo lol plz tbh thx w/o`

const CHINESE = `
的 地 得 了 着 过 吗 呢 吧 啊 呀 嘛 是 在 有 和 与 及 或 并 而 但 就 都 也 还 又 再 才 很 最 更 把 被 给 让 对 从 向 于 为 以 之 其
这 那 哪 谁 啥 个 些 我 你 您 他 她 它 们 咱 到 去 来 要 会 能 中 里 后 前 时 上 下 所 等 该 请 一 几 不 没 做 说 用 跟 何 由 将 已
我们 你们 他们 她们 它们 咱们 自己 这个 那个 这些 那些 这里 那里 这样 那样 这么 那么 这次 那次 这种 那种 一个 一下 一些 一次
什么 怎么 怎样 怎么样 什么样 如何 为什么 为何 为啥 哪个 哪些 哪里 哪儿 哪天 哪种 多少 多久 是否 是不是 有没有 没有 何时 时候
以及 或者 还是 并且 而且 但是 因为 所以 如果 然后 关于 对于 有关 通过 根据 为了 之前 之后 以前 以后 当时 后来 期间 其中
可以 能否 应该 需要 已经 曾经 到底 究竟 来着 请问 帮我 帮忙 进行 分别 具体 主要 就是 东西 事情 哪位 一项 这项 两 可能 能够 一起 作为 基于 当 以下
一位 这位 那位 某个 某项 某些 一份 一种 哪家 哪套 几个 几次 几天 几点 多大 多长 咋回事 最主要 的话 一遍 一步 一块 那边 这边 么 那篇 那份 事儿 咋办
为毛 有木有 老是 接下来 按照 非常 一共 任何 如下 之外 里头 里面 之间 针对 而言 之类 啥子 为啥子 干嘛 啦 呗 活儿 玩意儿
几张 几段 几条 几种 这类 那类 别的 咋 一下子 一圈 一回 一篇 那句 回事 一回事 那会儿 这块儿 总共 怎么办 几号 谢谢 多谢 谢了 谢啦 劳驾 烦请
我們 你們 他們 什麼 甚麼 怎麼 怎麼樣 為什麼 這個 這些 那個 哪個 哪裡 關於 還有 還是 沒有 時候 請問 幫我 嗎 誰 沒`

const STOP_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${CHINESE}`.trim().split(/\s+/))

/** Whether a folded word carries a sentence's grammar rather than its subject. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word)
}
