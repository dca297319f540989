import { asksWhatWasDone } from '../phrasing/activity.ts'
import { speakerAskedFor } from '../phrasing/speakers.ts'
import { stateAskedFor, workAskedFor } from '../phrasing/task-kinds.ts'
import { asksOfThisSession } from '../phrasing/this-session.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import type { Query } from '../query.ts'
import { asksForFormer, asksForValue, endOf, occasionOf, wordingAsked } from './classify.ts'
import { otherSpeakerIn } from './people.ts'
import type { QuestionSyntax } from './syntax.ts'

type Wanted = Pick<
  Query,
  | 'wantsWork'
  | 'wantsState'
  | 'occasion'
  | 'end'
  | 'isOfValue'
  | 'isOfFormer'
  | 'isOfWork'
  | 'isOfMethod'
  | 'isOfThisSession'
  | 'speaker'
  | 'namedSpeaker'
>

const ASKS_HOW = /\bhow (?:do|did|can|to|should)\b|怎么(?!样)|如何(?![?。]?$)/

interface Understood extends Pick<Query, 'type' | 'seeks' | 'isRemark'> {
  readonly hasKeywords: boolean
  /** Keywords or a phrase. */
  readonly hasSubject: boolean
  readonly isDated: boolean
}

/** What the wording says beyond its type. `translation` may say it in words that the patterns know. */
export function wantedBy({ meant, rest }: QuestionSyntax, translation: string, known: Understood): Wanted {
  const asked = wordingAsked(meant)
  return {
    wantsWork: workAskedFor(withSimplifiedCharacters(meant)),
    wantsState: known.type === 'status' && !known.hasSubject ? stateAskedFor(rest) : undefined,
    occasion: known.isRemark
      ? 'latest'
      : (occasionOf(asked, known, { ...known, hasSubject: known.hasKeywords }) ??
        occasionOf(translation, known, { ...known, hasSubject: true })),
    end: known.isRemark ? undefined : endOf(asked, known, known),
    isOfValue: asksForValue(asked, known),
    isOfFormer: asksForFormer(asked),
    isOfWork: asksWhatWasDone(asked),
    isOfMethod: ASKS_HOW.test(asked),
    isOfThisSession: asksOfThisSession(asked, known.hasKeywords),
    speaker: speakerAskedFor(asked),
    namedSpeaker: otherSpeakerIn(meant),
  }
}
