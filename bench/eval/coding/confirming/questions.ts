// The labels are model-labelled: a model wrote the history and the questions without seeing the ranking or running
// a search. This set is not for tuning. Run it only to confirm a ranking that is already frozen.
import type { Group } from '../../group.ts'
import { groupOf, type Questions } from '../script.ts'
import { ENGLISH_SESSIONS } from './history-en.ts'
import { CHINESE_SESSIONS } from './history-zh.ts'

const DOCUMENTS: Readonly<Record<string, string>> = {
  'docs/boarding-pass.md':
    '# Boarding pass format\n\nThe QR code holds a CBOR map: booking id, sailing id, passenger count, vehicle length and key id. An Ed25519 signature follows it. Scanners reject an unknown key id with E_KEY.\n',
  'ops/weather.md':
    '# Weather disruption runbook\n\n1. Get authorisation from the duty port captain, Ewan Tulloch.\n2. Mark the sailings cancelled.\n3. Send the SMS broadcast.\n4. Rebook medical travel first, then refund the rest.\n',
  'docs/playtest.md':
    '# Running an Ember playtest\n\nRecruit twelve people who have never played, and have each sign the NDA. Observers give no hints. Record the screen, note where players get stuck, and collect the survey and replays before they leave.\n',
  'docs/scanning.md':
    '# 扫描规范\n\n普通书页 400 dpi，舆图 600 dpi，24 位彩色。每册首页附色卡和标尺。不得拆线或压平书脊。文件按“全宗号-案卷号-页码”命名。\n',
  'docs/proofreading.md':
    '# 校对手册\n\n照原样录入，不改繁简，不加标点。无法辨认的字用 □ 代替，避讳缺笔字录本字并加注。每页经两人校对后发布。\n',
  'ops/restore.md':
    '# 母版恢复步骤\n\n1. 在清单中查到磁带编号，向分馆申请调取。\n2. 清洁磁头，以只读方式挂载。\n3. 运行 tools/restore.py，核对 SHA-256。\n4. 重新生成瓦片。\n',
}

const QUESTIONS: Questions = {
  decision: [
    ['Where did we end up on buying ship location data versus collecting it ourselves?', 'ais-own'],
    ['What did we finally settle on to stop simultaneous bookings overfilling the car deck?', 'deck-lock'],
    ['Did we choose app notifications or text messages for cancelled sailings?', 'storm-texts'],
    ['Why did we originally go for lockstep?', 'net-lockstep'],
    [
      'What did we decide should happen when cloud saves from two devices disagree?',
      'save-cloud',
      '两台设备的云存档不一致时，我们决定怎么处理？',
    ],
    ['文字识别最后选的是哪套方案？', 'ocr-local'],
    ['扫描件长期保存用什么格式，当时怎么定的？', 'store-format'],
    ['图片到底打不打水印？', 'viewer-mark'],
    ['游戏的联机架构最终定的是哪一种？', 'net-snapshot'],
    ['排队人不够时让电脑玩家顶上，这事的结论是什么？', 'match-bots'],
  ],
  status: [
    ['Are all the AIS receivers installed yet?', 'ais-rollout'],
    ['Did the report on tickets scanned twice ever get built?', 'scan-glare'],
    ['Has our SMS short code come through?', 'storm-code'],
    ['Is the space set aside for locals on the ferry switched on?', 'deck-residents'],
    ['游戏上主机的审核过了没有？', 'console-cert', 'Has the game passed its console review?'],
    ['异地备份现在做完了没有？', 'backup-drill'],
    ['冷僻字在网页上显示不出来，修好了吗？', 'font-boxes'],
    ['改成状态同步那件事进展到哪了？', 'net-bandwidth'],
    ['夹注读串行的问题现在怎么样了，旧书重新跑了吗？', 'ocr-notes'],
    [
      'Is the German text that did not fit its buttons all fixed?',
      'text-overflow',
      '德语按钮文字放不下的问题都修好了吗？',
    ],
  ],
  document: [
    ['Where is the spec of the fields inside a ticket QR code?', 'docs/boarding-pass.md'],
    ['Find the checklist for when a storm stops the boats.', 'ops/weather.md'],
    ['Do we have a guide to watching new players try the game?', 'docs/playtest.md'],
    ['Which write-up says who gets rebooked first after a cancellation?', 'ops/weather.md'],
    ['Which doc gives the resolution for scanning maps?', 'docs/scanning.md', '哪份文档规定了扫描舆图的分辨率？'],
    ['给志愿者看的录入规则在哪？', 'docs/proofreading.md'],
    ['从磁带找回原图的操作说明是哪份？', 'ops/restore.md'],
    ['扫描出来的文件怎么起名，有成文的规定吗？', 'docs/scanning.md'],
    ['哪份材料写了看不清的字该怎么标？', 'docs/proofreading.md'],
    ['组织试玩的流程文档在哪里？', 'docs/playtest.md', 'Where is the document on how to run a playtest?'],
  ],
  person: [
    ['Who manages our account with the vessel tracking supplier?', 'ais-vendor'],
    ['Who is our contact when the published timetable data needs reloading?', 'gtfs-midnight'],
    ['Who do I ask about updating the software on the ticket scanners?', 'scan-keys'],
    ['Whose sign-off is needed before telling passengers a sailing is off?', 'storm-code ops/weather.md'],
    ['Who should look over a patch to the game physics?', 'net-desync'],
    ['异体字对照表要改的话找谁？', 'search-variant'],
    ['想把档案数据交给外部服务，得先问谁？', 'ocr-local'],
    ['新来的志愿者开账号找哪位？', 'proof-lost'],
    ['玩家利用漏洞，罚不罚是谁说了算？', 'guild-dupe'],
    ['游戏的外语译文是谁在对接？', 'text-overflow'],
  ],
  factual: [
    ['How much was the monthly fee for the ship tracking service?', 'ais-options'],
    ['How often do the keys that sign tickets change?', 'scan-keys'],
    ['What was behind the SQLSTATE 40001 errors?', 'deck-lock'],
    ['Why were tickets hard to read in sunny weather?', 'scan-glare'],
    ['What made the game builds take most of an hour?', 'ci-slow'],
    ['导家谱时那个 1366 错误是什么原因？', 'rare-chars'],
    ['一页被人领走校对后，多久会自动放出来？', 'proof-lost'],
    ['优化以后每个玩家占多少带宽？', 'net-bandwidth'],
    ['跑 OCR 爆显存是怎么解决的？', 'ocr-oom'],
    ['掌机没电后存档为什么会丢？', 'save-corrupt', 'Why were saves lost when the handheld ran out of battery?'],
  ],
  temporal: [
    ['When did daylight saving throw off the departure screens?', 'board-clock'],
    ['What went wrong with vehicle bookings back in February?', 'deck-oversold'],
    ['What did we do about vessel positions in early June?', 'ais-own'],
    ['What did we change in matchmaking around the end of May?', 'match-wait'],
    ['When did we first make ticket checks work with no connection?', 'scan-offline'],
    ['一月中旬那次 OCR 对比的结果是什么？', 'ocr-trial'],
    ['我们是什么时候开始往磁带上备份的？', 'backup-plan'],
    ['四月份对阅览页做了什么改动？', 'viewer-slow'],
    ['二月份游戏里复制装备那次是怎么回事？', 'guild-dupe'],
    ['云端识别是哪天停掉的？', 'ocr-local'],
  ],
  exploratory: [
    ['Catch me up on how we have tracked where the ferries are.', 'ais-options ais-vendor ais-own ais-rollout'],
    ['What work have we done on car deck capacity?', 'deck-oversold deck-lock deck-residents'],
    ['What date and time handling bugs has the ferry system had?', 'gtfs-midnight board-clock'],
    [
      'Give me the background on checking tickets at boarding.',
      'scan-offline scan-keys scan-glare docs/boarding-pass.md',
    ],
    ['What has caused players to lose their progress?', 'save-corrupt save-cloud'],
    ['梳理一下古籍文字识别这块的来龙去脉。', 'ocr-trial ocr-cloud ocr-local ocr-oom ocr-notes'],
    ['生僻字、异体字方面我们踩过哪些坑？', 'search-variant rare-chars font-boxes'],
    ['为了不让扫描原件丢失，我们都做过什么？', 'store-format backup-plan backup-drill ops/restore.md'],
    ['游戏的网络同步前后经历了哪些变化？', 'net-lockstep net-desync net-snapshot net-bandwidth'],
    [
      '轮渡的取消通知都做过哪些改进？',
      'storm-texts storm-code',
      'What improvements have we made to ferry cancellation notices?',
    ],
  ],
}

export const CONFIRMING_SET: Group = groupOf([...ENGLISH_SESSIONS, ...CHINESE_SESSIONS], DOCUMENTS, QUESTIONS)
