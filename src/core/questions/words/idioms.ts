// Turns of phrase whose words are subjects elsewhere: "figure out" is about no figure, nor "root cause" about root.

const WE = String.raw`\b(?:we|i|you|me|us|to) (?:(?:ever|first|finally) )?`

/** A pattern's source, to be matched in any case. */
export const IDIOMS = [
  String.raw`(?<=${WE})(?:figured? out|sort(?:ed)? out|iron(?:ed)? out|track(?:ed)? down|narrow(?:ed)? down|nail(?:ed)? down)\b`,
  String.raw`(?<=${WE})(?:land(?:ed)? on|opt(?:ed)? for|stick with|stuck with|come across|cope with|get rid of|bring up|touch on)\b`,
  String.raw`(?<=^\s*(?:(?:can|could) you |please )?)(?:pull up|dig up|bring up|help me|brief me|jog my memory|quick question)\b`,
  String.raw`\b(?:pros and cons|on earth|in a nutshell|tl;dr|pretty sure|ring a bell|i['’]d like|any (?:idea|clue)(?= (?:why|what|how|where)))\b`,
  String.raw`(?<=\bthe )(?:(?:gist|point) of|big picture(?= on|\W*$)|(?:thinking|logic|idea) behind|final call(?= on)|root(?= cause))\b`,
  String.raw`(?<=\bwhat )(?:led|convinced|swayed|prompted|pushed|drove) (?:us|me)\b|(?<=\b(?:reasoning|rationale|reason|culprit) )behind\b`,
  String.raw`(?<=\b(?:any|some|every)thing |\bstuff )related(?= to)`,
].join('|')
