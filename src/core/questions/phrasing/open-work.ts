// The many ways to ask "what is left?". None of their words is the subject.

/** The question ends, or goes on to name the work. Not so in "what is open source?". */
const ENDS = String.raw`(?=\s*(?:[?,]|\.(?!\w)|$)| (?:on|for|in|from|with|before|right now)\b)`
const OPENS = String.raw`^\s*(?:(?:so|ok|okay|and),? )?`
const STILL = '(?: (?:else|still|currently))*'
const IN_HAND =
  'pending|open|in progress|unfinished|not (?:done|finished|started)(?: yet)?|(?:yet )?to be done|on (?:my|our) plate'
const WORK = '(?:任务|事情?|活儿?|工作)'
const CLOSES = String.raw`(?=[吗呢]?\s*[?？。]?$)`
const NEXT = '(?:接下来|下一步|后续)'
const MUST = '(?:[还都]?(?:需?要|应?该|得))'
const DO_WHAT = '(?:[做干]些?(?:什么|啥|哪些)|干嘛)'
/** 装完依赖下一步做什么, 发布前还要做什么 and 向导的下一步是什么 ask how something is done. */
const NOT_AFTER_A_STEP = '(?<!(?:[完了].{0,20}|^[要想].{1,30}|[后前时][,，]?|页面?|向导|流程|表单|教程)的?)'

/** A pattern's source, to be matched in any case. */
export const ASKS_FOR_OPEN_WORK = [
  String.raw`${OPENS}(?:what${STILL}(?:['’]s| is)|(?:what|which) (?:tasks|to-?dos) are)${STILL} (?:${IN_HAND})${ENDS}`,
  String.raw`${OPENS}(?:(?:what|which) )?(?:tasks|to-?dos) (?:haven['’]t|(?:have )?not)(?: been)? started(?: yet)?${ENDS}`,
  String.raw`${OPENS}(?:what|which) (?:tasks|to-?dos) are assigned to me${ENDS}`,
  String.raw`${OPENS}what${STILL}(?:['’]s| is) still missing${ENDS}`,
  String.raw`${OPENS}(?:what(?:['’]s| is| are| should be) (?:the|our|my) next steps?|what comes next|next steps)(?! in .*\b(?:wizard|flow|tutorial|form)\b)${ENDS}`,
  String.raw`${OPENS}what(?:['’]s| is) next${ENDS}`,
  String.raw`${OPENS}what${STILL} needs (?:to be (?:done|finished)|doing)${ENDS}`,
  String.raw`${OPENS}(?:is there |do (?:we|i) have )?any(?:thing${STILL} (?:left(?: to do)?|pending|open|unfinished|to do(?! with))| loose ends| unfinished work)${ENDS}`,
  String.raw`${OPENS}what (?:(?:am i|are we)${STILL} working on|haven['’]t (?:we|i) started(?: yet)?)${ENDS}`,
  `${NOT_AFTER_A_STEP}(?:的?${NEXT}${MUST}?${DO_WHAT}|的?下一步(?:的?(?:计划|安排))?是(?:什么|啥)|还${MUST}${DO_WHAT})${CLOSES}`,
  `(?:手[头上]|${NEXT})?还有(?:什么|啥|哪些|没有)(?:${WORK}?(?:需?要|得|没有?)(?:做|干|处理|完成|搞定)的?${WORK}?|${WORK})${CLOSES}`,
  `(?:有没有|还?有哪些|还?有什么)(?:未|还?没有?)(?:完成|做完)的${WORK}${CLOSES}`,
  `^(?:分配|指派|派|分)给我的${WORK}(?:有哪些)?${CLOSES}`,
  `^(?:有哪些|有什么)?(?:正在进行中?|在?进行中)的${WORK}(?:有哪些)?${CLOSES}`,
  `(?:现在|目前)?手[头上]有(?:哪些|什么)${WORK}${CLOSES}`,
  `哪些${WORK}(?:正在|还在|在)(?:进行中?|做)${CLOSES}`,
].join('|')

/** A pattern's source, likewise. Beside these words "the project" is all the work, and no subject. */
export const NAMES_ALL_WORK = [
  String.raw`(?<=\b(?:status of|state of|(?:progress|left|to do|are we) (?:on|in|for|with)) )(?:the|this|our) project(?=\s*[?.]?\s*$)`,
  String.raw`(?<=^\s*(?:what(?:['’]s| is) the )?)project(?= status\s*[?.]?\s*$)`,
  String.raw`^\s*(?:我们的?)?(?:这个|本|当前)?项目(?=的?(?:进[展度]|现状)(?:怎么?样|如何|呢|了|[?？。]|$)|还[剩差有]|(?:现在|目前)?是?(?:什么|啥)(?:状态|情况|进度))`,
  String.raw`^\s*(?:请|帮我|麻烦)*汇报(?:一?下)?(?=(?:项目)?的?进[展度][?？。]?$)|^\s*遗留(?=(?:的?问题)(?:还?有哪些)?[?？。]?$)`,
  String.raw`(?<=^\s*(?:any |(?:give me )?an? (?:quick )?status ))updates?(?=\s*[?.]?\s*$)`,
].join('|')
