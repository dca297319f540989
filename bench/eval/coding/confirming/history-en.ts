// The English history of Skerry (ferry operations) and Ember (a multiplayer game). All of it is invented.
import type { SessionSpec } from '../../../../scripts/sandbox/session-log.ts'
import { ran, say, session, todos } from '../script.ts'

export const ENGLISH_SESSIONS: readonly SessionSpec[] = [
  session(
    'ais-options',
    '01-08',
    'Vessel positions',
    say(
      'How could we get vessel positions onto the departure boards?',
      'We can poll the MarineGrid API or run our own AIS receivers on the piers. Polling needs no hardware but lags by about 90 seconds. Receivers are immediate, though someone has to maintain the antennas.',
    ),
    say(
      'What does each cost?',
      'MarineGrid quotes £340 a month for nine vessels. A receiver is about £600 once, and we would need four. I have changed nothing; this can wait for the budget meeting.',
    ),
    say(
      'Would either change the database?',
      'Barely. Both would write to a vessel_fix table with the MMSI, position, speed and time. At one fix every 30 seconds that is under a million rows a month, and we can prune it after a season. Bookings and the car deck tables are untouched.',
    ),
  ),
  session(
    'ais-vendor',
    '01-22',
    'Add the position poller',
    say(
      'Budget is approved. Go with MarineGrid.',
      'Settled: positions come from MarineGrid, since nobody can service antennas in winter. I added internal/ais/poller.go, which asks every 30 seconds and keeps the last fix per vessel.',
      ran('go test ./internal/ais', 'ok skerry/internal/ais 0.41s'),
    ),
    say(
      'And if it goes quiet?',
      'After five minutes without a fix the board falls back to the timetable. Morag Innes holds the MarineGrid contract, so ask her about quota or renewal. The scanners do not use this feed.',
    ),
  ),
  session(
    'scan-offline',
    '02-04',
    'Boarding without signal',
    say(
      'Scanners on the Holm slipway have no signal. Make boarding work anyway.',
      'Each pass now carries an Ed25519 signature in its QR code, which the scanner checks locally. Scans queue in SQLite and upload when the signal returns. Two scanners could admit the same pass while offline.',
    ),
    say(
      'Acceptable. What is left?',
      'Key rotation and the duplicate report. The format is written up in docs/boarding-pass.md.',
      todos({
        'Verify passes offline': 'completed',
        'Rotate signing keys': 'pending',
        'Report duplicate scans': 'pending',
      }),
    ),
  ),
  session(
    'deck-oversold',
    '02-19',
    'Two vans left on the pier',
    say(
      'The 07:40 to Holm was oversold. Why?',
      'Two bookings read the same remaining lane metres and both committed. ReserveDeck checks and then inserts under READ COMMITTED, so nothing stops the race. The deck ended up 11 metres over.',
      ran('psql -f sql/deck_audit.sql', 'sailing 88213 capacity_m 180 booked_m 191'),
    ),
    say(
      'Fix it.',
      'ReserveDeck now runs at SERIALIZABLE with three retries. Fifty parallel bookings no longer exceed the deck. We should watch the retry rate when the summer timetable opens.',
    ),
    say(
      'Did the drivers get anything?',
      'The purser moved both vans to the 10:15 and refunded the fare. Their tickets scanned as valid at the ramp, which is correct, as the scanner knows nothing about capacity. No text message went out, because the sailing itself was not cancelled.',
      ran('skerryctl booking show K7Q2 K7R9', 'K7Q2 moved 88213 -> 88215 refunded\nK7R9 moved 88213 -> 88215 refunded'),
    ),
  ),
  session(
    'gtfs-midnight',
    '03-05',
    'Feed rejected',
    say(
      'The journey planner refused our GTFS feed.',
      'The late Friday sailing leaves at 23:50 and arrives at 00:35, which reads as travelling backwards. GTFS wants 24:35:00 within the same service day. I corrected formatStopTime in export/gtfs.go.',
      ran('gtfs-validator -i feed.zip', 'ERROR stop_time_with_arrival_before_previous_departure_time trip=FRI-2350'),
    ),
    say(
      'Who needs telling?',
      'Callum Reid at the regional transport authority reloads the feed by hand, so mail him. Unrelated: the board code adds 24 hours to get tomorrow, which looks fragile.',
    ),
    say(
      'Any other warnings from the validator?',
      'Two, neither blocking. The Sandwick stop is 180 metres from its route shape, because the coordinates are those of the ticket office. The feed also has no realtime part; we could publish vessel positions and cancelled sailings there later, but nobody has asked.',
    ),
  ),
  session(
    'board-clock',
    '03-30',
    'Boards wrong on Sunday',
    say(
      'Every pier display was an hour out yesterday.',
      'The clocks went forward. board/schedule.go added a duration to local midnight, so departures after 01:00 slid by an hour. It now builds each time with time.Date in Europe/London.',
      ran('go test ./board -run DST', '--- FAIL: TestSpringForward want 07:40 got 08:40'),
    ),
    say(
      'Are the GTFS feed and vessel positions affected?',
      'No. The feed uses service-day times and MarineGrid sends UTC. I added a test for the October change too.',
    ),
    say(
      'Check the reminders as well.',
      'The reminder texts format the departure straight from the database, so passengers were told the right time. Ticket expiry on the scanners is a Unix timestamp and is safe too. The only other caller of the old helper was the crew roster export, which I switched over.',
      ran('rg -n addFromMidnight', 'roster/export.go:58: start := addFromMidnight(day, shift.Offset)'),
    ),
  ),
  session(
    'deck-lock',
    '04-14',
    'Summer opening errors',
    say(
      'Summer bookings opened and a fifth of them failed.',
      'They ran out of retries, because everyone wanted the same Saturday sailings. SERIALIZABLE keeps the deck from being oversold but aborts too much under contention.',
      ran('grep -c "SQLSTATE 40001" booking.log', '1874'),
    ),
    say(
      'What instead?',
      'Lock the sailing row with SELECT FOR UPDATE and go back to READ COMMITTED. Bookings then wait their turn, with a p99 of 210 ms in the replay.',
    ),
    say('Agreed, ship it.', 'Deployed. The retry loop is gone from ReserveDeck.'),
    say(
      'Could a return trip deadlock?',
      'It could, if two bookings locked the outward and return sailings in opposite orders. I sort the sailing ids before locking and set lock_timeout to three seconds. A booking that times out gets a 409 and keeps its basket.',
      ran('go test ./booking -run Return -race -count 50', 'ok skerry/booking 18.2s'),
    ),
  ),
  session(
    'scan-keys',
    '04-29',
    'Signing key rotation',
    say(
      'Pick up the scanner leftovers.',
      'Signing keys now rotate every 90 days, and scanners hold the current and previous public key. They fetch new ones on the charging dock. The duplicate report has not been started.',
      todos({ 'Rotate signing keys': 'completed', 'Report duplicate scans': 'pending' }),
    ),
    say(
      'Who can reflash the handhelds?',
      'Priya Nair looks after the devices and their firmware. She also mentioned that crews complain about the screens in the sun, but gave no details.',
    ),
  ),
  session(
    'storm-texts',
    '05-12',
    'Cancellation notices',
    say(
      'Passengers heard about the gale cancellation 50 minutes late.',
      'All 2,300 texts went through one long number, limited to one message a second, and queued behind the routine reminders. I gave disruptions a separate priority queue.',
      ran('skerryctl sms stats', 'queued=2300 sent_per_s=1 throttled=412 code=20429'),
    ),
    say(
      'Should we move to app push?',
      'Only a third of islanders have the app, so we stay with SMS and rent a short code. The application is with the carrier. Until it is approved, large sends remain slow.',
    ),
    say(
      'Tidy up the wording while you are there.',
      'The template ran to 171 characters, so each notice was billed and sent as two segments. It now gives the route, the time and a rebooking link in 138. I removed the link to the live vessel map, which is no use when the boats are tied up.',
    ),
  ),
  session(
    'ais-own',
    '06-02',
    'Position feed outage',
    say(
      'MarineGrid was down again and the boards lost every vessel.',
      'That is the third outage since April, and the feed has never covered the north sound. The boards fell back to the timetable as designed.',
      ran('skerryctl ais probe', 'HTTP 503 last_fix_age=4h12m'),
    ),
    say(
      'The harbour trust will maintain antennas now. Drop the vendor.',
      'Then we run our own AIS receivers on four piers and let the contract lapse in September. I added an NMEA listener on UDP 10110.',
      todos({ 'Install four receivers': 'pending' }),
    ),
    say(
      'How will we test it before the hardware comes?',
      'I recorded an hour of sentences from the harbour office and replay them in internal/ais/nmea_test.go. Messages split over two sentences are reassembled, and those with a bad checksum are counted and dropped. The poller stays in place as a fallback for now.',
    ),
  ),
  session(
    'scan-glare',
    '06-23',
    'Slow boarding at Holm',
    say(
      'Boarding takes twice as long on bright days. Is it the signature check?',
      'No, that takes 3 ms. The QR code is so dense that the camera cannot resolve it on a phone in sunlight. Changing the payload from JSON to CBOR takes it from version 14 to version 7.',
      ran('scanbench --glare', 'json: 61% first try; cbor: 96% first try'),
    ),
    say(
      'Do it, and finish the duplicate report.',
      'Both are done. Passes admitted twice are mailed to the pursers every night. That closes the offline boarding list.',
    ),
    say(
      'Will passes that people already have still work?',
      'Yes. The scanner looks at the first byte and accepts both encodings until the last old booking has sailed. Signing keys and their rotation are unaffected. I updated the format document and the sample passes in testdata/passes.',
    ),
  ),
  session(
    'storm-code',
    '07-09',
    'Disruption drill',
    say(
      'The carrier has answered. Run the drill.',
      'The short code was approved and is live. The drill sent 2,300 texts in 26 seconds, and reminders waited behind them as intended.',
      ran('skerryctl sms drill', 'sent=2300 failed=0 elapsed=26s'),
    ),
    say(
      'Who may trigger a real one?',
      'Only the duty port captain, Ewan Tulloch, can authorise a cancellation broadcast. I put that in ops/weather.md. Refunds are a separate step.',
    ),
  ),
  session(
    'ais-rollout',
    '08-06',
    'Receiver check',
    say(
      'Check the piers.',
      'Three of the four receivers are reporting. North Voe is waiting for planning permission for its mast, so the north sound is still blank. Morag asks whether MarineGrid can end as planned.',
      ran('skerryctl ais stations', 'holm up; kirkhaven up; sandwick up; northvoe absent'),
    ),
    say(
      'Anything else odd?',
      'Vessels in range of two piers appeared twice on the board. I now deduplicate by MMSI and timestamp.',
      todos({ 'Install North Voe receiver': 'pending' }),
    ),
  ),
  session(
    'deck-residents',
    '08-20',
    'Islanders cannot get a space',
    say(
      'Tourists fill the car deck months ahead. Can we hold some back?',
      'Yes. ReserveDeck can subtract a resident allowance inside the row lock it already takes. Last July, 15% of the lane metres would have covered nearly every refused islander.',
    ),
    say(
      'Use that, and release it two days before sailing.',
      'Implemented behind resident_hold. It stays off until the council votes in October. It cannot oversell, as the total is unchanged.',
    ),
    say(
      'How do we know who is a resident?',
      'The account needs an island card number, which we check against the council list imported each Monday. About 4% of cards have expired without the holder noticing. A reminder by SMS would help, but it must not share the queue used for weather cancellations.',
      ran('psql -f sql/island_cards.sql', 'active 3112 expired 131'),
    ),
  ),
  session(
    'net-lockstep',
    '01-15',
    'Ember netcode',
    say(
      'Pick a network model for four-player co-op.',
      'Deterministic lockstep sends only inputs, which suits hundreds of enemies on screen. Server snapshots are more forgiving but cost far more bandwidth. Lockstep needs every machine to simulate identically.',
    ),
    say(
      'Lockstep, then.',
      'Set up in crates/net at 20 ticks a second, with a state checksum every tick. Matchmaking and saves are still stubs.',
    ),
    say(
      'What happens when someone joins late?',
      'They download the starting seed and every input so far, then simulate forward until they catch up. For a 30 minute run that takes about eight seconds on a desktop. A handheld or console will be slower, and I have not measured either.',
    ),
  ),
  session(
    'net-desync',
    '03-11',
    'Desync on Mac',
    say(
      'Mac and Windows players drift apart after a few minutes.',
      'The checksums split when a fireball curves. f32::sin gives different last bits on the two platforms, and lockstep magnifies that. I replaced it with a lookup table.',
      ran('cargo run --bin replaydiff', 'DESYNC tick=4412 entity=Projectile#93 field=vel.x'),
    ),
    say(
      'Is that the last of them?',
      'Probably not: the physics crate uses floats throughout. Jonas Weber wrote the physics and is the one to review changes there. Snapshots may deserve another look some day.',
    ),
    say(
      'Make sure we notice next time.',
      'I added a CI job that plays the same replay on macOS and Windows and compares the checksums. It adds six minutes to a build that is already slow. On a mismatch it uploads both state dumps, so nobody has to reproduce it in a playtest.',
    ),
  ),
  session(
    'save-corrupt',
    '04-07',
    'Lost campaigns',
    say(
      'Testers lost their progress when the handheld battery died.',
      'We overwrite slot0.sav in place, so a power cut leaves an empty file. Saving now writes a temporary file, syncs it and renames it. The last three saves are kept.',
      ran('xxd slot0.sav | head -1; ember --load 0', 'SaveError::UnexpectedEof at offset 0'),
    ),
    say(
      'Does that help with cloud saves?',
      'No. Two devices can still disagree, and the newer timestamp silently wins. That needs a design of its own.',
    ),
  ),
  session(
    'match-wait',
    '05-27',
    'Long queues at night',
    say(
      'Oceania players wait ages for a match.',
      'The median wait there is eleven minutes, because matchmaking never looks outside the region or beyond 100 rating points. We could widen the rating window, merge regions or add bots.',
      ran('emberctl queue oce', 'waiting=7 median=662s'),
    ),
    say(
      'Try the window only.',
      'It now grows by 50 points every 20 seconds, and the simulated median drops to four minutes. Bots are undecided; Lin Yue is looking at the playtest numbers.',
    ),
    say(
      'Will that make matches unfair?',
      'Somewhat. The widest gap in the simulation is 450 points, and only between two and six in the morning. Co-op suffers less from that than ranked does. I capped the window at 500 and log the final gap with each match id.',
      ran('cargo test -p matchmaker', 'test result: ok. 31 passed; 0 failed'),
    ),
  ),
  session(
    'ci-slow',
    '07-02',
    'Ember CI time',
    say(
      'Why does every pull request take 48 minutes?',
      'Most of it is recompiling shaders. The cache key includes the commit hash, so it never hits. Keyed on the contents of assets/shaders, the run takes 13 minutes.',
      ran('grep cache ci.log', 'cache miss: shaders-9f31c2e; compiled 3104 variants'),
    ),
    say(
      'Can we drop the Mac desync job too?',
      'Yes, it has been pointless since we left lockstep. I kept the save and matchmaking tests.',
    ),
    say(
      'One test still fails now and then.',
      'lobby_reconnect binds a fixed port, so it collides with the snapshot bandwidth benchmark when both land on one runner. It now asks the system for a free port. Two hundred runs passed. The console build is not in CI at all yet.',
      ran('cargo test lobby_reconnect', 'Os { code: 98, kind: AddrInUse }'),
    ),
  ),
  session(
    'console-cert',
    '08-13',
    'Console submission',
    say(
      'The certification report is in. Summarise it.',
      'We failed on two items. The game crashes on waking from sleep during a match, and nothing warns against switching off while saving. Netcode and cloud saves passed.',
      ran('grep FAIL cert/report.txt', 'FAIL CR-114 resume\nFAIL CR-207 save indicator'),
    ),
    say(
      'Fix what you can.',
      'The save icon is in, but the resume crash needs a devkit. Sofia Marin, who deals with the platform holder, has booked a resubmission for 10 September.',
      todos({ 'CR-207': 'completed', 'CR-114': 'in_progress' }),
    ),
  ),
]
