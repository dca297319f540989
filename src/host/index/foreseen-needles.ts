import { proseNeedles } from '../../core/questions/conversations/conversations.ts'
import type { Needle } from '../../core/text/match.ts'
import type { SearchName, SearchRequest } from '../searches.ts'

const FORESEEN: { [Name in SearchName]?: (request: SearchRequest<Name>) => Needle[] } = {
  conversations: proseNeedles,
}

/** What a search is sure to count in prose, whatever the sessions hold. It only saves time. */
export function foreseenNeedles<Name extends SearchName>(name: Name, request: SearchRequest<Name>): Needle[] {
  return FORESEEN[name]?.(request) ?? []
}
