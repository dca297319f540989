// Turns that only greet or thank.
import type { Fragment } from '../../fragment.ts'

const COURTESY =
  /^(?:(?:thanks?(?: you)?|thx|cheers|(?:good ?)?bye|good (?:morning|night)|hi|hello|see you|that['’]s all|for (?:now|today)|ok|okay|great|perfect|好的?|谢谢你?|多谢|辛苦了|再见|晚安|你好|先这样|今天先?就?到这里?)[\s,.!，。！]*){1,5}$/i
const CLAUSE_END = /[.!?,。！？，～—\n]|\p{Extended_Pictographic}\uFE0F?/u
const COURTEOUS_CLAUSE =
  /^(?:(?:you(?:['’]re| are) (?:very )?)?welcome|(?:good)?bye|any ?time|no problem|my pleasure|happy coding|just ask|have a \w+ day|good (?:morning|night)|(?:hello|hi)(?: there)?|祝.{1,6}|不客气|不用谢|再见|晚安|你好|)$|^(?:glad|good luck|happy to help|see you|let me know|feel free|if (?:anything|you (?:have|need))|(?:how|what) can i (?:help|do)|what would you like)\b|^.{0,8}(?:随时(?:找|叫|问|说|告诉|联系)|还有.{0,4}问题$|有什么.{0,6}帮)/i

/** "Ok, thanks" may also set work going, and "Hi!" may go on to news, so all of the reply must be as empty. */
export function isCourteousExchange([request, reply]: readonly Fragment[]): boolean {
  if (request?.source !== 'user' || !COURTESY.test(request.text.trim())) return false
  return (reply?.text ?? '').split(CLAUSE_END).every((clause) => COURTEOUS_CLAUSE.test(clause.trim()))
}
