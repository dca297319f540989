// What differs between DSH's releases, as read from their source. Paths are under DSH's `packages/`.

export interface Release {
  readonly name: string
  /** `chat` is in the session's snapshot; otherwise `uiConversation.binding(…).target('chat')` has it. */
  readonly chatInSession: boolean
  /** `sessions.open` and `list.current`; otherwise `uiWorkspace.openSession` and `retainedBy.mainView`. */
  readonly sessionsNavigate: boolean
  readonly loadsThrough: boolean
  /** The host answers on a channel of the plugin's; otherwise under `/api`. */
  readonly ownChannel: boolean
  /** How the steps of a finished turn are put away. */
  readonly folds: 'nothing' | 'rows' | 'groups'
  /** A reply or call that streamed keeps a fractional anchor, and `binding.eventSource` has the real events. */
  readonly liveAnchors: boolean
  /** Injected context has a row, and a compaction's node has its summary. */
  readonly drawsSystemText: boolean
  /** The composer counts a chip as one character, though its draft spells it out. */
  readonly atomicChips: boolean
}

/**
 * 0.1.0-rc.8, which the end-to-end tests also run: client/runtime/src/client/contract/{session,sessions}.ts,
 * client/ui-conversation/src/client/{conversation-nodes/*.ts,chat/ChatNodeSeat.tsx,input/facade.ts},
 * client/ui-tool/src/client/tool/components/ToolRow.tsx, client/connection/src/client/rpc.ts.
 */
const RC_8: Release = {
  name: '0.1.0-rc.8',
  chatInSession: true,
  sessionsNavigate: true,
  loadsThrough: false,
  ownChannel: true,
  folds: 'nothing',
  liveAnchors: false,
  drawsSystemText: true,
  atomicChips: false,
}

/**
 * The client of 0.1.5 was not read. Its rows follow client/ui-chat/src/client/chat/ChatNodeSeat.tsx of 0.1.2-rc.1;
 * its store and RPC follow 0.2.x, and its navigation rc.8, as plugin authors' migration notes date those changes.
 */
const V_0_1_5: Release = { ...RC_8, name: '0.1.5', chatInSession: false, ownChannel: false, folds: 'rows' }

/**
 * From a renamed copy of 0.2.2-rc.2: client/ui-chat/src/client/{contract/snapshot.ts,chat/ChatGroupSeat.tsx,
 * chat/TurnTriggerNodeView.tsx,conversation-nodes/{assistant,message,tool}.ts},
 * client/ui-user-questions/src/client/question-reply.ts, client/ui-conversation/src/client/input/facade.ts,
 * client/ui-layout/src/client/service.ts, api/session-controller/src/client/contract/events.ts.
 * From 0.2.1-alpha.2: client/ui-workspace/src/client/navigation.ts, client/ui-chat/src/client/chat/use-chat-viewport.ts.
 * From later commits of 0.2.x: client/ui-chat/src/client/{apply.ts,contract/chat-visibility.ts,
 * chat/{ChatNodeSeat.tsx,searchable-hidden.ts}}, client/ui-conversation/src/client/contract/records.ts,
 * api/session-controller/src/client/contract/{session,sessions}.ts.
 */
const V_0_2: Release = {
  name: '0.2.x',
  chatInSession: false,
  sessionsNavigate: false,
  loadsThrough: true,
  ownChannel: false,
  folds: 'groups',
  liveAnchors: true,
  drawsSystemText: false,
  atomicChips: true,
}

export const RELEASES = [RC_8, V_0_1_5, V_0_2]
