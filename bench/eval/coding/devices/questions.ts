// Model-labelled questions, paraphrased as from memory. Their misses have been used to improve the ranking.
import type { Group } from '../../group.ts'
import { groupOf, type Questions } from '../script.ts'
import { ENGLISH_DOCUMENTS, ENGLISH_SESSIONS } from './history-en.ts'
import { CHINESE_DOCUMENTS, CHINESE_SESSIONS } from './history-zh.ts'

const QUESTIONS: Questions = {
  decision: [
    ['Did we end up sending diffs or whole firmware images to the sensors?', 'ota-full'],
    ['What did we settle on for how Cutline stores a project on disk?', 'format-sqlite'],
    ['Why did we rule out a hosted service for speech to text?', 'captions-plan'],
    ['How loud did we agree finished episodes should be?', 'loudness'],
    ['危急值最后是用什么办法通知到人的？', 'critical-call'],
    ['化验单的 PDF 后来到底选了哪个方案？', 'pdf-typst'],
    ['标本编号不够用那次，为什么没上二维码？', 'barcode-length'],
    ['播客导出的音量标准定的是多少？', 'loudness', 'What volume standard did we set for podcast exports?'],
  ],
  status: [
    ['Are all the field units on the new bootloader yet?', 'ota-latest'],
    ['How far along is automatic transcription?', 'captions-now'],
    ['Was anything left over from speeding up the waveform view?', 'waveform'],
    ['Did the lab system get through its security assessment?', 'audit-passed', '检验系统的安全测评通过了吗？'],
    ['等保那些问题现在都改完了没有？', 'audit-passed'],
    ['危急值确认的功能全院都用上了吗？', 'critical-now'],
    ['网关没网时存下来的数据，现在能补发了吗？', 'gateway-sim'],
    ['六月初那会儿安全整改做到哪一步了？', 'audit-progress'],
  ],
  document: [
    ['Where are the instructions for bringing a bricked sensor back?', 'heron/docs/recovery.md'],
    ['Did we write down the byte layout of the radio messages?', 'heron/docs/uplink.md'],
    ['Which file tells me how to withdraw a bad Cutline release?', 'cutline/RELEASING.md'],
    ['Is there a guide on how deep to bury the probes?', 'heron/docs/探头安装.md', '有没有探头埋多深的指南？'],
    ['新买的分析仪要连进系统，照着哪份说明做？', 'xinglin/docs/仪器接入.md'],
    ['系统瘫了检验科怎么干活，有书面流程吗？', 'xinglin/docs/应急预案.md'],
    ['从备份还原数据库的步骤记在哪儿？', 'xinglin/docs/应急预案.md'],
    ['给装探头的师傅看的那份资料在哪？', 'heron/docs/探头安装.md'],
  ],
  person: [
    ['Who looks after our code signing certificates these days?', 'signing-handover'],
    ['Who was going round the farms reflashing devices?', 'ota-rollout'],
    ['Who do I ask about the circuit board design?', 'battery-i2c ota-compare'],
    ['Who picked up the work on telling speakers apart?', 'captions-now'],
    ['现在仪器连不上该找谁？', 'lis-handover'],
    ['跟等保测评公司联系的是哪位？', 'audit-gaps'],
    ['危急值的上下限谁说了算？', 'critical-sms'],
    ['播客编辑器的客服是谁在管？', 'autosave-wal', 'Who runs customer support for the podcast editor?'],
  ],
  factual: [
    ['What was eating the batteries so fast on the units with the newer probe?', 'battery-i2c'],
    ['What was behind the popping audio back in February?', 'crackle-windows'],
    ['I remember a SQLITE_CORRUPT from someone using cloud sync. What was the fix?', 'autosave-wal'],
    ['Why was the watering starting by itself at night?', 'valve-clock', '为什么夜里会自己开始浇水？'],
    ['病人名字里的冷僻字印不出来，当时怎么解决的？', 'pdf-glyph'],
    ['三月份检验结果重复是什么原因来着？', 'hl7-duplicate'],
    ['身份证加密以后是靠什么检索的？', 'audit-progress'],
    ['血糖数值大得离谱那回是哪里错了？', 'glucose-units'],
  ],
  temporal: [
    ['When did that update kill a bunch of nodes?', 'ota-brick'],
    ['When did the first Cutline beta go out?', 'notarize'],
    ['When was the last time we had to fix distorted playback?', 'crackle-bluetooth'],
    ['When did we move away from JSON project files?', 'format-sqlite'],
    ['试管条码是哪天变成 12 位的？', 'barcode-length'],
    ['高钾结果夜里没人管的那件事是几月份？', 'critical-call'],
    ['宁夏那批设备什么时候第一次连上网的？', 'gateway-band'],
    ['我们是什么时候改成先应答仪器、后解析的？', 'hl7-ack'],
  ],
  exploratory: [
    [
      'Walk me through how our approach to remote firmware updates evolved.',
      'ota-compare ota-delta ota-brick ota-full ota-rollout ota-latest',
    ],
    ['What sound problems have we run into in the editor?', 'crackle-windows crackle-bluetooth drift loudness'],
    ['Catch me up on everything to do with power and batteries on Heron.', 'battery-cold battery-i2c ota-brick'],
    ['What trouble has saving projects given us over time?', 'format-sqlite autosave-wal format-json'],
    ['对接检验仪器一路上踩过哪些坑？', 'hl7-encoding hl7-duplicate hl7-ack glucose-units'],
    ['帮我回顾一下宁夏那边出过的各种状况', 'gateway-band gateway-sim valve-clock'],
    ['报告单的生成和打印前后折腾过些什么？', 'pdf-compare pdf-typst pdf-glyph'],
    [
      '关于 Mac 版的签名和发版，我们都聊过什么？',
      'notarize signing-handover cutline/RELEASING.md',
      'What have we discussed about signing and releasing the Mac version?',
    ],
  ],
}

export const DEVICES_SET: Group = groupOf(
  [...ENGLISH_SESSIONS, ...CHINESE_SESSIONS],
  { ...ENGLISH_DOCUMENTS, ...CHINESE_DOCUMENTS },
  QUESTIONS,
)
