openapi: 3.1.0
info:
  description: |
    Play Mastermind and Bulls and Cows over HTTP. You do not need an account to play a game:

    1. `POST /v1/games` creates a game with a secret code, and returns the game's `id`.
    2. `POST /v1/games/{game_id}/guesses` with `{"guess": "1122"}` scores a guess. `black` counts the
       pegs of the right colour in the right place, and `white` counts the pegs of a right colour in
       the wrong place.
    3. Keep guessing while `status` is `playing`. When the game ends, the response includes the `secret`.

    **Requests.** The server parses a request body as JSON, whatever its `Content-Type`. If every field
    that you send is a string, you may send a form instead, as `curl -d guess=1122` does. An empty body
    means `{}`, and a null field means the same as an omitted field. An unknown field or query parameter
    gets an error that names it. A value from a fixed set, such as a variant's name, may be in any letter
    case, and may have `_` or a space in place of `-`. A body may be up to 64 KiB, or 1 MiB for a batch
    of guesses in a trial.

    **Responses.** Every documented field is always present, and is null when it has no value. A guess or
    a secret code is returned as a list of peg values, with null for a blank. Times are in UTC, and
    numbering starts at 1. Later releases may add fields, and may add values to fields such as `status`,
    `mode`, `variant` and an error's `code`.

    **Errors** have the content type `application/problem+json`. Use the error's `code` in your program's
    logic, and show its `detail` to people. A request that gets a 4xx status changes nothing, except that
    a rejected guess is recorded. After a 429 or a 503, wait for the number of seconds in the
    `Retry-After` header before you retry.

    **Retries.** Send a new random `Idempotency-Key` header with each POST. If the response is lost, send
    the same request with the same key, and the server will not create anything twice. A guess is safe to
    retry without a key: either the retry is scored, or it gets the error `duplicate_guess`, which has
    the original score in `previous`.

    **Authentication.** Send a token as `Authorization: Bearer …`. You get a token by signing up as a
    player, or by taking a seat (a player's place) in a match. An unknown token gets 401 on every `/v1`
    route. Anyone who knows a game's id may read the game, unless the game is in an open challenge. A game
    that was created with a player's token can be played only with that token. A round of a match can be
    played only with a seat's token, or with the player's own token if the seat was taken with `as_me`.

    **Long polling.** Add `?after=VERSION&wait=25` when you GET a game, a match, a challenge or a contest.
    The server responds as soon as the resource's `version` is greater than `after`, or after `wait`
    seconds if nothing changes.
  title: Codebreaker
  version: 1.3.0
security:
- {}
- token: []
paths:
  /v1/variants:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantList'
              example:
                variants:
                - name: classic
                  description: Four pegs of six colours, which may repeat.
                  instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                    2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                    Each guess gets two counts. Black is the number of its pegs that match the code''s
                    peg in the same place. White is the number of its other pegs that match one of the
                    code''s other pegs, with each peg matched at most once. The counts do not say which
                    pegs matched. You win by guessing the code. Write a guess as 4 numbers with spaces
                    between them. A guess may repeat a peg. The same guess cannot be made twice. A guess
                    that breaks these rules is refused, and does not use up one of your guesses.'
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  palette:
                  - value: 1
                    name: red
                    shape: circle
                    hex: '#e5383b'
                    safe_hex: '#ac2705'
                  - value: 2
                    name: blue
                    shape: square
                    hex: '#2563eb'
                    safe_hex: '#041fd2'
                  - value: 3
                    name: green
                    shape: triangle
                    hex: '#16a34a'
                    safe_hex: '#36b188'
                  - value: 4
                    name: yellow
                    shape: diamond
                    hex: '#facc15'
                    safe_hex: '#e2d912'
                  - value: 5
                    name: purple
                    shape: star
                    hex: '#9333ea'
                    safe_hex: '#6e2274'
                  - value: 6
                    name: orange
                    shape: cross
                    hex: '#f97316'
                    safe_hex: '#fa6c00'
                  score_names:
                    black: black
                    black_plural: black
                    white: white
                    white_plural: white
                  codes: 1296
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List the variants
      description: A variant is a named set of rules. The example response shows only the first variant.
      tags:
      - variants
      operationId: list_variants
  /v1/rules/check:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesCheck'
              example:
                conflict:
                  reason: In hard mode every guess must be a possible code, and the code has no blanks.
                  fixes:
                  - blanks: forbidden
                  - consistent_guesses: false
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesCheckRequest'
            examples:
              hard_mode:
                value:
                  variant: easy
                  rules:
                    consistent_guesses: true
      summary: Check custom rules
      description: |-
        Send `variant` and `rules` as you would to create a game. If that request would get
        `invalid_rules`, the response says why, and which fields to change. Nothing is stored, so a form
        can call this route whenever one of its fields changes.
      tags:
      - variants
      operationId: check_rules
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/games:
    post:
      responses:
        '422':
          description: '`invalid_rules`: The rules do not fit together. `invalid_secret`: The secret is
            unreadable or breaks the rules. `invalid_request`: A value is missing, unknown, of the wrong
            type or out of range. `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_rules:
                  $ref: '#/components/examples/invalid_rules'
                invalid_secret:
                  $ref: '#/components/examples/invalid_secret'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '200':
          description: OK
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: daily
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 9
                guesses:
                - number: 1
                  guess:
                  - 1
                  - 1
                  - 2
                  - 2
                  black: 1
                  white: 2
                  seat: null
                  created_at: '2026-01-01T00:00:20.000000Z'
                hinted: false
                refusals: 0
                ranked: true
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: '2026-01-01'
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: null
                may_play: true
                version: 2
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: solo
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 10
                guesses: []
                hinted: false
                refusals: 0
                ranked: true
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: null
                may_play: true
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              classic:
                value: {}
              variant:
                value:
                  variant: bulls-and-cows
              custom:
                value:
                  rules:
                    pegs: 5
                    max_guesses: 12
                  seed: club night
              chosen:
                value:
                  secret: blue red red yellow
              daily:
                value:
                  daily: true
      summary: Start a game
      description: |-
        The secret code is random unless you send one of `secret`, `seed` and `daily`. You may not send
        more than one of them. If the request has a player's token, only that player can play the game.

        A player gets one attempt at each daily puzzle. Requesting the same puzzle again returns the
        existing game with 200.
      tags:
      - games
      operationId: create_game
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/games/{game_id}:
    get:
      parameters:
      - in: query
        name: after
        description: 'The last `version` you saw. Default: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: Seconds to wait for `version` to exceed `after`. The default is 0.
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: solo
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 9
                guesses:
                - number: 1
                  guess:
                  - 1
                  - 1
                  - 2
                  - 2
                  black: 1
                  white: 2
                  seat: null
                  created_at: '2026-01-01T00:00:20.000000Z'
                hinted: false
                refusals: 0
                ranked: true
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: null
                may_play: true
                version: 2
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get a game, or wait for it to change
      description: |-
        To long-poll, send `after` and `wait`. If the server has too many waiting clients or is shutting
        down, it responds immediately, with a `Retry-After` header.

        While a challenge is open, a game in that challenge can be read only by the game's own player.
      tags:
      - games
      operationId: get_game
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/guesses:
    post:
      responses:
        '422':
          description: '`no_guess`: No guess was found in the reply. `wrong_length`: The guess has too
            few or too many pegs. `unknown_peg`: A peg is not one of this game''s. `empty_guess`: The
            guess is all blanks. `blank_not_allowed`: The guess may not have a blank. `repeated_peg`:
            The guess may not repeat a peg. `leading_zero`: The guess may not start with 0. `inconsistent_guess`:
            The guess contradicts an earlier row. `invalid_request`: A value is missing, unknown, of the
            wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                no_guess:
                  $ref: '#/components/examples/no_guess'
                wrong_length:
                  $ref: '#/components/examples/wrong_length'
                unknown_peg:
                  $ref: '#/components/examples/unknown_peg'
                empty_guess:
                  $ref: '#/components/examples/empty_guess'
                blank_not_allowed:
                  $ref: '#/components/examples/blank_not_allowed'
                repeated_peg:
                  $ref: '#/components/examples/repeated_peg'
                leading_zero:
                  $ref: '#/components/examples/leading_zero'
                inconsistent_guess:
                  $ref: '#/components/examples/inconsistent_guess'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Result'
              example:
                number: 1
                guess:
                - 1
                - 1
                - 2
                - 2
                black: 1
                white: 2
                status: playing
                guesses_left: 9
                secret: null
                seat: null
                turn: null
                version: 2
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`duplicate_guess`: That guess was already made. `game_over`: The game is over.
            `match_not_ready`: The match is waiting for a player or a code. `not_your_turn`: It is not
            your turn in this game. `seat_forfeited`: The seat has left or run out of time. `contest_closed`:
            The contest is closed or full.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                duplicate_guess:
                  $ref: '#/components/examples/duplicate_guess'
                game_over:
                  $ref: '#/components/examples/game_over'
                match_not_ready:
                  $ref: '#/components/examples/match_not_ready'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuess'
            examples:
              digits:
                value:
                  guess: '1122'
              words:
                value:
                  guess: red red blue green
              values:
                value:
                  guess:
                  - 1
                  - 3
                  - 4
                  - 4
              reply:
                value:
                  reply: |-
                    Two new colours will tell me the most.
                    Guess: 5 5 6 6
      summary: Make a guess
      description: |-
        Send either `guess`, which is a code alone, or `reply`, which is free text that contains a code.

        Returns the guess's score, after the guess has been durably saved. A rejected guess does not use
        up one of the game's guesses, but is counted in the game's `refusals`.

        Retrying a guess is safe. If the guess was already saved, the retry gets the error
        `duplicate_guess`, which has the score in `previous`. A retry with the same `Idempotency-Key` is
        not counted in `refusals`.
      tags:
      - games
      operationId: make_guess
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/hint:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                remaining: 3
                known: []
                possible:
                - - 1
                  - 2
                - - 1
                  - 2
                  - 3
                - - 1
                  - 3
                - - 1
                  - 2
                  - 4
                candidates:
                - - 1
                  - 2
                  - 3
                  - 1
                - - 2
                  - 1
                  - 1
                  - 4
                - - 2
                  - 3
                  - 1
                  - 2
                suggestion: null
                code: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is over. `match_not_ready`: The match is waiting for a player
            or a code. `not_your_turn`: It is not your turn in this game. `seat_forfeited`: The seat has
            left or run out of time. `hints_disabled`: This game takes no hints.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                match_not_ready:
                  $ref: '#/components/examples/match_not_ready'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
                hints_disabled:
                  $ref: '#/components/examples/hints_disabled'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintRequest'
            examples:
              count:
                value: {}
              suggest:
                value:
                  limit: 0
                  strategy: best
      summary: Take a hint
      description: |-
        Returns the codes that are still possible, and a suggested guess if you send a `strategy`. The
        hint is computed only from the scores so far, and never from the secret code. Taking a hint sets
        the game's `hinted` to true and its `ranked` to false.
      tags:
      - games
      operationId: take_hint
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/reveal:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: solo
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: resigned
                guesses_left: 9
                guesses:
                - number: 1
                  guess:
                  - 1
                  - 1
                  - 2
                  - 2
                  black: 1
                  white: 2
                  seat: null
                  created_at: '2026-01-01T00:00:20.000000Z'
                hinted: false
                refusals: 0
                ranked: true
                secret:
                - 2
                - 1
                - 1
                - 4
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: 5f1d3a9c7e2b48d0a6c4e8f1b3d57902
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: null
                may_play: true
                version: 3
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: '2026-01-01T00:00:20.000000Z'
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_your_turn`: It is not your turn in this game. `seat_forfeited`: The seat
            has left or run out of time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Give up and see the secret code
      description: |-
        An unfinished game's status becomes `resigned`. A game that has already ended is returned
        unchanged. In a duel, giving up has the same effect as leaving the match.
      tags:
      - games
      operationId: reveal_game
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/restart:
    post:
      responses:
        '200':
          description: OK
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: solo
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 10
                guesses: []
                hinted: false
                refusals: 0
                ranked: true
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: null
                may_play: true
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Hs5dN7qYf2VmA9wKc4LxRg
                mode: solo
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 10
                guesses: []
                hinted: false
                refusals: 0
                ranked: false
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                may_play: true
                version: 1
                created_at: '2026-01-01T00:00:20.000000Z'
                finished_at: null
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_restartable`: The game cannot be restarted. `seat_forfeited`: The seat has
            left or run out of time. `request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_restartable:
                  $ref: '#/components/examples/not_restartable'
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Start again with the same secret code
      description: |-
        Resigns this game if it is unfinished, and creates a new, unranked game with the same secret,
        rules and owner. If this game has no guess or hint yet, it is returned unchanged with 200.
      tags:
      - games
      operationId: restart_game
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/solve:
    post:
      responses:
        '422':
          description: '`invalid_rules`: The rules do not fit together. `wrong_length`: The guess has
            too few or too many pegs. `unknown_peg`: A peg is not one of this game''s. `invalid_request`:
            A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_rules:
                  $ref: '#/components/examples/invalid_rules'
                wrong_length:
                  $ref: '#/components/examples/wrong_length'
                unknown_peg:
                  $ref: '#/components/examples/unknown_peg'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              example:
                remaining: 36
                known: []
                possible:
                - - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                - - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                - - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                - - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                candidates:
                - - 1
                  - 2
                  - 1
                  - 1
                - - 1
                  - 2
                  - 1
                  - 3
                suggestion:
                  guess:
                  - 1
                  - 3
                  - 1
                  - 4
                  strategy: best
                  exact: true
                code: null
                suspects: []
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveRequest'
            examples:
              one_clue:
                value:
                  clues:
                  - guess: '1122'
                    black: 1
                    white: 2
                  limit: 2
      summary: Get help with a game played elsewhere
      description: |-
        Send the guesses and scores so far as `clues`, for example from a game on paper. The response
        says which codes still fit, and suggests the next guess. Nothing is stored.

        Each clue's guess must have the right length and known pegs, but need not be a legal guess under
        the other rules. `suggestion` is null if no code fits the clues, or if a clue has already won
        the game (all of its pegs are black).
      tags:
      - solver
      operationId: solve
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/games/{game_id}/replay:
    get:
      parameters:
      - in: query
        name: strategy
        description: 'The solver''s strategy: `knuth` aims for few guesses at worst, and `best` on average.
          The default is `knuth`.'
        schema:
          type: string
          enum:
          - knuth
          - best
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              example:
                strategy: knuth
                exact: true
                guesses:
                - number: 1
                  guess:
                  - 1
                  - 1
                  - 2
                  - 2
                  black: 1
                  white: 2
                  remaining: 36
                - number: 2
                  guess:
                  - 1
                  - 2
                  - 1
                  - 3
                  black: 1
                  white: 2
                  remaining: 6
                - number: 3
                  guess:
                  - 1
                  - 1
                  - 1
                  - 4
                  black: 3
                  white: 0
                  remaining: 1
                - number: 4
                  guess:
                  - 2
                  - 1
                  - 1
                  - 4
                  black: 4
                  white: 0
                  remaining: 1
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_over`: The game is still in play.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_over:
                  $ref: '#/components/examples/game_not_over'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: See how the solver would have played a finished game
      description: |-
        The chosen strategy plays against the game's secret code until it wins, even if that takes more
        than `max_guesses` guesses.
      tags:
      - solver
      operationId: replay_game
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/review:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                guesses:
                - number: 1
                  guess:
                  - 1
                  - 1
                  - 2
                  - 3
                  black: 1
                  white: 2
                  consistent: true
                  remaining: 84
                  bits: 3.9475325801058645
                  suggestion:
                    guess:
                    - 1
                    - 1
                    - 2
                    - 3
                    strategy: best
                    exact: true
                  cost: 0.0
                  luck: 0.2693
                - number: 2
                  guess:
                  - 1
                  - 4
                  - 1
                  - 5
                  black: 1
                  white: 2
                  consistent: false
                  remaining: 9
                  bits: 3.222392421336448
                  suggestion:
                    guess:
                    - 1
                    - 4
                    - 1
                    - 5
                    strategy: best
                    exact: true
                  cost: 0.0
                  luck: 0.0659
                - number: 3
                  guess:
                  - 2
                  - 1
                  - 1
                  - 4
                  black: 4
                  white: 0
                  consistent: true
                  remaining: 1
                  bits: 3.169925001442312
                  suggestion:
                    guess:
                    - 1
                    - 2
                    - 5
                    - 1
                    strategy: best
                    exact: true
                  cost: 0.0
                  luck: 1.1375
                luck: 1.4727
                adjusted_guesses: 4.4727
                judged: 3
                cost: 0.0
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_over`: The game is still in play.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_over:
                  $ref: '#/components/examples/game_not_over'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Review the guesses of a finished game
      description: |-
        For each guess, the response shows how many codes were still possible afterwards, what the
        solver would have guessed instead, and how lucky the guess's score was.
      tags:
      - solver
      operationId: review_game
    parameters:
    - in: path
      name: game_id
      description: The game's `id`, as from `POST /v1/games`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/players:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '200':
          description: OK
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUpPlayer'
              example:
                id: 6955b900Tn8bW4kGe6ZrC1uJp3XaSQ
                name: minimax
                bot: true
                guest: false
                created_at: '2026-01-01T00:00:00.000000Z'
                token: cb_an-example-only-a-real-token-is-random-0000
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedUpPlayer'
              example:
                id: 6955b900Tn8bW4kGe6ZrC1uJp3XaSQ
                name: minimax
                bot: true
                guest: false
                created_at: '2026-01-01T00:00:00.000000Z'
                token: cb_an-example-only-a-real-token-is-random-0000
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`name_taken`: The name is taken. `request_in_progress`: A request with that key
            is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                name_taken:
                  $ref: '#/components/examples/name_taken'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            examples:
              guest:
                value:
                  guest: true
              bot:
                value:
                  guest: true
                  bot: true
      summary: Sign up
      description: |-
        Creates a player and returns their bearer token. Send either a `name` or `guest: true`. If you
        supply your own `token`, the request is safe to retry: a repeat returns the same player with
        200.
      tags:
      - players
      operationId: create_player
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/players/me:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 6955b900Tn8bW4kGe6ZrC1uJp3XaSQ
                name: minimax
                bot: true
                guest: false
                created_at: '2026-01-01T00:00:00.000000Z'
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get the authenticated player
      tags:
      - players
      security:
      - token: []
      operationId: get_player
    patch:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 6955b900Tn8bW4kGe6ZrC1uJp3XaSQ
                name: maximin
                bot: true
                guest: false
                created_at: '2026-01-01T00:00:00.000000Z'
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`name_taken`: The name is taken.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                name_taken:
                  $ref: '#/components/examples/name_taken'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
            examples:
              name:
                value:
                  name: maximin
      summary: Set or change the player's name
      description: |-
        A guest who chooses a name becomes a regular player, and their earlier results then count on the
        leaderboards.
      tags:
      - players
      security:
      - token: []
      operationId: rename_player
    delete:
      responses:
        '204':
          description: No Content
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Delete the authenticated player
      description: |-
        Erases the player's name, their token, and the labels of their trials, challenges and contests.
        The player is removed from the leaderboards, and their unfinished games are resigned. The games
        remain stored, but nobody can play them.

        If the player has a very long history (tens of thousands of database rows), the name and token
        are erased immediately, and the server finishes the rest in the background after it responds.
      tags:
      - players
      security:
      - token: []
      operationId: delete_player
  /v1/players/me/token:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
              example:
                token: cb_an-example-only-a-real-token-is-random-0000
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            examples:
              random:
                value: {}
      summary: Replace the player's token
      description: |-
        Returns a new token, and the old token stops working. If you supplied the new token yourself and
        the response was lost, try a request with the new token to see whether the change was made.
      tags:
      - players
      security:
      - token: []
      operationId: replace_token
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/players/me/games:
    get:
      parameters:
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      - in: query
        name: status
        description: List only the games that have this status.
        schema:
          type: string
          enum:
          - playing
          - won
          - lost
          - resigned
        required: false
        allowEmptyValue: true
      - in: query
        name: mode
        description: List only the games of this mode. By default, every mode except `trial`.
        schema:
          type: string
          enum:
          - solo
          - daily
          - match
          - trial
          - challenge
        required: false
        allowEmptyValue: true
      - in: query
        name: variant
        description: List only the games of this variant.
        schema:
          type: string
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                games:
                - id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                  mode: solo
                  variant: classic
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  palette:
                  - value: 1
                    name: red
                    shape: circle
                    hex: '#e5383b'
                    safe_hex: '#ac2705'
                  - value: 2
                    name: blue
                    shape: square
                    hex: '#2563eb'
                    safe_hex: '#041fd2'
                  - value: 3
                    name: green
                    shape: triangle
                    hex: '#16a34a'
                    safe_hex: '#36b188'
                  - value: 4
                    name: yellow
                    shape: diamond
                    hex: '#facc15'
                    safe_hex: '#e2d912'
                  - value: 5
                    name: purple
                    shape: star
                    hex: '#9333ea'
                    safe_hex: '#6e2274'
                  - value: 6
                    name: orange
                    shape: cross
                    hex: '#f97316'
                    safe_hex: '#fa6c00'
                  score_names:
                    black: black
                    black_plural: black
                    white: white
                    white_plural: white
                  instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                    2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                    Each guess gets two counts. Black is the number of its pegs that match the code''s
                    peg in the same place. White is the number of its other pegs that match one of the
                    code''s other pegs, with each peg matched at most once. The counts do not say which
                    pegs matched. You win by guessing the code. Write a guess as 4 numbers with spaces
                    between them. A guess may repeat a peg. The same guess cannot be made twice. A guess
                    that breaks these rules is refused, and does not use up one of your guesses.'
                  status: playing
                  guesses_left: 9
                  guesses:
                  - number: 1
                    guess:
                    - 1
                    - 1
                    - 2
                    - 2
                    black: 1
                    white: 2
                    seat: null
                    created_at: '2026-01-01T00:00:20.000000Z'
                  hinted: false
                  refusals: 0
                  ranked: true
                  secret: null
                  commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                  salt: null
                  date: null
                  match_id: null
                  turn: null
                  trial_id: null
                  contest_id: null
                  challenge_id: null
                  restarted_from: null
                  may_play: true
                  version: 2
                  created_at: '2026-01-01T00:00:00.000000Z'
                  finished_at: null
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List the player's games
      tags:
      - players
      security:
      - token: []
      operationId: list_games
  /v1/players/me/records:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Records'
              example:
                wins: 3
                setups:
                - variant: classic
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  played: 4
                  wins: 3
                  best: 4
                  mean: 4.667
                  histogram:
                  - guesses: 4
                    games: 1
                  - guesses: 5
                    games: 2
                dailies:
                - variant: classic
                  played: 4
                  wins: 3
                  streak: 1
                  best_streak: 2
                  histogram:
                  - guesses: 4
                    games: 1
                  - guesses: 5
                    games: 2
                ratings:
                - rating: 1500
                  margin: 1500
                  ordinal: 0
                  provisional: true
                  won: 0
                  drawn: 0
                  lost: 0
                  variant: classic
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get the player's statistics
      description: Returns the player's solo results for each set of rules, daily puzzle streaks, and
        duel ratings.
      tags:
      - players
      security:
      - token: []
      operationId: get_records
  /v1/leaderboards/{variant}:
    get:
      parameters:
      - in: query
        name: bots
        description: Whether to list bots instead of people. The default is false.
        schema:
          type: boolean
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      - in: query
        name: date
        description: Rank the daily puzzle of this date. By default, rank all-time solo wins. Send `YYYY-MM-DD`,
          or `today` (UTC).
        schema:
          type: string
          maxLength: 256
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                entries:
                - rank: 1
                  name: minimax
                  wins: 3
                  best: 4
                  mean: 4.667
                  you: false
                you: null
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get a variant's leaderboard
      description: |-
        Without `date`, this is the all-time leaderboard of solo games: the player with the most wins is
        first, and the lower mean number of guesses breaks ties. With `date`, it lists the winners of
        that day's daily puzzle: the fewest guesses is first, and the earlier finish breaks ties. Guests
        are never listed.
      tags:
      - leaderboards
      operationId: get_leaderboard
    parameters:
    - in: path
      name: variant
      description: The name of a variant.
      example: classic
      required: true
      schema:
        type: string
        minLength: 1
  /v1/ratings/{variant}:
    get:
      parameters:
      - in: query
        name: bots
        description: Whether to list bots instead of people. The default is false.
        schema:
          type: boolean
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
              example:
                entries:
                - rating: 1894
                  margin: 1210
                  ordinal: 684
                  provisional: false
                  won: 5
                  drawn: 1
                  lost: 1
                  rank: 1
                  name: minimax
                  you: false
                you: null
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get a variant's duel ratings
      description: |-
        Players are sorted by `rating` minus `margin` (the rating's uncertainty), so a newcomer with a
        few lucky wins does not come first. Only duels from matchmaking (`POST /v1/pairings`) change
        ratings. Guests and players with fewer than five rated duels are not listed.
      tags:
      - leaderboards
      operationId: get_ratings
    parameters:
    - in: path
      name: variant
      description: The name of a variant.
      example: classic
      required: true
      schema:
        type: string
        minLength: 1
  /v1/dailies/{variant}:
    get:
      parameters:
      - in: query
        name: date
        description: The date of the daily puzzle. The default is today. Send `YYYY-MM-DD`, or `today`
          (UTC).
        schema:
          type: string
          maxLength: 256
        required: false
        allowEmptyValue: true
      - in: query
        name: bots
        description: Whether to count bots instead of people. The default is false.
        schema:
          type: boolean
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
              example:
                date: '2026-01-01'
                open: true
                opens_at: '2025-12-31T10:00:00.000000Z'
                closes_at: '2026-01-02T12:00:00.000000Z'
                played: 44
                won: 42
                lost: 2
                resigned: 0
                histogram:
                - guesses: 4
                  games: 12
                - guesses: 5
                  games: 30
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get the statistics of a daily puzzle
      description: |-
        Each named variant has one secret code per date, which is the same for everyone. This route
        reports how players did at that code. To play the puzzle, create a game with `daily: true`.
      tags:
      - dailies
      operationId: get_daily
    parameters:
    - in: path
      name: variant
      description: The name of a variant.
      example: classic
      required: true
      schema:
        type: string
        minLength: 1
  /v1/challenges:
    post:
      responses:
        '422':
          description: '`invalid_rules`: The rules do not fit together. `invalid_secret`: The secret is
            unreadable or breaks the rules. `invalid_request`: A value is missing, unknown, of the wrong
            type or out of range. `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_rules:
                  $ref: '#/components/examples/invalid_rules'
                invalid_secret:
                  $ref: '#/components/examples/invalid_secret'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: 6955b900Jw2cF8rNk4UzD6yQa1HxVg
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Friday
                maker: Red team
                open: true
                closed: false
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 0
                may_enter: false
                cannot_enter: chose_code
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                you: null
                your_game_id: null
                entries: []
                next_cursor: null
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            examples:
              race:
                value:
                  hours: 1
              puzzle:
                value:
                  secret: '2114'
                  label: Friday
      summary: Create a challenge
      description: Requires a player's token. A guest's token is accepted.
      tags:
      - challenges
      security:
      - token: []
      operationId: create_challenge
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/challenges/{challenge_id}:
    get:
      parameters:
      - in: query
        name: after
        description: 'The last `version` you saw. Default: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: Seconds to wait for `version` to exceed `after`. The default is 0.
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items per page. The default is 100.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: 6955b900Jw2cF8rNk4UzD6yQa1HxVg
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Friday
                maker: Red team
                open: true
                closed: false
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 1
                may_enter: false
                cannot_enter: chose_code
                version: 6
                created_at: '2026-01-01T00:00:00.000000Z'
                you: null
                your_game_id: null
                entries:
                - name: minimax
                  you: false
                  rank: 1
                  status: won
                  guesses_used: 4
                  seconds: 20.0
                next_cursor: null
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Read a challenge's standings, or wait for them to change
      description: |-
        Games won before the challenge closes are ranked by fewest guesses, and then by the seconds
        between entering and winning.
      tags:
      - challenges
      operationId: get_challenge
    parameters:
    - in: path
      name: challenge_id
      description: The challenge's `id`, as from `POST /v1/challenges`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/challenges/{challenge_id}/games:
    post:
      responses:
        '200':
          description: OK
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: challenge
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 10
                guesses: []
                hinted: false
                refusals: 0
                ranked: false
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: 6955b900Jw2cF8rNk4UzD6yQa1HxVg
                restarted_from: null
                may_play: true
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: challenge
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 10
                guesses: []
                hinted: false
                refusals: 0
                ranked: false
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: null
                turn: null
                trial_id: null
                contest_id: null
                challenge_id: 6955b900Jw2cF8rNk4UzD6yQa1HxVg
                restarted_from: null
                may_play: true
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`challenge_closed`: The challenge is closed or full. `request_in_progress`: A
            request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                challenge_closed:
                  $ref: '#/components/examples/challenge_closed'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Enter a challenge
      description: |-
        Starts the player's game. Each player gets one game, so repeating the request returns the same
        game with status 200. The game allows no hints and cannot be restarted.
      tags:
      - challenges
      security:
      - token: []
      operationId: enter_challenge
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: challenge_id
      description: The challenge's `id`, as from `POST /v1/challenges`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/challenges/{challenge_id}/close:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: 6955b900Jw2cF8rNk4UzD6yQa1HxVg
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Friday
                maker: Red team
                open: false
                closed: true
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 1
                may_enter: false
                cannot_enter: chose_code
                version: 7
                created_at: '2026-01-01T00:00:00.000000Z'
                you: null
                your_game_id: null
                entries:
                - name: minimax
                  you: false
                  rank: 1
                  status: won
                  guesses_used: 4
                  seconds: 20.0
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Close a challenge now
      description: |-
        Only the player who created the challenge may close it. The ranks are then final, and anyone may
        read the entrants' games. The request is safe to retry.
      tags:
      - challenges
      security:
      - token: []
      operationId: close_challenge
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: challenge_id
      description: The challenge's `id`, as from `POST /v1/challenges`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/players/me/challenges:
    get:
      parameters:
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
              example:
                challenges:
                - id: 6955b900Jw2cF8rNk4UzD6yQa1HxVg
                  variant: classic
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  palette:
                  - value: 1
                    name: red
                    shape: circle
                    hex: '#e5383b'
                    safe_hex: '#ac2705'
                  - value: 2
                    name: blue
                    shape: square
                    hex: '#2563eb'
                    safe_hex: '#041fd2'
                  - value: 3
                    name: green
                    shape: triangle
                    hex: '#16a34a'
                    safe_hex: '#36b188'
                  - value: 4
                    name: yellow
                    shape: diamond
                    hex: '#facc15'
                    safe_hex: '#e2d912'
                  - value: 5
                    name: purple
                    shape: star
                    hex: '#9333ea'
                    safe_hex: '#6e2274'
                  - value: 6
                    name: orange
                    shape: cross
                    hex: '#f97316'
                    safe_hex: '#fa6c00'
                  label: Friday
                  maker: Red team
                  open: true
                  closed: false
                  yours: true
                  closes_at: '2026-01-08T00:00:00.000000Z'
                  entrants: 1
                  may_enter: false
                  cannot_enter: chose_code
                  version: 6
                  created_at: '2026-01-01T00:00:00.000000Z'
                  you: null
                  your_game_id: null
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List the challenges that the player made or entered
      tags:
      - challenges
      security:
      - token: []
      operationId: list_challenges
  /v1/matches:
    post:
      responses:
        '422':
          description: '`invalid_rules`: The rules do not fit together. `invalid_request`: A value is
            missing, unknown, of the wrong type or out of range. `idempotency_key_reused`: That key was
            used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_rules:
                  $ref: '#/components/examples/invalid_rules'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                format: rounds
                paired: false
                rematch_of: null
                rematch_id: null
                rematch_open: false
                seats: 2
                rounds: null
                scoring: rounds_won
                turn_seconds: null
                hints: true
                computers: []
                one_device: false
                status: waiting
                players: []
                game_ids: []
                setter: null
                turn: null
                turn_ends_at: null
                stalls_at: null
                fair_to_finish: true
                ending: null
                ended_by: null
                unscored_round: null
                winners: []
                your_seat: null
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            examples:
              open_ended:
                value: {}
              three:
                value:
                  seats: 3
                  rounds: 6
                  scoring: points
              duel:
                value:
                  format: duel
              pass_and_play:
                value:
                  one_device: true
              online:
                value:
                  turn_seconds: 60
                  hints: false
              computer:
                value:
                  computers:
                  - best
      summary: Create a match
      description: |-
        Each player, including the creator, then joins the match by taking a seat. A seat is a player's
        numbered place in the match.

        In the `rounds` format, one player sets a code in each round and the others take turns to guess
        it. In the `duel` format, two players each set a code and race to guess the other's.
      tags:
      - matches
      operationId: create_match
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/matches/{match_id}:
    get:
      parameters:
      - in: query
        name: after
        description: 'The last `version` you saw. Default: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: Seconds to wait for `version` to exceed `after`. The default is 0.
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                format: rounds
                paired: false
                rematch_of: null
                rematch_id: null
                rematch_open: false
                seats: 2
                rounds: null
                scoring: rounds_won
                turn_seconds: null
                hints: true
                computers: []
                one_device: false
                status: playing
                players:
                - seat: 1
                  name: Red team
                  rounds_won: 0
                  points: 0
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: null
                  guesses_left: null
                  guest: false
                  rated: false
                  rating: null
                  rating_change: null
                - seat: 2
                  name: Player 2
                  rounds_won: 0
                  points: 0
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: null
                  guesses_left: null
                  guest: false
                  rated: false
                  rating: null
                  rating_change: null
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                setter: 1
                turn: 2
                turn_ends_at: null
                stalls_at: '2026-01-01T00:10:00.000000Z'
                fair_to_finish: true
                ending: null
                ended_by: null
                unscored_round: null
                winners: []
                your_seat: null
                version: 4
                created_at: '2026-01-01T00:00:00.000000Z'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get a match, or wait for it to change
      description: |-
        To long-poll, send `after` and `wait`. If the server has too many waiting clients or is shutting
        down, it responds immediately, with a `Retry-After` header.
      tags:
      - matches
      operationId: get_match
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/seats:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                seat: 1
                name: Red team
                token: cb_an-example-only-a-real-token-is-random-0000
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                seat: 1
                name: Red team
                token: cb_an-example-only-a-real-token-is-random-0000
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`match_full`: Every seat is taken. `match_over`: The match is finished. `request_in_progress`:
            A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_full:
                  $ref: '#/components/examples/match_full'
                match_over:
                  $ref: '#/components/examples/match_over'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
            examples:
              named:
                value:
                  name: Red team
      summary: Join a match by taking its next free seat
      description: |-
        Returns the seat's number and the token to use for that seat's moves. If all players share one
        device, take every seat and keep all the tokens. With `as_me`, the seat is linked to the
        authenticated player, whose own token then works for the seat.

        Repeating the request with the same `token`, or as the same `as_me` player, returns the same
        seat with 200.
      tags:
      - matches
      operationId: take_seat
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/rounds:
    post:
      responses:
        '422':
          description: '`invalid_secret`: The secret is unreadable or breaks the rules. `invalid_request`:
            A value is missing, unknown, of the wrong type or out of range. `idempotency_key_reused`:
            That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_secret:
                  $ref: '#/components/examples/invalid_secret'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                mode: match
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                score_names:
                  black: black
                  black_plural: black
                  white: white
                  white_plural: white
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                status: playing
                guesses_left: 10
                guesses: []
                hinted: false
                refusals: 0
                ranked: false
                secret: null
                commitment: fa3bf62b1121bdb9c5bbe8e4ae730e567d79b35cdfc3e263f19df4d686ca0497
                salt: null
                date: null
                match_id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                turn: 2
                trial_id: null
                contest_id: null
                challenge_id: null
                restarted_from: null
                may_play: false
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                finished_at: null
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`seat_forfeited`: The seat has left or run out of time. `match_over`: The match
            is finished. `match_not_ready`: The match is waiting for a player or a code. `round_in_progress`:
            A round is in play. `not_your_turn`: It is not your turn in this game. `request_in_progress`:
            A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
                match_over:
                  $ref: '#/components/examples/match_over'
                match_not_ready:
                  $ref: '#/components/examples/match_not_ready'
                round_in_progress:
                  $ref: '#/components/examples/round_in_progress'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            examples:
              chosen:
                value:
                  secret: '2114'
              random:
                value: {}
      summary: Start the next round by setting its secret code
      description: |-
        Requires the token of the seat whose turn it is to set a code. The response is the round's game.
        The other players then guess through the usual `/v1/games/{game_id}` routes.
      tags:
      - matches
      security:
      - token: []
      operationId: start_round
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/secret:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnSecret'
              example:
                game_id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                secret:
                - 2
                - 1
                - 1
                - 4
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`seat_forfeited`: The seat has left or run out of time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Get the code that you chose
      description: |-
        Requires a seat's token. Returns the code that this seat set in a duel, or in the latest round
        of another match. Both fields are null if the seat has set no such code. A random code stays
        hidden from its setter until its game ends. A `one_device` match refuses the request, because
        all its players look at the same screen.
      tags:
      - matches
      security:
      - token: []
      operationId: get_own_secret
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/exits:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Exits'
              example:
                leave:
                  ending: forfeit
                  winners:
                  - 1
                  result: lost
                  rated: false
                finish:
                  ending: called_off
                  winners: []
                  result: no_result
                  rated: false
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`seat_forfeited`: The seat has left or run out of time. `match_over`: The match
            is finished.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
                match_over:
                  $ref: '#/components/examples/match_over'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: See what leaving or finishing would do
      description: |-
        Requires a seat's token, and changes nothing. Returns the outcome that `leave` and `finish`
        would each have if the caller sent them now, so that a frontend can warn the player first.
      tags:
      - matches
      security:
      - token: []
      operationId: get_exits
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/finish:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                format: rounds
                paired: false
                rematch_of: null
                rematch_id: null
                rematch_open: false
                seats: 2
                rounds: null
                scoring: rounds_won
                turn_seconds: null
                hints: true
                computers: []
                one_device: false
                status: finished
                players:
                - seat: 1
                  name: Red team
                  rounds_won: 0
                  points: 1
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: no_result
                  guesses_left: null
                  guest: false
                  rated: false
                  rating: null
                  rating_change: null
                - seat: 2
                  name: Player 2
                  rounds_won: 1
                  points: 0
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: no_result
                  guesses_left: null
                  guest: false
                  rated: false
                  rating: null
                  rating_change: null
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                setter: null
                turn: null
                turn_ends_at: null
                stalls_at: null
                fair_to_finish: false
                ending: called_off
                ended_by: 2
                unscored_round: null
                winners: []
                your_seat: null
                version: 6
                created_at: '2026-01-01T00:00:00.000000Z'
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`too_early_to_finish`: The match cannot fairly be finished yet. `seat_forfeited`:
            The seat has left or run out of time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_early_to_finish:
                  $ref: '#/components/examples/too_early_to_finish'
                seat_forfeited:
                  $ref: '#/components/examples/seat_forfeited'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Finish'
            examples:
              now:
                value: {}
              at_no_cost:
                value:
                  only_if_fair: true
      summary: End a match for all players
      description: |-
        Any seat's token may end the match, and the request is safe to repeat. A round in progress is
        resigned and not scored.

        Finishing is fair, and has no penalty, before the first code is set. In a match with no fixed
        number of rounds, it is also fair whenever every seat has set the same number of codes, not
        counting a round that has no guess yet.

        At any other time, a match with a turn clock refuses the request with `too_early_to_finish`. A
        match without a clock ends, but the caller cannot be a winner, unless the match is `one_device`.
      tags:
      - matches
      security:
      - token: []
      operationId: finish_match
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/leave:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                format: rounds
                paired: false
                rematch_of: null
                rematch_id: null
                rematch_open: false
                seats: 2
                rounds: null
                scoring: rounds_won
                turn_seconds: null
                hints: true
                computers: []
                one_device: false
                status: finished
                players:
                - seat: 1
                  name: Red team
                  rounds_won: 0
                  points: 0
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: won
                  guesses_left: null
                  guest: false
                  rated: false
                  rating: null
                  rating_change: null
                - seat: 2
                  name: Player 2
                  rounds_won: 0
                  points: 0
                  computer: null
                  forfeited: true
                  forfeit_reason: left
                  result: lost
                  guesses_left: null
                  guest: false
                  rated: false
                  rating: null
                  rating_change: null
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                setter: null
                turn: null
                turn_ends_at: null
                stalls_at: null
                fair_to_finish: false
                ending: forfeit
                ended_by: 2
                unscored_round: 1
                winners:
                - 1
                your_seat: null
                version: 5
                created_at: '2026-01-01T00:00:00.000000Z'
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Leave a match
      description: |-
        Forfeits the caller's seat. The request is safe to repeat. If at least two other seats remain
        and at least one of them is a person, a computer takes over the caller's seat. Otherwise the
        match ends.
      tags:
      - matches
      security:
      - token: []
      operationId: leave_match
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/matches/{match_id}/rematch:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RematchSeat'
              example:
                seat: 1
                name: Red team
                token: cb_an-example-only-a-real-token-is-random-0000
                match_id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RematchSeat'
              example:
                seat: 1
                name: Red team
                token: cb_an-example-only-a-real-token-is-random-0000
                match_id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`match_not_over`: The match is not finished. `match_over`: The match is finished.
            `request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_over:
                  $ref: '#/components/examples/match_not_over'
                match_over:
                  $ref: '#/components/examples/match_over'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Offer or accept a rematch
      description: |-
        Requires the token of a seat in a finished match, and returns the caller's seat in the new
        match. The first player to call this route creates the new match, and the others join it by
        making the same call. Every player moves up one seat, and seat 1 goes last.

        Repeating the request returns the same seat with 200. If the offer is withdrawn, any seat may
        make a new offer.
      tags:
      - matches
      security:
      - token: []
      operationId: ask_for_rematch
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: match_id
      description: The match's `id`, as from `POST /v1/matches`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/pairings:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '200':
          description: OK
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                format: duel
                paired: true
                rematch_of: null
                rematch_id: null
                rematch_open: false
                seats: 2
                rounds: 2
                scoring: rounds_won
                turn_seconds: 60
                hints: false
                computers: []
                one_device: false
                status: waiting
                players:
                - seat: 1
                  name: minimax
                  rounds_won: 0
                  points: 0
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: null
                  guesses_left: null
                  guest: false
                  rated: true
                  rating: null
                  rating_change: null
                game_ids: []
                setter: null
                turn: null
                turn_ends_at: null
                stalls_at: null
                fair_to_finish: true
                ending: null
                ended_by: null
                unscored_round: null
                winners: []
                your_seat: null
                version: 2
                created_at: '2026-01-01T00:00:00.000000Z'
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                format: duel
                paired: true
                rematch_of: null
                rematch_id: null
                rematch_open: false
                seats: 2
                rounds: 2
                scoring: rounds_won
                turn_seconds: 60
                hints: false
                computers: []
                one_device: false
                status: waiting
                players:
                - seat: 1
                  name: minimax
                  rounds_won: 0
                  points: 0
                  computer: null
                  forfeited: false
                  forfeit_reason: null
                  result: null
                  guesses_left: null
                  guest: false
                  rated: true
                  rating: null
                  rating_change: null
                game_ids: []
                setter: null
                turn: null
                turn_ends_at: null
                stalls_at: null
                fair_to_finish: true
                ending: null
                ended_by: null
                unscored_round: null
                winners: []
                your_seat: null
                version: 2
                created_at: '2026-01-01T00:00:00.000000Z'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPairing'
            examples:
              quick:
                value: {}
              by_post:
                value:
                  variant: bulls-and-cows
                  turn_seconds: 86400
      summary: Find an opponent for a rated duel
      description: |-
        Puts the authenticated player in the oldest duel that is waiting for an opponent with the same
        options, or creates a new duel if none is waiting. Until the player has moved in that duel,
        repeating the request returns the same duel with 200.

        A duel that is still waiting for an opponent is cancelled unless the player repeats the request
        within `turn_seconds`. A player who leaves or runs out of time before their first move is a
        `no_show`. After a player's third `no_show` in an hour, this route answers that player with
        `rate_limited` for ten minutes.
      tags:
      - matches
      security:
      - token: []
      operationId: find_opponent
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/players/me/matches:
    get:
      parameters:
      - in: query
        name: after
        description: Wait until the list's `version` is not this. By default, wait for your turn.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: Seconds to wait for `version` to exceed `after`. The default is 0.
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      - in: query
        name: status
        description: List only the matches that have this status.
        schema:
          type: string
          enum:
          - waiting
          - setting
          - playing
          - finished
        required: false
        allowEmptyValue: true
      - in: query
        name: your_turn
        description: List only matches where it is your turn. Required for `wait`.
        schema:
          type: boolean
        required: false
        allowEmptyValue: true
      - in: query
        name: hide_unfilled
        description: Leave out matches that ended before every seat was taken, such as cancelled searches.
        schema:
          type: boolean
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
              example:
                matches:
                - id: 6955b900mC4tJ9sVw1KeP6aNz8UqFw
                  variant: classic
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  palette:
                  - value: 1
                    name: red
                    shape: circle
                    hex: '#e5383b'
                    safe_hex: '#ac2705'
                  - value: 2
                    name: blue
                    shape: square
                    hex: '#2563eb'
                    safe_hex: '#041fd2'
                  - value: 3
                    name: green
                    shape: triangle
                    hex: '#16a34a'
                    safe_hex: '#36b188'
                  - value: 4
                    name: yellow
                    shape: diamond
                    hex: '#facc15'
                    safe_hex: '#e2d912'
                  - value: 5
                    name: purple
                    shape: star
                    hex: '#9333ea'
                    safe_hex: '#6e2274'
                  - value: 6
                    name: orange
                    shape: cross
                    hex: '#f97316'
                    safe_hex: '#fa6c00'
                  format: rounds
                  paired: false
                  rematch_of: null
                  rematch_id: null
                  rematch_open: false
                  seats: 2
                  rounds: null
                  scoring: rounds_won
                  turn_seconds: null
                  hints: true
                  computers: []
                  one_device: false
                  status: playing
                  players:
                  - seat: 1
                    name: Red team
                    rounds_won: 0
                    points: 0
                    computer: null
                    forfeited: false
                    forfeit_reason: null
                    result: null
                    guesses_left: null
                    guest: false
                    rated: false
                    rating: null
                    rating_change: null
                  - seat: 2
                    name: Player 2
                    rounds_won: 0
                    points: 0
                    computer: null
                    forfeited: false
                    forfeit_reason: null
                    result: null
                    guesses_left: null
                    guest: false
                    rated: false
                    rating: null
                    rating_change: null
                  game_ids:
                  - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                  setter: 1
                  turn: 2
                  turn_ends_at: null
                  stalls_at: '2026-01-01T00:10:00.000000Z'
                  fair_to_finish: true
                  ending: null
                  ended_by: null
                  unscored_round: null
                  winners: []
                  your_seat: null
                  version: 4
                  created_at: '2026-01-01T00:00:00.000000Z'
                version: null
                next_cursor: null
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List the player's matches
      description: |-
        Lists the matches in which a seat is linked to the authenticated player, such as a seat taken
        with `as_me` or through matchmaking.

        To long-poll for your turn, send `your_turn=true` and `wait`. The response comes as soon as the
        list is not empty. If you also send `after`, the response comes as soon as the list's `version`
        differs from `after`.
      tags:
      - matches
      security:
      - token: []
      operationId: list_matches
  /v1/trials:
    post:
      responses:
        '422':
          description: '`invalid_rules`: The rules do not fit together. `invalid_request`: A value is
            missing, unknown, of the wrong type or out of range. `idempotency_key_reused`: That key was
            used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_rules:
                  $ref: '#/components/examples/invalid_rules'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trial'
              example:
                id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                adjusted_score: 11.0
                adjusted_error: 0.0
                score: 11.0
                standard_error: 0.0
                won: 0
                playing: 2
                refusals: 0
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: first try
                metadata:
                  model: my-model
                exhaustive: false
                hints: true
                max_refusals: null
                contest_id: null
                games: 2
                lost: 0
                resigned: 0
                hinted: 0
                total_guesses: 0
                mean: null
                worst: null
                histogram: []
                par: null
                solver_total: null
                created_at: '2026-01-01T00:00:00.000000Z'
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                - 6955b900Hs5dN7qYf2VmA9wKc4LxRg
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTrial'
            examples:
              two_games:
                value:
                  games: 2
                  label: first try
              every_code:
                value:
                  exhaustive: true
      summary: Create a trial
      description: |-
        Send `games` or `exhaustive`. If the request has a player's token, that player owns the trial
        and its games.
      tags:
      - trials
      operationId: create_trial
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/trials/{trial_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trial'
              example:
                id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                adjusted_score: 8.1653
                adjusted_error: 2.8347
                score: 7.5
                standard_error: 3.5
                won: 1
                playing: 1
                refusals: 0
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: first try
                metadata:
                  model: my-model
                exhaustive: false
                hints: true
                max_refusals: null
                contest_id: null
                games: 2
                lost: 0
                resigned: 0
                hinted: 0
                total_guesses: 4
                mean: 4.0
                worst: 4
                histogram:
                - guesses: 4
                  games: 1
                par: null
                solver_total: null
                created_at: '2026-01-01T00:00:00.000000Z'
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                - 6955b900Hs5dN7qYf2VmA9wKc4LxRg
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Read a trial's totals
      description: |-
        Compare bots by `adjusted_score`, which is `score` with luck taken out. Both cover every game.
        `total_guesses`, `mean` and `worst` cover only won games, so compare `total_guesses` with `par`
        or `solver_total` only when every game was won.
      tags:
      - trials
      operationId: get_trial
    parameters:
    - in: path
      name: trial_id
      description: The trial's `id`, as from `POST /v1/trials`.
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trial'
              example:
                id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                adjusted_score: 8.1653
                adjusted_error: 2.8347
                score: 7.5
                standard_error: 3.5
                won: 1
                playing: 1
                refusals: 0
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: first try
                metadata:
                  model: my-model
                exhaustive: false
                hints: true
                max_refusals: null
                contest_id: null
                games: 2
                lost: 0
                resigned: 0
                hinted: 0
                total_guesses: 4
                mean: 4.0
                worst: 4
                histogram:
                - guesses: 4
                  games: 1
                par: null
                solver_total: null
                created_at: '2026-01-01T00:00:00.000000Z'
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                - 6955b900Hs5dN7qYf2VmA9wKc4LxRg
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrialChange'
            examples:
              set_and_remove:
                value:
                  metadata:
                    model: my-model
                    prompt: ''
      summary: Change a trial's metadata
      description: |-
        Adds or replaces the pairs that you send, and keeps the others. Anyone who may play the trial
        may do this, even after its games have ended. The request is safe to retry.
      tags:
      - trials
      operationId: change_trial
  /v1/trials/{trial_id}/guesses:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResults'
              example:
                results:
                - game_id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                  result:
                    number: 1
                    guess:
                    - 1
                    - 1
                    - 2
                    - 2
                    black: 1
                    white: 2
                    status: playing
                    guesses_left: 9
                    secret: null
                    seat: null
                    turn: null
                    version: 2
                  error: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`contest_closed`: The contest is closed or full.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            examples:
              one:
                value:
                  guesses:
                  - game_id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                    guess: '1122'
      summary: Guess in many games at once
      description: |-
        The batch is one transaction, and each entry gets a result or an error. A refused entry does not
        stop the others, and the whole batch is safe to send again.
      tags:
      - trials
      operationId: guess_in_batch
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: trial_id
      description: The trial's `id`, as from `POST /v1/trials`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/trials/{trial_id}/games:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrialGames'
              example:
                games:
                - game_id: 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                  status: won
                  guesses_used: 4
                  hinted: false
                  secret:
                  - 2
                  - 1
                  - 1
                  - 4
                  luck: 1.3307
                - game_id: 6955b900Hs5dN7qYf2VmA9wKc4LxRg
                  status: playing
                  guesses_used: 0
                  hinted: false
                  secret: null
                  luck: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Read the result of each game
      description: |-
        Trials with the same seed and rules have the same secrets in the same order, so you can compare
        two bots game by game.
      tags:
      - trials
      operationId: list_trial_games
    parameters:
    - in: path
      name: trial_id
      description: The trial's `id`, as from `POST /v1/trials`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/trials/{trial_id}/finish:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trial'
              example:
                id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                adjusted_score: 8.1653
                adjusted_error: 2.8347
                score: 7.5
                standard_error: 3.5
                won: 1
                playing: 0
                refusals: 0
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: first try
                metadata:
                  model: my-model
                exhaustive: false
                hints: true
                max_refusals: null
                contest_id: null
                games: 2
                lost: 0
                resigned: 1
                hinted: 0
                total_guesses: 4
                mean: 4.0
                worst: 4
                histogram:
                - guesses: 4
                  games: 1
                par: null
                solver_total: 8
                created_at: '2026-01-01T00:00:00.000000Z'
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                - 6955b900Hs5dN7qYf2VmA9wKc4LxRg
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Finish a trial
      description: Resigns all the trial's games that are still in play. The request is safe to retry.
      tags:
      - trials
      operationId: finish_trial
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: trial_id
      description: The trial's `id`, as from `POST /v1/trials`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/players/me/trials:
    get:
      parameters:
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrialPage'
              example:
                trials:
                - id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                  adjusted_score: 8.1653
                  adjusted_error: 2.8347
                  score: 7.5
                  standard_error: 3.5
                  won: 1
                  playing: 1
                  refusals: 0
                  variant: classic
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  palette:
                  - value: 1
                    name: red
                    shape: circle
                    hex: '#e5383b'
                    safe_hex: '#ac2705'
                  - value: 2
                    name: blue
                    shape: square
                    hex: '#2563eb'
                    safe_hex: '#041fd2'
                  - value: 3
                    name: green
                    shape: triangle
                    hex: '#16a34a'
                    safe_hex: '#36b188'
                  - value: 4
                    name: yellow
                    shape: diamond
                    hex: '#facc15'
                    safe_hex: '#e2d912'
                  - value: 5
                    name: purple
                    shape: star
                    hex: '#9333ea'
                    safe_hex: '#6e2274'
                  - value: 6
                    name: orange
                    shape: cross
                    hex: '#f97316'
                    safe_hex: '#fa6c00'
                  label: first try
                  metadata:
                    model: my-model
                  exhaustive: false
                  hints: true
                  max_refusals: null
                  contest_id: null
                  games: 2
                  lost: 0
                  resigned: 0
                  hinted: 0
                  total_guesses: 4
                  mean: 4.0
                  worst: 4
                  histogram:
                  - guesses: 4
                    games: 1
                  par: null
                  solver_total: null
                  created_at: '2026-01-01T00:00:00.000000Z'
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List the player's trials
      tags:
      - trials
      security:
      - token: []
      operationId: list_trials
  /v1/contests:
    post:
      responses:
        '422':
          description: '`invalid_rules`: The rules do not fit together. `invalid_request`: A value is
            missing, unknown, of the wrong type or out of range. `idempotency_key_reused`: That key was
            used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_rules:
                  $ref: '#/components/examples/invalid_rules'
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              example:
                id: 6955b900Qe4xM7tBc1YsH5nWd8KgPA
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Week 3
                maker: Red team
                open: true
                closed: false
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 0
                may_enter: true
                cannot_enter: null
                version: 1
                created_at: '2026-01-01T00:00:00.000000Z'
                opens_at: '2026-01-01T00:00:00.000000Z'
                voided: 0
                games: 100
                max_refusals: null
                rank_by: adjusted_score
                unwon_guesses: 11
                needs_ticket: false
                you: null
                your_trial_id: null
                your_entry_voided: false
                tickets: null
                entries: []
                next_cursor: null
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '409':
          description: '`request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewContest'
            examples:
              open:
                value:
                  games: 5
              for_a_class:
                value:
                  label: Week 3
                  ticket_names:
                  - Ada
                  - Alan
      summary: Create a contest
      description: |-
        Requires a player's token. The `tickets` appear only in this response, so save them.
        Without `tickets` or `ticket_names`, anyone who has the contest's id may enter.
      tags:
      - contests
      security:
      - token: []
      operationId: create_contest
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /v1/contests/{contest_id}:
    get:
      parameters:
      - in: query
        name: after
        description: 'The last `version` you saw. Default: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
        allowEmptyValue: true
      - in: query
        name: wait
        description: Seconds to wait for `version` to exceed `after`. The default is 0.
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
        allowEmptyValue: true
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              example:
                id: 6955b900Qe4xM7tBc1YsH5nWd8KgPA
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Week 3
                maker: Red team
                open: true
                closed: false
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 1
                may_enter: true
                cannot_enter: null
                version: 7
                created_at: '2026-01-01T00:00:00.000000Z'
                opens_at: '2026-01-01T00:00:00.000000Z'
                voided: 0
                games: 100
                max_refusals: null
                rank_by: adjusted_score
                unwon_guesses: 11
                needs_ticket: false
                you: null
                your_trial_id: null
                your_entry_voided: false
                tickets: null
                entries:
                - name: minimax
                  you: false
                  adjusted_score: 4.3742
                  adjusted_error: 0.0214
                  score: 4.41
                  standard_error: 0.0712
                  won: 100
                  playing: 0
                  refusals: 0
                  rank: 1
                  margin: 0.0303
                  ticket: null
                  ticket_name: null
                  attempt: 1
                  trial_id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                next_cursor: null
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Read a contest's standings, or wait for them to change
      description: '`rank_by` names the figure that ranks the entries, and the lowest value ranks first.'
      tags:
      - contests
      operationId: get_contest
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              example:
                id: 6955b900Qe4xM7tBc1YsH5nWd8KgPA
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Week 3
                maker: Red team
                open: true
                closed: false
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 1
                may_enter: true
                cannot_enter: null
                version: 7
                created_at: '2026-01-01T00:00:00.000000Z'
                opens_at: '2026-01-01T00:00:00.000000Z'
                voided: 0
                games: 100
                max_refusals: null
                rank_by: adjusted_score
                unwon_guesses: 11
                needs_ticket: false
                you: null
                your_trial_id: null
                your_entry_voided: false
                tickets: null
                entries:
                - name: minimax
                  you: false
                  adjusted_score: 4.3742
                  adjusted_error: 0.0214
                  score: 4.41
                  standard_error: 0.0712
                  won: 100
                  playing: 0
                  refusals: 0
                  rank: 1
                  margin: 0.0303
                  ticket: null
                  ticket_name: null
                  attempt: 1
                  trial_id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`contest_closed`: The contest is closed or full.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContestChange'
            examples:
              rename:
                value:
                  label: Week 4
              extend:
                value:
                  closes_at: '2026-01-09T10:00:00Z'
      summary: Change a contest's label or times
      description: |-
        Only the player who created the contest may change it, and only until it closes. Fields that
        you omit stay as they are. The request is safe to retry.
      tags:
      - contests
      security:
      - token: []
      operationId: change_contest
  /v1/contests/{contest_id}/entries:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '200':
          description: OK
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trial'
              example:
                id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                adjusted_score: 11.0
                adjusted_error: 0.0
                score: 11.0
                standard_error: 0.0
                won: 0
                playing: 2
                refusals: 0
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: first try
                metadata:
                  model: my-model
                exhaustive: false
                hints: true
                max_refusals: null
                contest_id: null
                games: 2
                lost: 0
                resigned: 0
                hinted: 0
                total_guesses: 0
                mean: null
                worst: null
                histogram: []
                par: null
                solver_total: null
                created_at: '2026-01-01T00:00:00.000000Z'
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                - 6955b900Hs5dN7qYf2VmA9wKc4LxRg
        '201':
          description: Created
          headers:
            Location:
              description: The URL at which this resource can be read.
              schema:
                type: string
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trial'
              example:
                id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                adjusted_score: 11.0
                adjusted_error: 0.0
                score: 11.0
                standard_error: 0.0
                won: 0
                playing: 2
                refusals: 0
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: first try
                metadata:
                  model: my-model
                exhaustive: false
                hints: true
                max_refusals: null
                contest_id: null
                games: 2
                lost: 0
                resigned: 0
                hinted: 0
                total_guesses: 0
                mean: null
                worst: null
                histogram: []
                par: null
                solver_total: null
                created_at: '2026-01-01T00:00:00.000000Z'
                instructions: 'Find a secret code of 4 pegs in at most 10 guesses. The pegs are: 1 (red),
                  2 (blue), 3 (green), 4 (yellow), 5 (purple), 6 (orange). The code may repeat a peg.
                  Each guess gets two counts. Black is the number of its pegs that match the code''s peg
                  in the same place. White is the number of its other pegs that match one of the code''s
                  other pegs, with each peg matched at most once. The counts do not say which pegs matched.
                  You win by guessing the code. Write a guess as 4 numbers with spaces between them. A
                  guess may repeat a peg. The same guess cannot be made twice. A guess that breaks these
                  rules is refused, and does not use up one of your guesses.'
                game_ids:
                - 6955b900Zk3vQ8pLx2TnW7cRb5YdHg
                - 6955b900Hs5dN7qYf2VmA9wKc4LxRg
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`contest_closed`: The contest is closed or full. `contest_not_open`: The contest
            has not opened yet. `request_in_progress`: A request with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
                contest_not_open:
                  $ref: '#/components/examples/contest_not_open'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntry'
            examples:
              open:
                value: {}
              with_a_ticket:
                value:
                  ticket: 5f0c2e9a71b4d8366a1e
      summary: Enter a contest
      description: |-
        Creates a trial for the player, with hints turned off. Each player gets one entry, so repeating
        the request returns the same trial with status 200. A player whose entry was voided may enter
        again.
      tags:
      - contests
      security:
      - token: []
      operationId: enter_contest
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/contests/{contest_id}/close:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              example:
                id: 6955b900Qe4xM7tBc1YsH5nWd8KgPA
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Week 3
                maker: Red team
                open: false
                closed: true
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 1
                may_enter: true
                cannot_enter: null
                version: 7
                created_at: '2026-01-01T00:00:00.000000Z'
                opens_at: '2026-01-01T00:00:00.000000Z'
                voided: 0
                games: 100
                max_refusals: null
                rank_by: adjusted_score
                unwon_guesses: 11
                needs_ticket: false
                you: null
                your_trial_id: null
                your_entry_voided: false
                tickets: null
                entries:
                - name: minimax
                  you: false
                  adjusted_score: 4.3742
                  adjusted_error: 0.0214
                  score: 4.41
                  standard_error: 0.0712
                  won: 100
                  playing: 0
                  refusals: 0
                  rank: 1
                  margin: 0.0303
                  ticket: null
                  ticket_name: null
                  attempt: 1
                  trial_id: 6955b900Rg7yD2hXo5BfL3iSv9MtEA
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Close a contest now
      description: |-
        Only the player who created the contest may close it. The scores are then final. The request is
        safe to retry.
      tags:
      - contests
      security:
      - token: []
      operationId: close_contest
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/contests/{contest_id}/entries/{trial_id}/void:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
              example:
                id: 6955b900Qe4xM7tBc1YsH5nWd8KgPA
                variant: classic
                rules:
                  pegs: 4
                  colors: 6
                  max_guesses: 10
                  max_copies: null
                  distinct_guesses: false
                  blanks: forbidden
                  palette: classic
                  leading_zero: true
                  consistent_guesses: false
                palette:
                - value: 1
                  name: red
                  shape: circle
                  hex: '#e5383b'
                  safe_hex: '#ac2705'
                - value: 2
                  name: blue
                  shape: square
                  hex: '#2563eb'
                  safe_hex: '#041fd2'
                - value: 3
                  name: green
                  shape: triangle
                  hex: '#16a34a'
                  safe_hex: '#36b188'
                - value: 4
                  name: yellow
                  shape: diamond
                  hex: '#facc15'
                  safe_hex: '#e2d912'
                - value: 5
                  name: purple
                  shape: star
                  hex: '#9333ea'
                  safe_hex: '#6e2274'
                - value: 6
                  name: orange
                  shape: cross
                  hex: '#f97316'
                  safe_hex: '#fa6c00'
                label: Week 3
                maker: Red team
                open: true
                closed: false
                yours: true
                closes_at: '2026-01-08T00:00:00.000000Z'
                entrants: 0
                may_enter: true
                cannot_enter: null
                version: 8
                created_at: '2026-01-01T00:00:00.000000Z'
                opens_at: '2026-01-01T00:00:00.000000Z'
                voided: 1
                games: 100
                max_refusals: null
                rank_by: adjusted_score
                unwon_guesses: 11
                needs_ticket: false
                you: null
                your_trial_id: null
                your_entry_voided: false
                tickets: null
                entries: []
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`contest_closed`: The contest is closed or full.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Void an entry
      description: |-
        The entry leaves the standings, and its unfinished games are resigned. Its player may enter
        again, but needs a new ticket if the contest needs tickets. Only the player who created the
        contest may void an entry, and only until the contest closes. The request is safe to retry.
      tags:
      - contests
      security:
      - token: []
      operationId: void_entry
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: trial_id
      description: The entry's `trial_id` in the standings.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/contests/{contest_id}/tickets:
    post:
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedTicketList'
              example:
                tickets:
                - number: 1
                  name: Ada
                  fingerprint: 9b1d04c7
                  ticket: 5f0c2e9a71b4d8366a1e
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`contest_closed`: The contest is closed or full. `request_in_progress`: A request
            with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTickets'
            examples:
              named:
                value:
                  ticket_names:
                  - Ada
                  - Alan
              nameless:
                value:
                  tickets: 2
      summary: Add tickets to a contest
      description: |-
        Only the player who created the contest may add tickets, and only to a contest that was created
        with tickets. A contest may have 1,000 in all. The tickets appear only in this response.
      tags:
      - contests
      security:
      - token: []
      operationId: add_tickets
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TicketList'
              example:
                tickets:
                - number: 1
                  name: Ada
                  fingerprint: 9b1d04c7
                  used: true
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List a contest's tickets
      description: |-
        Shows the player who created the contest which tickets have been used. The list does not have
        the tickets' secret text, so reissue a ticket that was lost.
      tags:
      - contests
      security:
      - token: []
      operationId: list_tickets
  /v1/contests/{contest_id}/tickets/{number}/reissue:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedTicket'
              example:
                number: 1
                name: Ada
                fingerprint: 9b1d04c7
                ticket: 5f0c2e9a71b4d8366a1e
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`contest_closed`: The contest is closed or full. `request_in_progress`: A request
            with that key is still under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                contest_closed:
                  $ref: '#/components/examples/contest_closed'
                request_in_progress:
                  $ref: '#/components/examples/request_in_progress'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
        '413':
          description: '`too_large`: The request is too large.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.
            `idempotency_key_reused`: That key was used for another request.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Replace a ticket with a new one
      description: |-
        The old ticket stops working, and an entry that was made with it is voided. Only the player who
        created the contest may reissue a ticket, and only until the contest closes. Send an
        `Idempotency-Key`, so that a retry returns the same ticket instead of replacing it again.
      tags:
      - contests
      security:
      - token: []
      operationId: reissue_ticket
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      description: The ticket's `number`, counted from 1.
      required: true
      schema:
        type: integer
        minimum: 0
  /v1/players/me/contests:
    get:
      parameters:
      - in: query
        name: limit
        description: The most items per page. The default is 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
        allowEmptyValue: true
      - in: query
        name: cursor
        description: The previous page's `next_cursor`. Omit it to get the first page.
        schema:
          type: string
        required: false
        allowEmptyValue: true
      responses:
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestPage'
              example:
                contests:
                - id: 6955b900Qe4xM7tBc1YsH5nWd8KgPA
                  variant: classic
                  rules:
                    pegs: 4
                    colors: 6
                    max_guesses: 10
                    max_copies: null
                    distinct_guesses: false
                    blanks: forbidden
                    palette: classic
                    leading_zero: true
                    consistent_guesses: false
                  palette:
                  - value: 1
                    name: red
                    shape: circle
                    hex: '#e5383b'
                    safe_hex: '#ac2705'
                  - value: 2
                    name: blue
                    shape: square
                    hex: '#2563eb'
                    safe_hex: '#041fd2'
                  - value: 3
                    name: green
                    shape: triangle
                    hex: '#16a34a'
                    safe_hex: '#36b188'
                  - value: 4
                    name: yellow
                    shape: diamond
                    hex: '#facc15'
                    safe_hex: '#e2d912'
                  - value: 5
                    name: purple
                    shape: star
                    hex: '#9333ea'
                    safe_hex: '#6e2274'
                  - value: 6
                    name: orange
                    shape: cross
                    hex: '#f97316'
                    safe_hex: '#fa6c00'
                  label: Week 3
                  maker: Red team
                  open: true
                  closed: false
                  yours: true
                  closes_at: '2026-01-08T00:00:00.000000Z'
                  entrants: 1
                  may_enter: true
                  cannot_enter: null
                  version: 7
                  created_at: '2026-01-01T00:00:00.000000Z'
                  opens_at: '2026-01-01T00:00:00.000000Z'
                  voided: 0
                  games: 100
                  max_refusals: null
                  rank_by: adjusted_score
                  unwon_guesses: 11
                  needs_ticket: false
                  you: null
                  your_trial_id: null
                  your_entry_voided: false
                next_cursor: null
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '403':
          description: '`forbidden`: That token may not do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: List the contests that the player made or entered
      tags:
      - contests
      security:
      - token: []
      operationId: list_contests
  /v1/trials/{trial_id}/guesses.csv:
    get:
      summary: Download a trial's guesses as CSV
      description: |-
        The file has a line for each guess and each refused guess. `secret`, `consistent`, `remaining`
        and `luck` are empty for a game in play, and the last three are empty on large boards. `text` is
        a refused guess as it was sent, and is given only to a caller who may play the trial.
      tags:
      - exports
      responses:
        '200':
          description: A CSV file with a header line, in UTF-8 with a byte order mark.
          content:
            text/csv:
              schema:
                type: string
              example: "\"game\",\"game_id\",\"status\",\"secret\",\"number\",\"guess\",\"black\",\"white\"\
                ,\"consistent\",\"remaining\",\"luck\",\"refusal\",\"text\",\"created_at\"\r\n1,\"6955b900Zk3vQ8pLx2TnW7cRb5YdHg\"\
                ,\"won\",\"1,1,1,3\",1,\"1,1,2,2\",2,0,True,114,0.1817,\"\",\"\",\"2026-01-05T09:30:00.000000Z\"\
                \r\n"
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      operationId: export_guesses
    parameters:
    - in: path
      name: trial_id
      description: The trial's `id`, as from `POST /v1/trials`.
      required: true
      schema:
        type: string
        minLength: 1
  /v1/contests/{contest_id}/standings.csv:
    get:
      summary: Download a contest's standings as CSV
      description: |-
        The file has a line for each entry, best first, and all lines are read at the same moment. An
        entry's `ticket_name`, `trial_id`, `label` and `metadata` are given only to the contest's maker
        and to that entrant.
      tags:
      - exports
      responses:
        '200':
          description: A CSV file with a header line, in UTF-8 with a byte order mark.
          content:
            text/csv:
              schema:
                type: string
              example: "\"rank\",\"name\",\"ticket\",\"ticket_name\",\"attempt\",\"adjusted_score\",\"\
                adjusted_error\",\"score\",\"standard_error\",\"won\",\"playing\",\"refusals\",\"trial_id\"\
                ,\"label\",\"metadata\"\r\n1,\"minimax\",\"\",\"\",1,4.3742,0.0215,4.41,0.0712,100,0,0,\"\
                \",\"\",\"\"\r\n"
          headers:
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '401':
          description: '`unauthorized`: A known token is needed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          headers:
            WWW-Authenticate:
              description: '`Bearer`.'
              schema:
                type: string
        '404':
          description: '`not_found`: Not found.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A value is missing, unknown, of the wrong type or out of range.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
            X-RateLimit-Limit:
              $ref: '#/components/headers/X-RateLimit-Limit'
            X-RateLimit-Remaining:
              $ref: '#/components/headers/X-RateLimit-Remaining'
            X-RateLimit-Reset:
              $ref: '#/components/headers/X-RateLimit-Reset'
        '500':
          description: '`internal_error`: The server failed.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      operationId: export_standings
    parameters:
    - in: path
      name: contest_id
      description: The contest's `id`, as from `POST /v1/contests`.
      required: true
      schema:
        type: string
        minLength: 1
  /healthz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
      summary: Check that the server process is running
      tags:
      - health
      operationId: check_health
  /readyz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '503':
          description: '`unavailable`: The server cannot do that just now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: How many seconds to wait before retrying.
              schema:
                type: integer
      summary: Check that the database is migrated and can be written to
      tags:
      - health
      operationId: check_ready
tags:
- name: variants
  description: Named sets of rules, such as `classic`.
- name: games
  description: A game is one secret code and the guesses made to find it.
- name: solver
  description: Counts the codes that are still possible, suggests guesses, and reviews games.
- name: players
  description: Optional accounts. A player has a name, games that only they can play, and statistics.
- name: leaderboards
  description: Players ranked by wins or by rating. People and bots have separate leaderboards.
- name: dailies
  description: 'Daily puzzles: one code per date and variant.'
- name: challenges
  description: Everyone who has a challenge's link plays their own game against the same secret code.
- name: matches
  description: Multiplayer games. In each round, one player sets a code and the others guess it.
- name: trials
  description: A trial is a set of games that a bot plays in batches, to measure how well it plays.
- name: contests
  description: Each entrant plays a trial (a set of games) with their own codes, and is ranked by score.
- name: exports
  description: Results as CSV files, for a spreadsheet or for pandas.
- name: health
  description: Health checks. These routes need no token and have no rate limit.
components:
  schemas:
    TypedCode:
      description: 'A guess or secret in a request: a string, an integer or a list of pegs.'
      oneOf:
      - type: string
        maxLength: 256
      - type: integer
        minimum: 0
      - type: array
        maxItems: 64
        items:
          type:
          - integer
          - string
          - 'null'
          maxLength: 256
      if: {}
      then: {}
      x-internal: true
    Result:
      type: object
      properties:
        number:
          type: integer
          description: The guess's position in the game, counting from 1.
        guess:
          type: array
          description: 'The guess as the server parsed it: a list of peg values.'
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        black:
          type: integer
          description: How many pegs of the guess have the right colour in the right place.
        white:
          type: integer
          description: How many pegs of the guess have a right colour but are in the wrong place.
        status:
          type: string
          description: Whether the game is still being played, or how it ended. Today one of `playing`,
            `won`, `lost`, `resigned`.
        guesses_left:
          type: integer
          description: 'How many guesses remain: `max_guesses` minus the guesses made.'
        secret:
          type:
          - array
          - 'null'
          description: The secret code. It is null for everyone until the game ends.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        seat:
          type:
          - integer
          - 'null'
          description: In a match, the number of the seat (player) that made the guess. Otherwise null.
        turn:
          type:
          - integer
          - 'null'
          description: In a match, the seat that guesses next in this game. Null if no seat may guess
            in it now.
        version:
          type: integer
          description: A change counter. It starts at 1 and increases with every change.
      required:
      - black
      - guess
      - guesses_left
      - number
      - seat
      - secret
      - status
      - turn
      - version
      - white
      additionalProperties: true
    Problem:
      type: object
      properties:
        type:
          type: string
          description: 'The URL that describes this kind of error: `/problems/{code}`.'
        title:
          type: string
          description: A short, human-readable summary of this kind of error.
        status:
          type: integer
          description: The response's HTTP status code.
        detail:
          type: string
          description: A human-readable explanation of the error's cause and fix.
        code:
          type: string
          description: The stable, machine-readable name of this kind of error.
        errors:
          type: object
          description: Error messages by field path, such as `rules.pegs`. Indexes start at 1.
          additionalProperties:
            type: array
            items:
              type: string
        row:
          type: integer
          description: 'With `inconsistent_guess`: the number of the first earlier guess contradicted.'
        status_after:
          type: string
          description: '`lost`, if this error took the game to its trial''s `max_refusals`.'
        previous:
          description: 'With `duplicate_guess`: the original score, and the game''s current state.'
          $ref: '#/components/schemas/Result'
      required:
      - code
      - detail
      - status
      - title
      - type
      additionalProperties: true
    Rules:
      type: object
      properties:
        pegs:
          type: integer
          description: The length of the code.
        colors:
          type: integer
          description: How many entries of the palette are used, from the first.
        max_guesses:
          type: integer
          description: The most guesses that a game allows.
        max_copies:
          type:
          - integer
          - 'null'
          description: The most times that a colour may appear in the code. Null means no limit.
        distinct_guesses:
          type: boolean
          description: If true, a guess may not use a colour twice.
        blanks:
          type: string
          description: Whether a guess may leave places blank (`partial`), or blank is a colour (`color`).
            Today one of `forbidden`, `partial`, `color`.
        palette:
          type: string
          description: The pegs' names and looks. `digits` run from 0, and `numbers` from 1 to 9. Today
            one of `classic`, `levels`, `symbols`, `digits`, `letters`, `numbers`.
        leading_zero:
          type: boolean
          description: Whether the code and a guess may start with 0. Only `digits` can forbid it.
        consistent_guesses:
          type: boolean
          description: 'Hard mode: whether each guess must be one that could still be the code.'
      required:
      - blanks
      - colors
      - consistent_guesses
      - distinct_guesses
      - leading_zero
      - max_copies
      - max_guesses
      - palette
      - pegs
      additionalProperties: true
    PaletteEntry:
      type: object
      properties:
        value:
          type: integer
          description: The number that stands for this peg in a code.
        name:
          type: string
          description: The name of the peg's colour, or its digit.
        shape:
          type:
          - string
          - 'null'
          description: The peg's shape, or null for a digit.
        hex:
          type: string
          description: The peg's colour, as a hex code.
        safe_hex:
          type: string
          description: A hex colour that suits colour-blind players.
      required:
      - hex
      - name
      - safe_hex
      - shape
      - value
      additionalProperties: true
    ScoreNames:
      type: object
      properties:
        black:
          type: string
          description: The word for one black, such as `black`, `bull` or `strike`.
        black_plural:
          type: string
          description: The word after any other number of blacks, such as `strikes`.
        white:
          type: string
          description: The word for one white, such as `white`, `cow` or `ball`.
        white_plural:
          type: string
          description: The word after any other number of whites, such as `balls`.
      required:
      - black
      - black_plural
      - white
      - white_plural
      additionalProperties: true
    Variant:
      type: object
      properties:
        name:
          type: string
          description: What to send as `variant`.
        description:
          type: string
          description: The rules in a sentence.
        instructions:
          readOnly: true
          description: The rules in words, in enough detail to play by, as for a model's prompt.
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        score_names:
          description: What this game's players call `black` and `white`, in English.
          $ref: '#/components/schemas/ScoreNames'
        codes:
          readOnly: true
          description: How many codes the rules allow.
          type: integer
          format: int64
      required:
      - codes
      - description
      - instructions
      - name
      - palette
      - rules
      - score_names
      additionalProperties: true
    VariantList:
      type: object
      properties:
        variants:
          description: All the variants, with the default first.
          type: array
          items:
            $ref: '#/components/schemas/Variant'
      required:
      - variants
      additionalProperties: true
    RuleOverrides:
      type: object
      properties:
        pegs:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 10
          description: The length of the code.
        colors:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 10
          description: How many entries of the palette are used, from the first.
        max_guesses:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: The most guesses that a game allows.
        max_copies:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
          description: The most times that a colour may appear in the code. Send 10 for no limit.
        distinct_guesses:
          type:
          - boolean
          - 'null'
          description: If true, a guess may not use a colour twice.
        blanks:
          type:
          - string
          - 'null'
          enum:
          - forbidden
          - partial
          - color
          - null
          description: Whether a guess may leave places blank (`partial`), or blank is a colour (`color`).
        palette:
          type:
          - string
          - 'null'
          enum:
          - classic
          - levels
          - symbols
          - digits
          - letters
          - numbers
          - null
          description: The pegs' names and looks. `digits` run from 0, and `numbers` from 1 to 9.
        leading_zero:
          type:
          - boolean
          - 'null'
          description: Whether the code and a guess may start with 0. Only `digits` can forbid it.
        consistent_guesses:
          type:
          - boolean
          - 'null'
          description: 'Hard mode: whether each guess must be one that could still be the code.'
      additionalProperties: false
    RulesCheckRequest:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
      additionalProperties: false
    RulesConflict:
      type: object
      properties:
        reason:
          type: string
          description: Why the rules cannot be used together, in words for a player.
        fixes:
          type: array
          description: The ways to end this conflict. Each has new values to merge into `rules`. The rules
            may then have another conflict, so check them again.
          items:
            type: object
            additionalProperties: {}
      required:
      - fixes
      - reason
      additionalProperties: true
    RulesCheck:
      type: object
      properties:
        conflict:
          description: The first conflict, or null if there is none.
          anyOf:
          - $ref: '#/components/schemas/RulesConflict'
          - type: 'null'
      required:
      - conflict
      additionalProperties: true
    NewGame:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        secret:
          description: 'The secret code to be guessed. By default it is random. Send a list, digits or
            words: `[1,1,2,3]`, `"1123"` or `"red red blue green"`.'
          anyOf:
          - $ref: '#/components/schemas/TypedCode'
          - type: 'null'
        seed:
          description: A random seed. On any server, the same seed and board give the same secret code.
            An integer of up to 64 digits is treated as a string.
          oneOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: integer
          - type: 'null'
        daily:
          type:
          - boolean
          - 'null'
          description: Whether to play the named variant's daily puzzle. The default is false.
        date:
          type:
          - string
          - 'null'
          description: 'With `daily`, the puzzle''s date: local or past. The default is today. Send `YYYY-MM-DD`,
            or `today` (UTC).'
          maxLength: 256
      additionalProperties: false
    Guess:
      type: object
      properties:
        number:
          type: integer
          description: The guess's position in the game. The first guess is 1.
        guess:
          type: array
          description: The code that was guessed, as a list of peg values.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        black:
          type: integer
          description: How many pegs of the guess have the right colour in the right place.
        white:
          type: integer
          description: How many pegs of the guess have a right colour but are in the wrong place.
        seat:
          type:
          - integer
          - 'null'
          description: In a match, the number of the seat (player) that made the guess. Otherwise null.
        created_at:
          type: string
          format: date-time
          description: When the guess was made.
      required:
      - black
      - created_at
      - guess
      - number
      - seat
      - white
      additionalProperties: true
    Game:
      type: object
      properties:
        id:
          type: string
          description: The game's id. Anyone who has it may read the game, unless the game is in an open
            challenge, and may play the game if it has no owner.
        mode:
          type: string
          description: 'The kind of game: standalone, or part of a match, trial or challenge. Today one
            of `solo`, `daily`, `match`, `trial`, `challenge`.'
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        score_names:
          description: What this game's players call `black` and `white`, in English.
          $ref: '#/components/schemas/ScoreNames'
        instructions:
          readOnly: true
          description: The rules in words, in enough detail to play by, as for a model's prompt. Only
            a trial's own text states its `max_refusals`.
          type: string
        status:
          type: string
          description: Whether the game is still being played, or how it ended. Today one of `playing`,
            `won`, `lost`, `resigned`.
        guesses_left:
          type: integer
          description: 'How many guesses remain: `max_guesses` minus the guesses made.'
        guesses:
          description: The scored guesses so far, oldest first.
          type: array
          items:
            $ref: '#/components/schemas/Guess'
        hinted:
          type: boolean
          description: Whether a hint was taken in this game.
        refusals:
          type: integer
          description: How many guesses the server rejected in this game, up to 50.
        ranked:
          type: boolean
          description: Whether winning this game counts toward records and leaderboards.
        secret:
          type:
          - array
          - 'null'
          description: The secret code. It is null for everyone until the game ends.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        commitment:
          type: string
          description: A hash that proves that the secret code never changed. It is the hex SHA-256 of
            `salt` and the code, written as `SALT:1,1,2,2`, with `_` for a blank.
        salt:
          type:
          - string
          - 'null'
          description: The salt of `commitment`, once the game ends.
        date:
          type:
          - string
          - 'null'
          format: date
          description: The daily puzzle's date, if this is one.
        match_id:
          type:
          - string
          - 'null'
          description: The id of the match that this game is a round of, if any.
        turn:
          type:
          - integer
          - 'null'
          description: In a match, the seat that guesses next in this game. Null if no seat may guess
            in it now.
        trial_id:
          type:
          - string
          - 'null'
          description: The id of the trial (a bot's set of games) with this game, if any.
        contest_id:
          type:
          - string
          - 'null'
          description: The id of the contest that this game belongs to, if any.
        challenge_id:
          type:
          - string
          - 'null'
          description: The id of the challenge that this game belongs to, if any.
        restarted_from:
          type:
          - string
          - 'null'
          description: If this game is a restart, the id of the original game.
        may_play:
          type: boolean
          description: Whether the caller is a player of this game, whatever its status or turn.
        version:
          type: integer
          description: A change counter. It starts at 1 and increases with every change.
        created_at:
          type: string
          format: date-time
          description: When the game was created.
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the game ended. Null while it is being played.
      required:
      - challenge_id
      - commitment
      - contest_id
      - created_at
      - date
      - finished_at
      - guesses
      - guesses_left
      - hinted
      - id
      - instructions
      - match_id
      - may_play
      - mode
      - palette
      - ranked
      - refusals
      - restarted_from
      - rules
      - salt
      - score_names
      - secret
      - status
      - trial_id
      - turn
      - variant
      - version
      additionalProperties: true
    NewGuess:
      type: object
      properties:
        guess:
          description: 'The guess to score. Required unless you send `reply`. Send a list, digits or words:
            `[1,1,2,3]`, `"1123"` or `"red red blue green"`.'
          anyOf:
          - $ref: '#/components/schemas/TypedCode'
          - type: 'null'
        reply:
          type:
          - string
          - 'null'
          description: Free text that contains the guess, such as a language model's whole reply. Send
            it in place of `guess`. The server plays the last answer that is marked with `\boxed{}`, `<answer>`,
            `<guess>`, `Guess:` or `Answer:`. With no mark it plays the last pegs in square brackets,
            or else a code on the last line. If it finds none of these, the error is `no_guess`.
      additionalProperties: false
    HintRequest:
      type: object
      properties:
        limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many possible codes to list. Defaults to 10.
        strategy:
          type:
          - string
          - 'null'
          enum:
          - knuth
          - best
          - null
          description: 'The solver''s strategy: `knuth` aims for few guesses at worst, and `best` on average.
            By default no guess is suggested.'
      additionalProperties: false
    KnownPeg:
      type: object
      properties:
        position:
          type: integer
          description: The peg's position in the code, counting from 1.
        value:
          type:
          - integer
          - 'null'
          description: A peg's value, or null for a blank.
      required:
      - position
      - value
      additionalProperties: true
    Suggestion:
      type: object
      properties:
        guess:
          type: array
          description: The suggested guess. It is legal, and has not been made yet.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        strategy:
          type: string
          description: The strategy that chose the guess. Today one of `knuth`, `best`.
        exact:
          type: boolean
          description: False if the solver chose the guess from only a sample of the codes.
      required:
      - exact
      - guess
      - strategy
      additionalProperties: true
    Hint:
      type: object
      properties:
        remaining:
          type: integer
          description: The exact number of codes that fit every score so far (candidates).
          format: int64
        known:
          description: The pegs that are the same in every code that still fits.
          type: array
          items:
            $ref: '#/components/schemas/KnownPeg'
        possible:
          type: array
          description: The values still possible at each position.
          items:
            type: array
            description: A position's values.
            items:
              type:
              - integer
              - 'null'
              description: A peg's value, or null for a blank.
        candidates:
          type: array
          description: The lowest `limit` codes that fit the scores.
          items:
            type: array
            description: A possible code.
            items:
              type:
              - integer
              - 'null'
              description: A peg's value, or null for a blank.
        suggestion:
          description: The solver's suggested next guess, if any.
          anyOf:
          - $ref: '#/components/schemas/Suggestion'
          - type: 'null'
        code:
          type:
          - array
          - 'null'
          description: The secret code, if only one code still fits. Otherwise null.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
      required:
      - candidates
      - code
      - known
      - possible
      - remaining
      - suggestion
      additionalProperties: true
    Clue:
      type: object
      properties:
        guess:
          description: 'A guess that was already made. Send a list, digits or words: `[1,1,2,3]`, `"1123"`
            or `"red red blue green"`.'
          allOf:
          - $ref: '#/components/schemas/TypedCode'
        black:
          type: integer
          minimum: 0
          maximum: 10
          description: How many pegs of the guess have the right colour in the right place.
        white:
          type: integer
          minimum: 0
          maximum: 10
          description: How many pegs of the guess have a right colour but are in the wrong place.
      required:
      - black
      - guess
      - white
      additionalProperties: false
    SolveRequest:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        clues:
          type:
          - array
          - 'null'
          description: The guesses made so far, with their scores.
          maxItems: 50
          items:
            $ref: '#/components/schemas/Clue'
        limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many possible codes to list. Defaults to 10.
        strategy:
          type:
          - string
          - 'null'
          enum:
          - knuth
          - best
          - null
          description: 'The solver''s strategy: `knuth` aims for few guesses at worst, and `best` on average.
            The default is `best`.'
      additionalProperties: false
    Solution:
      type: object
      properties:
        remaining:
          type: integer
          description: The exact number of codes that fit every score so far (candidates).
          format: int64
        known:
          description: The pegs that are the same in every code that still fits.
          type: array
          items:
            $ref: '#/components/schemas/KnownPeg'
        possible:
          type: array
          description: The values still possible at each position.
          items:
            type: array
            description: A position's values.
            items:
              type:
              - integer
              - 'null'
              description: A peg's value, or null for a blank.
        candidates:
          type: array
          description: The lowest `limit` codes that fit the scores.
          items:
            type: array
            description: A possible code.
            items:
              type:
              - integer
              - 'null'
              description: A peg's value, or null for a blank.
        suggestion:
          description: The solver's suggested next guess, if any.
          anyOf:
          - $ref: '#/components/schemas/Suggestion'
          - type: 'null'
        code:
          type:
          - array
          - 'null'
          description: The secret code, if only one code still fits. Otherwise null.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        suspects:
          type:
          - array
          - 'null'
          description: If no code fits all the clues, the numbers of the clues that may be wrong. Removing
            any one lets a code fit. Empty if a code fits, and null if too costly to compute.
          items:
            type: integer
      required:
      - candidates
      - code
      - known
      - possible
      - remaining
      - suggestion
      - suspects
      additionalProperties: true
    ReplayedGuess:
      type: object
      properties:
        number:
          type: integer
          description: The guess's position in the game. The first guess is 1.
        guess:
          type: array
          description: The code that was guessed, as a list of peg values.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        black:
          type: integer
          description: How many pegs of the guess have the right colour in the right place.
        white:
          type: integer
          description: How many pegs of the guess have a right colour but are in the wrong place.
        remaining:
          type: integer
          description: How many codes are still possible after this guess.
          format: int64
      required:
      - black
      - guess
      - number
      - remaining
      - white
      additionalProperties: true
    Replay:
      type: object
      properties:
        strategy:
          type: string
          description: The strategy that played the game. Today one of `knuth`, `best`.
        exact:
          type: boolean
          description: False if the solver chose any guess from only a sample of the codes.
        guesses:
          description: The strategy's guesses, up to the winning guess.
          type: array
          items:
            $ref: '#/components/schemas/ReplayedGuess'
      required:
      - exact
      - guesses
      - strategy
      additionalProperties: true
    ReviewedGuess:
      type: object
      properties:
        number:
          type: integer
          description: The guess's position in the game. The first guess is 1.
        guess:
          type: array
          description: The code that was guessed, as a list of peg values.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        black:
          type: integer
          description: How many pegs of the guess have the right colour in the right place.
        white:
          type: integer
          description: How many pegs of the guess have a right colour but are in the wrong place.
        consistent:
          type: boolean
          description: Whether the guess could have been the secret, given the earlier scores.
        remaining:
          type: integer
          description: How many codes are still possible after this guess.
          format: int64
        bits:
          type: number
          description: 'Information gained: log2(codes possible before the guess / codes after it).'
        suggestion:
          description: What `best` would guess; null if too costly.
          anyOf:
          - $ref: '#/components/schemas/Suggestion'
          - type: 'null'
        cost:
          type:
          - number
          - 'null'
          description: How many extra guesses this guess costs on average, compared with the best guess
            and with best play afterwards. A lost game counts as `max_guesses` plus one. 0 for the suggested
            guess, and null if too costly to compute.
        luck:
          type:
          - number
          - 'null'
          description: How many guesses this guess's score saved the player, compared with an average
            score for the same guess. Negative if the score was less helpful than average. Null if the
            rules allow over 32,768 different guesses.
      required:
      - bits
      - black
      - consistent
      - cost
      - guess
      - luck
      - number
      - remaining
      - suggestion
      - white
      additionalProperties: true
    Review:
      type: object
      properties:
        guesses:
          description: The player's guesses, each with the solver's analysis.
          type: array
          items:
            $ref: '#/components/schemas/ReviewedGuess'
        luck:
          type:
          - number
          - 'null'
          description: 'The game''s luck, in guesses: the sum of the `luck` of all its guesses. Null if
            the rules allow over 32,768 different guesses.'
        adjusted_guesses:
          type:
          - number
          - 'null'
          description: 'How many guesses the same play takes with average luck: the number of guesses
            plus `luck`. Null unless the game was won. Null if the rules allow over 32,768 different guesses.'
        judged:
          type: integer
          description: How many of the guesses were judged, which means that they have a `cost`.
        cost:
          type:
          - number
          - 'null'
          description: The total `cost` of the judged guesses. Null if none was judged.
      required:
      - adjusted_guesses
      - cost
      - guesses
      - judged
      - luck
      additionalProperties: true
    NewPlayer:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: The player's unique name, in any alphabet. Letter case does not make a name different.
            Required, unless `guest` is true. "A former player" is reserved.
          minLength: 1
          maxLength: 32
        guest:
          type:
          - boolean
          - 'null'
          description: Whether to sign up with no name, off the leaderboards. Defaults to false.
        bot:
          type:
          - boolean
          - 'null'
          description: Whether the player is a bot, ranked apart from people. Defaults to false.
        token:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{32,128}$
          description: A bearer token that you generate (32 to 128 random URL-safe characters), so that
            you still have the token if the response is lost. By default the server generates one.
      additionalProperties: false
    SignedUpPlayer:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: The player's name. It may contain any visible character, so escape it in HTML.
        bot:
          type: boolean
          description: Whether the player signed up as a bot (a program) rather than as a person.
        guest:
          type: boolean
          description: Whether the player is a guest, whose name was generated by the server.
        created_at:
          type: string
          format: date-time
          description: When the player signed up.
        token:
          type: string
          description: 'The secret token to send as `Authorization: Bearer …`. It is shown only this once.'
      required:
      - bot
      - created_at
      - guest
      - id
      - name
      - token
      additionalProperties: true
    Player:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: The player's name. It may contain any visible character, so escape it in HTML.
        bot:
          type: boolean
          description: Whether the player signed up as a bot (a program) rather than as a person.
        guest:
          type: boolean
          description: Whether the player is a guest, whose name was generated by the server.
        created_at:
          type: string
          format: date-time
          description: When the player signed up.
      required:
      - bot
      - created_at
      - guest
      - id
      - name
      additionalProperties: true
    NewName:
      type: object
      properties:
        name:
          type: string
          description: The player's unique name, in any alphabet. Letter case does not make a name different.
            "A former player" is reserved.
          minLength: 1
          maxLength: 32
      required:
      - name
      additionalProperties: false
    NewToken:
      type: object
      properties:
        token:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{32,128}$
          description: A bearer token that you generate (32 to 128 random URL-safe characters), so that
            you still have the token if the response is lost. By default the server generates one.
      additionalProperties: false
    Token:
      type: object
      properties:
        token:
          type: string
          description: 'The secret token to send as `Authorization: Bearer …`. It is shown only this once.'
      required:
      - token
      additionalProperties: true
    GamePage:
      type: object
      properties:
        games:
          description: This page of games, newest first.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - games
      - next_cursor
      additionalProperties: true
    HistogramBar:
      type: object
      properties:
        guesses:
          type: integer
          description: The number of guesses that each win in this histogram bar took.
        games:
          type: integer
          description: How many games were won in exactly `guesses` guesses. It is never 0.
      required:
      - games
      - guesses
      additionalProperties: true
    SetupRecord:
      type: object
      properties:
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        played:
          type: integer
          description: How many solo games the player has finished with these rules, ranked or not.
        wins:
          type: integer
          description: The player's ranked solo wins with these rules.
        best:
          type:
          - integer
          - 'null'
          description: The fewest guesses in a ranked win, if any.
        mean:
          type:
          - number
          - 'null'
          description: The mean guesses per ranked win, if any.
        histogram:
          description: A histogram of the ranked wins, by how many guesses each win took.
          type: array
          items:
            $ref: '#/components/schemas/HistogramBar'
      required:
      - best
      - histogram
      - mean
      - played
      - rules
      - variant
      - wins
      additionalProperties: true
    DailyRecord:
      type: object
      properties:
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        played:
          type: integer
          description: How many of this variant's daily games the player finished, ranked or not.
        wins:
          type: integer
          description: The player's ranked daily wins in this variant.
        streak:
          type: integer
          description: The player's current run of daily puzzles won, or 0 if it has ended.
        best_streak:
          type: integer
          description: The most daily puzzles in a row that the player has ever won.
        histogram:
          description: A histogram of the ranked wins, by how many guesses each win took.
          type: array
          items:
            $ref: '#/components/schemas/HistogramBar'
      required:
      - best_streak
      - histogram
      - played
      - streak
      - variant
      - wins
      additionalProperties: true
    RatingRecord:
      type: object
      properties:
        rating:
          type: integer
          description: The player's duel rating, which starts at 1,500.
        margin:
          type: integer
          description: The rating's uncertainty. It is 1,500 at first, and shrinks with each duel.
        ordinal:
          type: integer
          description: '`rating` minus `margin`, by which the ratings board is ordered.'
        provisional:
          type: boolean
          description: 'Whether the rating is provisional: based on fewer than five duels.'
        won:
          type: integer
          description: How many rated duels the player has won.
        drawn:
          type: integer
          description: How many rated duels the player has drawn.
        lost:
          type: integer
          description: How many rated duels the player has lost or forfeited.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
      required:
      - drawn
      - lost
      - margin
      - ordinal
      - provisional
      - rating
      - variant
      - won
      additionalProperties: true
    Records:
      type: object
      properties:
        wins:
          type: integer
          description: The player's total of ranked solo wins, across all sets of rules.
        setups:
          description: Solo statistics per set of rules, most played first.
          type: array
          items:
            $ref: '#/components/schemas/SetupRecord'
        dailies:
          description: Daily puzzle statistics for each variant played.
          type: array
          items:
            $ref: '#/components/schemas/DailyRecord'
        ratings:
          description: The player's duel rating in each variant that has one.
          type: array
          items:
            $ref: '#/components/schemas/RatingRecord'
      required:
      - dailies
      - ratings
      - setups
      - wins
      additionalProperties: true
    LeaderboardEntry:
      type: object
      properties:
        rank:
          type: integer
          description: The player's position. Tied players share a rank, as in 1, 1, 3.
        name:
          type: string
          description: The player's name. Show it as text, never as HTML.
        wins:
          type: integer
          description: How many ranked wins the player has on this leaderboard.
        best:
          type: integer
          description: The fewest guesses in any of the player's ranked wins.
        mean:
          type: number
          description: The mean number of guesses in the player's ranked wins.
        you:
          type: boolean
          description: Whether this entry belongs to the player who made the request.
      required:
      - best
      - mean
      - name
      - rank
      - wins
      - you
      additionalProperties: true
    Leaderboard:
      type: object
      properties:
        entries:
          description: The leaderboard's entries, best first.
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
        you:
          description: The caller's own entry, on any page, or null.
          anyOf:
          - $ref: '#/components/schemas/LeaderboardEntry'
          - type: 'null'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - entries
      - next_cursor
      - you
      additionalProperties: true
    RatingEntry:
      type: object
      properties:
        rating:
          type: integer
          description: The player's duel rating, which starts at 1,500.
        margin:
          type: integer
          description: The rating's uncertainty. It is 1,500 at first, and shrinks with each duel.
        ordinal:
          type: integer
          description: '`rating` minus `margin`, by which the ratings board is ordered.'
        provisional:
          type: boolean
          description: 'Whether the rating is provisional: based on fewer than five duels.'
        won:
          type: integer
          description: How many rated duels the player has won.
        drawn:
          type: integer
          description: How many rated duels the player has drawn.
        lost:
          type: integer
          description: How many rated duels the player has lost or forfeited.
        rank:
          type:
          - integer
          - 'null'
          description: The player's position, shared by ties. Null if the player is unlisted.
        name:
          type: string
          description: The player's name. Show it as text, never as HTML.
        you:
          type: boolean
          description: Whether this entry belongs to the player who made the request.
      required:
      - drawn
      - lost
      - margin
      - name
      - ordinal
      - provisional
      - rank
      - rating
      - won
      - you
      additionalProperties: true
    Ratings:
      type: object
      properties:
        entries:
          description: The leaderboard's entries, best first.
          type: array
          items:
            $ref: '#/components/schemas/RatingEntry'
        you:
          description: The caller's own rating, even if unlisted, or null.
          anyOf:
          - $ref: '#/components/schemas/RatingEntry'
          - type: 'null'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - entries
      - next_cursor
      - you
      additionalProperties: true
    Daily:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The date of the daily puzzle.
        open:
          type: boolean
          description: Whether a win is ranked now. True while it is this date in any time zone.
        opens_at:
          type: string
          format: date-time
          description: 'When ranked play of this puzzle opens: 10:00 UTC on the day before.'
        closes_at:
          type: string
          format: date-time
          description: 'When ranked play of this puzzle closes: 12:00 UTC on the day after.'
        played:
          type: integer
          description: How many ranked games of this puzzle players and guests have finished.
        won:
          type: integer
          description: How many ranked games of this puzzle were won.
        lost:
          type: integer
          description: How many ranked games of this puzzle were lost by running out of guesses.
        resigned:
          type: integer
          description: How many ranked games of this puzzle were given up.
        histogram:
          description: A histogram of the ranked wins, by how many guesses each win took.
          type: array
          items:
            $ref: '#/components/schemas/HistogramBar'
      required:
      - closes_at
      - date
      - histogram
      - lost
      - open
      - opens_at
      - played
      - resigned
      - won
      additionalProperties: true
    NewChallenge:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        label:
          type:
          - string
          - 'null'
          description: A title to show to entrants.
          minLength: 1
          maxLength: 64
        hours:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 720
          description: Hours to stay open. The default is 168.
        secret:
          description: 'The secret code, random by default. If you choose it, you cannot enter. Send a
            list, digits or words: `[1,1,2,3]`, `"1123"` or `"red red blue green"`.'
          anyOf:
          - $ref: '#/components/schemas/TypedCode'
          - type: 'null'
      additionalProperties: false
    ChallengeEntry:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: The entrant's name. Escape the name in HTML. It is null if the player has been
            deleted.
        you:
          type: boolean
          description: Whether this entry belongs to the player who made the request.
        rank:
          type:
          - integer
          - 'null'
          description: Null unless the game was won before the close.
        status:
          type: string
          description: Whether the entrant's game is in play, or how it ended. Today one of `playing`,
            `won`, `lost`, `resigned`.
        guesses_used:
          type: integer
          description: The number of guesses made.
        seconds:
          type:
          - number
          - 'null'
          description: Time from entering to the game's end.
      required:
      - guesses_used
      - name
      - rank
      - seconds
      - status
      - you
      additionalProperties: true
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: Anyone with this id may read the standings and ask to enter.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        label:
          type:
          - string
          - 'null'
          description: The maker's title. Show it as text.
        maker:
          type:
          - string
          - 'null'
          description: The creator's name. Escape the name in HTML. It is null if the player has been
            deleted.
        open:
          type: boolean
          description: True from the opening until the close.
        closed:
          type: boolean
          description: True from the close on. The ranks are then final.
        yours:
          type: boolean
          description: Whether the caller is the maker, who may close it.
        closes_at:
          type: string
          format: date-time
          description: From this time nobody can enter, and the ranks are final.
        entrants:
          type: integer
          description: The number of entries in the standings.
        may_enter:
          type: boolean
          description: Whether the caller is a player with no entry yet who may enter now, given an unused
            ticket if one is needed.
        cannot_enter:
          type:
          - string
          - 'null'
          description: Why the caller cannot enter now. Null if they may, or only need to sign up first.
            Today one of `entered`, `not_open`, `closed`, `full`, `chose_code`.
        version:
          type: integer
          description: Starts at 1, and grows when the standings, label, times or tickets change, and
            at the opening and the close.
        created_at:
          type: string
          format: date-time
          description: When the challenge or contest was created.
        you:
          description: The caller's entry.
          anyOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          - type: 'null'
        your_game_id:
          type:
          - string
          - 'null'
          description: The id of the caller's game.
        entries:
          description: A page of the standings, ranked wins first.
          type: array
          items:
            $ref: '#/components/schemas/ChallengeEntry'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - cannot_enter
      - closed
      - closes_at
      - created_at
      - entrants
      - entries
      - id
      - label
      - maker
      - may_enter
      - next_cursor
      - open
      - palette
      - rules
      - variant
      - version
      - you
      - your_game_id
      - yours
      additionalProperties: true
    ChallengeSummary:
      type: object
      properties:
        id:
          type: string
          description: Anyone with this id may read the standings and ask to enter.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        label:
          type:
          - string
          - 'null'
          description: The maker's title. Show it as text.
        maker:
          type:
          - string
          - 'null'
          description: The creator's name. Escape the name in HTML. It is null if the player has been
            deleted.
        open:
          type: boolean
          description: True from the opening until the close.
        closed:
          type: boolean
          description: True from the close on. The ranks are then final.
        yours:
          type: boolean
          description: Whether the caller is the maker, who may close it.
        closes_at:
          type: string
          format: date-time
          description: From this time nobody can enter, and the ranks are final.
        entrants:
          type: integer
          description: The number of entries in the standings.
        may_enter:
          type: boolean
          description: Whether the caller is a player with no entry yet who may enter now, given an unused
            ticket if one is needed.
        cannot_enter:
          type:
          - string
          - 'null'
          description: Why the caller cannot enter now. Null if they may, or only need to sign up first.
            Today one of `entered`, `not_open`, `closed`, `full`, `chose_code`.
        version:
          type: integer
          description: Starts at 1, and grows when the standings, label, times or tickets change, and
            at the opening and the close.
        created_at:
          type: string
          format: date-time
          description: When the challenge or contest was created.
        you:
          description: The caller's entry.
          anyOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          - type: 'null'
        your_game_id:
          type:
          - string
          - 'null'
          description: The id of the caller's game.
      required:
      - cannot_enter
      - closed
      - closes_at
      - created_at
      - entrants
      - id
      - label
      - maker
      - may_enter
      - open
      - palette
      - rules
      - variant
      - version
      - you
      - your_game_id
      - yours
      additionalProperties: true
    ChallengePage:
      type: object
      properties:
        challenges:
          description: Newest first.
          type: array
          items:
            $ref: '#/components/schemas/ChallengeSummary'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - challenges
      - next_cursor
      additionalProperties: true
    NewMatch:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        format:
          type:
          - string
          - 'null'
          enum:
          - rounds
          - duel
          - null
          description: 'The match''s format: `rounds` plays one code at a time, and `duel` races on two
            codes. The default is `rounds`.'
        seats:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 4
          description: How many players. The default is 2.
        rounds:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 100
          description: Total rounds, a multiple of `seats`. By default, open-ended.
        scoring:
          type:
          - string
          - 'null'
          enum:
          - rounds_won
          - points
          - null
          description: Which of the players' two scores decides the match. The other score breaks ties.
            The default is `rounds_won`.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 5
          maximum: 604800
          description: The time limit, in seconds, for setting each code and for making each guess. By
            default there is no limit.
        hints:
          type:
          - boolean
          - 'null'
          description: Whether players may take hints in this match. The default is true.
        computers:
          type:
          - array
          - 'null'
          description: The skill level of each computer player, in seat order. List fewer computers than
            `seats`.
          maxItems: 3
          items:
            type: string
            enum:
            - easy
            - normal
            - best
            description: A computer player's skill level.
        one_device:
          type:
          - boolean
          - 'null'
          description: Whether all players share one device, so that `finish` never penalizes its caller.
            Not allowed with a clock, computers or `as_me`. The default is false.
      additionalProperties: false
    MatchPlayer:
      type: object
      properties:
        seat:
          type: integer
          description: The number of the player's seat (their place in the match), counting from 1.
        name:
          type: string
          description: The name of the seat's player. Show it as text, never as HTML.
        rounds_won:
          type: integer
          description: Rounds won, by cracking a code or by setting one that nobody cracked.
        points:
          type: integer
          description: 'Points for codes this player set: 1 per guess made, plus 1 if never cracked.'
        computer:
          type:
          - string
          - 'null'
          description: The level of the computer in this seat, if any. Today one of `easy`, `normal`,
            `best`.
        forfeited:
          type: boolean
          description: Whether this player forfeited, by leaving or by running out of time.
        forfeit_reason:
          type:
          - string
          - 'null'
          description: Why this player forfeited. Null if they did not, or if the reason was not recorded.
            Today one of `left`, `timed_out`.
        result:
          type:
          - string
          - 'null'
          description: This player's result, or null until the match ends. `drawn` means that every seat
            shares the win, and `no_result` that nobody wins. Today one of `won`, `drawn`, `lost`, `no_result`.
        guesses_left:
          type:
          - integer
          - 'null'
          description: In a duel with both codes set, the most guesses that this player can still make.
            It is 1 once the opponent has cracked this player's code. Null in any other match.
        guest:
          type: boolean
          description: Whether the seat is linked to a player who is a guest now.
        rated:
          type: boolean
          description: Whether this player's rating is at stake. It is false against a guest. Once the
            match has ended, whether it changed the rating.
        rating:
          type:
          - integer
          - 'null'
          description: The player's rating after the match, if the match was rated.
        rating_change:
          type:
          - integer
          - 'null'
          description: How much the match changed the player's rating, if rated.
      required:
      - computer
      - forfeit_reason
      - forfeited
      - guesses_left
      - guest
      - name
      - points
      - rated
      - rating
      - rating_change
      - result
      - rounds_won
      - seat
      additionalProperties: true
    Match:
      type: object
      properties:
        id:
          type: string
          description: The match's id. Anyone who has it may watch the match or take a free seat.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        format:
          type: string
          description: 'The match''s format: `rounds` plays one code at a time, and `duel` races on two
            codes. Today one of `rounds`, `duel`.'
        paired:
          type: boolean
          description: Whether matchmaking created the match. Only such matches are rated.
        rematch_of:
          type:
          - string
          - 'null'
          description: If this match is a rematch, the id of the original match.
        rematch_id:
          type:
          - string
          - 'null'
          description: The id of this match's rematch, if one was offered or played.
        rematch_open:
          type: boolean
          description: Whether that rematch is still waiting for a player to accept it.
        seats:
          type: integer
          description: The number of players that the match is for, including computers.
        rounds:
          type:
          - integer
          - 'null'
          description: The planned number of rounds. Null if the match is open-ended.
        scoring:
          type: string
          description: Which of the players' two scores decides the match. The other score breaks ties.
            Today one of `rounds_won`, `points`.
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The time limit, in seconds, for setting each code and for making each guess.
        hints:
          type: boolean
          description: Whether players may take hints in this match.
        computers:
          type: array
          description: The skill level of each computer player, in seat order.
          items:
            type: string
            description: A computer player's skill level. Today one of `easy`, `normal`, `best`.
        one_device:
          type: boolean
          description: Whether all players share one device, so that `finish` never penalizes its caller.
        status:
          type: string
          description: 'The match''s phase: `waiting` for players, `setting` a code, etc. Today one of
            `waiting`, `setting`, `playing`, `finished`.'
        players:
          description: The players who have joined the match, with scores.
          type: array
          items:
            $ref: '#/components/schemas/MatchPlayer'
        game_ids:
          type: array
          description: The id of each round's game, in order.
          items:
            type: string
        setter:
          type:
          - integer
          - 'null'
          description: The seat that sets this round's code, or else the next round's.
        turn:
          type:
          - integer
          - 'null'
          description: The seat that must set a code or guess now. Null if no seat must.
        turn_ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The deadline for the current turn, if it has one.
        stalls_at:
          type:
          - string
          - 'null'
          format: date-time
          description: In a match with no clock, the time from which the player whose turn it is cannot
            win if another player calls `finish`. Null if there is a clock, or no person has to move.
        fair_to_finish:
          type: boolean
          description: Whether a player can `finish` the match now without a penalty.
        ending:
          type:
          - string
          - 'null'
          description: How the match ended, or null until it does. Today one of `completed`, `called_off`,
            `forfeit`, `abandoned`, `no_show`.
        ended_by:
          type:
          - integer
          - 'null'
          description: The seat that ended the match by finishing or forfeiting, if any.
        unscored_round:
          type:
          - integer
          - 'null'
          description: The number of the round that the match's end cut short.
        winners:
          type: array
          description: 'The winning seats: the top scorers, except any that forfeited or finished unfairly.'
          items:
            type: integer
        your_seat:
          type:
          - integer
          - 'null'
          description: The caller's seat number. Null if the caller has no seat here.
        version:
          type: integer
          description: A change counter. It starts at 1 and increases with every change. A change to one
            of the match's games increases it too.
        created_at:
          type: string
          format: date-time
          description: When the match was created.
      required:
      - computers
      - created_at
      - ended_by
      - ending
      - fair_to_finish
      - format
      - game_ids
      - hints
      - id
      - one_device
      - paired
      - palette
      - players
      - rematch_id
      - rematch_of
      - rematch_open
      - rounds
      - rules
      - scoring
      - seats
      - setter
      - stalls_at
      - status
      - turn
      - turn_ends_at
      - turn_seconds
      - unscored_round
      - variant
      - version
      - winners
      - your_seat
      additionalProperties: true
    NewSeat:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: A display name, not necessarily unique. Defaults to "Player N". "A former player"
            is reserved.
          minLength: 1
          maxLength: 32
        token:
          type:
          - string
          - 'null'
          pattern: ^[A-Za-z0-9_-]{32,128}$
          description: A bearer token that you generate (32 to 128 random URL-safe characters), so that
            you still have the token if the response is lost. By default the server generates one.
        as_me:
          type:
          - boolean
          - 'null'
          description: Whether to join as the authenticated player. Omit `name` and `token`.
      additionalProperties: false
    Seat:
      type: object
      properties:
        seat:
          type: integer
          description: The number of the player's seat (their place in the match), counting from 1.
        name:
          type: string
          description: The name of the seat's player. Show it as text, never as HTML.
        token:
          type: string
          description: 'The secret token to send as `Authorization: Bearer …`. It is shown only this once.'
      required:
      - name
      - seat
      - token
      additionalProperties: true
    NewRound:
      type: object
      properties:
        secret:
          description: 'The secret code for this round. By default it is random. Send a list, digits or
            words: `[1,1,2,3]`, `"1123"` or `"red red blue green"`.'
          anyOf:
          - $ref: '#/components/schemas/TypedCode'
          - type: 'null'
      additionalProperties: false
    OwnSecret:
      type: object
      properties:
        game_id:
          type:
          - string
          - 'null'
          description: The id of the game that hides the caller's code, if there is one.
        secret:
          type:
          - array
          - 'null'
          description: The caller's code. Null if they have set none, or if it is random and still in
            play.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
      required:
      - game_id
      - secret
      additionalProperties: true
    Exit:
      type: object
      properties:
        ending:
          type:
          - string
          - 'null'
          description: How the match would end. Null if it would go on, with a computer in the caller's
            seat. Today one of `completed`, `called_off`, `forfeit`, `abandoned`, `no_show`.
        winners:
          type: array
          description: The seats that would win.
          items:
            type: integer
        result:
          type:
          - string
          - 'null'
          description: The caller's result. Null if the match would go on. `drawn` means that every seat
            shares the win, and `no_result` that nobody wins. Today one of `won`, `drawn`, `lost`, `no_result`.
        rated:
          type: boolean
          description: Whether the result would count toward the caller's rating.
      required:
      - ending
      - rated
      - result
      - winners
      additionalProperties: true
    Exits:
      type: object
      properties:
        leave:
          description: What `leave` would do now.
          $ref: '#/components/schemas/Exit'
        finish:
          description: What `finish` would do now, without `only_if_fair`. Null if it is refused.
          anyOf:
          - $ref: '#/components/schemas/Exit'
          - type: 'null'
      required:
      - finish
      - leave
      additionalProperties: true
    Finish:
      type: object
      properties:
        only_if_fair:
          type:
          - boolean
          - 'null'
          description: If true, and finishing now would be unfair and so bar you from winning, the request
            fails with `too_early_to_finish` instead. The default is false.
      additionalProperties: false
    RematchSeat:
      type: object
      properties:
        seat:
          type: integer
          description: The number of the player's seat (their place in the match), counting from 1.
        name:
          type: string
          description: The name of the seat's player. Show it as text, never as HTML.
        token:
          type: string
          description: 'The secret token to send as `Authorization: Bearer …`. It is shown only this once.'
        match_id:
          type: string
          description: The id of the new match (the rematch) that this seat is in.
      required:
      - match_id
      - name
      - seat
      - token
      additionalProperties: true
    NewPairing:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - null
          description: The variant to play the duel in. The default is `classic`.
        turn_seconds:
          type:
          - integer
          - 'null'
          enum:
          - 60
          - 86400
          - null
          description: The time limit, in seconds, for setting each code and for making each guess. The
            default is 60.
      additionalProperties: false
    MatchPage:
      type: object
      properties:
        matches:
          description: This page of matches, newest first.
          type: array
          items:
            $ref: '#/components/schemas/Match'
        version:
          type:
          - integer
          - 'null'
          description: With `your_turn`, a checksum of the list. Send it as `after` to wait for a change.
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - matches
      - next_cursor
      - version
      additionalProperties: true
    NewTrial:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        games:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 5040
          description: How many games to play. The default is 100.
        exhaustive:
          type:
          - boolean
          - 'null'
          description: Play each possible code once, if there are at most 5,040. The default is false.
        seed:
          description: The same seed and rules give the same secrets, in the same order. An integer of
            up to 64 digits is treated as a string.
          oneOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: integer
          - type: 'null'
        label:
          type:
          - string
          - 'null'
          description: The tested bot's name, for the admin's statistics.
          minLength: 1
          maxLength: 64
        metadata:
          type:
          - object
          - 'null'
          description: Your own notes, such as the model's name or the prompt's version. Up to 20 pairs
            of text, with keys of 1 to 40 characters.
          additionalProperties:
            type:
            - string
            - 'null'
            maxLength: 256
        hints:
          type:
          - boolean
          - 'null'
          description: Whether the trial's games allow hints. The default is true.
        max_refusals:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: 'This many refused guesses lose a game. Default: no limit.'
      additionalProperties: false
    Trial:
      type: object
      properties:
        id:
          type: string
          description: The trial's id.
        adjusted_score:
          type:
          - number
          - 'null'
          description: '`score` with luck taken out, by adding each ended game''s `luck` to its guesses.
            Use it to compare players. Null on large boards, and in trials created before the server measured
            luck.'
        adjusted_error:
          type:
          - number
          - 'null'
          description: The standard error of `adjusted_score`. Null without that score, or with one game.
        score:
          type: number
          description: Mean guesses per game. A game not won counts as `max_guesses + 1`.
        standard_error:
          type:
          - number
          - 'null'
          description: The standard error of `score`. Null if there is only one game.
        won:
          type: integer
          description: How many games were won.
        playing:
          type: integer
          description: Games still in play.
        refusals:
          type: integer
          description: The number of refused guesses recorded.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        label:
          type:
          - string
          - 'null'
          description: Its title.
        metadata:
          type: object
          description: The pairs of text that the trial's player has recorded. Show them as text.
          additionalProperties:
            type: string
        exhaustive:
          type: boolean
          description: All codes are played.
        hints:
          type: boolean
          description: Whether hints may be taken.
        max_refusals:
          type:
          - integer
          - 'null'
          description: Refused guesses that lose a game.
        contest_id:
          type:
          - string
          - 'null'
          description: The id of the contest that this trial is an entry in, if any.
        games:
          type: integer
          description: The number of games in the trial.
        lost:
          type: integer
          description: The number of games lost.
        resigned:
          type: integer
          description: The number of games resigned.
        hinted:
          type: integer
          description: The number of games in which a hint was taken.
        total_guesses:
          type: integer
          description: Sum over wins.
        mean:
          type:
          - number
          - 'null'
          description: Guesses per win.
        worst:
          type:
          - integer
          - 'null'
          description: Longest win.
        histogram:
          description: Wins by guess count.
          type: array
          items:
            $ref: '#/components/schemas/HistogramBar'
        par:
          type:
          - integer
          - 'null'
          description: The `best` solver's total, if known.
        solver_total:
          type:
          - integer
          - 'null'
          description: The `best` solver's total guesses on these secrets, if known, once all end.
        created_at:
          type: string
          format: date-time
          description: When the trial was created.
        instructions:
          readOnly: true
          description: The rules in words, in enough detail to play by, as for a model's prompt.
          type: string
        game_ids:
          type: array
          description: Game ids. Their order leaks no secret.
          items:
            type: string
      required:
      - adjusted_error
      - adjusted_score
      - contest_id
      - created_at
      - exhaustive
      - game_ids
      - games
      - hinted
      - hints
      - histogram
      - id
      - instructions
      - label
      - lost
      - max_refusals
      - mean
      - metadata
      - palette
      - par
      - playing
      - refusals
      - resigned
      - rules
      - score
      - solver_total
      - standard_error
      - total_guesses
      - variant
      - won
      - worst
      additionalProperties: true
    TrialChange:
      type: object
      properties:
        metadata:
          type: object
          description: The pairs to set. An empty value removes a pair. Up to 20 pairs of text, with keys
            of 1 to 40 characters.
          additionalProperties:
            type:
            - string
            - 'null'
            maxLength: 256
      required:
      - metadata
      additionalProperties: false
    BatchGuess:
      type: object
      properties:
        guess:
          description: 'The guess to score. Required unless you send `reply`. Send a list, digits or words:
            `[1,1,2,3]`, `"1123"` or `"red red blue green"`.'
          anyOf:
          - $ref: '#/components/schemas/TypedCode'
          - type: 'null'
        reply:
          type:
          - string
          - 'null'
          description: Free text that contains the guess, such as a language model's whole reply. Send
            it in place of `guess`. The server plays the last answer that is marked with `\boxed{}`, `<answer>`,
            `<guess>`, `Guess:` or `Answer:`. With no mark it plays the last pegs in square brackets,
            or else a code on the last line. If it finds none of these, the error is `no_guess`.
        game_id:
          type: string
          description: One of the trial's `game_ids`.
          maxLength: 256
      required:
      - game_id
      additionalProperties: false
    Batch:
      type: object
      properties:
        guesses:
          type: array
          description: The guesses, played in order. An invalid entry gets an `error`, and the rest are
            played.
          maxItems: 5040
          items:
            $ref: '#/components/schemas/BatchGuess'
      required:
      - guesses
      additionalProperties: false
    BatchResult:
      type: object
      properties:
        game_id:
          type: string
          description: The id that was sent, or empty if it was invalid.
        result:
          description: Null for a refused guess.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        error:
          description: Why the guess was refused.
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
      required:
      - error
      - game_id
      - result
      additionalProperties: true
    BatchResults:
      type: object
      properties:
        results:
          type: array
          description: One per guess, in order.
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
      additionalProperties: true
    TrialGame:
      type: object
      properties:
        game_id:
          type: string
          description: The game's id.
        status:
          type: string
          description: Whether the game is in play, or how it ended. Today one of `playing`, `won`, `lost`,
            `resigned`.
        guesses_used:
          type: integer
          description: The number of guesses made.
        hinted:
          type: boolean
          description: Whether a hint was taken.
        secret:
          type:
          - array
          - 'null'
          description: The code. Null while the game is in play.
          items:
            type:
            - integer
            - 'null'
            description: A peg's value, or null for a blank.
        luck:
          type:
          - number
          - 'null'
          description: The guesses that luck saved in this game, which is negative for bad luck. Null
            while the game is in play, or if it ended after its contest closed. Null on large boards,
            and in trials created before the server measured luck.
      required:
      - game_id
      - guesses_used
      - hinted
      - luck
      - secret
      - status
      additionalProperties: true
    TrialGames:
      type: object
      properties:
        games:
          description: All the trial's games, in the order of creation.
          type: array
          items:
            $ref: '#/components/schemas/TrialGame'
      required:
      - games
      additionalProperties: true
    TrialSummary:
      type: object
      properties:
        id:
          type: string
          description: The trial's id.
        adjusted_score:
          type:
          - number
          - 'null'
          description: '`score` with luck taken out, by adding each ended game''s `luck` to its guesses.
            Use it to compare players. Null on large boards, and in trials created before the server measured
            luck.'
        adjusted_error:
          type:
          - number
          - 'null'
          description: The standard error of `adjusted_score`. Null without that score, or with one game.
        score:
          type: number
          description: Mean guesses per game. A game not won counts as `max_guesses + 1`.
        standard_error:
          type:
          - number
          - 'null'
          description: The standard error of `score`. Null if there is only one game.
        won:
          type: integer
          description: How many games were won.
        playing:
          type: integer
          description: Games still in play.
        refusals:
          type: integer
          description: The number of refused guesses recorded.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        label:
          type:
          - string
          - 'null'
          description: Its title.
        metadata:
          type: object
          description: The pairs of text that the trial's player has recorded. Show them as text.
          additionalProperties:
            type: string
        exhaustive:
          type: boolean
          description: All codes are played.
        hints:
          type: boolean
          description: Whether hints may be taken.
        max_refusals:
          type:
          - integer
          - 'null'
          description: Refused guesses that lose a game.
        contest_id:
          type:
          - string
          - 'null'
          description: The id of the contest that this trial is an entry in, if any.
        games:
          type: integer
          description: The number of games in the trial.
        lost:
          type: integer
          description: The number of games lost.
        resigned:
          type: integer
          description: The number of games resigned.
        hinted:
          type: integer
          description: The number of games in which a hint was taken.
        total_guesses:
          type: integer
          description: Sum over wins.
        mean:
          type:
          - number
          - 'null'
          description: Guesses per win.
        worst:
          type:
          - integer
          - 'null'
          description: Longest win.
        histogram:
          description: Wins by guess count.
          type: array
          items:
            $ref: '#/components/schemas/HistogramBar'
        par:
          type:
          - integer
          - 'null'
          description: The `best` solver's total, if known.
        solver_total:
          type:
          - integer
          - 'null'
          description: The `best` solver's total guesses on these secrets, if known, once all end.
        created_at:
          type: string
          format: date-time
          description: When the trial was created.
      required:
      - adjusted_error
      - adjusted_score
      - contest_id
      - created_at
      - exhaustive
      - games
      - hinted
      - hints
      - histogram
      - id
      - label
      - lost
      - max_refusals
      - mean
      - metadata
      - palette
      - par
      - playing
      - refusals
      - resigned
      - rules
      - score
      - solver_total
      - standard_error
      - total_guesses
      - variant
      - won
      - worst
      additionalProperties: true
    TrialPage:
      type: object
      properties:
        trials:
          description: Newest first.
          type: array
          items:
            $ref: '#/components/schemas/TrialSummary'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - next_cursor
      - trials
      additionalProperties: true
    NewContest:
      type: object
      properties:
        variant:
          type:
          - string
          - 'null'
          enum:
          - classic
          - no-repeats
          - super
          - bulls-and-cows
          - bulls-and-cows-3
          - easy
          - intermediate
          - hard
          - extreme
          - baseball
          - bulls-and-cows-1-9
          - bulls-and-cows-no-leading-zero
          - classic-strict
          - custom
          - null
          description: The default is `classic`. `custom` means the same.
        rules:
          description: Changes to the variant's rules.
          anyOf:
          - $ref: '#/components/schemas/RuleOverrides'
          - type: 'null'
        label:
          type:
          - string
          - 'null'
          description: A title to show to entrants.
          minLength: 1
          maxLength: 64
        hours:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 720
          description: Hours to stay open. The default is 168.
        tickets:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many single-use tickets to create, with no names.
        ticket_names:
          type:
          - array
          - 'null'
          description: 'Instead of `tickets`: up to 1,000 names, each of which gets a ticket, in order.
            Names may repeat. Blank items and extra spaces are ignored.'
          maxItems: 3000
          items:
            type: string
            description: A name of up to 64 characters, or a blank line.
            maxLength: 256
        opens_at:
          type:
          - string
          - 'null'
          description: When players may start to enter, within 720 hours. A past time means now. By default
            the contest opens at once. An RFC 3339 time, with its offset from UTC.
          format: date-time
        closes_at:
          type:
          - string
          - 'null'
          description: When the contest closes, from 1 minute to 720 hours after it opens. Send this instead
            of `hours`. An RFC 3339 time, with its offset from UTC.
          format: date-time
        games:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 5040
          description: Games for each entrant. The default is 100.
        max_refusals:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: 'This many refused guesses lose a game. Default: no limit.'
        rank_by:
          type:
          - string
          - 'null'
          enum:
          - adjusted_score
          - score
          - null
          description: The figure that ranks the entries. The default is `adjusted_score`, except on large
            boards, where only `score` is allowed.
      additionalProperties: false
    ContestEntry:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: The entrant's name. Escape the name in HTML. It is null if the player has been
            deleted.
        you:
          type: boolean
          description: Whether this entry belongs to the player who made the request.
        adjusted_score:
          type:
          - number
          - 'null'
          description: '`score` with luck taken out, by adding each ended game''s `luck` to its guesses.
            Use it to compare players. Null on large boards, and in trials created before the server measured
            luck.'
        adjusted_error:
          type:
          - number
          - 'null'
          description: The standard error of `adjusted_score`. Null without that score, or with one game.
        score:
          type: number
          description: Mean guesses per game. A game not won counts as `max_guesses + 1`.
        standard_error:
          type:
          - number
          - 'null'
          description: The standard error of `score`. Null if there is only one game.
        won:
          type: integer
          description: How many games were won.
        playing:
          type: integer
          description: Games still in play.
        refusals:
          type: integer
          description: The number of refused guesses recorded.
        rank:
          type: integer
          description: 'The place by the contest''s `rank_by` figure. Ties share a rank: 1, 1, 3.'
        margin:
          type:
          - number
          - 'null'
          description: The entry's interval is its `rank_by` figure plus or minus this. If two entries'
            intervals overlap, their order may be chance. Null if all the games count the same.
        ticket:
          type:
          - integer
          - 'null'
          description: The ticket's number, counted from 1.
        ticket_name:
          type:
          - string
          - 'null'
          description: The ticket's name, if any. Only this entrant and the maker see it.
        attempt:
          type: integer
          description: 1 for a first try. Higher if an earlier entry of this player or ticket was voided.
        trial_id:
          type:
          - string
          - 'null'
          description: The entry's trial. Only its owner and the maker see this id.
      required:
      - adjusted_error
      - adjusted_score
      - attempt
      - margin
      - name
      - playing
      - rank
      - refusals
      - score
      - standard_error
      - ticket
      - ticket_name
      - trial_id
      - won
      - you
      additionalProperties: true
    Contest:
      type: object
      properties:
        id:
          type: string
          description: Anyone with this id may read the standings and ask to enter.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        label:
          type:
          - string
          - 'null'
          description: The maker's title. Show it as text.
        maker:
          type:
          - string
          - 'null'
          description: The creator's name. Escape the name in HTML. It is null if the player has been
            deleted.
        open:
          type: boolean
          description: True from the opening until the close.
        closed:
          type: boolean
          description: True from the close on. The ranks are then final.
        yours:
          type: boolean
          description: Whether the caller is the maker, who may close it.
        closes_at:
          type: string
          format: date-time
          description: From this time nobody can enter, and the ranks are final.
        entrants:
          type: integer
          description: The number of entries in the standings.
        may_enter:
          type: boolean
          description: Whether the caller is a player with no entry yet who may enter now, given an unused
            ticket if one is needed.
        cannot_enter:
          type:
          - string
          - 'null'
          description: Why the caller cannot enter now. Null if they may, or only need to sign up first.
            Today one of `entered`, `not_open`, `closed`, `full`, `chose_code`.
        version:
          type: integer
          description: Starts at 1, and grows when the standings, label, times or tickets change, and
            at the opening and the close.
        created_at:
          type: string
          format: date-time
          description: When the challenge or contest was created.
        opens_at:
          type: string
          format: date-time
          description: From this time players may enter.
        voided:
          type: integer
          description: The number of entries that the maker has voided.
        games:
          type: integer
          description: The number of games that each entrant plays.
        max_refusals:
          type:
          - integer
          - 'null'
          description: Refusals that lose a game.
        rank_by:
          type: string
          description: The field of an entry that decides its rank. The lowest is first. Today one of
            `adjusted_score`, `score`.
        unwon_guesses:
          type: integer
          description: How many guesses a game counts as if it is lost, resigned or unfinished.
        needs_ticket:
          type: boolean
          description: Whether entering requires a ticket.
        you:
          description: The caller's entry.
          anyOf:
          - $ref: '#/components/schemas/ContestEntry'
          - type: 'null'
        your_trial_id:
          type:
          - string
          - 'null'
          description: The id of the caller's trial.
        your_entry_voided:
          type: boolean
          description: Whether the maker voided the caller's entry, and they have no new one yet.
        tickets:
          type:
          - array
          - 'null'
          description: Entry tickets, shown only on creation.
          items:
            type: string
        entries:
          description: A page of the standings, best first.
          type: array
          items:
            $ref: '#/components/schemas/ContestEntry'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - cannot_enter
      - closed
      - closes_at
      - created_at
      - entrants
      - entries
      - games
      - id
      - label
      - maker
      - max_refusals
      - may_enter
      - needs_ticket
      - next_cursor
      - open
      - opens_at
      - palette
      - rank_by
      - rules
      - tickets
      - unwon_guesses
      - variant
      - version
      - voided
      - you
      - your_entry_voided
      - your_trial_id
      - yours
      additionalProperties: true
    ContestChange:
      type: object
      properties:
        label:
          type:
          - string
          - 'null'
          description: A new title to show to entrants.
          minLength: 1
          maxLength: 64
        opens_at:
          type:
          - string
          - 'null'
          description: When players may start to enter, within 720 hours. A past time means now. It cannot
            change once the contest has opened. An RFC 3339 time, with its offset from UTC.
          format: date-time
        closes_at:
          type:
          - string
          - 'null'
          description: When the contest closes, from 1 minute to 720 hours after it opens. An RFC 3339
            time, with its offset from UTC.
          format: date-time
      additionalProperties: false
    NewEntry:
      type: object
      properties:
        ticket:
          type:
          - string
          - 'null'
          description: An unused ticket, if required.
          maxLength: 256
        label:
          type:
          - string
          - 'null'
          description: The tested bot's name, for the admin's statistics.
          minLength: 1
          maxLength: 64
        metadata:
          type:
          - object
          - 'null'
          description: Your own notes, such as the model's name or the prompt's version. Up to 20 pairs
            of text, with keys of 1 to 40 characters.
          additionalProperties:
            type:
            - string
            - 'null'
            maxLength: 256
      additionalProperties: false
    NewTickets:
      type: object
      properties:
        tickets:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many single-use tickets to create, with no names.
        ticket_names:
          type:
          - array
          - 'null'
          description: 'Instead of `tickets`: up to 1,000 names, each of which gets a ticket, in order.
            Names may repeat. Blank items and extra spaces are ignored.'
          maxItems: 3000
          items:
            type: string
            description: A name of up to 64 characters, or a blank line.
            maxLength: 256
      additionalProperties: false
    IssuedTicket:
      type: object
      properties:
        number:
          type: integer
          description: The ticket's number in its contest, counted from 1.
        name:
          type:
          - string
          - 'null'
          description: The ticket's name. Null if it has none, or it was erased.
        fingerprint:
          type: string
          description: Changes when the ticket is reissued, so a client can tell that its saved copy no
            longer works. It cannot be used to enter.
        ticket:
          type: string
          description: The secret text to give to the entrant. Shown only once.
      required:
      - fingerprint
      - name
      - number
      - ticket
      additionalProperties: true
    IssuedTicketList:
      type: object
      properties:
        tickets:
          description: The new tickets, in the order of their numbers.
          type: array
          items:
            $ref: '#/components/schemas/IssuedTicket'
      required:
      - tickets
      additionalProperties: true
    Ticket:
      type: object
      properties:
        number:
          type: integer
          description: The ticket's number in its contest, counted from 1.
        name:
          type:
          - string
          - 'null'
          description: The ticket's name. Null if it has none, or it was erased.
        fingerprint:
          type: string
          description: Changes when the ticket is reissued, so a client can tell that its saved copy no
            longer works. It cannot be used to enter.
        used:
          type: boolean
          description: Whether a player has entered with the ticket since it was last issued.
      required:
      - fingerprint
      - name
      - number
      - used
      additionalProperties: true
    TicketList:
      type: object
      properties:
        tickets:
          description: All the contest's tickets, in the order of their numbers.
          type: array
          items:
            $ref: '#/components/schemas/Ticket'
      required:
      - tickets
      additionalProperties: true
    ContestSummary:
      type: object
      properties:
        id:
          type: string
          description: Anyone with this id may read the standings and ask to enter.
        variant:
          type: string
          description: The name of the variant that has these rules, or `custom` if none has. Today one
            of `classic`, `no-repeats`, `super`, `bulls-and-cows`, `bulls-and-cows-3`, `easy`, `intermediate`,
            `hard`, `extreme`, `baseball`, `bulls-and-cows-1-9`, `bulls-and-cows-no-leading-zero`, `classic-strict`,
            `custom`.
        rules:
          $ref: '#/components/schemas/Rules'
        palette:
          description: The pegs in use.
          type: array
          items:
            $ref: '#/components/schemas/PaletteEntry'
        label:
          type:
          - string
          - 'null'
          description: The maker's title. Show it as text.
        maker:
          type:
          - string
          - 'null'
          description: The creator's name. Escape the name in HTML. It is null if the player has been
            deleted.
        open:
          type: boolean
          description: True from the opening until the close.
        closed:
          type: boolean
          description: True from the close on. The ranks are then final.
        yours:
          type: boolean
          description: Whether the caller is the maker, who may close it.
        closes_at:
          type: string
          format: date-time
          description: From this time nobody can enter, and the ranks are final.
        entrants:
          type: integer
          description: The number of entries in the standings.
        may_enter:
          type: boolean
          description: Whether the caller is a player with no entry yet who may enter now, given an unused
            ticket if one is needed.
        cannot_enter:
          type:
          - string
          - 'null'
          description: Why the caller cannot enter now. Null if they may, or only need to sign up first.
            Today one of `entered`, `not_open`, `closed`, `full`, `chose_code`.
        version:
          type: integer
          description: Starts at 1, and grows when the standings, label, times or tickets change, and
            at the opening and the close.
        created_at:
          type: string
          format: date-time
          description: When the challenge or contest was created.
        opens_at:
          type: string
          format: date-time
          description: From this time players may enter.
        voided:
          type: integer
          description: The number of entries that the maker has voided.
        games:
          type: integer
          description: The number of games that each entrant plays.
        max_refusals:
          type:
          - integer
          - 'null'
          description: Refusals that lose a game.
        rank_by:
          type: string
          description: The field of an entry that decides its rank. The lowest is first. Today one of
            `adjusted_score`, `score`.
        unwon_guesses:
          type: integer
          description: How many guesses a game counts as if it is lost, resigned or unfinished.
        needs_ticket:
          type: boolean
          description: Whether entering requires a ticket.
        you:
          description: The caller's entry.
          anyOf:
          - $ref: '#/components/schemas/ContestEntry'
          - type: 'null'
        your_trial_id:
          type:
          - string
          - 'null'
          description: The id of the caller's trial.
        your_entry_voided:
          type: boolean
          description: Whether the maker voided the caller's entry, and they have no new one yet.
      required:
      - cannot_enter
      - closed
      - closes_at
      - created_at
      - entrants
      - games
      - id
      - label
      - maker
      - max_refusals
      - may_enter
      - needs_ticket
      - open
      - opens_at
      - palette
      - rank_by
      - rules
      - unwon_guesses
      - variant
      - version
      - voided
      - you
      - your_entry_voided
      - your_trial_id
      - yours
      additionalProperties: true
    ContestPage:
      type: object
      properties:
        contests:
          description: Newest first.
          type: array
          items:
            $ref: '#/components/schemas/ContestSummary'
        next_cursor:
          type:
          - string
          - 'null'
          description: Send this as `cursor` to get the next page. Null on the last page.
      required:
      - contests
      - next_cursor
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          description: '`ok`.'
      required:
      - status
      additionalProperties: true
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      description: 'Makes retries safe: for 24 hours, repeating a request with the same key, route and
        body creates nothing new. 16 to 255 random visible ASCII characters, quoted or not.'
      schema:
        type: string
        pattern: ^([!#-~][!-~]{15,254}|"[!-~]{16,255}")$
      in: header
  headers:
    X-RateLimit-Limit:
      description: Requests allowed per window for your IP address.
      schema:
        type: integer
    X-RateLimit-Remaining:
      description: Requests left in the current window.
      schema:
        type: integer
    X-RateLimit-Reset:
      description: The Unix time at which more requests are allowed.
      schema:
        type: integer
    Idempotent-Replayed:
      description: '`true` if this is the replayed response to a retry.'
      schema:
        type: string
  examples:
    malformed_json:
      value:
        type: /problems/malformed_json
        title: The body is not JSON
        status: 400
        detail: 'The body is not JSON: Extra data at line 1, column 6. Send an object, as in {"field":
          "value"}.'
        code: malformed_json
    too_large:
      value:
        type: /problems/too_large
        title: The request is too large
        status: 413
        detail: The body may be 64 KiB at most on this route.
        code: too_large
    unauthorized:
      value:
        type: /problems/unauthorized
        title: A known token is needed
        status: 401
        detail: 'This needs a player''s token, sent as ''Authorization: Bearer TOKEN''.'
        code: unauthorized
    forbidden:
      value:
        type: /problems/forbidden
        title: That token may not do this
        status: 403
        detail: This belongs to another player. You may watch it, but not play it.
        code: forbidden
    not_found:
      value:
        type: /problems/not_found
        title: Not found
        status: 404
        detail: No game has that id. Use the id that came back when it was created.
        code: not_found
    duplicate_guess:
      value:
        type: /problems/duplicate_guess
        title: That guess was already made
        status: 409
        detail: That guess was made in row 1, and scored 1 black and 2 white. It cost no row this time;
          try another.
        code: duplicate_guess
        previous:
          number: 1
          guess:
          - 1
          - 1
          - 2
          - 2
          black: 1
          white: 2
          status: playing
          guesses_left: 9
          secret: null
          seat: null
          turn: null
          version: 2
    game_over:
      value:
        type: /problems/game_over
        title: The game is over
        status: 409
        detail: 'This game is over: it was won, and takes no more moves.'
        code: game_over
    game_not_over:
      value:
        type: /problems/game_not_over
        title: The game is still in play
        status: 409
        detail: This game is still in play. Finish it, or give it up with reveal.
        code: game_not_over
    not_restartable:
      value:
        type: /problems/not_restartable
        title: The game cannot be restarted
        status: 409
        detail: This game belongs to a match, so it cannot be restarted.
        code: not_restartable
    name_taken:
      value:
        type: /problems/name_taken
        title: The name is taken
        status: 409
        detail: The name 'minimax' is taken, in this or another case. Choose another.
        code: name_taken
    not_your_turn:
      value:
        type: /problems/not_your_turn
        title: It is not your turn in this game
        status: 409
        detail: It is seat 2's turn, and you have seat 1.
        code: not_your_turn
    match_full:
      value:
        type: /problems/match_full
        title: Every seat is taken
        status: 409
        detail: All 2 seats are taken. You can still watch the match.
        code: match_full
    match_not_ready:
      value:
        type: /problems/match_not_ready
        title: The match is waiting for a player or a code
        status: 409
        detail: 0 of 2 seats are taken. Wait for the other players.
        code: match_not_ready
    round_in_progress:
      value:
        type: /problems/round_in_progress
        title: A round is in play
        status: 409
        detail: Round 1 is still in play. Finish it first.
        code: round_in_progress
    match_over:
      value:
        type: /problems/match_over
        title: The match is finished
        status: 409
        detail: This match is finished. Create a new one to play again.
        code: match_over
    too_early_to_finish:
      value:
        type: /problems/too_early_to_finish
        title: The match cannot fairly be finished yet
        status: 409
        detail: A match can fairly be finished only before its first code, or if it is open-ended, once
          all have set equally often. To give it up now, use leave.
        code: too_early_to_finish
    seat_forfeited:
      value:
        type: /problems/seat_forfeited
        title: The seat has left or run out of time
        status: 409
        detail: Seat 2 has left this match or run out of time. It may watch.
        code: seat_forfeited
    hints_disabled:
      value:
        type: /problems/hints_disabled
        title: This game takes no hints
        status: 409
        detail: This challenge is played without hints.
        code: hints_disabled
    challenge_closed:
      value:
        type: /problems/challenge_closed
        title: The challenge is closed or full
        status: 409
        detail: This challenge has closed. You can still read its table.
        code: challenge_closed
    contest_closed:
      value:
        type: /problems/contest_closed
        title: The contest is closed or full
        status: 409
        detail: This contest has closed, and its table is final.
        code: contest_closed
    contest_not_open:
      value:
        type: /problems/contest_not_open
        title: The contest has not opened yet
        status: 409
        detail: This contest opens at 2026-01-01T09:00:00Z. Enter it then.
        code: contest_not_open
    invalid_request:
      value:
        type: /problems/invalid_request
        title: A value is missing, unknown, of the wrong type or out of range
        status: 422
        detail: 'variant: Given more than once.'
        code: invalid_request
        errors:
          variant:
          - Given more than once.
    invalid_rules:
      value:
        type: /problems/invalid_rules
        title: The rules do not fit together
        status: 422
        detail: 'No code fits: with this limit on repeats, 6 colours cannot fill 7 pegs. Set colors to
          7, or pegs to 6.'
        code: invalid_rules
    invalid_secret:
      value:
        type: /problems/invalid_secret
        title: The secret is unreadable or breaks the rules
        status: 422
        detail: Peg 3 is blank; in this game the code has no blanks.
        code: invalid_secret
    no_guess:
      value:
        type: /problems/no_guess
        title: No guess was found in the reply
        status: 422
        detail: 'The reply has no marked answer, and does not end with a code. End the reply with a line
          such as "Guess: " followed by the code alone.'
        code: no_guess
    wrong_length:
      value:
        type: /problems/wrong_length
        title: The guess has too few or too many pegs
        status: 422
        detail: This game takes 4 pegs, not 3.
        code: wrong_length
    unknown_peg:
      value:
        type: /problems/unknown_peg
        title: A peg is not one of this game's
        status: 422
        detail: Peg 3 is 'pink'; this game uses red, blue, green, yellow, purple, orange (or 1 to 6).
        code: unknown_peg
    blank_not_allowed:
      value:
        type: /problems/blank_not_allowed
        title: The guess may not have a blank
        status: 422
        detail: Peg 3 is blank; in this game every place must be filled.
        code: blank_not_allowed
    empty_guess:
      value:
        type: /problems/empty_guess
        title: The guess is all blanks
        status: 422
        detail: Every place is blank; fill at least one.
        code: empty_guess
    repeated_peg:
      value:
        type: /problems/repeated_peg
        title: The guess may not repeat a peg
        status: 422
        detail: '''1'' is used 2 times; in this game every peg of a guess must be different.'
        code: repeated_peg
    leading_zero:
      value:
        type: /problems/leading_zero
        title: The guess may not start with 0
        status: 422
        detail: In this game a guess may not start with 0.
        code: leading_zero
    inconsistent_guess:
      value:
        type: /problems/inconsistent_guess
        title: The guess contradicts an earlier row
        status: 422
        detail: That cannot be the code. Row 1 scored 1 in the right place and 2 elsewhere; if this were
          the code, it would have scored 0 and 0. In hard mode each guess must fit every row.
        code: inconsistent_guess
        row: 1
    rate_limited:
      value:
        type: /problems/rate_limited
        title: Too many requests
        status: 429
        detail: This address (203.0.113.7) is over its limit of 3000 per 1 minute. Try again in 12 s.
        code: rate_limited
    match_not_over:
      value:
        type: /problems/match_not_over
        title: The match is not finished
        status: 409
        detail: This match is not finished. Play it out, finish it or leave it first.
        code: match_not_over
    request_in_progress:
      value:
        type: /problems/request_in_progress
        title: A request with that key is still under way
        status: 409
        detail: A request with this Idempotency-Key is under way. Send it again.
        code: request_in_progress
    idempotency_key_reused:
      value:
        type: /problems/idempotency_key_reused
        title: That key was used for another request
        status: 422
        detail: This Idempotency-Key was used with another route or body. Make a new one for each request.
        code: idempotency_key_reused
    internal_error:
      value:
        type: /problems/internal_error
        title: The server failed
        status: 500
        detail: The server failed. Its log has the cause, under this X-Request-Id.
        code: internal_error
    unavailable:
      value:
        type: /problems/unavailable
        title: The server cannot do that just now
        status: 503
        detail: The solver is busy. Try again shortly; play is not held up.
        code: unavailable
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The token that you got by signing up as a player, or by taking a seat in a match.
