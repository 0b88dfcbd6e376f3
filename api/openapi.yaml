# Every route, and the shape of all that it takes and gives. After a change here, or in
# scenario.schema.json, run `npm run api` in web/: it writes generated/ and the page's types.
openapi: 3.1.0
info:
  title: Sambiki
  version: "1"
  description: >-
    An unofficial edition of the cooperative trick-taking game Sambiki Saru. Later versions may add
    routes and fields. Chances run from 0 to 1, and rest on assumed odds of a roll unless a scenario
    or a group gives its own.
servers: [{ url: .. }]

components:
  securitySchemes:
    seat: { type: http, scheme: bearer, description: A seat's token }
    group: { type: http, scheme: bearer, description: The group's secret }
    owner: { type: http, scheme: bearer, description: The key of the computer's owner }
  parameters:
    lang: &lang { name: lang, in: query, schema: { type: string }, description: A language to add to each Text }
  responses:
    Refusal: &refusal { description: Refused, content: { application/json: { schema: { "$ref": "#/components/schemas/Refusal" } } } }
    RoomState: &RoomState { description: The state, content: { application/json: { schema: { "$ref": "#/components/schemas/RoomState" } } } }
    Group: &Group { description: The group, content: { application/json: { schema: { "$ref": "#/components/schemas/Group" } } } }
  # Scenario and its definitions join these from scenario.schema.json.
  schemas:
    Text:
      description: "Always has these two languages. `?lang=TAG` adds one."
      type: object
      required: [en, pt-BR]
      properties: { en: { type: string }, pt-BR: { type: string } }
      additionalProperties: { type: string }
    Seat: { enum: [0, 1, 2] }
    Colour: { enum: [b, w, g] }
    Pose: { description: "Back, standing, side, upside-down", enum: [1, 2, 3, 4] }
    Monkey: { description: "As in records: `b3`, `b?` when the pose is hidden, `??` when the colour is too", type: string }
    Signal: { enum: [want, avoid, nothing] }
    Trait: { enum: [open, open_colours, blind, deaf, mute, box] }
    GoalStatus: { enum: [open, met, failed] }
    GameResult: { enum: [won, lost, unfinished] }
    Bot: { enum: [random, beginner, partner, team] }
    Player: { description: "`human`, or a bot's name", type: string }
    Mode: { description: "A way to play: `single`, `sequence`, `marathon`, `quick` or `points`", type: string }
    Reaction: { enum: [hello, well_done, thanks, oops, laugh, good_luck] }
    Phase: { enum: [lobby, playing, over] }
    Names: { description: "By seat: as typed, a bot's name, or null for a free seat", type: array, minItems: 3, maxItems: 3, items: { type: [string, "null"] } }
    Refusal:
      description: It changes nothing
      type: object
      required: [error, message]
      properties:
        error: { type: string, description: A stable code }
        message: { type: string, description: In English }
        text: { "$ref": "#/components/schemas/Text" }
        line: { type: integer }
        details: { type: object, additionalProperties: { type: string } }
    Move:
      anyOf:
        - type: object
          required: [seat, play]
          properties: { seat: { "$ref": "#/components/schemas/Seat" }, play: { "$ref": "#/components/schemas/Monkey" }, banana: { type: boolean }, turn: { enum: [up, down] } }
        - { type: object, required: [seat, take], properties: { seat: { "$ref": "#/components/schemas/Seat" }, take: { anyOf: [{ type: integer }, { enum: [nothing] }] } } }
        - { type: object, required: [seat, bid], properties: { seat: { "$ref": "#/components/schemas/Seat" }, bid: { type: integer } } }
        - { type: object, required: [seat, say], properties: { seat: { "$ref": "#/components/schemas/Seat" }, say: { "$ref": "#/components/schemas/Signal" } } }
        - { type: object, required: [seat, reroll], properties: { seat: { "$ref": "#/components/schemas/Seat" }, reroll: { enum: [true] } } }
        - { type: object, required: [seat, show], properties: { seat: { "$ref": "#/components/schemas/Seat" }, show: { enum: [true] } } }
        - { type: object, required: [seat, pass], properties: { seat: { "$ref": "#/components/schemas/Seat" }, pass: { enum: [b, w, g] } } }
        - { type: object, required: [seat, tell], properties: { seat: { "$ref": "#/components/schemas/Seat" }, tell: { enum: [b, w, g] } } }
    GameEvent:
      anyOf:
        - { type: object, required: [deal], properties: { deal: { type: array, minItems: 3, maxItems: 3, items: { type: string } } } }
        - { type: object, required: [roll], properties: { roll: { type: array, minItems: 3, maxItems: 3, items: { type: string } } } }
        - type: object
          required: [seat, play]
          properties: { seat: { "$ref": "#/components/schemas/Seat" }, play: { "$ref": "#/components/schemas/Monkey" }, banana: { type: boolean }, turn: { enum: [up, down] } }
        - { type: object, required: [seat, take], properties: { seat: { "$ref": "#/components/schemas/Seat" }, take: { anyOf: [{ type: integer }, { enum: [nothing] }] } } }
        - { type: object, required: [seat, bid], properties: { seat: { "$ref": "#/components/schemas/Seat" }, bid: { type: integer } } }
        - type: object
          required: [seat, say]
          properties: { seat: { "$ref": "#/components/schemas/Seat" }, say: { anyOf: [{ "$ref": "#/components/schemas/Signal" }, { enum: ["?"] }] } }
        - { type: object, required: [seat, reroll], properties: { seat: { "$ref": "#/components/schemas/Seat" }, reroll: { type: string } } }
        - { type: object, required: [seat, show], properties: { seat: { "$ref": "#/components/schemas/Seat" }, show: { type: string } } }
        - { type: object, required: [seat, pass], properties: { seat: { "$ref": "#/components/schemas/Seat" }, pass: { enum: [b, w, g, "?"] } } }
        - { type: object, required: [seat, tell], properties: { seat: { "$ref": "#/components/schemas/Seat" }, tell: { enum: [b, w, g, "?"] }, count: { type: integer } } }
    GameRecord:
      type: object
      required: [format, scenario, first, bananas, events]
      properties:
        format: { enum: [1, 2] }
        scenario: { "$ref": "#/components/schemas/Scenario" }
        first: { "$ref": "#/components/schemas/Seat" }
        bananas: { type: integer }
        events: { type: array, items: { "$ref": "#/components/schemas/GameEvent" } }
    View:
      description: A record with all that `seat` has not seen masked
      type: object
      required: [format, scenario, first, bananas, events]
      properties:
        format: { enum: [1, 2] }
        scenario: { "$ref": "#/components/schemas/Scenario" }
        first: { "$ref": "#/components/schemas/Seat" }
        bananas: { type: integer }
        events: { type: array, items: { "$ref": "#/components/schemas/GameEvent" } }
        seat: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
    Briefing:
      description: A scenario in words
      type: object
      required: [name, story, goals, tasks, rules]
      properties:
        name: { "$ref": "#/components/schemas/Text" }
        story: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }] }
        goals:
          type: array
          items:
            type: object
            required: [who, text, task]
            properties:
              who: { "$ref": "#/components/schemas/Who" }
              text: { "$ref": "#/components/schemas/Text" }
              task: { "$ref": "#/components/schemas/Text" }
        tasks:
          type: array
          items:
            type: object
            required: [name, text, goals]
            properties:
              name: { "$ref": "#/components/schemas/Text" }
              text: { "$ref": "#/components/schemas/Text", description: All its goals }
              goals: { type: array, items: { type: object, required: [text], properties: { text: { "$ref": "#/components/schemas/Text" } } } }
        rules:
          type: array
          items:
            type: object
            required: [topic, text]
            properties:
              topic: { "$ref": "#/components/schemas/RuleTopic" }
              text: { "$ref": "#/components/schemas/Text" }
              pieces: { "$ref": "#/components/schemas/Text", description: How to do it with the physical pieces }
              rounds: { type: array, items: { type: integer }, description: If it holds only in some }
              colours: { type: array, items: { "$ref": "#/components/schemas/Colour" }, description: If it is about some }
    RuleTopic:
      anyOf: [{ "$ref": "#/components/schemas/BananaUse" }, { "$ref": "#/components/schemas/Trait" }, { enum: [signals, inverted, no_lead, order, bid, odds, pass, draft, tells, trump_colour, rotate, sum, leads, limit, house] }]
    Play:
      type: object
      required: [seat, monkey, banana]
      properties:
        seat: { "$ref": "#/components/schemas/Seat" }
        monkey: { "$ref": "#/components/schemas/Monkey" }
        banana: { type: boolean, description: A banana made it a trump }
        trump: { type: boolean, description: Its colour made it a trump }
        turn: { enum: [up, down], description: "A banana turned it, and `monkey` is in its new pose" }
        boxed: { type: boolean }
    FinishedTrick:
      type: object
      required: [plays, winner, reason, why, ladder]
      properties:
        ladder: { type: array, items: { "$ref": "#/components/schemas/Pose" }, description: As it was in that round }
        plays: { type: array, items: { "$ref": "#/components/schemas/Play" } }
        winner: { "$ref": "#/components/schemas/Seat" }
        reason: { enum: [trump, colour, pose, tie] }
        why: { "$ref": "#/components/schemas/Text" }
    TableSeat:
      type: object
      required: [place, hand, tricks, bid, said, traits, lacks, rerolls]
      properties:
        place: { "$ref": "#/components/schemas/Place" }
        hand: { type: array, items: { "$ref": "#/components/schemas/Monkey" } }
        tricks: { type: integer }
        bid: { type: [integer, "null"] }
        said: { anyOf: [{ "$ref": "#/components/schemas/Signal" }, { type: "null" }, { enum: ["?", show, tell] }] }
        traits: { type: array, items: { "$ref": "#/components/schemas/Trait" } }
        lacks: { type: array, items: { "$ref": "#/components/schemas/Colour" } }
        rerolls: { type: integer, description: In this round }
        declined: { type: boolean, description: It has taken nothing in a draft that is still going on }
        pass:
          type: object
          required: [to, colour]
          properties:
            to: { "$ref": "#/components/schemas/Seat" }
            colour: { anyOf: [{ "$ref": "#/components/schemas/Colour" }, { type: "null" }, { enum: ["?"] }], description: Null until it is picked }
        tells:
          type: object
          required: [left, made]
          properties:
            left: { type: integer }
            made:
              description: Those that the viewer heard
              type: array
              items:
                type: object
                required: [round, colour, text, holds]
                properties:
                  round: { type: integer }
                  colour: { "$ref": "#/components/schemas/Colour" }
                  text: { "$ref": "#/components/schemas/Text" }
                  holds: { type: integer, description: "The count that was told, less those played since" }
    GoalProgress:
      type: object
      required: [seat, value, status, at_least, at_most]
      properties:
        seat: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }], description: Null for the whole team }
        value: { type: integer }
        status: { "$ref": "#/components/schemas/GoalStatus" }
        at_least: { type: [integer, "null"] }
        at_most: { type: [integer, "null"] }
        more_than: { type: integer, description: "Like the next two, the value of a second count" }
        fewer_than: { type: integer }
        same_as: { type: integer }
    GoalState:
      type: object
      required: [status, progress]
      properties:
        status: { "$ref": "#/components/schemas/GoalStatus" }
        progress: { type: array, items: { "$ref": "#/components/schemas/GoalProgress" } }
        alternatives: { type: array, items: { "$ref": "#/components/schemas/GoalState" }, description: "For `any_of`, which has no progress of its own" }
    PlayOption:
      type: object
      required: [move, winning]
      properties:
        move: { "$ref": "#/components/schemas/Move" }
        winning: { type: [boolean, "null"] }
        trump: { type: boolean, description: Its colour would make it a trump }
        turned: { "$ref": "#/components/schemas/Monkey", description: As the banana would turn it }
    LabelledOption:
      description: "Any move but a play, with all that it takes to offer it"
      type: object
      required: [move, winning, label, banana, confirm, question]
      properties:
        move: { "$ref": "#/components/schemas/Move" }
        winning: { type: [boolean, "null"] }
        label: { "$ref": "#/components/schemas/Text" }
        banana: { type: boolean }
        confirm:
          anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }]
          description: "On the button that confirms it. Without one, a single press makes the move."
        question: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }] }
    Table:
      description: "All that one seat, or a spectator, may know of a game, ready to draw"
      type: object
      required: [phase, round, first, leader, to_move, led, bananas, ladder, signals, seats, trick, winning, tricks, goals, tasks, doomed, safe, options, blocked, forced]
      properties:
        phase: { enum: [deal, pass, draft, bid, roll, talk, play, over] }
        round: { type: integer }
        first: { "$ref": "#/components/schemas/Seat" }
        leader: { "$ref": "#/components/schemas/Seat" }
        to_move: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        led: { anyOf: [{ "$ref": "#/components/schemas/Colour" }, { type: "null" }] }
        bananas:
          type: object
          required: [pool, spendable, uses]
          properties: { pool: { type: integer }, spendable: { type: integer }, uses: { type: array, items: { "$ref": "#/components/schemas/BananaUse" } } }
        ladder: { type: array, items: { "$ref": "#/components/schemas/Pose" }, description: Weakest first }
        signals: { type: boolean }
        seats: { type: array, minItems: 3, maxItems: 3, items: { "$ref": "#/components/schemas/TableSeat" } }
        trick: { type: array, items: { "$ref": "#/components/schemas/Play" } }
        winning: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        tricks: { type: array, items: { "$ref": "#/components/schemas/FinishedTrick" } }
        goals: { type: array, items: { "$ref": "#/components/schemas/GoalState" } }
        tasks:
          type: array
          items:
            type: object
            required: [taker, status, goals]
            properties:
              taker: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
              status: { "$ref": "#/components/schemas/GoalStatus" }
              goals: { type: array, items: { "$ref": "#/components/schemas/GoalState" } }
        bidding: { "$ref": "#/components/schemas/Text", description: "While bids are made, what they must add up to, if anything" }
        doomed: { type: boolean, description: The goals can no longer all be met }
        safe: { type: boolean, description: "Every goal is met, however the game goes on. From then on no bot spends a banana." }
        options: { type: array, items: { anyOf: [{ "$ref": "#/components/schemas/PlayOption" }, { "$ref": "#/components/schemas/LabelledOption" }] } }
        blocked:
          type: array
          items:
            type: object
            required: [monkey, error, why]
            properties: { monkey: { "$ref": "#/components/schemas/Monkey" }, error: { type: string }, why: { "$ref": "#/components/schemas/Text" } }
        forced:
          description: "Set when the viewer has nothing to decide: its one legal move, or silence where talk could change nothing. The client still sends the move."
          type: [object, "null"]
          required: [move, obvious]
          properties:
            move: { "$ref": "#/components/schemas/Move" }
            obvious: { type: boolean, description: "A spectator can tell too, so making the move at once gives nothing away" }
    RoomSpec:
      type: object
      required: [seats]
      properties:
        seats: { type: array, minItems: 3, maxItems: 3, items: { "$ref": "#/components/schemas/Player" } }
        scenario:
          anyOf: [{ type: integer }, { "$ref": "#/components/schemas/Scenario" }]
          description: A campaign number will do. Needed without `group`, `from` or `puzzle`.
        first: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { enum: [lots] }], description: "`lots` draws one for each game. The default is 0." }
        bananas: { type: integer, description: "The pool at the start, 0 to 3. The default is 3." }
        group: { "$ref": "#/components/schemas/GroupKey", description: "Sets each scenario, the bananas, the odds, and the first player if it has one" }
        mode: { "$ref": "#/components/schemas/Mode", description: With `group`; by default the group's }
        from:
          type: object
          required: [record, event]
          properties: { record: { "$ref": "#/components/schemas/GameRecord" }, event: { type: integer } }
          description: "A practice game from the record's first events, which counts for nothing"
        challenge: { "$ref": "#/components/schemas/ChallengeChoice", description: "With `group`, in place of its campaign" }
        puzzle: { type: string, description: "A puzzle's `id`: a practice game from its position, with fresh rolls" }
    Newcomer:
      type: object
      required: [name]
      properties:
        name: { type: string, description: "1 to 40 characters, with something to see and no control characters" }
        seat: { "$ref": "#/components/schemas/Seat", description: By default the lowest free one }
        token: { type: string, description: "32 to 64 random lower-case letters and digits, to make a retry safe" }
        unique_name: { type: boolean, description: "Refuses a name like a seated person's, as `name_taken`" }
    SeatKey: { type: object, required: [seat, token], properties: { seat: { "$ref": "#/components/schemas/Seat" }, token: { type: string } } }
    Claim:
      type: object
      required: [seat, token, id]
      properties: { seat: { "$ref": "#/components/schemas/Seat" }, token: { type: string }, id: { type: integer } }
    RoomSeat:
      type: object
      required: [player, taken, away, stand_in, ready, claim]
      properties:
        player: { "$ref": "#/components/schemas/Player" }
        taken: { type: boolean }
        away: { type: boolean }
        stand_in: { type: [string, "null"], description: The bot that plays for this person }
        ready: { type: boolean }
        claim:
          anyOf: [{ type: object, required: [id, name], properties: { id: { type: integer }, name: { type: string } } }, { type: "null" }]
          description: Somebody asks for this seat from another device
    Leaver:
      description: A person who gave up their seat. Its moves among the first `events` are theirs.
      type: object
      required: [seat, name, events]
      properties: { seat: { "$ref": "#/components/schemas/Seat" }, name: { type: string }, events: { type: integer } }
    Frame:
      description: The table after so many of the view's events
      type: object
      required: [events, table]
      properties: { events: { type: integer }, table: { "$ref": "#/components/schemas/Table" } }
    Upcoming:
      type: object
      required: [number, briefing, bananas, new_run]
      properties:
        number: { type: [integer, "null"] }
        briefing: { "$ref": "#/components/schemas/Briefing" }
        bananas: { type: integer }
        new_run: { type: boolean, description: "The group has finished its campaign, and would start it again" }
    RoomState:
      type: object
      required: [code, version, turn, phase, game, seat, host, names, seats, number, briefing, view, table, frames, legal, result, stopped, abandoned, left,
        next, chapter, group, challenge, group_deleted, practice, reactions]
      properties:
        code: { type: string }
        version: { type: integer, description: Grows with every change. Ignore a state older than the one you have. }
        turn: { type: integer, description: Send it back with a move. It grows with every move and every new game. }
        phase: { "$ref": "#/components/schemas/Phase" }
        game: { type: integer, description: How many games the room has begun }
        seat: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }], description: Null for a spectator }
        host: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        names: { "$ref": "#/components/schemas/Names" }
        seats: { type: array, minItems: 3, maxItems: 3, items: { "$ref": "#/components/schemas/RoomSeat" } }
        number: { type: [integer, "null"], description: In the campaign }
        briefing: { "$ref": "#/components/schemas/Briefing" }
        view: { anyOf: [{ "$ref": "#/components/schemas/View" }, { type: "null" }], description: Null in the lobby }
        table: { anyOf: [{ "$ref": "#/components/schemas/Table" }, { type: "null" }] }
        frames:
          type: array
          items: { "$ref": "#/components/schemas/Frame" }
          description: "Tables that led to `table` and that no state showed, oldest first"
        legal: { type: array, items: { "$ref": "#/components/schemas/Move" }, description: Empty unless this seat is to move }
        result: { "$ref": "#/components/schemas/GameResult" }
        stopped: { type: boolean, description: "The table stopped early, because a goal had failed" }
        abandoned: { type: boolean, description: "Left to bots while it could be won. Unless a person plays again, no group counts it." }
        left: { type: array, items: { "$ref": "#/components/schemas/Leaver" } }
        record: { "$ref": "#/components/schemas/GameRecord", description: Once the game is over }
        game_id: { type: string, description: Of its lasting link }
        next: { anyOf: [{ "$ref": "#/components/schemas/Upcoming" }, { type: "null" }], description: Once the game is over }
        group: { anyOf: [{ "$ref": "#/components/schemas/GroupSummary" }, { type: "null" }] }
        challenge: { anyOf: [{ "$ref": "#/components/schemas/ChallengeStanding" }, { type: "null" }] }
        chapter: { anyOf: [{ "$ref": "#/components/schemas/Chapter" }, { type: "null" }], description: The one that holds this scenario }
        group_deleted: { type: boolean, description: The next game is a rematch that counts for nothing }
        practice: { type: boolean }
        reactions:
          type: array
          items:
            type: object
            required: [id, seat, reaction]
            properties: { id: { type: integer }, seat: { "$ref": "#/components/schemas/Seat" }, reaction: { "$ref": "#/components/schemas/Reaction" } }
          description: "The last few, oldest first"
    Glance:
      type: object
      required: [code, phase, number, name, people, mode, challenge, outdated]
      properties:
        code: { type: string }
        phase: { "$ref": "#/components/schemas/Phase" }
        number: { type: [integer, "null"] }
        name: { "$ref": "#/components/schemas/Text" }
        people: { type: array, items: { type: string } }
        mode: { anyOf: [{ "$ref": "#/components/schemas/Mode" }, { type: "null" }] }
        challenge: { anyOf: [{ "$ref": "#/components/schemas/ChallengeChoice" }, { type: "null" }] }
        outdated: { type: boolean, description: Its group would now deal another game than the one being played }
    Hint:
      type: object
      required: [turn, move, name, chance, why, rough, options]
      properties:
        turn: { type: integer }
        move: { "$ref": "#/components/schemas/Move" }
        name: { "$ref": "#/components/schemas/Text" }
        chance: { type: number }
        why: { "$ref": "#/components/schemas/Text" }
        rough: { type: boolean, description: "The search left something out, as `why` also says" }
        options:
          type: array
          items: { type: object, required: [move, chance], properties: { move: { "$ref": "#/components/schemas/Move" }, chance: { type: number } } }
          description: "Every legal move, the advised one first"
    TeamPlan:
      description: What every way of winning asks of a trick, by what a spectator knows
      type: object
      required: [game, round, hopeless, taker, stay_out, needs]
      properties:
        game: { type: integer }
        round: { type: integer }
        hopeless: { type: boolean, description: No play can win any more }
        taker: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }], description: The only seat that may take it }
        stay_out: { type: array, items: { "$ref": "#/components/schemas/Seat" } }
        needs: { type: array, minItems: 3, maxItems: 3, items: { type: integer }, description: "The fewest tricks that each seat must still take, if it may take this one" }
    StoredGame:
      type: object
      required: [format, id, record, names, number, result, stopped, practice, finished_at]
      properties:
        format: { type: integer }
        id: { type: string }
        record: { "$ref": "#/components/schemas/GameRecord" }
        names: { "$ref": "#/components/schemas/Names" }
        left: { type: array, items: { "$ref": "#/components/schemas/Leaver" } }
        number: { type: [integer, "null"] }
        result: { "$ref": "#/components/schemas/GameResult" }
        stopped: { type: boolean }
        practice: { type: boolean }
        finished_at: { type: integer }
    Replay:
      type: object
      required: [record, briefing, result, stopped, frames]
      properties:
        record: { "$ref": "#/components/schemas/GameRecord" }
        briefing: { "$ref": "#/components/schemas/Briefing" }
        result: { "$ref": "#/components/schemas/GameResult" }
        stopped: { type: boolean, description: "The record ends early, with the game already lost" }
        frames:
          type: array
          items:
            type: object
            required: [event, table]
            properties: { event: { anyOf: [{ "$ref": "#/components/schemas/GameEvent" }, { type: "null" }] }, table: { "$ref": "#/components/schemas/Table" } }
          description: Item N is the table after the first N events
    ReviewStep:
      type: object
      required: [event, round, kind, seat, chance, change]
      properties:
        event: { type: integer, description: "An index into the record's events; for luck, that of the roll or move before it" }
        round: { type: integer }
        kind: { enum: [luck, move, round], description: "Where faults are private, a `round` step has all of a round's change" }
        seat: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        chance: { type: number, description: After the step }
        change: { type: number }
        move: { "$ref": "#/components/schemas/Move" }
        name: { "$ref": "#/components/schemas/Text" }
        better: { "$ref": "#/components/schemas/Move", description: If the cost is not 0 }
        better_name: { "$ref": "#/components/schemas/Text" }
        cost: { type: number, description: "Missing, like `why`, where it is private" }
        why: { "$ref": "#/components/schemas/Text", description: "Why the move was sound, or what the better one has over it" }
    Find:
      description: A sound move that a newcomer would have missed
      type: object
      required: [event, round, seat, move, name, obvious, obvious_name, gain, why]
      properties:
        event: { type: integer }
        round: { type: integer }
        seat: { "$ref": "#/components/schemas/Seat" }
        move: { "$ref": "#/components/schemas/Move" }
        name: { "$ref": "#/components/schemas/Text" }
        obvious: { "$ref": "#/components/schemas/Move" }
        obvious_name: { "$ref": "#/components/schemas/Text" }
        gain: { type: number }
        why: { "$ref": "#/components/schemas/Text" }
    Credit:
      type: object
      required: [private, sound, choices, accuracy, find]
      properties:
        private: { type: boolean, description: "The seat's faults are left out" }
        sound: { type: integer, description: "Of the choices that mattered, those within a point of the best" }
        choices: { type: [integer, "null"], description: Null if private }
        accuracy: { type: [number, "null"], description: "From 0 to 1. Null if private, or if no choice mattered." }
        find: { anyOf: [{ "$ref": "#/components/schemas/Find" }, { type: "null" }] }
    Mistake:
      type: object
      required: [event, round, seat, move, name, better, better_name, cost, why]
      properties:
        event: { type: integer }
        round: { type: integer }
        seat: { "$ref": "#/components/schemas/Seat" }
        move: { "$ref": "#/components/schemas/Move" }
        name: { "$ref": "#/components/schemas/Text" }
        better: { "$ref": "#/components/schemas/Move" }
        better_name: { "$ref": "#/components/schemas/Text" }
        cost: { type: number }
        why: { "$ref": "#/components/schemas/Text" }
    Review:
      type: object
      required: [start, steps, luck, moves, costliest, summary, players, best_find, added, rough]
      properties:
        start: { type: number, description: The chance before the deal }
        steps: { type: array, items: { "$ref": "#/components/schemas/ReviewStep" } }
        luck: { type: [number, "null"], description: "The sum of the changes that luck made. Null only where faults are private." }
        moves: { type: [number, "null"], description: And of those that moves made }
        players: { type: array, minItems: 3, maxItems: 3, items: { "$ref": "#/components/schemas/Credit" } }
        best_find: { anyOf: [{ "$ref": "#/components/schemas/Find" }, { type: "null" }] }
        added: { type: number, description: "What the moves were worth over a newcomer's" }
        rough: { type: boolean, description: The search left something out }
        costliest: { anyOf: [{ "$ref": "#/components/schemas/Mistake" }, { type: "null" }] }
        summary: { "$ref": "#/components/schemas/Text" }
    Way:
      description: A way to play
      type: object
      required: [mode, continues, picks_scenario, loss_restarts, scores]
      properties:
        mode: { "$ref": "#/components/schemas/Mode" }
        continues: { type: boolean, description: One game leads to the next }
        picks_scenario: { type: boolean }
        loss_restarts: { type: boolean }
        scores: { type: boolean }
    GroupKey: { type: object, required: [id, secret], properties: { id: { type: string }, secret: { type: string } } }
    NamedGroupKey:
      type: object
      required: [id, secret, name]
      properties: { id: { type: string }, secret: { type: string }, name: { type: string } }
    Rolls:
      description: "Counts of real rolls, each 0 to 1,000,000; in a report, chances"
      type: object
      required: [back, standing, side, upside-down]
      properties: { back: { type: number }, standing: { type: number }, side: { type: number }, upside-down: { type: number } }
    GroupSettings:
      type: object
      properties:
        name: { type: string, description: "1 to 40 characters. A new group needs one." }
        players: { type: array, minItems: 3, maxItems: 3, items: { type: string }, description: "By seat, for the scorepad. Any may be empty." }
        mode: { "$ref": "#/components/schemas/Mode", description: The one that it last chose; `sequence` at first }
        plays_own: { type: boolean, description: Whether it plays its own campaign }
        first:
          anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }]
          description: Who starts the next game; null while that is to be asked or drawn
        rolls: { anyOf: [{ "$ref": "#/components/schemas/Rolls" }, { type: "null" }], description: They replace the assumed odds }
    GroupSummary:
      description: Where a group stands in one way to play
      type: object
      required: [id, name, mode, way, number, scenario, scenarios, finished, ending, bananas, first, points, best_points, streak, best_streak]
      properties:
        id: { type: string }
        name: { type: string }
        mode: { "$ref": "#/components/schemas/Mode" }
        way: { "$ref": "#/components/schemas/Way" }
        number: { type: [integer, "null"], description: "Of the next scenario; null if that is the group's to choose, or all are won" }
        scenario: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }] }
        scenarios: { type: integer, description: The campaign's length }
        finished: { type: boolean, description: Every scenario is won }
        ending:
          description: "The furthest end of a journey that the run has reached: the last scenario of the campaign, or of a chapter with `ending`"
          anyOf:
            - { type: object, required: [scenario, art], properties: { scenario: { type: integer }, art: { "$ref": "#/components/schemas/ChapterArt" } } }
            - { type: "null" }
        bananas: { type: integer, description: "The pool, with the one that came back" }
        first: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        points: { type: [integer, "null"] }
        best_points: { type: [integer, "null"] }
        streak: { type: [integer, "null"] }
        best_streak: { type: [integer, "null"] }
    ChapterArt: { enum: [orchard, mizaru, kikazaru, iwazaru, summit, river, market, shore, storm, spring] }
    Chapter:
      type: object
      required: [campaign, number, title, story, starts_at, art]
      properties:
        campaign: { type: string, description: The ID of its campaign }
        number: { type: integer }
        title: { "$ref": "#/components/schemas/Text" }
        story: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }] }
        starts_at: { type: integer, description: The number of its first scenario }
        art: { "$ref": "#/components/schemas/ChapterArt" }
    MapScenario:
      type: object
      required: [number, name, house_rules, wins, losses, stars, passed]
      properties:
        house_rules: { type: boolean, description: "It is for the scorepad: no room plays it" }
        number: { type: integer }
        name: { "$ref": "#/components/schemas/Text" }
        wins: { type: integer }
        losses: { type: integer }
        stars: { type: integer, description: 0 to 3 }
        passed: { type: array, items: { "$ref": "#/components/schemas/Mode" }, description: The ways to play whose runs have won it }
    CampaignLabel:
      type: object
      required: [id, name]
      properties: { id: { type: string, description: "`builtin` for ours" }, name: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }] } }
    GroupCampaign:
      type: object
      required: [id, name, quick, chapters, scenarios]
      properties:
        id: { type: string, description: "`builtin` for ours" }
        name: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }] }
        quick: { type: integer }
        chapters: { type: array, items: { "$ref": "#/components/schemas/Chapter" } }
        scenarios: { type: array, items: { "$ref": "#/components/schemas/MapScenario" } }
    Group:
      type: object
      required: [id, name, players, mode, plays_own, first, rolls, games, campaign, modes, ways, latest, can_undo]
      properties:
        id: { type: string }
        name: { type: string }
        players: { type: array, minItems: 3, maxItems: 3, items: { type: string } }
        mode: { "$ref": "#/components/schemas/Mode" }
        plays_own: { type: boolean }
        first: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        rolls: { anyOf: [{ "$ref": "#/components/schemas/Rolls" }, { type: "null" }] }
        games: { type: integer }
        campaign: { "$ref": "#/components/schemas/GroupCampaign" }
        modes: { type: object, additionalProperties: { "$ref": "#/components/schemas/GroupSummary" } }
        ways: { type: array, items: { "$ref": "#/components/schemas/Way" }, description: In the order to offer them }
        latest: { anyOf: [{ "$ref": "#/components/schemas/PastGame" }, { type: "null" }] }
        can_undo: { type: boolean }
    PastGame:
      description: As in the export format
      type: object
      required: [serial, key, time, campaign, mode, scenario, number, name, names, won, bananas, bananas_left, last_winner, points, on_scorepad, follows,
        new_run, run_before, first_before]
      properties:
        serial: { type: integer }
        key: { type: string }
        time: { type: integer, description: In seconds since 1970 }
        campaign: { type: string }
        mode: { "$ref": "#/components/schemas/Mode" }
        scenario: { type: string }
        edition: { type: [string, "null"] }
        number: { type: integer }
        name: { "$ref": "#/components/schemas/Text" }
        names: { type: array, minItems: 3, maxItems: 3, items: { type: string } }
        won: { type: boolean }
        bananas: { type: integer }
        bananas_left: { type: integer }
        last_winner: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        points: { type: [integer, "null"] }
        on_scorepad: { type: boolean }
        follows: { type: string }
        new_run: { type: boolean }
        run_before: {}
        first_before: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        record: { anyOf: [{ "$ref": "#/components/schemas/GameRecord" }, { type: "null" }], description: Left out of lists; null on the scorepad }
    PastGames:
      type: object
      required: [games, total, before]
      properties:
        games: { type: array, items: { "$ref": "#/components/schemas/PastGame" }, description: Newest first }
        total: { type: integer }
        before: { type: [integer, "null"], description: "Asks for the next, older page; null on the last" }
    NextGame:
      type: object
      required: [mode, number, new_run, bananas, spendable, first, scenario, briefing]
      properties:
        mode: { "$ref": "#/components/schemas/Mode" }
        number: { type: integer }
        new_run: { type: boolean, description: "The campaign was finished, and this game begins it again" }
        bananas: { type: integer }
        spendable: { type: integer }
        first: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
        scenario: { "$ref": "#/components/schemas/Scenario", description: With the group's odds }
        briefing: { "$ref": "#/components/schemas/Briefing" }
    ChallengeKind: { enum: [daily, tower, mission] }
    ChallengeChoice:
      type: object
      required: [kind]
      properties: { kind: { "$ref": "#/components/schemas/ChallengeKind" }, date: { type: string, description: "Of a daily deal, as YYYY-MM-DD" } }
    ChallengeStanding:
      description: Where a room's group stands in its challenge
      anyOf:
        - type: object
          required: [kind, group, name, date, streak, result]
          properties:
            kind: { enum: [daily] }
            group: { type: string }
            name: { type: string, description: The group's }
            date: { type: string }
            streak: { type: integer }
            result: { anyOf: [{ "$ref": "#/components/schemas/DayResult" }, { type: "null" }] }
        - type: object
          required: [kind, group, name, won, best, bananas]
          properties:
            kind: { enum: [tower, mission] }
            group: { type: string }
            name: { type: string, description: The group's }
            won: { type: integer }
            best: { type: integer }
            bananas: { type: integer }
            caveat: { "$ref": "#/components/schemas/Text" }
    DayResult:
      description: How the first try at a daily deal went. It tells nothing of the deal.
      type: object
      required: [ending, spent, rounds]
      properties:
        ending: { enum: [won, lost, left], description: "`left`: no person finished it" }
        spent: { type: integer, description: "Bananas, in a win" }
        rounds: { type: integer, description: How many ended with the game not yet lost }
    Daily:
      type: object
      required: [date, weekday, briefing, place, result, begun, streak, best_streak, month]
      properties:
        date: { type: string }
        weekday: { type: integer, description: From 0 for Monday }
        briefing: { "$ref": "#/components/schemas/Briefing" }
        place: { "$ref": "#/components/schemas/Place", description: Of seat 0 }
        result: { anyOf: [{ "$ref": "#/components/schemas/DayResult" }, { type: "null" }] }
        begun: { type: boolean, description: "The first try is under way, and a new room goes on from where it stands" }
        streak: { type: integer, description: "Dates in a row that were played, won or not" }
        best_streak: { type: integer }
        month:
          type: array
          items:
            type: object
            required: [date, weekday, result]
            properties: { date: { type: string }, weekday: { type: integer }, result: { anyOf: [{ "$ref": "#/components/schemas/DayResult" }, { type: "null" }] } }
    PartnersDay:
      description: How three `partner`s do with the same deal and rolls
      type: object
      required: [result, record]
      properties: { result: { "$ref": "#/components/schemas/DayResult" }, record: { "$ref": "#/components/schemas/GameRecord" } }
    MissionRun:
      description: The mission that is due. It is kept until it is won or replaced.
      type: object
      required: [won, best, bananas, asked, percent, measured_with, caveat, briefing]
      properties:
        won: { type: integer, description: "Missions, or floors of this climb" }
        best: { type: integer }
        bananas: { type: integer }
        asked: { type: integer, description: The percentage that it was invented for }
        percent: { type: integer, description: About how often three `partner`s win it }
        measured_with: { type: integer, description: The pool of bananas that they had }
        caveat: { anyOf: [{ "$ref": "#/components/schemas/Text" }, { type: "null" }], description: Why it is not as hard as was asked }
        briefing: { "$ref": "#/components/schemas/Briefing" }
    PuzzleIdea: { enum: [duck, void, lead, banana] }
    ListedPuzzle:
      type: object
      required: [id, idea, level, solved]
      properties: { id: { type: string }, idea: { "$ref": "#/components/schemas/PuzzleIdea" }, level: { type: integer, description: 1 to 3 }, solved: { type: boolean } }
    Puzzle:
      type: object
      required: [id, idea, level, state]
      properties:
        id: { type: string }
        idea: { "$ref": "#/components/schemas/PuzzleIdea" }
        level: { type: integer }
        state: { "$ref": "#/components/schemas/RoomState", description: As seat 0 would see it in a room }
    PuzzleVerdict:
      type: object
      required: [right, why, options]
      properties:
        right: { type: boolean }
        why: { "$ref": "#/components/schemas/Text" }
        options:
          description: "Every legal move, the answer first. Chances are exact for the best play from there on."
          type: array
          items:
            type: object
            required: [move, label, chosen, chance, takes]
            properties:
              move: { "$ref": "#/components/schemas/Move" }
              label: { "$ref": "#/components/schemas/Text" }
              chosen: { type: boolean }
              chance: { type: number, description: Of winning the game }
              takes: { type: number, description: Of taking this trick }
    Stars:
      type: object
      required: [stars, accuracy, star_accuracy]
      properties:
        stars: { type: integer, description: That this game earned. Only a campaign's scenarios give any. }
        accuracy: { type: [integer, "null"], description: "Of its people together, in percent; null if no choice mattered" }
        star_accuracy: { type: integer, description: What the third star asks for }
    Logbook:
      type: object
      required: [games, finds, floors, missions, puzzles, best_streak]
      properties:
        games:
          description: "The last 100 on screen, oldest first"
          type: array
          items:
            type: object
            required: [key, time, reviewed, accuracy]
            properties: { key: { type: string }, time: { type: integer }, reviewed: { type: boolean }, accuracy: { type: [integer, "null"] } }
        finds:
          description: "The ten moves that beat the obvious one by most, best first"
          type: array
          items:
            type: object
            required: [key, time, event, seat, player, scenario, move, points]
            properties:
              key: { type: string }
              time: { type: integer }
              event: { type: integer }
              seat: { "$ref": "#/components/schemas/Seat" }
              player: { type: string }
              scenario: { "$ref": "#/components/schemas/Text" }
              move: { "$ref": "#/components/schemas/Text" }
              points: { type: integer }
        floors: { type: integer, description: The best climb of the tower }
        missions: { type: integer }
        puzzles: { type: integer }
        best_streak: { type: integer }
    ScorepadEntry:
      description: It must fit the next game
      type: object
      required: [key, mode, scenario, won, bananas_spent]
      properties:
        key: { type: string, description: "Made up by the client, to make a retry safe: 1 to 80 letters, digits, `-` and `_`" }
        mode: { "$ref": "#/components/schemas/Mode" }
        scenario: { type: integer }
        won: { type: boolean }
        bananas_spent: { type: integer }
        last_winner: { anyOf: [{ "$ref": "#/components/schemas/Seat" }, { type: "null" }] }
    CampaignFile:
      anyOf:
        - { type: object, required: [name, text], properties: { name: { type: string }, text: { type: string } } }
        - { type: object, required: [name, bytes], properties: { name: { type: string }, bytes: { type: array, items: { type: integer } } } }
    OwnScenario:
      type: object
      required: [id, number, file, name, scenario]
      properties:
        id: { type: string, description: Lasts as long as the group knows the scenario }
        number: { type: integer }
        file: { type: string }
        name: { "$ref": "#/components/schemas/Text" }
        scenario: { "$ref": "#/components/schemas/Scenario" }
    OwnCampaign:
      type: object
      required: [files, scenarios]
      properties:
        files: { type: array, items: { type: object, required: [name, text], properties: { name: { type: string }, text: { type: string } } } }
        scenarios: { type: array, items: { "$ref": "#/components/schemas/OwnScenario" } }
    Export:
      description: The file that docs/progress.md defines
      type: object
      required: [kind, format, group, files, games]
      properties:
        kind: { enum: [sambiki-group] }
        format: { type: integer }
        group: { type: object, additionalProperties: true }
        files: { type: array, items: { type: object, required: [name, text], properties: { name: { type: string }, text: { type: string } } } }
        games:
          description: Rows, if the group is too large for anything else
          type: array
          items: { oneOf: [{ "$ref": "#/components/schemas/PastGame" }, { type: array, items: {} }] }
        games_left_out: { type: integer }
    Contradictions:
      description: "Each lists goals, numbered from 0, that no game can meet together"
      type: array
      items: { type: array, items: { type: integer } }
    CheckedScenario:
      type: object
      required: [scenario, briefing, contradictions, impossible_tasks, toml]
      properties:
        scenario: { "$ref": "#/components/schemas/Scenario" }
        briefing: { "$ref": "#/components/schemas/Briefing" }
        contradictions: { "$ref": "#/components/schemas/Contradictions" }
        impossible_tasks: { type: array, items: { type: array, items: { type: integer } }, description: "A task that nobody could meet, or several that no draft can share out; by position" }
        toml: { type: string }
    Interval: { description: "Of 95% confidence", type: array, minItems: 2, maxItems: 2, items: { type: number } }
    PoseEstimate:
      type: object
      required: [chance, ci95, assumed]
      properties: { chance: { type: number }, ci95: { "$ref": "#/components/schemas/Interval" }, assumed: { type: number } }
    OddsEstimate:
      type: object
      required: [rolls, poses, margin, good_margin, rolls_to_go, differs_from_assumed]
      properties:
        rolls: { type: integer }
        poses:
          type: object
          required: [back, standing, side, upside-down]
          properties:
            back: { "$ref": "#/components/schemas/PoseEstimate" }
            standing: { "$ref": "#/components/schemas/PoseEstimate" }
            side: { "$ref": "#/components/schemas/PoseEstimate" }
            upside-down: { "$ref": "#/components/schemas/PoseEstimate" }
        margin: { type: number, description: Half the width of the widest interval }
        good_margin: { type: number, description: A margin that is good enough to play with }
        rolls_to_go: { type: integer, description: About how many more rolls reach it }
        differs_from_assumed: { type: boolean, description: Luck alone would give such a tally less than one time in 20 }
    Study:
      type: object
      required: [scenario]
      properties:
        scenario: { "$ref": "#/components/schemas/Scenario" }
        against: { "$ref": "#/components/schemas/Scenario", description: "A second version, played on the same deals and rolls" }
        bots: { type: array, items: { "$ref": "#/components/schemas/Bot" }, description: By default all }
        games: { type: integer, description: "For each figure, 1 to 5,000. The default is 1,000, or fewer where those would take long." }
        bananas: { type: integer, description: "The pool with which failures, seats and lost games are studied; by default 3" }
        seed: { type: integer, description: "0 to 2,147,483,647. The default is 1." }
    Change:
      description: Between two sets of games on the same deals and rolls
      type: object
      required: [games, lost_instead, won_instead, change, ci95]
      properties:
        games: { type: integer }
        lost_instead: { type: integer }
        won_instead: { type: integer }
        change: { type: number }
        ci95: { "$ref": "#/components/schemas/Interval" }
    Difference:
      description: From the first version to the second
      type: object
      required: [bot, bananas, games, lost_instead, won_instead, change, ci95]
      properties:
        bot: { "$ref": "#/components/schemas/Bot" }
        bananas: { type: integer }
        games: { type: integer }
        lost_instead: { type: integer }
        won_instead: { type: integer }
        change: { type: number }
        ci95: { "$ref": "#/components/schemas/Interval" }
    WinRate:
      type: object
      required: [bot, bananas, games, wins, win_rate, ci95]
      properties:
        bot: { "$ref": "#/components/schemas/Bot" }
        bananas: { type: integer }
        games: { type: integer }
        wins: { type: integer }
        win_rate: { type: number }
        ci95: { "$ref": "#/components/schemas/Interval" }
    SeatSkill:
      description: With another bot in one place. `paired` is the change from three reference bots.
      type: object
      required: [place, stand_in, games, wins, win_rate, ci95, paired]
      properties:
        place: { "$ref": "#/components/schemas/Place" }
        stand_in: { "$ref": "#/components/schemas/Bot" }
        games: { type: integer }
        wins: { type: integer }
        win_rate: { type: number }
        ci95: { "$ref": "#/components/schemas/Interval" }
        paired: { "$ref": "#/components/schemas/Change" }
    Losses:
      type: object
      required: [bot, games, lost, goals]
      properties:
        bot: { "$ref": "#/components/schemas/Bot" }
        games: { type: integer }
        lost: { type: integer }
        goals:
          type: array
          items:
            type: object
            required: [first_in_round, unmet]
            properties: { first_in_round: { type: array, items: { type: integer } }, unmet: { type: integer } }
          description: "How often each failed first, from before the first trick to round 6"
    Findings:
      type: object
      required: [name, scenario, odds, odds_assumed, goals, contradictions, spendable, ceilings, win_rates, losses, seats, lost_games]
      properties:
        name: { "$ref": "#/components/schemas/Text" }
        scenario: { "$ref": "#/components/schemas/Scenario" }
        odds: { "$ref": "#/components/schemas/Rolls" }
        odds_assumed: { type: boolean }
        goals: { type: array, items: { "$ref": "#/components/schemas/Text" } }
        contradictions: { "$ref": "#/components/schemas/Contradictions" }
        spendable: { type: integer, description: The most bananas that a game can spend. Larger pools have this one's figures. }
        ceilings:
          type: array
          items:
            type: object
            required: [bananas, ceiling, kind]
            properties: { bananas: { type: integer }, ceiling: { type: number }, kind: { enum: [exact, open_hand_bound, estimate] } }
        win_rates: { type: array, items: { "$ref": "#/components/schemas/WinRate" } }
        losses: { type: array, items: { "$ref": "#/components/schemas/Losses" } }
        seats: { type: array, items: { "$ref": "#/components/schemas/SeatSkill" } }
        lost_games:
          type: array
          items:
            type: object
            required: [game, round, goals, record]
            properties:
              game: { type: integer }
              round: { type: integer }
              goals: { type: array, items: { type: integer } }
              record: { "$ref": "#/components/schemas/GameRecord" }
          description: "Up to five, with the goals that failed first, and when"
    Report:
      description: As `sambiki analyse --json` prints it. A figure is listed once it has a game.
      type: object
      required: [format, complete, progress, games, sampled_less, seed, bananas, effort, bots, reference, versions, differences]
      properties:
        format: { enum: [1] }
        complete: { type: boolean }
        progress: { type: number, description: Roughly the share of the work that is done }
        games: { type: integer }
        sampled_less: { type: boolean, description: "Whether `games` is below the usual 1,000 because the scenario is slow to play. That is settled with the first figures." }
        seed: { type: integer }
        bananas: { type: integer }
        effort: { type: integer, description: The percentage of its usual preparation that `team` made }
        bots: { type: array, items: { "$ref": "#/components/schemas/Bot" } }
        reference: { "$ref": "#/components/schemas/Bot", description: Whose seats and lost games are studied }
        versions: { type: array, items: { "$ref": "#/components/schemas/Findings" }, description: "For `scenario`, then for `against`" }
        differences: { type: array, items: { "$ref": "#/components/schemas/Difference" } }
    ReportState:
      type: object
      required: [id, state, report]
      properties:
        id: { type: string }
        state: { enum: [running, complete, stopped, failed] }
        report: { "$ref": "#/components/schemas/Report" }
        csv: { type: string, description: Once it has ended }
    GaugeState:
      type: object
      required: [id, state, win_rates]
      properties:
        id: { type: string }
        state: { enum: [running, complete, stopped, failed] }
        win_rates: { type: array, items: { "$ref": "#/components/schemas/WinRate" }, description: "Of `beginner` and then `partner`, each once it has played" }
    Wins:
      type: object
      required: [games, wins, win_rate, ci95]
      properties:
        games: { type: integer }
        wins: { type: integer }
        win_rate: { type: number }
        ci95: { type: array, minItems: 2, maxItems: 2, items: { type: number } }
    TuningState:
      type: object
      required: [id, state, progress, changes]
      properties:
        id: { type: string }
        state: { enum: [running, complete, stopped, failed] }
        progress: { type: number }
        as_it_is: { "$ref": "#/components/schemas/Wins" }
        caveat: { "$ref": "#/components/schemas/Text", description: "Why the changes fall short of the aim, if they do" }
        changes:
          description: The best so far, and the best first
          type: array
          items:
            type: object
            required: [text, scenario, games, wins, win_rate, ci95]
            properties:
              text: { "$ref": "#/components/schemas/Text" }
              scenario: { "$ref": "#/components/schemas/Scenario" }
              games: { type: integer }
              wins: { type: integer }
              win_rate: { type: number }
              ci95: { type: array, minItems: 2, maxItems: 2, items: { type: number } }
    Example:
      description: A kind of goal or rule, as a whole scenario
      type: object
      required: [kind, scenario, briefing]
      properties:
        kind: { type: string }
        scenario: { "$ref": "#/components/schemas/Scenario" }
        briefing: { "$ref": "#/components/schemas/Briefing" }
    ListedScenario:
      type: object
      required: [number, name, scenario, briefing, quick]
      properties:
        number: { type: integer }
        name: { "$ref": "#/components/schemas/Text" }
        scenario: { "$ref": "#/components/schemas/Scenario" }
        briefing: { "$ref": "#/components/schemas/Briefing" }
        quick: { type: boolean, description: Whether it is the quick game }
    ServerInfo:
      type: object
      required: [public_url, bots, ways, reactions, largest_files]
      properties:
        largest_files:
          description: In bytes
          type: object
          required: [scenario, record, group]
          properties: { scenario: { type: integer }, record: { type: integer }, group: { type: integer } }
        public_url: { type: [string, "null"], description: "Where invitations point, ending in `/`; null when only this machine can connect" }
        bots: { type: array, items: { type: string } }
        ways: { type: array, items: { "$ref": "#/components/schemas/Way" } }
        reactions: { type: array, items: { "$ref": "#/components/schemas/Reaction" } }
    Computer:
      type: object
      required: [system, shared, can_change, public_url]
      properties:
        system: { enum: [linux, macos, windows] }
        shared: { type: boolean, description: Whether other devices may connect }
        can_change: { type: boolean }
        public_url: { type: [string, "null"] }
    ServedGroup:
      type: object
      required: [id, secret, name, games]
      properties: { id: { type: string }, secret: { type: string }, name: { type: string }, games: { type: integer } }

paths:
  /api/rooms:
    parameters: [*lang]
    post:
      summary: Opens a room
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/RoomSpec" } } } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { type: object, required: [code], properties: { code: { type: string } } } } } }
        default: *refusal
  "/api/rooms/{code}":
    parameters: [&code { name: code, in: path, required: true, schema: { type: string } }, *lang]
    get:
      summary: "The state, as the token's seat or a spectator sees it"
      security: [{ seat: [] }, {}]
      parameters:
        - { name: since, in: query, schema: { type: integer }, description: "For a client that polls: `frames` then holds every table after so many events" }
      responses: { "200": *RoomState, default: *refusal }
  "/api/rooms/{code}/seats":
    parameters: [*code, *lang]
    post:
      summary: Sits down
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Newcomer" } } } }
      responses: { "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/SeatKey" } } } }, default: *refusal }
  "/api/rooms/{code}/moves":
    parameters: [*code, *lang]
    post:
      summary: Makes one of the legal moves
      security: [{ seat: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [turn, move], properties: { turn: { type: integer }, move: { "$ref": "#/components/schemas/Move" } } }
      responses: { "200": *RoomState, default: *refusal }
  "/api/rooms/{code}/socket":
    parameters: [*code, *lang]
    get:
      summary: A WebSocket that pushes each RoomState
      security: [{ seat: [] }, {}]
      responses: { "101": { description: Switching protocols }, default: *refusal }
  "/api/rooms/{code}/hint":
    parameters: [*code, *lang]
    get:
      summary: "A hint for the seat to move, from its view alone"
      security: [{ seat: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Hint" } } } }, default: *refusal }
  "/api/rooms/{code}/plan":
    parameters: [*code]
    get:
      summary: "The team's plan, from a spectator's view alone"
      parameters:
        - { name: round, in: query, schema: { type: integer, minimum: 1, maximum: 6 }, description: "As it was at that round's roll. Without it, or before that roll, as it is now." }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/TeamPlan" } } } }, default: *refusal }
  "/api/rooms/{code}/glance":
    parameters: [*code, *lang]
    get:
      summary: "Looks in, with no sign of presence"
      security: [{ seat: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Glance" } } } }, default: *refusal }
  "/api/rooms/{code}/stars":
    parameters: [*code, *lang]
    post:
      summary: "Has the coach judge a group's finished game, once, for its stars and its logbook"
      security: [{ seat: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Stars" } } } }, default: *refusal }
  "/api/rooms/{code}/partner":
    parameters: [*code, *lang]
    get:
      summary: "How `partner` does in the room's daily deal, once the first try is over"
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/PartnersDay" } } } }, default: *refusal }
  "/api/rooms/{code}/stop":
    parameters: [*code, *lang]
    post: { summary: Ends a game that can no longer be won, security: [{ seat: [] }], responses: { "200": *RoomState, default: *refusal } }
  "/api/rooms/{code}/ready":
    parameters: [*code, *lang]
    post:
      summary: Asks for the next game
      security: [{ seat: [] }]
      requestBody:
        content: { application/json: { schema: { type: object, required: [game], properties: { game: { type: integer }, ready: { type: boolean } } } } }
      responses: { "200": *RoomState, default: *refusal }
  "/api/rooms/{code}/next":
    parameters: [*code, *lang]
    put:
      summary: The host picks the next scenario
      security: [{ seat: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [scenario]
              properties: { scenario: { anyOf: [{ type: integer }, { "$ref": "#/components/schemas/Scenario" }] } }
      responses: { "200": *RoomState, default: *refusal }
  "/api/rooms/{code}/reactions":
    parameters: [*code, *lang]
    post:
      summary: Reacts
      security: [{ seat: [] }]
      requestBody:
        content: { application/json: { schema: { type: object, required: [reaction], properties: { reaction: { "$ref": "#/components/schemas/Reaction" } } } } }
      responses: { "200": *RoomState, default: *refusal }
  "/api/rooms/{code}/token":
    parameters: [*code, *lang]
    put:
      summary: Makes this the seat's only token
      security: [{ seat: [] }]
      requestBody: { content: { application/json: { schema: { type: object, required: [token], properties: { token: { type: string } } } } } }
      responses: { "200": *RoomState, default: *refusal }
  "/api/rooms/{code}/seats/{seat}":
    parameters: [*code, &seat { name: seat, in: path, required: true, schema: { type: integer } }, *lang]
    put:
      summary: "The host gives a seat to a bot, or opens it"
      security: [{ seat: [] }]
      requestBody:
        content: { application/json: { schema: { type: object, required: [player], properties: { player: { "$ref": "#/components/schemas/Player" } } } } }
      responses: { "200": *RoomState, default: *refusal }
    delete: { summary: Gives a seat up, security: [{ seat: [] }], responses: { "200": *RoomState, default: *refusal } }
  "/api/rooms/{code}/seats/{seat}/stand-in":
    parameters: [*code, *seat, *lang]
    put:
      summary: "A bot plays for a person, who keeps the seat"
      security: [{ seat: [] }]
      requestBody: { content: { application/json: { schema: { type: object, properties: { bot: { type: string } } } } } }
      responses: { "200": *RoomState, default: *refusal }
    delete: { summary: The person plays again, security: [{ seat: [] }], responses: { "200": *RoomState, default: *refusal } }
  "/api/rooms/{code}/seats/{seat}/claim":
    parameters: [*code, *seat, *lang]
    post:
      summary: Asks for an away person's seat
      requestBody:
        content: { application/json: { schema: { type: object, required: [name], properties: { name: { type: string }, token: { type: string } } } } }
      responses: { "202": { description: Accepted, content: { application/json: { schema: { "$ref": "#/components/schemas/Claim" } } } }, default: *refusal }
    put:
      summary: The host answers a claim
      security: [{ seat: [] }]
      requestBody:
        content: { application/json: { schema: { type: object, required: [id, allow], properties: { id: { type: integer }, allow: { type: boolean } } } } }
      responses: { "200": *RoomState, default: *refusal }
  "/api/games/{id}":
    parameters: [&id { name: id, in: path, required: true, schema: { type: string } }, *lang]
    get:
      summary: "A finished game, which outlives its room"
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/StoredGame" } } } }, default: *refusal }
  "/api/games/{id}/review":
    parameters: [*id, *lang]
    get:
      summary: "A finished game's review. If several people played, it leaves out their faults, but for the asker's own."
      security: [{}, { seat: [] }]
      parameters:
        - { name: room, in: query, schema: { type: string }, description: "The code of the room in which the token holds the asker's seat" }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Review" } } } }, default: *refusal }
  /api/replays:
    parameters: [*lang]
    post:
      summary: Every table of a record
      parameters:
        - { name: seat, in: query, schema: { enum: ["0", "1", "2", spectator, open] }, description: "Whose eyes. `open`, the default, shows every hand." }
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/GameRecord" } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Replay" } } } }, default: *refusal }
  /api/reviews:
    parameters: [*lang]
    post:
      summary: What luck and each move did to the chance of winning
      parameters:
        - { name: partners, in: query, schema: { type: string, pattern: "^[0-2](,[0-2])*$" }, description: "The seats that held `partner`, whose moves are judged on its own grounds" }
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/GameRecord" } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Review" } } } }, default: *refusal }
  /api/groups:
    parameters: [*lang]
    post:
      summary: Makes a group
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/GroupSettings" } } } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/NamedGroupKey" } } } }
        default: *refusal
  /api/groups/import:
    parameters: [*lang]
    post:
      summary: Makes a new group from an exported file
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Export" } } } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/NamedGroupKey" } } } }
        default: *refusal
  "/api/groups/{id}":
    parameters: [*id, *lang]
    get: { summary: A group, security: [{ group: [] }], responses: { "200": *Group, default: *refusal } }
    patch:
      summary: Changes its settings
      security: [{ group: [] }]
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/GroupSettings" } } } }
      responses: { "200": *Group, default: *refusal }
    delete:
      summary: "Deletes it, with its games, their links and its files"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { type: object } } } }, default: *refusal }
  "/api/groups/{id}/export":
    parameters: [*id, *lang]
    get:
      summary: "All of it, as a file"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Export" } } } }, default: *refusal }
  "/api/groups/{id}/next":
    parameters: [*id, *lang]
    get:
      summary: Its next game
      security: [{ group: [] }]
      parameters:
        - { name: mode, in: query, schema: { type: string }, description: By default the group's }
        - { name: scenario, in: query, schema: { type: integer }, description: Counts only in `single` }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/NextGame" } } } }, default: *refusal }
  "/api/groups/{id}/start-over":
    parameters: [*id, *lang]
    post:
      summary: Sends one way to play back to Scenario 1
      security: [{ group: [] }]
      requestBody:
        content: { application/json: { schema: { type: object, required: [mode], properties: { mode: { "$ref": "#/components/schemas/Mode" } } } } }
      responses: { "200": *Group, default: *refusal }
  "/api/groups/{id}/games":
    parameters: [*id, *lang]
    get:
      summary: A page of its past games
      security: [{ group: [] }]
      parameters:
        - { name: before, in: query, schema: { type: integer }, description: From the page before }
        - { name: limit, in: query, schema: { type: integer }, description: "20 by default, and at most 100" }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/PastGames" } } } }, default: *refusal }
    post:
      summary: Notes a game on the scorepad
      security: [{ group: [] }]
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/ScorepadEntry" } } } }
      responses: { "200": *Group, default: *refusal }
  "/api/groups/{id}/games/{key}":
    parameters: [*id, &key { name: key, in: path, required: true, schema: { type: string } }, *lang]
    get:
      summary: "One past game, with its record"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/PastGame" } } } }, default: *refusal }
    delete: { summary: Undoes the scorepad's latest game, security: [{ group: [] }], responses: { "200": *Group, default: *refusal } }
  "/api/groups/{id}/logbook":
    parameters: [*id, *lang]
    get:
      summary: "Its accuracy, best finds and totals"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Logbook" } } } }, default: *refusal }
  "/api/groups/{id}/logbook/{key}":
    parameters: [*id, *key, *lang]
    post:
      summary: "Has the coach judge a game of the logbook, once"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Stars" } } } }, default: *refusal }
  "/api/groups/{id}/daily/{date}":
    parameters: [*id, &date { name: date, in: path, required: true, schema: { type: string }, description: YYYY-MM-DD }, *lang]
    get:
      summary: "A date's scenario, and the group's calendar for that month"
      security: [{ group: [] }]
      parameters:
        - { name: today, in: query, schema: { type: string }, description: "The player's own date, for the streak; by default `date`" }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Daily" } } } }, default: *refusal }
  "/api/groups/{id}/daily/{date}/partner":
    parameters: [*id, *date, *lang]
    get:
      summary: "How `partner` does, once the group's first try is over"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/PartnersDay" } } } }, default: *refusal }
  "/api/groups/{id}/tower":
    parameters: [*id, *lang]
    post:
      summary: "The tower's next floor, which is invented if need be"
      security: [{ group: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties: { start_over: { type: boolean } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/MissionRun" } } } }, default: *refusal }
  "/api/groups/{id}/mission":
    parameters: [*id, *lang]
    post:
      summary: "The next mission at the group's chosen difficulty, which is invented if need be"
      security: [{ group: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                percent: { type: number, description: How often three `partner`s should win. One that no mission has gets the nearest. }
                another: { type: boolean, description: Replaces the one that is due }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/MissionRun" } } } }, default: *refusal }
  "/api/groups/{id}/puzzles":
    parameters: [*id, *lang]
    get:
      summary: "Every puzzle, by idea and level"
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { type: array, items: { "$ref": "#/components/schemas/ListedPuzzle" } } } } }, default: *refusal }
  "/api/groups/{id}/puzzles/{key}":
    parameters: [*id, *key, *lang]
    post:
      summary: "Answers a puzzle, and notes it if it is solved"
      security: [{ group: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [move]
              properties: { move: { "$ref": "#/components/schemas/Move" } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/PuzzleVerdict" } } } }, default: *refusal }
  "/api/puzzles/{id}":
    parameters: [*id, *lang]
    get:
      summary: A puzzle
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Puzzle" } } } }, default: *refusal }
  "/api/groups/{id}/campaign":
    parameters: [*id, *lang]
    get:
      summary: Its own campaign
      security: [{ group: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/OwnCampaign" } } } }, default: *refusal }
    put:
      summary: Replaces all its files
      security: [{ group: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [files], properties: { files: { type: array, items: { "$ref": "#/components/schemas/CampaignFile" } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/OwnCampaign" } } } }, default: *refusal }
  "/api/groups/{id}/campaign/scenarios":
    parameters: [*id, *lang]
    post:
      summary: "Adds a scenario, in JSON or TOML"
      security: [{ group: [] }]
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Scenario" } } } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/OwnCampaign" } } } }
        default: *refusal
  "/api/groups/{id}/campaign/scenarios/{key}":
    parameters: [*id, *key, *lang]
    put:
      summary: Replaces a scenario where it stands
      security: [{ group: [] }]
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Scenario" } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/OwnCampaign" } } } }, default: *refusal }
    patch:
      summary: Moves a scenario
      security: [{ group: [] }]
      requestBody: { content: { application/json: { schema: { type: object, required: [number], properties: { number: { type: integer } } } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/OwnCampaign" } } } }, default: *refusal }
  /api/scenarios:
    parameters: [*lang]
    get:
      summary: The server's scenarios
      responses:
        "200": { description: OK, content: { application/json: { schema: { type: array, items: { "$ref": "#/components/schemas/ListedScenario" } } } } }
        default: *refusal
  /api/campaign:
    parameters: [*lang]
    get:
      summary: The server's campaign
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/CampaignLabel" } } } }, default: *refusal }
  /api/chapters:
    parameters: [*lang]
    get:
      summary: Its chapters
      responses:
        "200": { description: OK, content: { application/json: { schema: { type: array, items: { "$ref": "#/components/schemas/Chapter" } } } } }
        default: *refusal
  /api/scenarios/check:
    parameters: [*lang]
    post:
      summary: "Checks a scenario, in JSON or TOML"
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Scenario" } } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/CheckedScenario" } } } }
        default: *refusal
  /api/odds:
    parameters: [*lang]
    post:
      summary: Estimates the odds from a tally of real rolls
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Rolls" } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/OddsEstimate" } } } }, default: *refusal }
  /api/reports:
    parameters: [*lang]
    post:
      summary: Starts a report
      requestBody: { content: { application/json: { schema: { "$ref": "#/components/schemas/Study" } } } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/ReportState" } } } }
        default: *refusal
  "/api/reports/{id}":
    parameters: [*id, *lang]
    get:
      summary: "A report, as far as it has got"
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/ReportState" } } } }, default: *refusal }
    delete:
      summary: Stops a report. Its figures so far stay.
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/ReportState" } } } }, default: *refusal }
  /api/gauges:
    parameters: [*lang]
    post:
      summary: "Starts a gauge: a report's win rates of `beginner` and `partner` alone, with 3 bananas"
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [scenario]
              properties: { scenario: { "$ref": "#/components/schemas/Scenario" }, games: { type: integer, description: As in a report } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/GaugeState" } } } }
        default: *refusal
  "/api/gauges/{id}":
    parameters: [*id, *lang]
    get:
      summary: "A gauge, as far as it has got"
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/GaugeState" } } } }, default: *refusal }
    delete:
      summary: Stops a gauge
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/GaugeState" } } } }, default: *refusal }
  /api/tunings:
    parameters: [*lang]
    post:
      summary: Starts a search for small changes that make a scenario easier or harder
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [scenario, aim]
              properties:
                scenario: { "$ref": "#/components/schemas/Scenario" }
                aim: { anyOf: [{ enum: [easier, harder] }, { type: integer, minimum: 1, maximum: 99, description: The percentage of games to win }] }
                table: { enum: [beginner, partner], default: partner, description: Three of this bot play }
                games: { type: integer, description: For each change that is measured }
      responses:
        "201": { description: Created, content: { application/json: { schema: { "$ref": "#/components/schemas/TuningState" } } } }
        default: *refusal
  "/api/tunings/{id}":
    parameters: [*id, *lang]
    get:
      summary: "A search for changes, as far as it has got"
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/TuningState" } } } }, default: *refusal }
    delete:
      summary: Stops a search for changes
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/TuningState" } } } }, default: *refusal }
  /api/examples:
    parameters: [*lang]
    get:
      summary: The examples that the editor offers
      responses:
        "200": { description: OK, content: { application/json: { schema: { type: array, items: { "$ref": "#/components/schemas/Example" } } } } }
        default: *refusal
  /api/owner:
    parameters: [*lang]
    get:
      summary: Who can reach this computer
      security: [{ owner: [] }]
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Computer" } } } }, default: *refusal }
    patch:
      summary: "Lets the home network in, or shuts it out"
      security: [{ owner: [] }]
      requestBody: { content: { application/json: { schema: { type: object, required: [shared], properties: { shared: { type: boolean } } } } } }
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/Computer" } } } }, default: *refusal }
  /api/owner/groups:
    parameters: [*lang]
    get:
      summary: "The latest 500 groups, each with a secret"
      security: [{ owner: [] }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { type: array, items: { "$ref": "#/components/schemas/ServedGroup" } } } } }
        default: *refusal
  /api/server:
    parameters: [*lang]
    get:
      summary: About the server
      responses: { "200": { description: OK, content: { application/json: { schema: { "$ref": "#/components/schemas/ServerInfo" } } } }, default: *refusal }
  /api/openapi.json:
    parameters: [*lang]
    get:
      summary: This description
      responses: { "200": { description: OK, content: { application/json: { schema: { type: object, additionalProperties: true } } } }, default: *refusal }
  /api/scenario.schema.json:
    parameters: [*lang]
    get:
      summary: The JSON Schema of a scenario file
      responses: { "200": { description: OK, content: { application/json: { schema: { type: object, additionalProperties: true } } } }, default: *refusal }
  /health:
    parameters: [*lang]
    get:
      summary: Whether it serves
      responses:
        "200": { description: OK, content: { application/json: { schema: { type: object, required: [status], properties: { status: { enum: [ok] } } } } } }
        default: *refusal
