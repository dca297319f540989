import type { SettingName } from '../../core/settings-form.ts'
import { translations } from '../ui/strings.ts'

/** A setting's label, and a hint that says what is allowed. */
type FieldText = readonly [label: string, hint: string]

const SHORTCUT_EN = 'Such as Mod+F or Ctrl+Alt+H; Mod is Cmd on macOS and Ctrl elsewhere. Empty for none.'
const SHORTCUT_ZH = '例如 Mod+F 或 Ctrl+Alt+H；Mod 在 macOS 上是 Cmd，其他系统上是 Ctrl。留空则不使用。'
const TOOL_EN = 'A name of its own: up to 59 letters, digits, _ and -, starting with a letter.'
const TOOL_ZH = '不可重名：以字母开头，最多 59 个字母、数字、_ 或 -。'

const fieldsEn: Readonly<Record<SettingName, FieldText>> = {
  excludedWorkspaces: [
    'Excluded workspaces',
    'One folder a line, as an absolute path or from ~, without wildcards. Their sessions leave the index and are not searched.',
  ],
  agentSearchesAllWorkspaces: [
    'Let the agent search every workspace',
    'When off, the agent finds only sessions of the workspace that it is working in.',
  ],
  defaultDays: ['Default window in days', 'For the agent’s tool that finds sessions: 0 to 36500; 0 is all time.'],
  aliases: ['Aliases', 'For questions. One group a line: two or more words that mean the same, separated by commas.'],
  findShortcut: ['Find in this conversation', SHORTCUT_EN],
  allSessionsShortcut: ['Search all sessions', SHORTCUT_EN],
  'toolNames.find_sessions': ['Tool that finds sessions', TOOL_EN],
  'toolNames.session_summary': ['Tool that reads sessions', TOOL_EN],
  'toolNames.search_history': ['Tool that answers questions', TOOL_EN],
  'embeddings.url': [
    'Embeddings URL',
    'The http or https base URL of an OpenAI-compatible API. Conversation text is sent there. Empty keeps this off.',
  ],
  'embeddings.model': ['Embeddings model', 'The name by which that API knows the model.'],
  'embeddings.apiKeyEnv': [
    'Key variable',
    'The name of the environment variable that holds the key, not the key itself.',
  ],
}

const fieldsZh: typeof fieldsEn = {
  excludedWorkspaces: [
    '排除的工作区',
    '每行一个文件夹，使用绝对路径或以 ~ 开头，不支持通配符。其中的会话将从索引中移除，不再被搜索。',
  ],
  agentSearchesAllWorkspaces: ['允许智能体搜索所有工作区', '关闭后，智能体只能找到当前工作区的会话。'],
  defaultDays: ['默认搜索天数', '用于智能体查找会话的工具：0 到 36500；0 表示不限时间。'],
  aliases: ['同义词', '用于提问。每行一组：两个或更多意思相同的词，用逗号分隔。'],
  findShortcut: ['在当前对话中查找', SHORTCUT_ZH],
  allSessionsShortcut: ['搜索全部会话', SHORTCUT_ZH],
  'toolNames.find_sessions': ['查找会话的工具', TOOL_ZH],
  'toolNames.session_summary': ['读取会话的工具', TOOL_ZH],
  'toolNames.search_history': ['回答问题的工具', TOOL_ZH],
  'embeddings.url': [
    '嵌入服务地址',
    '兼容 OpenAI 的 API 的 http 或 https 基础地址。对话文本会发送到该地址。留空则关闭。',
  ],
  'embeddings.model': ['嵌入模型', '该 API 中的模型名称。'],
  'embeddings.apiKeyEnv': ['密钥变量', '保存密钥的环境变量的名称，而不是密钥本身。'],
}

export const SETTINGS_STRINGS = translations(
  {
    title: 'Search',
    intro: 'Settings of dsh-seek. They apply as soon as they are saved.',
    groups: {
      privacy: 'Privacy',
      agent: 'Searching',
      keys: 'Shortcuts',
      tools: 'Tool names',
      semantic: 'Semantic search',
    },
    fields: fieldsEn,
    loading: 'Loading…',
    save: 'Save',
    discard: 'Discard',
    saved: 'Saved.',
    notSaved: (labels: readonly string[]) => `Nothing was saved. Check: ${labels.join(', ')}.`,
    refused: (label: string) => `“${label}” cannot have this value.`,
    ignored: (label: string) => `The stored value of “${label}” is wrong and is ignored. Save to replace it.`,
    stray: (name: string) => `“${name}” in the settings file is not understood and is ignored.`,
    notLoaded: 'The settings could not be read. DSH may allow that only on the computer where it runs.',
    failed: 'The settings could not be saved.',
  },
  {
    title: '搜索',
    intro: 'dsh-seek 的设置，保存后立即生效。',
    groups: { privacy: '隐私', agent: '搜索方式', keys: '快捷键', tools: '工具名称', semantic: '语义搜索' },
    fields: fieldsZh,
    loading: '加载中…',
    save: '保存',
    discard: '放弃修改',
    saved: '已保存。',
    notSaved: (labels) => `未保存。请修正：${labels.join('、')}。`,
    refused: (label) => `“${label}”的值无效。`,
    ignored: (label) => `已存储的“${label}”的值无效，已被忽略。保存即可替换。`,
    stray: (name) => `无法识别设置文件中的“${name}”，已忽略。`,
    notLoaded: '无法读取设置。DSH 可能只允许在运行它的电脑上读取。',
    failed: '无法保存设置。',
  },
)
