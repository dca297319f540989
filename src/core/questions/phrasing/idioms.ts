// Turns of phrase whose words are subjects elsewhere: "figure out" is about no figure, nor "root cause" about root.

const WE = String.raw`\b(?:we|i|you) (?:(?:ever|first|finally) )?`

/** A pattern's source, to be matched in any case. */
export const IDIOMS = [
  String.raw`(?<=${WE}|\b(?:me|to) )(?:(?:figured?|sort(?:ed)?|iron(?:ed)?) out|(?:track|narrow|nail)(?:ed)? down)\b(?![ -]of\b)`,
  String.raw`(?<=${WE})(?:land(?:ed)? on|opt(?:ed)? for|st[iu]ck with|come across|cope with|get rid of|touch on)\b`,
  String.raw`(?<=^\s*(?:(?:can|could) you |please )?)(?:pull up|dig up|help me|brief me|jog my memory|quick question)\b`,
  String.raw`\b(?:pros and cons of|on earth|in a nutshell|tl;dr|pretty sure|ring a bell|i['’]d like|any (?:idea|clue)(?= (?:why|what|how|where)))\b`,
  String.raw`(?<=\bthe )(?:gist of|(?:thinking|logic|idea) behind|root(?= cause (?:of|for)\b))\b|(?<=\bwhat(?:['’]s| is| was) the )point of(?! (?:sale|failure))`,
  String.raw`(?<=\b(?:a|the|our) )(?:refresher|verdict|stance|backstory|big picture|final call)(?= on\b)`,
  String.raw`(?<=\bwhat )(?:led|convinced|swayed|prompted|pushed|drove) (?:us|me)\b|(?<=\b(?:reasoning|rationale|reason|culprit) )behind\b`,
  String.raw`(?<=\bwhat was )behind(?= the\b)|(?<=\bwhat(?:['’]s| is| was) )wrong(?= (?:with|when)\b|\W*$)|\broot(?= cause\W*$)|(?<=${WE})put in place\b|(?<=\bwhich )ones?\b(?!-| time\b)`,
  String.raw`(?<=\bwhere did ${WE})leave(?= (?!off\b|it\b|things\b)\S)|\b(?:each|every) time(?= (?:i|we|you|it|an?|the|my|our)\b|\s*(?:[?.,]|$))`,
  String.raw`(?<=\b(?:any|some|every)thing |\bstuff )related(?= to)`,
].join('|')
