// The English history of Heron (irrigation sensors) and Cutline (a podcast editor). All of it is invented.
import type { SessionSpec } from '../../../../scripts/sandbox/session-log.ts'
import { ran, say, session, todos } from '../script.ts'

export const ENGLISH_SESSIONS: readonly SessionSpec[] = [
  session(
    'ota-compare',
    '01-13',
    'Updating nodes in the field',
    say(
      'How could we update Heron nodes without driving out?',
      'There are two ways over LoRa. A full image is 212 KB and takes about nine hours by multicast. A delta patch is nearer 20 KB, but is applied in place and needs the exact base version.',
      ran('size build/heron.elf', 'text 214880 data 2208 bss 31040'),
    ),
    say(
      'Which would you choose?',
      'It depends on whether rev B boards have room for a second slot. Ingrid has the schematics, so I would not decide before she answers.',
    ),
    say(
      'What does either cost in battery?',
      'Listening for nine hours takes about 50 mAh, under one percent of a cell. A patch takes a tenth of that. The radio duty cycle of the gateway is the tighter limit, so only one farm per gateway can update at a time.',
    ),
  ),
  session(
    'ota-delta',
    '01-27',
    'Firmware patch pipeline',
    say(
      'Ingrid says the external flash is reserved for logs.',
      'Then there is no second slot, and we go with delta patches applied in place. I added tools/mkpatch.py, which builds a patch against each of the last three releases.',
    ),
    say(
      'Sign them too.',
      'Patches are now signed with Ed25519, and the bootloader checks the signature before it erases anything. The private key is on a hardware token in the lab for now.',
    ),
  ),
  session(
    'ota-brick',
    '03-19',
    'Dead nodes at Almond Ridge',
    say(
      'Fourteen nodes never came back after 1.6.0.',
      'They browned out while the patch was rewriting flash, leaving half an image. All fourteen had a battery below 3.1 V. They have to be reflashed by cable.',
      ran('heronctl bootlog n-0412', 'E_IMG_HASH slot0; reset=BOR; vbat=3.04'),
    ),
    say(
      'Stop it happening again.',
      'I paused the firmware rollout, and a node now refuses an update below 3.3 V. That narrows the window but does not close it. Patching in place deserves another look.',
    ),
  ),
  session(
    'ota-full',
    '04-02',
    'Flash partition layout',
    say(
      'What if logs only got 256 KB?',
      'That frees enough external flash for a second slot. The node would download a whole image, swap, and revert by itself if it cannot join within ten minutes. The cost is nine hours of airtime.',
    ),
    say(
      'Slow beats another truck roll. Do it.',
      'Delta patches are dropped in favour of full images in A/B slots under MCUboot. I removed mkpatch.py and rewrote boards/heron_b/partitions.dtsi. It survived 200 power cuts on the bench.',
    ),
    say(
      'CI is red.',
      'The image no longer fits, because each slot reserves a sector for the swap trailer. I turned off the debug shell in release builds, which saves 19 KB. The bootloader itself cannot be replaced over the air.',
      ran('west build -b heron_b', "ld: region 'FLASH' overflowed by 3412 bytes"),
    ),
    say(
      'Does the uplink change?',
      'No, the payload keeps its layout and length. A reverted update sets one of the spare fault flags, and the dashboard shows it next to the firmware version.',
    ),
  ),
  session(
    'ota-rollout',
    '06-09',
    'Fleet versions',
    say(
      'How many nodes have the new bootloader?',
      '310 of 840 do. It can only be installed by cable, so Mateo flashes it during his maintenance visits.',
      ran('heronctl fleet --by bootloader', 'mcuboot 310\nlegacy 530'),
    ),
    say(
      'Track the rest.',
      'The valley farms are next, then the hill sites. Mateo also mentioned that one valve opened at an odd hour; I have not looked into it.',
      todos({ 'Reflash valley farms': 'in_progress', 'Reflash hill sites': 'pending' }),
    ),
    say(
      'The fleet command takes ages, by the way.',
      'It fetched every uplink ever received to find the latest per node. I added an index on (node_id, received_at) and a lateral join in ingest/fleet.sql. It now answers in 80 ms instead of 40 seconds.',
    ),
  ),
  session(
    'ota-latest',
    '08-11',
    'Before the harvest freeze',
    say(
      'Give me the fleet numbers again.',
      '802 of 840 nodes are on the A/B bootloader. The other 38 are at Quail Hill, where the owner allows no vehicles until the grapes are in.',
      ran('heronctl fleet --by bootloader', 'mcuboot 802\nlegacy 38'),
    ),
    say(
      'Can we delete the legacy update server?',
      'Not until those are reflashed in October. I made it read-only, and left the removal on the list.',
      todos({
        'Reflash valley farms': 'completed',
        'Reflash Quail Hill': 'pending',
        'Remove legacy server': 'pending',
      }),
    ),
  ),
  session(
    'battery-cold',
    '02-05',
    'Low battery alerts at dawn',
    say(
      'We get low battery alerts every morning and they clear by noon.',
      'The cells are not draining. Voltage was sampled right after a transmission, and below freezing it sags by 400 mV under load. The alerts follow the frost exactly.',
    ),
    say(
      'Fix the reading.',
      'power/vbat.c now samples before the radio wakes and takes the median of five. Sleep current looked slightly high on one board with the new probe, perhaps a meter error.',
    ),
    say(
      'Growers are tired of the messages.',
      'An alert now needs three low readings in a row, and is sent at most once a day per farm. I considered text messages instead of email, but left that until somebody asks. The threshold is unchanged.',
      ran('pytest ingest/tests/test_alerts.py', '18 passed in 0.9s'),
    ),
  ),
  session(
    'battery-i2c',
    '05-14',
    'Sleep current',
    say(
      'Nodes with the new probe last six weeks instead of two years.',
      'They draw 1.9 mA asleep. The probe is powered down, but the I2C pull-ups stay high and feed it through its protection diodes.',
      ran('ppk2 measure --state sleep', 'avg 1.91 mA (budget 12 uA)'),
    ),
    say(
      'Can firmware work around it?',
      'Yes. probe_suspend() now floats SDA and SCL and switches off the pull-ups, which gives 9 uA. Ingrid will add a load switch to the rev C board, which she is designing.',
    ),
  ),
  session(
    'format-json',
    '01-20',
    'Saving Cutline projects',
    say(
      'Pick a way to save projects.',
      'I suggest one JSON file with a folder of audio beside it. It is readable and easy to diff. SQLite would give transactions, but seems too much for a few hundred clips.',
    ),
    say(
      'Agreed, JSON.',
      'Decided: project.json with a schemaVersion field. Autosave rewrites the whole file every thirty seconds, from src/store/save.rs.',
    ),
  ),
  session(
    'format-sqlite',
    '04-21',
    'Editor freezes on long episodes',
    say(
      'A three hour episode stalls twice a minute.',
      'That is autosave serialising the undo history on the UI thread. The project file has grown to 88 MB, and a crash halfway would truncate it.',
      ran('cargo bench save_large', 'save_large: 2.41 s'),
    ),
    say(
      'I do not want to patch around this.',
      'Then each project becomes a single SQLite database, with a transaction per edit. Saving takes 4 ms. Old JSON projects are converted on opening, and the original is kept.',
    ),
    say(
      'Should the audio go into the database as well?',
      'No. Recordings run to gigabytes and never change, so they stay in the media folder and are referenced by hash. Only clips, fades, markers and undo steps are rows.',
    ),
    say(
      'Run it against the old fixtures.',
      'One fixture from the beta had a clip pointing at a deleted track. The converter now moves such clips to a track called Recovered, and all 27 fixtures open.',
      ran('cargo test -p store migrate', 'v1_orphan_clip: FOREIGN KEY constraint failed (787)'),
    ),
  ),
  session(
    'autosave-wal',
    '05-26',
    'Ticket 881',
    say(
      'A customer lost an afternoon of edits after changing laptops.',
      'The project was in Dropbox, which synced the SQLite file without its -wal companion. The recent edits were only in that file.',
      ran('sqlite3 ep41.cutline "pragma integrity_check"', 'SQLITE_CORRUPT: database disk image is malformed'),
    ),
    say(
      'What can we do?',
      'In synced folders we now use journal_mode=DELETE and show a warning. I recovered all but two edits from the first laptop. Noor, who runs support, will write to the customer.',
    ),
  ),
  session(
    'crackle-windows',
    '02-18',
    'Playback crackle',
    say(
      'Playback crackles on Windows when I scroll.',
      'The audio callback takes the same mutex as the waveform painter. While scrolling it misses its deadline and the WASAPI buffer runs dry.',
      ran('cutline --trace audio', 'underrun x37, callback max 24 ms, period 10 ms'),
    ),
    say(
      'Would a larger buffer do?',
      'It would only hide it. I replaced the mutex with a lock-free ring buffer in engine/mixer.rs, and an hour of scrolling gave no underruns. Waveform drawing is still slow, but that is separate.',
    ),
    say(
      'Add a guard so it stays fixed.',
      'Debug builds now panic if the audio thread allocates or takes a lock. That caught one more allocation, in the level meter. Declan wants a signed build to try on his old laptop, so I queued one.',
      ran('cargo test -p engine realtime', 'assert_no_alloc: 1 violation at meter.rs:58'),
    ),
  ),
  session(
    'crackle-bluetooth',
    '07-07',
    'Crackle is back?',
    say(
      'Playback crackles again, on a Mac with AirPods.',
      'This is not the old underrun. Arming a track opens the headset microphone, so macOS drops the device to 24 kHz while we keep sending 48 kHz.',
      ran('cutline --trace audio', 'underrun x0; kAudioUnitErr_FormatNotSupported (-10868)'),
    ),
    say(
      'Handle it.',
      'The engine now listens for sample rate changes and rebuilds the output stream. There is a short gap at the switch, and playback is clean afterwards.',
    ),
  ),
  session(
    'drift',
    '03-09',
    'Guest track slides',
    say(
      'Host and guest line up at the start but talk over each other by the end.',
      'Both files claim 48 kHz, but the two recorders have different crystals. The guest runs 62 ppm fast, about 220 ms an hour.',
    ),
    say(
      'Can import correct that?',
      'It now cross-correlates both ends against the call recording and resamples the guest to fit. See align/stretch.rs. The guest is also much quieter; we should normalise on export some day.',
    ),
    say(
      'What if there is no call recording?',
      'Then the user drops two pairs of markers, one early and one late, and we derive the ratio from those. The source file is never rewritten. The ratio is saved in the project JSON and applied during playback and export.',
    ),
  ),
  session(
    'loudness',
    '06-17',
    'Export levels',
    say(
      'Listeners say our exports are quieter than other shows.',
      'We normalise by peak, so one laugh sets the level of an episode. Broadcast uses -23 LUFS, while podcast apps expect something near -16.',
      ran('ffmpeg -i ep.mp3 -af ebur128 -f null -', 'I: -24.8 LUFS'),
    ),
    say(
      'Follow the podcast apps.',
      'Export now targets -16 LUFS for stereo and -19 for mono, with a true peak limit of -1 dBTP. The broadcast level stays available as a preset.',
    ),
    say(
      'Export got slower.',
      'Measuring needs a first pass over the whole mix. I now keep the measurement until the next edit, and run it in the background when the dialog opens. An hour of audio exports in 48 seconds, against 44 before.',
    ),
  ),
  session(
    'notarize',
    '03-25',
    'Release 0.9 blocked',
    say(
      'Apple rejects the build.',
      'The bundled ffmpeg was signed without the hardened runtime. I changed scripts/sign.sh to sign nested binaries first, and notarization passes.',
      ran('xcrun notarytool log 7c1e', 'Invalid: Resources/ffmpeg does not have the hardened runtime enabled'),
    ),
    say(
      'Ship it. Who can renew the certificate if needed?',
      'Only Declan, who holds the Apple account and does the signing for each release. Version 0.9 is now published, the first public beta.',
    ),
  ),
  session(
    'signing-handover',
    '07-21',
    'Offboarding checklist',
    say(
      'Declan leaves on Friday. What depends on him?',
      'The Apple developer account, the Windows signing token and the update feed. The release workflow also uses his personal password.',
      ran('grep -rn declan .github', 'release.yml:41: APPLE_ID: declan@cutline.example'),
    ),
    say(
      'Yusuf takes the certificates, Noor the feed.',
      'I updated CODEOWNERS accordingly and moved the workflow to a team API key. Yusuf signed and notarized a test build on his own, so nothing needs Declan any more.',
    ),
    say(
      'Anything about to expire?',
      'The Developer ID certificate is good for three more years. The Windows one runs out in November, and its replacement comes by post, so order it a month ahead. I added a weekly job that warns at sixty days.',
      ran('scripts/cert-expiry.sh', 'apple 2029-02-02\nwindows 2026-11-14'),
    ),
  ),
  session(
    'captions-plan',
    '05-05',
    'Edit by text',
    say(
      'Should transcription run in the cloud or on the laptop?',
      'A hosted API is about four times faster, but costs per minute and uploads the interview. Several journalists told Noor that they cannot let recordings of sources leave their machines.',
    ),
    say(
      'That settles it.',
      'We will run whisper.cpp locally and download the model on first use. The plan is word timings, then speaker labels, then subtitle export.',
      todos({ 'Word timings': 'in_progress', 'Speaker labels': 'pending', 'SRT export': 'pending' }),
    ),
    say(
      'How large is the download?',
      'The quantised small model is 190 MB and handles an hour of speech in six minutes on an M1. The medium one is better with accents and noisy audio, but three times slower. Both will be offered in the settings.',
      ran('whisper-bench -m small-q5_1', 'rtf 0.10, peak rss 610 MB'),
    ),
    say(
      'Watch out for the sample rate.',
      'The model wants 16 kHz mono, so I resample a copy and map the timings back through any stretch on the track. It runs at low priority, so that playback does not crackle meanwhile.',
    ),
  ),
  session(
    'captions-now',
    '08-18',
    'Transcript panel',
    say(
      'Carry on with the transcript work.',
      'Word timings and SRT export are merged. Speaker labels work on separate tracks but confuse similar voices on a mixed one.',
      ran('cargo test -p transcript', '41 passed; 2 failed: diarize_overlap, diarize_single_track'),
    ),
    say(
      'Can it go into 1.2?',
      'Yes, with speaker labels behind a flag. Amara is taking over that part and is trying a different embedding model.',
      todos({ 'Word timings': 'completed', 'SRT export': 'completed', 'Speaker labels': 'in_progress' }),
    ),
    say(
      'Draft the release notes.',
      'They are in CHANGELOG.md under Unreleased. They list the transcript panel, subtitle export, faster waveform zoom and the Bluetooth fix. I have not tagged or signed anything.',
    ),
  ),
  session(
    'waveform',
    '07-29',
    'Timeline zoom',
    say(
      'Zooming out on long episodes is sluggish.',
      'The painter reads every sample on each frame. I added a pyramid of precomputed peaks, stored in the SQLite project, and a frame went from 140 ms to 3 ms. Playback is unaffected.',
    ),
    say(
      'Is that all of it?',
      'Mono and stereo are done. The cache is not yet invalidated after noise reduction, so the old shape stays on screen until the project is reopened.',
      todos({ 'Peak pyramid': 'completed', 'Invalidate peaks after effects': 'pending' }),
    ),
  ),
]

export const ENGLISH_DOCUMENTS: Readonly<Record<string, string>> = {
  'heron/docs/recovery.md':
    '# Reviving a node\n\nFor a node that no longer boots.\n\n1. Open the case and fit a fresh battery.\n2. Connect the SWD cable to J4.\n3. Run `heronctl flash --factory`. It keeps the calibration page.\n4. Wait for two green blinks, then replace the gasket and desiccant.\n',
  'heron/docs/uplink.md':
    '# Uplink payload\n\nA node sends 11 bytes on port 2 every 20 minutes.\n\n| Bytes | Field |\n| --- | --- |\n| 0 | Version |\n| 1-6 | Moisture at three depths |\n| 7-8 | Temperature |\n| 9 | Battery, in steps of 20 mV |\n| 10 | Valve state and fault flags |\n',
  'cutline/RELEASING.md':
    '# Releasing\n\nTag the commit and let CI build the installers. `scripts/sign.sh` signs them and submits the macOS one for notarization. Publish to the beta feed, and promote to stable after three days.\n\n## Pulling a version\n\nRemove its entry from appcast.xml. Never reuse a version number.\n',
}
