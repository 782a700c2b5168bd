openapi: 3.1.0
info:
  title: Starmaze
  version: 1.0.0
  description: |
    Two games with automatic saves: a turn-based maze chase, and a galactic war of planets, loyalty and fleets.

    ## Your first game

    1. Open **POST /v1/players**, press *Try it out* and *Execute*. Copy the `token` from the answer.
    2. Press **Authorize**, at the top, and paste the token.
    3. Execute **POST /v1/maze-games**, and copy the game's `id`.
    4. Execute **POST /v1/maze-games/{id}/moves** with that id. The answer has every character's turn, and the game as it now is.
    5. To see the board drawn, execute **GET /v1/maze-games/{id}** with the media type `text/plain`.

    ## Your first war

    Each example works as it stands, in this order. Only the `id` needs filling in.

    1. **POST /v1/galaxies** starts a war against the computer, in which time passes only when you say so. Copy its `id`.
    2. **POST /v1/galaxies/{id}/planets/{planetId}/builds** starts a mine at your capital, and **DELETE /v1/galaxies/{id}/planets/{planetId}/builds/{buildId}** cancels it.
    3. **POST /v1/galaxies/{id}/orders** takes a whole turn: it builds two ships, and runs 50 cycles.
    4. **POST /v1/galaxies/{id}/fleets/{fleetId}/transfer** leaves one of them at home, and **POST /v1/galaxies/{id}/fleets/{fleetId}/dispatch** sends the other to a neutral planet.
    5. **POST /v1/galaxies/{id}/advance** gives it time to arrive, and **POST /v1/galaxies/{id}/fleets/{fleetId}/conquer** attacks.
    6. **GET /v1/galaxies/{id}/reports** tells what has happened so far.

    ## Conventions

    - A 2xx on a write means that it is on disk. A 4xx changes nothing.
    - A body is JSON whatever its content type, and an empty one means `{}`. An unknown field is an error.
    - Errors are `application/problem+json`, with a stable `code` and a `detail` in words.
    - Send an `Idempotency-Key` with a POST, and you can repeat it safely after a timeout or a 503.
    - Lists take `limit` and `cursor`, and answer `{items, nextCursor}`.
    - The API only grows. Ignore fields, events, report types, effects and error codes that you do not know. `x-known-values` lists today's values of a field that may gain more.
  license:
    name: MIT
    url: https://opensource.org/license/mit
servers:
  - url: /
tags:
  - name: Players
    description: Register, and get the token that the other routes need.
  - name: Maze games
    description: Eat every cookie, and keep away from the ghosts.
  - name: Boards
    description: "The screens of a maze game: built in, uploaded or generated."
  - name: Galaxies
    description: Start a war, run its clock, and take the other faction's capital.
  - name: Planets
    description: Look closer, build, and win loyalty with aid.
  - name: Fleets
    description: Send ships, conquer, and forecast battles.
  - name: Reports
    description: "What happened in a game: as pages, by long polling, or as a stream."
  - name: Saves
    description: Fork a game from any moment, export it, and import it.
  - name: Server
    description: For whoever runs it.
paths:
  /health:
    get:
      tags:
        - Server
      operationId: getHealth
      summary: Check the server and its database
      description: When the database cannot be read or written, the 503 says why.
      x-access: public
      security: []
      parameters: []
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              examples:
                Example:
                  $ref: "#/components/examples/Health"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /metrics:
    get:
      tags:
        - Server
      operationId: getMetrics
      summary: Read metrics, for Prometheus
      x-access: public
      security: []
      parameters: []
      responses:
        "200":
          description: Success.
          content:
            text/plain:
              schema:
                type: string
              example: |
                # TYPE starmaze_open_streams gauge
                starmaze_open_streams 2
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/players:
    post:
      tags:
        - Players
      operationId: register
      summary: Register, and get a token
      x-access: public
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Registration"
            examples:
              Example:
                value:
                  name: Red Baron
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerWithToken"
              examples:
                Example:
                  $ref: "#/components/examples/PlayerWithToken"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "403":
          description: "- `wrong-registration-key`: This server takes new players only with its registration key."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: wrong-registration-key
                detail: This server takes new players only with its registration key.
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/players/me:
    get:
      tags:
        - Players
      operationId: getMe
      summary: See whose token this is
      x-access: player
      security:
        - token: []
      parameters: []
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
              examples:
                Example:
                  $ref: "#/components/examples/Player"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/players/me/token:
    post:
      tags:
        - Players
      operationId: replaceToken
      summary: Replace my token
      description: The old token stops working at once.
      x-access: player
      security:
        - token: []
      parameters: []
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerWithToken"
              examples:
                Example:
                  $ref: "#/components/examples/PlayerWithToken"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/moves:
    post:
      tags:
        - Maze games
      operationId: playMoves
      summary: Move, and let the ghosts reply
      description: The server plays on until it is the player's turn again. A move into a wall gives one `blocked` turn, and changes nothing.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: frames
          in: query
          description: Add the drawn board to each turn.
          schema:
            type: boolean
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MovesRequest"
            examples:
              One move:
                value:
                  move: left
              Several:
                value:
                  moves:
                    - right
                    - pass
                    - left
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovesResult"
              examples:
                Example:
                  $ref: "#/components/examples/MovesResult"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `game-over`: The game has ended, and takes no more commands.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game-over
                detail: The game has ended, and takes no more commands.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/turns:
    get:
      tags:
        - Maze games
      operationId: listTurns
      summary: List past turns
      description: Without `at`, it begins with any ghosts' turns that came before the first move.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: at
          in: query
          description: Only the turns played after the game reached this `moveCount`.
          schema:
            type: integer
            minimum: 0
        - name: frames
          in: query
          description: Add the drawn board to each turn.
          schema:
            type: boolean
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TurnPage"
              examples:
                Example:
                  $ref: "#/components/examples/TurnPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games:
    get:
      tags:
        - Maze games
      operationId: listMazeGames
      summary: List my maze games, newest first
      x-access: player
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: status
          in: query
          description: Only games with this status.
          schema:
            type: string
            enum:
              - playing
              - won
              - lost
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGamePage"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGamePage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      tags:
        - Maze games
      operationId: createMazeGame
      summary: Start a maze game
      x-access: player
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MazeGameRequest"
            examples:
              The classic board:
                value: {}
              Straight to four ghosts:
                value:
                  seed: 7
                  ghostStrategy: chase
                  startScreen: 5
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `board-not-found`: No board that you may see has this id.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: board-not-found
                detail: No board that you may see has this id.
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}:
    get:
      tags:
        - Maze games
      operationId: getMazeGame
      summary: Read a maze game, now or at any moment
      description: "`Accept: text/plain` gives the drawn board, the score, the screen and the lives."
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: at
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
            text/plain:
              schema:
                type: string
              example: |
                ## ##
                #*@*#
                & # &
                #* *#
                ## ##
                Score: 0   Screen: 1 of 1   Lives: 3
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      tags:
        - Maze games
      operationId: updateMazeGame
      summary: Rename a maze game
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameChanges"
            examples:
              Rename:
                value:
                  name: Best run yet
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      tags:
        - Maze games
      operationId: deleteMazeGame
      summary: Delete a maze game
      description: For my seat only. An unfinished game is resigned, and goes with its last seat.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/fork:
    post:
      tags:
        - Saves
      operationId: forkMazeGame
      summary: Fork a maze game
      description: A new game of mine that goes on from any moment of this one, with an empty feed.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ForkRequest"
            examples:
              From the start:
                value:
                  at: 0
                  name: Second try
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/import:
    post:
      tags:
        - Saves
      operationId: importMazeGame
      summary: Import a maze game
      description: The save, of up to 32 MiB, is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed.
      x-access: player
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MazeSave"
            example:
              format: starmaze-save
              formatVersion: 1
              rulesVersion: 1
              kind: maze
              name: Example
              at: 0
              side: player
              setup:
                name: Example
                boardId: tiny
                seed: 7
                ghostStrategy: pack
                startScreen: 1
              world:
                screens:
                  - - "## ##"
                    - "#* *#"
                    - "& # &"
                    - "#* *#"
                    - "## ##"
                seed: 7
                startScreen: 1
                opening: []
              journal: []
              hash: 9aacc517c254f6c65cffa506a943b10afed1d843909a96c8caec99f1a3182900
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          description: |-
            - `invalid-save`: The save is truncated, edited, or from a newer release.
            - `idempotency-key-reused`: The `Idempotency-Key` was used for another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid-save
                detail: The save is truncated, edited, or from a newer release.
                errors:
                  - pointer: /hash
                    detail: its hash does not match its contents
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/resign:
    post:
      tags:
        - Maze games
      operationId: resignMazeGame
      summary: Give up
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `game-over`: The game has ended, and takes no more commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game-over
                detail: The game has ended, and takes no more commands.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/watch-key:
    post:
      tags:
        - Maze games
      operationId: replaceMazeGameWatchKey
      summary: Replace my watch key
      description: The old key stops working, and the streams that use it end.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/export:
    get:
      tags:
        - Saves
      operationId: exportMazeGame
      summary: Export a maze game
      description: One self-contained file, with the whole history and no secrets.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeSave"
              examples:
                Example:
                  $ref: "#/components/examples/MazeSave"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/boards:
    get:
      tags:
        - Boards
      operationId: listBoards
      summary: List the built-in boards, and mine
      description: Mine come newest first. A page of very large boards ends before its `limit`.
      x-access: optional
      security:
        - token: []
        - {}
      parameters:
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BoardPage"
              examples:
                Example:
                  $ref: "#/components/examples/BoardPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      tags:
        - Boards
      operationId: uploadBoard
      summary: Upload a board file
      description: "As JSON, as the part `file` of a form, or as a raw body of any other content type: `curl --data-binary @Board.txt`."
      x-access: player
      security:
        - token: []
      parameters:
        - name: name
          in: query
          description: For display.
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - name: legend
          in: query
          description: How to read other symbols, such as `H:empty,D:wall,$:cookie`.
          schema:
            type: string
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardText"
            example:
              name: Tiny
              text: |
                5
                ## ##
                #* *#
                & # &
                #* *#
                ## ##
          text/plain:
            schema:
              type: string
            example: |
              5
              ## ##
              #* *#
              & # &
              #* *#
              ## ##
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
                name:
                  type: string
                legend:
                  type: string
            example:
              file: |
                5
                ## ##
                #* *#
                & # &
                #* *#
                ## ##
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
              examples:
                Example:
                  $ref: "#/components/examples/Board"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          description: |-
            - `invalid-board`: The board file cannot be read. `errors` gives lines and columns.
            - `idempotency-key-reused`: The `Idempotency-Key` was used for another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid-board
                detail: The board file cannot be read. `errors` gives lines and columns.
                errors:
                  - line: 3
                    column: 2
                    detail: The symbol "?" is unknown.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/boards/generate:
    post:
      tags:
        - Boards
      operationId: generateBoard
      summary: Generate a random board
      description: It has loops, wrap tunnels and portals, and can always be won.
      x-access: player
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BoardRecipe"
            examples:
              Three screens:
                value:
                  seed: 7
                  size: 19
                  screens: 3
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
              examples:
                Example:
                  $ref: "#/components/examples/Board"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/boards/{id}:
    get:
      tags:
        - Boards
      operationId: getBoard
      summary: Read a board
      description: "`Accept: text/plain` gives a clean board file. `classic` needs no token."
      x-access: optional
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
              examples:
                Example:
                  $ref: "#/components/examples/Board"
            text/plain:
              schema:
                type: string
              example: |
                5
                ## ##
                #* *#
                & # &
                #* *#
                ## ##
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      tags:
        - Boards
      operationId: deleteBoard
      summary: Delete a board
      description: Its games stay playable.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "409":
          description: "- `built-in-board`: A built-in board cannot be deleted."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: built-in-board
                detail: A built-in board cannot be deleted.
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies:
    get:
      tags:
        - Galaxies
      operationId: listGalaxies
      summary: List my galaxies, newest first
      x-access: player
      security:
        - token: []
      parameters:
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: status
          in: query
          description: Only galaxies with this status.
          schema:
            type: string
            enum:
              - waiting
              - playing
              - finished
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GalaxyPage"
              examples:
                Example:
                  $ref: "#/components/examples/GalaxyPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      tags:
        - Galaxies
      operationId: createGalaxy
      summary: Start a war
      description: "`{}` is enough. The creator plays `red`."
      x-access: player
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GalaxyRequest"
            examples:
              In lock-step, against the computer:
                value:
                  seed: 7
                  clock:
                    mode: lockstep
              In real time, against the computer:
                value:
                  opponent:
                    kind: computer
                    level: easy
              Against a friend:
                value:
                  systems: 6
                  opponent:
                    kind: player
              The first stage of the campaign:
                value:
                  stage: first-light
              A hand-made map:
                value:
                  map:
                    systems:
                      - id: red-home
                        x: -180
                        y: 0
                        planets:
                          - id: red-capital
                            x: -150
                            y: 0
                            size: 20
                            deposits: 12
                            capitalOf: red
                            buildings:
                              mine: 10
                              factory: 2
                            fleets:
                              - faction: red
                                ships:
                                  corvette: 3
                          - id: red-north
                            x: -150
                            y: -40
                            size: 8
                            deposits: 5
                          - id: red-south
                            x: -150
                            y: 40
                            size: 8
                            deposits: 5
                      - id: blue-home
                        x: 180
                        y: 0
                        planets:
                          - id: blue-capital
                            x: 150
                            y: 0
                            size: 20
                            deposits: 12
                            capitalOf: blue
                            buildings:
                              mine: 10
                              factory: 2
                            fleets:
                              - faction: blue
                                ships:
                                  corvette: 3
                          - id: blue-north
                            x: 150
                            y: -40
                            size: 8
                            deposits: 5
                          - id: blue-south
                            x: 150
                            y: 40
                            size: 8
                            deposits: 5
                  clock:
                    mode: lockstep
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `stage-locked`: An earlier stage of the campaign must be won first.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: stage-locked
                detail: An earlier stage of the campaign must be won first.
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}:
    get:
      tags:
        - Galaxies
      operationId: getGalaxy
      summary: Read a galaxy, now or at any cycle
      description: At a past cycle, it is shown before the orders of that cycle, with the clock of now.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: at
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            type: integer
            minimum: 0
        - name: inviteCode
          in: query
          description: Lets an invited player see the galaxy before he joins.
          schema:
            type: string
            minLength: 1
            maxLength: 100
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    patch:
      tags:
        - Galaxies
      operationId: updateGalaxy
      summary: Rename a galaxy, or change its speed
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GalaxyChanges"
            examples:
              Rename:
                value:
                  name: The long war
              Faster (real time):
                value:
                  secondsPerCycle: 0.25
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `wrong-clock`: The command is for the other kind of clock.
            - `game-over`: The game has ended, and takes no more commands.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: wrong-clock
                detail: The command is for the other kind of clock.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      tags:
        - Galaxies
      operationId: deleteGalaxy
      summary: Delete a galaxy
      description: For my seat only. An unfinished game is resigned, and goes with its last seat.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fork:
    post:
      tags:
        - Saves
      operationId: forkGalaxy
      summary: Fork a galaxy
      description: A new galaxy that goes on from any cycle of this one. I keep my faction.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GalaxyForkRequest"
            examples:
              From the start, against hard:
                value:
                  at: 0
                  opponent:
                    kind: computer
                    level: hard
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/import:
    post:
      tags:
        - Saves
      operationId: importGalaxy
      summary: Import a galaxy
      description: The save, of up to 32 MiB, is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed.
      x-access: player
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GalaxySave"
            example:
              format: starmaze-save
              formatVersion: 1
              rulesVersion: 1
              kind: galaxy
              name: Example
              at: 0
              side: red
              setup:
                name: Example
                seed: 7
                opponent:
                  kind: computer
                  level: easy
                clock:
                  mode: lockstep
                maxCycles: 5000
              world:
                map:
                  systems:
                    - id: red-home
                      x: -180
                      y: 0
                      planets:
                        - id: red-capital
                          x: -150
                          y: 0
                          size: 20
                          deposits: 12
                          capitalOf: red
                          buildings:
                            mine: 10
                            factory: 2
                          fleets:
                            - faction: red
                              ships:
                                corvette: 3
                        - id: red-north
                          x: -150
                          y: -40
                          size: 8
                          deposits: 5
                        - id: red-south
                          x: -150
                          y: 40
                          size: 8
                          deposits: 5
                    - id: blue-home
                      x: 180
                      y: 0
                      planets:
                        - id: blue-capital
                          x: 150
                          y: 0
                          size: 20
                          deposits: 12
                          capitalOf: blue
                          buildings:
                            mine: 10
                            factory: 2
                          fleets:
                            - faction: blue
                              ships:
                                corvette: 3
                        - id: blue-north
                          x: 150
                          y: -40
                          size: 8
                          deposits: 5
                        - id: blue-south
                          x: 150
                          y: 40
                          size: 8
                          deposits: 5
                maxCycles: 5000
              journal: []
              hash: 1769dd52333a2ef1023b659a02882d7542efb6bb6ab2838806afc12dbd96731e
      responses:
        "201":
          description: Created, and saved.
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          description: |-
            - `invalid-save`: The save is truncated, edited, or from a newer release.
            - `idempotency-key-reused`: The `Idempotency-Key` was used for another request.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Unprocessable Entity
                status: 422
                code: invalid-save
                detail: The save is truncated, edited, or from a newer release.
                errors:
                  - pointer: /hash
                    detail: its hash does not match its contents
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/orders:
    post:
      tags:
        - Galaxies
      operationId: giveOrders
      summary: "Take a whole turn: give orders, and advance"
      description: The orders are all given or none, and a refusal points at the one at fault. Advancing needs a lock-step clock, except in a dry run.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OrdersRequest"
            examples:
              Build two ships, and run 50 cycles:
                value:
                  orders:
                    - type: build
                      planetId: p1
                      item: dart
                      queue: true
                    - type: build
                      planetId: p1
                      item: dart
                      queue: true
                  advance: 50
              Forecast aid:
                value:
                  orders:
                    - type: aid
                      planetId: p2
                      materials: 200
                  advance: 1000
                  stopOnReport:
                    - planet.gained
                  dryRun: true
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrdersResult"
              examples:
                Example:
                  $ref: "#/components/examples/OrdersResult"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `planet-not-found`: The galaxy has no planet with that id.
            - `build-not-found`: That build is neither under way nor queued on the planet.
            - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
            - `ship-not-found`: One of the ships is not in the fleet.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: planet-not-found
                detail: The galaxy has no planet with that id.
        "409":
          description: |-
            - `insufficient-materials`: The order would take more materials than are free.
            - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
            - `planet-busy`: The planet is working on another project.
            - `factory-required`: Ships need a factory on the planet.
            - `no-free-slot`: Every slot is built on or spoken for.
            - `no-free-deposit`: Every deposit is mined or spoken for.
            - `no-such-building`: The planet has no building of that kind.
            - `building-protected`: A capital keeps its mines and its last defence.
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `already-there`: The fleet is at that planet.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `planet-not-neutral`: Only a neutral planet takes an order to conquer it.
            - `fleets-apart`: The two fleets are not at the same planet.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
            - `wrong-cycle`: The galaxy is not at the cycle given as `ifCycle`.
            - `wrong-clock`: The command is for the other kind of clock.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: insufficient-materials
                detail: The order would take more materials than are free.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/advance:
    post:
      tags:
        - Galaxies
      operationId: advanceGalaxy
      summary: Be ready for more cycles (lock-step)
      description: The galaxy runs as far as every person is ready. The call waits up to `waitSeconds` for the other, and answers 200 either way.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdvanceRequest"
            examples:
              Ten cycles:
                value:
                  cycles: 10
              Until something is built:
                value:
                  cycles: 500
                  stopOnReport:
                    - build.completed
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `wrong-clock`: The command is for the other kind of clock.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: wrong-clock
                detail: The command is for the other kind of clock.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/join:
    post:
      tags:
        - Galaxies
      operationId: joinGalaxy
      summary: Take the open seat
      description: This starts the war. The code works once.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/JoinRequest"
            examples:
              Example:
                value:
                  inviteCode: smi_EXAMPLE
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `already-seated`: You already have a seat in this galaxy.
            - `game-over`: The game has ended, and takes no more commands.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: already-seated
                detail: You already have a seat in this galaxy.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/pause:
    post:
      tags:
        - Galaxies
      operationId: pauseGalaxy
      summary: Pause (real time)
      description: Orders are taken while paused. Between two people, both must ask for it.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `wrong-clock`: The command is for the other kind of clock.
            - `game-over`: The game has ended, and takes no more commands.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: wrong-clock
                detail: The command is for the other kind of clock.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/resume:
    post:
      tags:
        - Galaxies
      operationId: resumeGalaxy
      summary: Resume (real time)
      description: Either person may. It also turns down a request to pause.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `wrong-clock`: The command is for the other kind of clock.
            - `game-over`: The game has ended, and takes no more commands.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: wrong-clock
                detail: The command is for the other kind of clock.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/systems/{systemId}:
    get:
      tags:
        - Planets
      operationId: getSystem
      summary: Read a system, with its planets and fleets
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: systemId
          in: path
          required: true
          schema:
            type: string
          description: A system of the galaxy.
          example: s1
        - name: at
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SystemDetail"
              examples:
                Example:
                  $ref: "#/components/examples/SystemDetail"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `system-not-found`: The galaxy has no system with that id.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: system-not-found
                detail: The galaxy has no system with that id.
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/planets/{planetId}:
    get:
      tags:
        - Planets
      operationId: getPlanet
      summary: Read a planet, with its fleets and what I can build there
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: planetId
          in: path
          required: true
          schema:
            type: string
          description: In a generated galaxy, red's capital is `p1`.
          example: p1
        - name: at
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `planet-not-found`: The galaxy has no planet with that id.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: planet-not-found
                detail: The galaxy has no planet with that id.
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/planets/{planetId}/builds:
    post:
      tags:
        - Planets
      operationId: build
      summary: Build a building or a ship
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: planetId
          in: path
          required: true
          schema:
            type: string
          description: In a generated galaxy, red's capital is `p1`.
          example: p1
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BuildRequest"
            examples:
              A mine:
                value:
                  item: mine
                  queue: true
              A ship, now:
                value:
                  item: corvette
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `planet-not-found`: The galaxy has no planet with that id.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: planet-not-found
                detail: The galaxy has no planet with that id.
        "409":
          description: |-
            - `insufficient-materials`: The order would take more materials than are free.
            - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
            - `planet-busy`: The planet is working on another project.
            - `factory-required`: Ships need a factory on the planet.
            - `no-free-slot`: Every slot is built on or spoken for.
            - `no-free-deposit`: Every deposit is mined or spoken for.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: insufficient-materials
                detail: The order would take more materials than are free.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/planets/{planetId}/builds/{buildId}:
    delete:
      tags:
        - Planets
      operationId: cancelBuild
      summary: Cancel a project or a queued build
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: planetId
          in: path
          required: true
          schema:
            type: string
          description: In a generated galaxy, red's capital is `p1`.
          example: p1
        - name: buildId
          in: path
          required: true
          schema:
            type: string
          description: A planet's project, or an entry of its queue.
          example: b1
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `planet-not-found`: The galaxy has no planet with that id.
            - `build-not-found`: That build is neither under way nor queued on the planet.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: planet-not-found
                detail: The galaxy has no planet with that id.
        "409":
          description: |-
            - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: planet-not-owned
                detail: The planet is neutral, in rebellion or the enemy’s.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/planets/{planetId}/demolish:
    post:
      tags:
        - Planets
      operationId: demolish
      summary: Demolish a building
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: planetId
          in: path
          required: true
          schema:
            type: string
          description: In a generated galaxy, red's capital is `p1`.
          example: p1
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DemolishRequest"
            examples:
              A factory:
                value:
                  building: factory
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `planet-not-found`: The galaxy has no planet with that id.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: planet-not-found
                detail: The galaxy has no planet with that id.
        "409":
          description: |-
            - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
            - `no-such-building`: The planet has no building of that kind.
            - `building-protected`: A capital keeps its mines and its last defence.
            - `insufficient-materials`: The order would take more materials than are free.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: planet-not-owned
                detail: The planet is neutral, in rebellion or the enemy’s.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/planets/{planetId}/aid:
    put:
      tags:
        - Planets
      operationId: setAid
      summary: Set my aid to a planet
      description: A standing order to any planet. Each material moves one unit of loyalty a cycle.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: planetId
          in: path
          required: true
          schema:
            type: string
          description: In a generated galaxy, red's capital is `p1`.
          example: p1
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AidRequest"
            examples:
              Send aid:
                value:
                  materials: 100
                  untilPercent: 80
              End it:
                value:
                  materials: 0
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `planet-not-found`: The galaxy has no planet with that id.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: planet-not-found
                detail: The galaxy has no planet with that id.
        "409":
          description: |-
            - `insufficient-materials`: The order would take more materials than are free.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: insufficient-materials
                detail: The order would take more materials than are free.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/resign:
    post:
      tags:
        - Galaxies
      operationId: resignGalaxy
      summary: Give up
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `game-over`: The game has ended, and takes no more commands."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: game-over
                detail: The game has ended, and takes no more commands.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/watch-key:
    post:
      tags:
        - Galaxies
      operationId: replaceGalaxyWatchKey
      summary: Replace my watch key
      description: The old key stops working, and the streams that use it end.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/export:
    get:
      tags:
        - Saves
      operationId: exportGalaxy
      summary: Export a galaxy
      description: One self-contained file, with the whole history and no secrets.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GalaxySave"
              examples:
                Example:
                  $ref: "#/components/examples/GalaxySave"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/rules/galaxy:
    get:
      tags:
        - Galaxies
      operationId: getGalaxyRules
      summary: Read the constants, buildings and ships
      x-access: public
      security: []
      parameters: []
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GalaxyRules"
              examples:
                Example:
                  $ref: "#/components/examples/GalaxyRules"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/campaign:
    get:
      tags:
        - Galaxies
      operationId: getCampaign
      summary: See the stages of the campaign, and my progress
      description: Forks and imports do not count as wins.
      x-access: player
      security:
        - token: []
      parameters: []
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Campaign"
              examples:
                Example:
                  $ref: "#/components/examples/Campaign"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fleets:
    get:
      tags:
        - Fleets
      operationId: listFleets
      summary: List the fleets, oldest first
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: faction
          in: query
          description: Only this faction's fleets.
          schema:
            type: string
            enum:
              - red
              - blue
        - name: at
          in: query
          description: Show them as they were when the galaxy reached this cycle.
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FleetPage"
              examples:
                Example:
                  $ref: "#/components/examples/FleetPage"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fleets/{fleetId}:
    get:
      tags:
        - Fleets
      operationId: getFleet
      summary: Read a fleet
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: fleetId
          in: path
          required: true
          schema:
            type: string
          description: A fleet of the galaxy.
          example: f1
        - name: at
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: fleet-not-found
                detail: There is no fleet with that id, or it has ceased to exist.
        "409":
          description: "- `moment-not-reached`: The game has not reached this moment."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: moment-not-reached
                detail: The game has not reached this moment.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fleets/{fleetId}/dispatch:
    post:
      tags:
        - Fleets
      operationId: dispatchFleet
      summary: Send a fleet to a planet
      description: It can leave a battle, and be redirected on its way. Answers the fleet that was sent.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: fleetId
          in: path
          required: true
          schema:
            type: string
          description: A fleet of the galaxy.
          example: f1
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DispatchRequest"
            examples:
              Go there:
                value:
                  planetId: p2
              Go, and conquer:
                value:
                  planetId: p2
                  conquer: true
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
            - `planet-not-found`: The galaxy has no planet with that id.
            - `ship-not-found`: One of the ships is not in the fleet.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: fleet-not-found
                detail: There is no fleet with that id, or it has ceased to exist.
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `already-there`: The fleet is at that planet.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: fleet-not-yours
                detail: The fleet is the enemy’s.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fleets/{fleetId}/conquer:
    post:
      tags:
        - Fleets
      operationId: conquer
      summary: Attack the neutral planet that a fleet is at
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: fleetId
          in: path
          required: true
          schema:
            type: string
          description: A fleet of the galaxy.
          example: f1
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: fleet-not-found
                detail: There is no fleet with that id, or it has ceased to exist.
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-not-neutral`: Only a neutral planet takes an order to conquer it.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: fleet-not-yours
                detail: The fleet is the enemy’s.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fleets/{fleetId}/transfer:
    post:
      tags:
        - Fleets
      operationId: transferShips
      summary: Move ships to another fleet, or a new one
      description: Answers the receiving fleet.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: fleetId
          in: path
          required: true
          schema:
            type: string
          description: A fleet of the galaxy.
          example: f1
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TransferRequest"
            examples:
              To a new fleet:
                value:
                  shipIds:
                    - sh2
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
            - `ship-not-found`: One of the ships is not in the fleet.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: fleet-not-found
                detail: There is no fleet with that id, or it has ceased to exist.
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `fleets-apart`: The two fleets are not at the same planet.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: fleet-not-yours
                detail: The fleet is the enemy’s.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/fleets/{fleetId}/scrap:
    post:
      tags:
        - Fleets
      operationId: scrapShips
      summary: Scrap ships, to free their materials
      description: A fleet that loses its last ship is answered once more, with none.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: fleetId
          in: path
          required: true
          schema:
            type: string
          description: A fleet of the galaxy.
          example: f1
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScrapRequest"
            examples:
              Example:
                value:
                  shipIds:
                    - sh1
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          description: |-
            - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
            - `ship-not-found`: One of the ships is not in the fleet.
            - `game-not-found`: No game that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: fleet-not-found
                detail: There is no fleet with that id, or it has ceased to exist.
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: fleet-not-yours
                detail: The fleet is the enemy’s.
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "422":
          $ref: "#/components/responses/IdempotencyKeyReused"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/battles/simulate:
    post:
      tags:
        - Fleets
      operationId: simulateBattle
      summary: Forecast a battle
      description: The real battle code fights it out between undamaged forces of up to 5,000 ships in all.
      x-access: player
      security:
        - token: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BattleRequest"
            examples:
              Storming a capital:
                value:
                  attacker:
                    ships:
                      destroyer: 4
                  defender:
                    ships:
                      corvette: 1
                    defences: 1
                    planetSize: 20
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BattleResult"
              examples:
                Example:
                  $ref: "#/components/examples/BattleResult"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/reports:
    get:
      tags:
        - Reports
      operationId: listMazeGameReports
      summary: Read a maze game's reports
      description: With `after` and `waitSeconds` this is a long poll.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: after
          in: query
          description: Only reports after this `seq`.
          schema:
            type: integer
            minimum: 0
        - name: order
          in: query
          description: "Default: `asc`, the oldest first."
          schema:
            type: string
            enum:
              - asc
              - desc
        - name: type
          in: query
          description: Only reports of these types.
          schema:
            type: array
            items:
              type: string
              x-known-values:
                - screen.started
                - screen.cleared
                - portal.used
                - life.lost
                - game.ended
            minItems: 1
            maxItems: 50
          explode: false
        - name: unread
          in: query
          description: Only reports that are unread.
          schema:
            type: boolean
        - name: waitSeconds
          in: query
          description: If there are none, wait this long for one.
          schema:
            type: number
            minimum: 0
            maximum: 30
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeReportPage"
              examples:
                Example:
                  $ref: "#/components/examples/MazeReportPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/reports/read:
    put:
      tags:
        - Reports
      operationId: markMazeGameReportsRead
      summary: Mark a maze game's reports as read
      description: The mark never moves back, and does not raise the game's `version`.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReadMark"
            examples:
              Example:
                value:
                  seq: 3
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReadState"
              examples:
                Example:
                  $ref: "#/components/examples/ReadState"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/maze-games/{id}/stream:
    get:
      tags:
        - Reports
      operationId: streamMazeGame
      summary: Follow a maze game live
      description: |-
        Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.

        - `report`: one report. The event's `id` is its `seq`.
        - `state`: the `MazeGame`, at the start and after a change. Only the newest is sent.
        - `turns`: a list of `Turn`: one move, and the ghosts' replies. After a break, give the last `moveCount` seen as `at`. With `Last-Event-ID` alone none is missed, but some may come again.

        It ends when the game is deleted, or its token or watch key is replaced.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: after
          in: query
          description: "Send the reports after this `seq`. Default: 0, so all."
          schema:
            type: integer
            minimum: 0
        - name: at
          in: query
          description: "Send the turns played after this `moveCount`. Default: only new ones."
          schema:
            type: integer
            minimum: 0
        - name: frames
          in: query
          description: Add the drawn board to each turn.
          schema:
            type: boolean
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/lastEventId"
      responses:
        "200":
          description: Success.
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                event: report
                id: 1
                data: {"seq":1,…}

                event: state
                data: {"id":…}

        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `limit-reached`: One of the limits on counts is reached.
            - `moment-not-reached`: The game has not reached this moment.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/reports:
    get:
      tags:
        - Reports
      operationId: listGalaxyReports
      summary: Read a galaxy's reports
      description: With `after` and `waitSeconds` this is a long poll.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: limit
          in: query
          description: "The most items to give. Default: 50."
          schema:
            type: integer
            minimum: 1
            maximum: 500
        - name: cursor
          in: query
          description: The `nextCursor` of the page before.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: after
          in: query
          description: Only reports after this `seq`.
          schema:
            type: integer
            minimum: 0
        - name: order
          in: query
          description: "Default: `asc`, the oldest first."
          schema:
            type: string
            enum:
              - asc
              - desc
        - name: type
          in: query
          description: Only reports of these types.
          schema:
            type: array
            items:
              type: string
              x-known-values:
                - build.started
                - build.completed
                - fleet.arrived
                - fleet.approaching
                - fleet.repaired
                - fleet.destroyed
                - battle.started
                - battle.ended
                - planet.conquered
                - planet.gained
                - planet.lost
                - planet.changed
                - planet.courted
                - occupation.ended
                - aid.cut
                - aid.ended
                - shortage.began
                - shortage.ended
                - game.ended
            minItems: 1
            maxItems: 50
          explode: false
        - name: unread
          in: query
          description: Only reports that are unread.
          schema:
            type: boolean
        - name: waitSeconds
          in: query
          description: If there are none, wait this long for one.
          schema:
            type: number
            minimum: 0
            maximum: 30
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GalaxyReportPage"
              examples:
                Example:
                  $ref: "#/components/examples/GalaxyReportPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/reports/read:
    put:
      tags:
        - Reports
      operationId: markGalaxyReportsRead
      summary: Mark a galaxy's reports as read
      description: The mark never moves back, and does not raise the game's `version`.
      x-access: player
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - $ref: "#/components/parameters/ifMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReadMark"
            examples:
              Example:
                value:
                  seq: 3
      responses:
        "200":
          description: Success.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReadState"
              examples:
                Example:
                  $ref: "#/components/examples/ReadState"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "412":
          $ref: "#/components/responses/StaleVersion"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/galaxies/{id}/stream:
    get:
      tags:
        - Reports
      operationId: streamGalaxy
      summary: Follow a galaxy live
      description: |-
        Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.

        - `report`: one report. The event's `id` is its `seq`.
        - `state`: the `Galaxy`, at the start and after a change. Only the newest is sent.

        It ends when the game is deleted, or its token or watch key is replaced.
      x-access: watcher
      security:
        - token: []
        - {}
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that creating it gave.
        - name: after
          in: query
          description: "Send the reports after this `seq`. Default: 0, so all."
          schema:
            type: integer
            minimum: 0
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/lastEventId"
      responses:
        "200":
          description: Success.
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                event: report
                id: 1
                data: {"seq":1,…}

                event: state
                data: {"id":…}

        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `limit-reached`: One of the limits on counts is reached."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: limit-reached
                detail: One of the limits on counts is reached.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The `token` from registering.
  parameters:
    watchKey:
      name: watchKey
      in: query
      description: A seat's watch key, in place of a token. It reads what that seat reads.
      schema:
        type: string
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect.
      schema:
        type: string
    ifMatch:
      name: If-Match
      in: header
      description: "An `ETag` of this game. If the game has changed since: 412."
      schema:
        type: string
    ifNoneMatch:
      name: If-None-Match
      in: header
      description: "An earlier `ETag`. If it still holds: 304."
      schema:
        type: string
    lastEventId:
      name: Last-Event-ID
      in: header
      description: The `seq` of the last report seen. It outranks `after`.
      schema:
        type: string
  headers:
    ETag:
      description: The game's version, as an opaque tag.
      required: true
      schema:
        type: string
    Location:
      description: Where to read what was created.
      required: true
      schema:
        type: string
    Idempotent-Replayed:
      description: Sent when the request was a repeat, and so had no effect.
      schema:
        type: string
        enum:
          - "true"
    Retry-After:
      description: Seconds to wait.
      required: true
      schema:
        type: integer
  responses:
    InvalidRequest:
      description: "- `invalid-request`: The request is malformed, or a field is unknown or invalid."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Bad Request
            status: 400
            code: invalid-request
            detail: The request is malformed, or a field is unknown or invalid.
            errors:
              - pointer: /name
                detail: name must be text
    Unauthorized:
      description: "- `unauthorized`: The token is missing, wrong or replaced."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            code: unauthorized
            detail: The token is missing, wrong or replaced.
    GameNotFound:
      description: "- `game-not-found`: No game that you may see has this id."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: game-not-found
            detail: No game that you may see has this id.
    BoardNotFound:
      description: "- `board-not-found`: No board that you may see has this id."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: board-not-found
            detail: No board that you may see has this id.
    StaleVersion:
      description: "- `stale-version`: The game has changed since the `If-Match` tag was issued."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Precondition Failed
            status: 412
            code: stale-version
            detail: The game has changed since the `If-Match` tag was issued.
    TooLarge:
      description: "- `too-large`: The body is over the limit."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Payload Too Large
            status: 413
            code: too-large
            detail: The body is over the limit.
    IdempotencyKeyReused:
      description: "- `idempotency-key-reused`: The `Idempotency-Key` was used for another request."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            code: idempotency-key-reused
            detail: The `Idempotency-Key` was used for another request.
    RateLimited:
      description: "- `rate-limited`: Too many requests. Wait as long as `Retry-After` says."
      headers:
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            code: rate-limited
            detail: Too many requests. Wait as long as `Retry-After` says.
    ServerFault:
      description: |-
        - `internal-error`: The server has a fault, which is in its log.
        - `game-damaged`: What is stored of this game cannot be read. Other games are not affected.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Internal Server Error
            status: 500
            code: internal-error
            detail: The server has a fault, which is in its log.
    Unavailable:
      description: |-
        - `overloaded`: A queue is full. Retry with the same `Idempotency-Key`.
        - `storage-unavailable`: The database failed. Retry with the same `Idempotency-Key`.
      headers:
        Retry-After:
          $ref: "#/components/headers/Retry-After"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            code: overloaded
            detail: A queue is full. Retry with the same `Idempotency-Key`.
  schemas:
    AdvanceRequest:
      type: object
      properties:
        untilCycle:
          description: Be ready up to this cycle, at most 1,000 ahead. It is safe to repeat.
          type: integer
          minimum: 0
        stopOnReport:
          description: Report types that end my readiness early.
          type: array
          items:
            type: string
            x-known-values:
              - build.started
              - build.completed
              - fleet.arrived
              - fleet.approaching
              - fleet.repaired
              - fleet.destroyed
              - battle.started
              - battle.ended
              - planet.conquered
              - planet.gained
              - planet.lost
              - planet.changed
              - planet.courted
              - occupation.ended
              - aid.cut
              - aid.ended
              - shortage.began
              - shortage.ended
              - game.ended
          maxItems: 50
        waitSeconds:
          description: "How long to wait for the other person. Default: 0."
          type: number
          minimum: 0
          maximum: 30
        cycles:
          description: "Be ready for this many cycles. Default: 1."
          type: integer
          minimum: 1
          maximum: 1000
    AidCut:
      type: object
      required:
        - planetId
        - materials
        - freed
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        materials:
          description: The aid that goes on.
          type: integer
        freed:
          description: The materials that are free again.
          type: integer
    AidEnded:
      type: object
      required:
        - planetId
        - cause
        - freed
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        cause:
          description: Why.
          type: string
          x-known-values:
            - fulfilled
            - shortage
        freed:
          description: The materials that are free again.
          type: integer
    AidOrder:
      type: object
      required:
        - materials
        - type
        - planetId
      properties:
        materials:
          description: The materials to keep sending. 0 ends the aid.
          type: integer
          minimum: 0
        untilPercent:
          description: "The loyalty at which it ends by itself. Default: 100."
          type: number
          minimum: 0
          maximum: 100
        type:
          description: Set the aid to a planet.
          type: string
          enum:
            - aid
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
    AidRequest:
      type: object
      required:
        - materials
      properties:
        materials:
          description: The materials to keep sending. 0 ends the aid.
          type: integer
          minimum: 0
        untilPercent:
          description: "The loyalty at which it ends by itself. Default: 100."
          type: number
          minimum: 0
          maximum: 100
    Attacker:
      type: object
      required:
        - ships
      properties:
        ships:
          description: A count by type of ship.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
    BattleEnded:
      type: object
      required:
        - planetId
        - role
        - opponent
        - outcome
        - rounds
        - shipsLost
        - enemyShipsLost
        - defencesLost
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        role:
          description: My part in it.
          type: string
          enum:
            - attacker
            - defender
        opponent:
          description: Whom I fight.
          type: string
          enum:
            - red
            - blue
            - neutral
        outcome:
          description: How it went for me.
          type: string
          x-known-values:
            - won
            - lost
            - draw
            - broken-off
        rounds:
          description: How many rounds were fought.
          type: integer
        shipsLost:
          description: My ships destroyed.
          type: integer
        enemyShipsLost:
          description: The enemy's ships destroyed.
          type: integer
        defencesLost:
          description: The planet's defences destroyed, whoever held it.
          type: integer
    BattleRequest:
      type: object
      required:
        - attacker
        - defender
      properties:
        attacker:
          description: Its ships fight with their attack.
          $ref: "#/components/schemas/Attacker"
        defender:
          description: Its ships fight with their defence.
          $ref: "#/components/schemas/Defender"
    BattleResult:
      type: object
      required:
        - winner
        - rounds
        - attacker
        - defender
      properties:
        winner:
          description: Who is left standing.
          type: string
          enum:
            - attacker
            - defender
            - draw
        rounds:
          description: How many rounds, and so cycles, it takes.
          type: integer
        attacker:
          description: The attacker's survivors.
          $ref: "#/components/schemas/Survivors"
        defender:
          description: The defender's survivors.
          $ref: "#/components/schemas/SurvivingDefenders"
    BattleStarted:
      type: object
      required:
        - planetId
        - role
        - opponent
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        role:
          description: My part in it.
          type: string
          enum:
            - attacker
            - defender
        opponent:
          description: Whom I fight.
          type: string
          enum:
            - red
            - blue
            - neutral
    Board:
      type: object
      required:
        - id
        - name
        - builtIn
        - screens
        - warnings
      properties:
        id:
          description: The board's id. The built-in one is `classic`.
          type: string
        name:
          description: For display.
          type: string
        builtIn:
          description: Whether it came with the server.
          type: boolean
        screens:
          description: In the order of play.
          type: array
          items:
            $ref: "#/components/schemas/Screen"
        warnings:
          description: What the reader had to say about the file.
          type: array
          items:
            $ref: "#/components/schemas/BoardWarning"
    BoardPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/Board"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
    BoardRecipe:
      type: object
      properties:
        name:
          description: For display.
          type: string
          minLength: 1
          maxLength: 100
        seed:
          description: "The same seed gives the same board. Default: a random one."
          type: integer
          minimum: 0
          maximum: 4294967295
        size:
          description: "Cells a side. Default: 19."
          type: integer
          minimum: 9
          maximum: 128
        screens:
          description: "Default: 5."
          type: integer
          minimum: 1
          maximum: 100
    BoardText:
      type: object
      required:
        - text
      properties:
        name:
          description: For display.
          type: string
          minLength: 1
          maxLength: 100
        legend:
          description: How to read other symbols, such as `H:empty,D:wall,$:cookie`.
          type: string
        text:
          description: The board file.
          type: string
    BoardWarning:
      type: object
      required:
        - code
        - detail
      properties:
        code:
          description: The kind of warning.
          type: string
          x-known-values:
            - berkeley-layout
            - characters-drawn
            - ignored-line
            - ignored-numbers
            - no-size-line
            - not-square
            - row-may-be-missing
            - rows-padded
            - single-portal
            - too-many-warnings
            - unreachable-cookies
        detail:
          description: What was assumed or left out, or what spoils play.
          type: string
        line:
          description: The line of the file, from 1.
          type: integer
    Build:
      type: object
      required:
        - id
        - item
      properties:
        id:
          description: The id by which to cancel it.
          type: string
          minLength: 1
          maxLength: 64
        item:
          description: A building, or a type of ship.
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
    BuildCompleted:
      type: object
      required:
        - planetId
        - buildId
        - item
        - fleetId
        - idle
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        buildId:
          description: The build.
          type: string
          minLength: 1
          maxLength: 64
        item:
          description: What is built.
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
        fleetId:
          description: The fleet that a ship joined.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        idle:
          description: Whether nothing is queued there.
          type: boolean
    BuildOption:
      type: object
      required:
        - item
        - materials
        - cycles
        - canStart
        - canQueue
        - refusal
      properties:
        item:
          description: A building, or a type of ship.
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
        materials:
          description: What it takes up.
          type: integer
        cycles:
          description: How long it takes here. Null for a ship with no factory.
          anyOf:
            - type: integer
            - type: "null"
        canStart:
          description: Whether it can start now.
          type: boolean
        canQueue:
          description: "Whether it would be taken with `queue: true`."
          type: boolean
        refusal:
          description: Why it cannot start now.
          anyOf:
            - $ref: "#/components/schemas/Objection"
            - type: "null"
    BuildOrder:
      type: object
      required:
        - item
        - type
        - planetId
      properties:
        item:
          description: "`mine`, `factory`, `defence` or the id of a type of ship."
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
        queue:
          description: Let it wait its turn. Without this, it must start now.
          type: boolean
        type:
          description: Start or queue a building or a ship.
          type: string
          enum:
            - build
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
    BuildRequest:
      type: object
      required:
        - item
      properties:
        item:
          description: "`mine`, `factory`, `defence` or the id of a type of ship."
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
        queue:
          description: Let it wait its turn. Without this, it must start now.
          type: boolean
    BuildStarted:
      type: object
      required:
        - planetId
        - buildId
        - item
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        buildId:
          description: The build.
          type: string
          minLength: 1
          maxLength: 64
        item:
          description: What is built.
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
    BuildingType:
      type: object
      required:
        - id
        - name
        - materials
      properties:
        id:
          description: The `item` to order.
          type: string
        name:
          description: For display.
          type: string
        materials:
          description: What it takes up, and the work that it needs.
          type: integer
    Buildings:
      type: object
      required:
        - mine
        - factory
        - defence
      properties:
        mine:
          description: How many mines.
          type: integer
        factory:
          description: How many factories.
          type: integer
        defence:
          description: How many defences.
          type: integer
    ByFaction:
      type: object
      required:
        - red
        - blue
      properties:
        red:
          description: Red's.
          type: number
        blue:
          description: Blue's.
          type: number
    Campaign:
      type: object
      required:
        - stages
      properties:
        stages:
          description: In order. Winning one opens the next.
          type: array
          items:
            $ref: "#/components/schemas/CampaignStage"
    CampaignStage:
      type: object
      required:
        - id
        - name
        - description
        - level
        - systems
        - won
        - unlocked
      properties:
        id:
          description: Pass it as `stage` to start it.
          type: string
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
        name:
          description: For display.
          type: string
        description:
          description: What it holds, and what it teaches.
          type: string
        level:
          description: The computer's level.
          type: string
          x-known-values:
            - easy
            - normal
            - hard
        systems:
          description: How many systems it has.
          type: integer
        won:
          description: Whether I have won it.
          type: boolean
        unlocked:
          description: Whether I may start it.
          type: boolean
    CancelOrder:
      type: object
      required:
        - type
        - planetId
        - buildId
      properties:
        type:
          description: Cancel a project or a queued build.
          type: string
          enum:
            - cancel
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        buildId:
          description: The build.
          type: string
          minLength: 1
          maxLength: 64
    Clock:
      type: object
      required:
        - mode
      properties:
        mode:
          description: How cycles pass.
          type: string
          enum:
            - realtime
            - lockstep
        secondsPerCycle:
          description: "Real time: the speed."
          type: number
        paused:
          description: "Real time: whether it is paused."
          type: boolean
        nextCycleAt:
          description: "Real time: when the next cycle is due, if it runs."
          type: string
          format: date-time
        pauseRequestedBy:
          description: "Real time: who waits for the other to pause too."
          type: string
          enum:
            - red
            - blue
        speedRequest:
          description: "Real time: a speed that needs the other to agree."
          $ref: "#/components/schemas/SpeedRequest"
        readyUntil:
          description: "Lock-step: the cycle up to which each is ready."
          $ref: "#/components/schemas/ByFaction"
        turnTimeoutSeconds:
          description: "Lock-step: how long one may keep the other waiting."
          type: number
        forfeitAt:
          description: "Lock-step: when the one who is not ready forfeits."
          type: string
          format: date-time
    ComputerOpponent:
      type: object
      required:
        - kind
      properties:
        kind:
          description: The computer plays the other faction.
          type: string
          enum:
            - computer
        level:
          description: "Default: `normal`."
          type: string
          x-known-values:
            - easy
            - normal
            - hard
    ConquerOrder:
      type: object
      required:
        - type
        - fleetId
      properties:
        type:
          description: Attack the neutral planet that a fleet is at.
          type: string
          enum:
            - conquer
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
    Defender:
      type: object
      properties:
        ships:
          description: A count by type of ship.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        defences:
          description: The planet's defences.
          type: integer
          minimum: 0
          maximum: 20
        planetSize:
          description: It sets the militia. Without it there is none.
          type: integer
          minimum: 3
          maximum: 20
    DemolishOrder:
      type: object
      required:
        - building
        - type
        - planetId
      properties:
        building:
          description: The kind of building.
          type: string
          enum:
            - mine
            - factory
            - defence
        type:
          description: Demolish a building.
          type: string
          enum:
            - demolish
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
    DemolishRequest:
      type: object
      required:
        - building
      properties:
        building:
          description: The kind of building.
          type: string
          enum:
            - mine
            - factory
            - defence
    DispatchOrder:
      type: object
      required:
        - planetId
        - type
        - fleetId
      properties:
        planetId:
          description: Where to go.
          type: string
          minLength: 1
          maxLength: 64
        conquer:
          description: Conquer the planet on arrival, if it is neutral.
          type: boolean
        shipIds:
          description: Send just these ships, as a new fleet.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        type:
          description: Send a fleet to a planet.
          type: string
          enum:
            - dispatch
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
    DispatchRequest:
      type: object
      required:
        - planetId
      properties:
        planetId:
          description: Where to go.
          type: string
          minLength: 1
          maxLength: 64
        conquer:
          description: Conquer the planet on arrival, if it is neutral.
          type: boolean
        shipIds:
          description: Send just these ships, as a new fleet.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
    FactionState:
      type: object
      required:
        - capitalId
        - materials
        - shortage
      properties:
        capitalId:
          description: Its capital.
          type: string
          minLength: 1
          maxLength: 64
        materials:
          description: Its economy.
          $ref: "#/components/schemas/Materials"
        shortage:
          description: Whether it was in shortage in the last cycle.
          type: boolean
    Factions:
      type: object
      required:
        - red
        - blue
      properties:
        red:
          description: The creator's faction.
          $ref: "#/components/schemas/FactionState"
        blue:
          description: The opponent's faction.
          $ref: "#/components/schemas/FactionState"
    Fault:
      type: object
      required:
        - detail
      properties:
        pointer:
          description: A JSON pointer into the body, or `/` and the name of a parameter.
          type: string
        line:
          description: The line of a board file, from 1.
          type: integer
        column:
          description: The column of a board file, from 1.
          type: integer
        detail:
          description: What is wrong there.
          type: string
    Fleet:
      type: object
      required:
        - x
        - y
        - id
        - faction
        - planetId
        - journey
        - conquering
        - materials
        - attack
        - defence
        - endurance
        - maxEndurance
        - speed
        - ships
      properties:
        x:
          description: Rises to the right. In a maze, the column, from 0.
          type: integer
        y:
          description: Rises downwards. In a maze, the row, from 0.
          type: integer
        id:
          description: The fleet's id.
          type: string
          minLength: 1
          maxLength: 64
        faction:
          description: Whose it is.
          type: string
          enum:
            - red
            - blue
        planetId:
          description: Where it is. Null on a journey.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
        journey:
          description: Null at a planet.
          anyOf:
            - $ref: "#/components/schemas/Journey"
            - type: "null"
        conquering:
          description: Whether it has the order to conquer.
          type: boolean
        materials:
          description: What its ships take up.
          type: integer
        attack:
          description: Its power when it attacks.
          type: integer
        defence:
          description: Its power when it defends.
          type: integer
        endurance:
          description: What its ships have left.
          type: integer
        maxEndurance:
          description: What they have when whole.
          type: integer
        speed:
          description: Its slowest ship's distance a cycle.
          type: integer
        ships:
          description: In the order in which they take hits.
          type: array
          items:
            $ref: "#/components/schemas/Ship"
    FleetApproaching:
      type: object
      required:
        - planetId
        - fleetId
        - ships
        - arrivesAt
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
        ships:
          description: How many ships it has.
          type: integer
        arrivesAt:
          description: The cycle in which the enemy's fleet arrives.
          type: integer
          minimum: 0
    FleetArrived:
      type: object
      required:
        - planetId
        - fleetId
        - ships
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
        ships:
          description: How many ships it has.
          type: integer
    FleetDestroyed:
      type: object
      required:
        - planetId
        - fleetId
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
    FleetPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
    FleetRepaired:
      type: object
      required:
        - planetId
        - fleetId
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
    ForkRequest:
      type: object
      properties:
        at:
          description: "The `moveCount` or `cycle` to go on from. Default: now, less any resignation."
          type: integer
          minimum: 0
        name:
          description: "Default: the source's name."
          type: string
          minLength: 1
          maxLength: 100
    Galaxy:
      type: object
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - watchKey
        - rulesVersion
        - origin
        - status
        - winner
        - cycle
        - you
        - clock
        - setup
        - seed
        - endReason
        - factions
        - systems
        - planets
        - fleets
      properties:
        id:
          description: The game's id.
          type: string
        name:
          description: What my seat calls the game.
          type: string
        version:
          description: Rises with every change to the game.
          type: integer
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        updatedAt:
          description: When it last changed.
          type: string
          format: date-time
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        watchKey:
          description: As `?watchKey=`, it lets anybody read what my seat reads.
          type: string
        rulesVersion:
          description: The version of the rules that the game keeps to.
          type: integer
        origin:
          description: How the game came to be.
          $ref: "#/components/schemas/Origin"
        status:
          description: A galaxy is `waiting` until its second person joins.
          type: string
          enum:
            - waiting
            - playing
            - finished
        winner:
          description: Null until the end.
          anyOf:
            - type: string
              enum:
                - red
                - blue
                - draw
            - type: "null"
        cycle:
          description: How many cycles have run.
          type: integer
          minimum: 0
        you:
          description: My faction.
          type: string
          enum:
            - red
            - blue
        clock:
          description: How time passes.
          $ref: "#/components/schemas/Clock"
        stage:
          description: The stage of the campaign that it was set up as.
          type: string
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
        inviteCode:
          description: While a seat is open, for its creator to pass on.
          type: string
        setup:
          description: The request that made it, with its defaults filled in.
          $ref: "#/components/schemas/GalaxySetup"
        seed:
          description: It decided the map and the computer's style.
          type: integer
          minimum: 0
          maximum: 4294967295
        endReason:
          description: Why the war ended.
          anyOf:
            - type: string
              x-known-values:
                - capital-conquered
                - capital-defected
                - both-capitals-taken
                - max-cycles
                - resigned
                - timeout
            - type: "null"
        factions:
          description: The two sides.
          $ref: "#/components/schemas/Factions"
        systems:
          description: All systems.
          type: array
          items:
            $ref: "#/components/schemas/System"
        planets:
          description: All planets.
          type: array
          items:
            $ref: "#/components/schemas/Planet"
        fleets:
          description: All fleets of both factions.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
    GalaxyAidEntry:
      type: object
      required:
        - materials
        - type
        - planetId
        - at
        - side
      properties:
        materials:
          description: The materials to keep sending. 0 ends the aid.
          type: integer
          minimum: 0
        untilPercent:
          description: "The loyalty at which it ends by itself. Default: 100."
          type: number
          minimum: 0
          maximum: 100
        type:
          description: Set the aid to a planet.
          type: string
          enum:
            - aid
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyBuildEntry:
      type: object
      required:
        - item
        - type
        - planetId
        - at
        - side
      properties:
        item:
          description: "`mine`, `factory`, `defence` or the id of a type of ship."
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
        queue:
          description: Let it wait its turn. Without this, it must start now.
          type: boolean
        type:
          description: Start or queue a building or a ship.
          type: string
          enum:
            - build
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyCancelEntry:
      type: object
      required:
        - type
        - planetId
        - buildId
        - at
        - side
      properties:
        type:
          description: Cancel a project or a queued build.
          type: string
          enum:
            - cancel
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        buildId:
          description: The build.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyChanges:
      type: object
      properties:
        name:
          description: What my seat calls the game.
          type: string
          minLength: 1
          maxLength: 100
        secondsPerCycle:
          description: Real time only. Between two people, both must ask for it.
          type: number
          minimum: 0.05
          maximum: 86400
    GalaxyConquerEntry:
      type: object
      required:
        - type
        - fleetId
        - at
        - side
      properties:
        type:
          description: Attack the neutral planet that a fleet is at.
          type: string
          enum:
            - conquer
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyDemolishEntry:
      type: object
      required:
        - building
        - type
        - planetId
        - at
        - side
      properties:
        building:
          description: The kind of building.
          type: string
          enum:
            - mine
            - factory
            - defence
        type:
          description: Demolish a building.
          type: string
          enum:
            - demolish
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyDispatchEntry:
      type: object
      required:
        - planetId
        - type
        - fleetId
        - at
        - side
      properties:
        planetId:
          description: Where to go.
          type: string
          minLength: 1
          maxLength: 64
        conquer:
          description: Conquer the planet on arrival, if it is neutral.
          type: boolean
        shipIds:
          description: Send just these ships, as a new fleet.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        type:
          description: Send a fleet to a planet.
          type: string
          enum:
            - dispatch
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyForkRequest:
      type: object
      properties:
        at:
          description: "The `moveCount` or `cycle` to go on from. Default: now, less any resignation."
          type: integer
          minimum: 0
        name:
          description: "Default: the source's name."
          type: string
          minLength: 1
          maxLength: 100
        opponent:
          description: "Default: as the source was set up."
          oneOf:
            - $ref: "#/components/schemas/ComputerOpponent"
            - $ref: "#/components/schemas/PlayerOpponent"
          discriminator:
            propertyName: kind
            mapping:
              computer: "#/components/schemas/ComputerOpponent"
              player: "#/components/schemas/PlayerOpponent"
        clock:
          description: "Default: as the source was set up. In real time a fork starts paused."
          oneOf:
            - $ref: "#/components/schemas/RealtimeSetting"
            - $ref: "#/components/schemas/LockstepSetting"
          discriminator:
            propertyName: mode
            mapping:
              realtime: "#/components/schemas/RealtimeSetting"
              lockstep: "#/components/schemas/LockstepSetting"
    GalaxyGameEnded:
      type: object
      required:
        - winner
        - reason
      properties:
        winner:
          description: Who won.
          type: string
          enum:
            - red
            - blue
            - draw
        reason:
          description: Why.
          type: string
          x-known-values:
            - capital-conquered
            - capital-defected
            - both-capitals-taken
            - max-cycles
            - resigned
            - timeout
    GalaxyMap:
      type: object
      required:
        - systems
      properties:
        systems:
          description: They may hold up to 5,000 ships in all.
          type: array
          items:
            $ref: "#/components/schemas/MapSystem"
          minItems: 2
          maxItems: 8
    GalaxyPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/GalaxySummary"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
    GalaxyReport:
      type: object
      required:
        - seq
        - type
        - at
        - time
        - text
        - data
      properties:
        seq:
          description: Runs 1, 2, 3… for each seat, without gaps.
          type: integer
        type:
          description: What happened.
          type: string
          x-known-values:
            - build.started
            - build.completed
            - fleet.arrived
            - fleet.approaching
            - fleet.repaired
            - fleet.destroyed
            - battle.started
            - battle.ended
            - planet.conquered
            - planet.gained
            - planet.lost
            - planet.changed
            - planet.courted
            - occupation.ended
            - aid.cut
            - aid.ended
            - shortage.began
            - shortage.ended
            - game.ended
        at:
          description: The `moveCount` or `cycle` at which it happened.
          type: integer
          minimum: 0
        time:
          description: When it happened.
          type: string
          format: date-time
        text:
          description: The same as a sentence.
          type: string
        data:
          description: The particulars. Each type has the schema that is named after it.
          anyOf:
            - $ref: "#/components/schemas/BuildStarted"
            - $ref: "#/components/schemas/BuildCompleted"
            - $ref: "#/components/schemas/FleetArrived"
            - $ref: "#/components/schemas/FleetApproaching"
            - $ref: "#/components/schemas/FleetRepaired"
            - $ref: "#/components/schemas/FleetDestroyed"
            - $ref: "#/components/schemas/BattleStarted"
            - $ref: "#/components/schemas/BattleEnded"
            - $ref: "#/components/schemas/PlanetConquered"
            - $ref: "#/components/schemas/PlanetGained"
            - $ref: "#/components/schemas/PlanetLost"
            - $ref: "#/components/schemas/PlanetChanged"
            - $ref: "#/components/schemas/PlanetCourted"
            - $ref: "#/components/schemas/OccupationEnded"
            - $ref: "#/components/schemas/AidCut"
            - $ref: "#/components/schemas/AidEnded"
            - $ref: "#/components/schemas/ShortageBegan"
            - $ref: "#/components/schemas/ShortageEnded"
            - $ref: "#/components/schemas/GalaxyGameEnded"
            - type: object
              additionalProperties: true
          x-schema-by-type:
            build.started: "#/components/schemas/BuildStarted"
            build.completed: "#/components/schemas/BuildCompleted"
            fleet.arrived: "#/components/schemas/FleetArrived"
            fleet.approaching: "#/components/schemas/FleetApproaching"
            fleet.repaired: "#/components/schemas/FleetRepaired"
            fleet.destroyed: "#/components/schemas/FleetDestroyed"
            battle.started: "#/components/schemas/BattleStarted"
            battle.ended: "#/components/schemas/BattleEnded"
            planet.conquered: "#/components/schemas/PlanetConquered"
            planet.gained: "#/components/schemas/PlanetGained"
            planet.lost: "#/components/schemas/PlanetLost"
            planet.changed: "#/components/schemas/PlanetChanged"
            planet.courted: "#/components/schemas/PlanetCourted"
            occupation.ended: "#/components/schemas/OccupationEnded"
            aid.cut: "#/components/schemas/AidCut"
            aid.ended: "#/components/schemas/AidEnded"
            shortage.began: "#/components/schemas/ShortageBegan"
            shortage.ended: "#/components/schemas/ShortageEnded"
            game.ended: "#/components/schemas/GalaxyGameEnded"
    GalaxyReportPage:
      type: object
      required:
        - items
        - nextCursor
        - unreadCount
        - readSeq
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/GalaxyReport"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
        unreadCount:
          description: How many of all my reports are unread.
          type: integer
        readSeq:
          description: Reports up to this `seq` are read.
          type: integer
    GalaxyRequest:
      type: object
      properties:
        systems:
          description: "How many systems. Default: 4."
          type: integer
          minimum: 2
          maximum: 8
        planetsPerSystem:
          description: "Default: 4 to 7."
          $ref: "#/components/schemas/PlanetCountRange"
        planetSizes:
          description: "Capitals apart. Default: 4 to 16."
          $ref: "#/components/schemas/PlanetSizeRange"
        richness:
          description: "A planet's deposits, on average, in percent of its size. Default: 60."
          type: integer
          minimum: 0
          maximum: 100
        neutralDefences:
          description: "The chance, in percent, that a large neutral planet is defended. Default: 40."
          type: integer
          minimum: 0
          maximum: 100
        spread:
          description: "How far apart the systems lie, from 0 to 100. Default: 50."
          type: integer
          minimum: 0
          maximum: 100
        mirrored:
          description: "Whether both factions have the same planets and distances. Default: true."
          type: boolean
        map:
          description: A hand-made galaxy, in place of the generator's parameters.
          $ref: "#/components/schemas/GalaxyMap"
        stage:
          description: A stage of the campaign. It excludes all else but `name` and `clock`.
          type: string
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
        name:
          description: "Default: after the stage, or the first system."
          type: string
          minLength: 1
          maxLength: 100
        seed:
          description: "It decides the map and the computer's style. Default: a random one."
          type: integer
          minimum: 0
          maximum: 4294967295
        opponent:
          description: "Default: the computer, at `normal`."
          oneOf:
            - $ref: "#/components/schemas/ComputerOpponent"
            - $ref: "#/components/schemas/PlayerOpponent"
          discriminator:
            propertyName: kind
            mapping:
              computer: "#/components/schemas/ComputerOpponent"
              player: "#/components/schemas/PlayerOpponent"
        clock:
          description: "Default: real time, a cycle a second."
          oneOf:
            - $ref: "#/components/schemas/RealtimeSetting"
            - $ref: "#/components/schemas/LockstepSetting"
          discriminator:
            propertyName: mode
            mapping:
              realtime: "#/components/schemas/RealtimeSetting"
              lockstep: "#/components/schemas/LockstepSetting"
        maxCycles:
          description: "The war is a draw at this cycle. Default: 20000."
          type: integer
          minimum: 1
          maximum: 100000
    GalaxyResignEntry:
      type: object
      required:
        - type
        - reason
        - at
        - side
      properties:
        type:
          description: The faction gave up.
          type: string
          enum:
            - resign
        reason:
          description: Of its own will, or by keeping the other waiting.
          type: string
          enum:
            - resigned
            - timeout
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyRules:
      type: object
      required:
        - rulesVersion
        - constants
        - buildings
        - ships
      properties:
        rulesVersion:
          description: The version that new galaxies keep to.
          type: integer
        constants:
          description: The numbers in the rules.
          $ref: "#/components/schemas/RuleConstants"
        buildings:
          description: The kinds of building.
          type: array
          items:
            $ref: "#/components/schemas/BuildingType"
        ships:
          description: The types of ship.
          type: array
          items:
            $ref: "#/components/schemas/ShipType"
    GalaxySave:
      type: object
      required:
        - format
        - formatVersion
        - rulesVersion
        - name
        - at
        - hash
        - kind
        - side
        - setup
        - world
        - journal
      properties:
        format:
          description: Marks the file as a save.
          type: string
          enum:
            - starmaze-save
        formatVersion:
          description: The version of this layout.
          type: integer
          minimum: 1
        rulesVersion:
          description: The version of the rules that the game keeps to.
          type: integer
          minimum: 1
        name:
          description: The game's name. It alone may be edited.
          type: string
          minLength: 1
          maxLength: 100
        at:
          description: The `moveCount` or `cycle` that the game has reached.
          type: integer
          minimum: 0
        hash:
          description: SHA-256 of the rest of the file and of the state that it leads to.
          type: string
          minLength: 1
          maxLength: 64
        kind:
          description: The kind of game.
          type: string
          enum:
            - galaxy
        side:
          description: The seat that was exported, which the importer takes.
          type: string
          enum:
            - red
            - blue
        setup:
          description: The request that made the galaxy.
          $ref: "#/components/schemas/GalaxySetup"
        world:
          description: What a replay starts from.
          $ref: "#/components/schemas/GalaxyWorld"
        journal:
          description: Every order, the computer's too.
          type: array
          items:
            oneOf:
              - $ref: "#/components/schemas/GalaxyBuildEntry"
              - $ref: "#/components/schemas/GalaxyCancelEntry"
              - $ref: "#/components/schemas/GalaxyDemolishEntry"
              - $ref: "#/components/schemas/GalaxyAidEntry"
              - $ref: "#/components/schemas/GalaxyDispatchEntry"
              - $ref: "#/components/schemas/GalaxyConquerEntry"
              - $ref: "#/components/schemas/GalaxyTransferEntry"
              - $ref: "#/components/schemas/GalaxyScrapEntry"
              - $ref: "#/components/schemas/GalaxyResignEntry"
            discriminator:
              propertyName: type
              mapping:
                build: "#/components/schemas/GalaxyBuildEntry"
                cancel: "#/components/schemas/GalaxyCancelEntry"
                demolish: "#/components/schemas/GalaxyDemolishEntry"
                aid: "#/components/schemas/GalaxyAidEntry"
                dispatch: "#/components/schemas/GalaxyDispatchEntry"
                conquer: "#/components/schemas/GalaxyConquerEntry"
                transfer: "#/components/schemas/GalaxyTransferEntry"
                scrap: "#/components/schemas/GalaxyScrapEntry"
                resign: "#/components/schemas/GalaxyResignEntry"
    GalaxyScrapEntry:
      type: object
      required:
        - shipIds
        - type
        - fleetId
        - at
        - side
      properties:
        shipIds:
          description: The ships.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        type:
          description: Scrap ships.
          type: string
          enum:
            - scrap
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxySetup:
      type: object
      required:
        - name
        - seed
        - opponent
        - clock
        - maxCycles
      properties:
        systems:
          description: "How many systems. Default: 4."
          type: integer
          minimum: 2
          maximum: 8
        planetsPerSystem:
          description: "Default: 4 to 7."
          $ref: "#/components/schemas/PlanetCountRange"
        planetSizes:
          description: "Capitals apart. Default: 4 to 16."
          $ref: "#/components/schemas/PlanetSizeRange"
        richness:
          description: "A planet's deposits, on average, in percent of its size. Default: 60."
          type: integer
          minimum: 0
          maximum: 100
        neutralDefences:
          description: "The chance, in percent, that a large neutral planet is defended. Default: 40."
          type: integer
          minimum: 0
          maximum: 100
        spread:
          description: "How far apart the systems lie, from 0 to 100. Default: 50."
          type: integer
          minimum: 0
          maximum: 100
        mirrored:
          description: "Whether both factions have the same planets and distances. Default: true."
          type: boolean
        map:
          description: A hand-made galaxy, in place of the generator's parameters.
          $ref: "#/components/schemas/GalaxyMap"
        stage:
          description: A stage of the campaign. It excludes all else but `name` and `clock`.
          type: string
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
        name:
          description: The name that the galaxy began with.
          type: string
          minLength: 1
          maxLength: 100
        seed:
          description: It decides the map and the computer's style.
          type: integer
          minimum: 0
          maximum: 4294967295
        opponent:
          description: Who plays against the creator.
          oneOf:
            - $ref: "#/components/schemas/ComputerOpponent"
            - $ref: "#/components/schemas/PlayerOpponent"
          discriminator:
            propertyName: kind
            mapping:
              computer: "#/components/schemas/ComputerOpponent"
              player: "#/components/schemas/PlayerOpponent"
        clock:
          description: The clock that it began with.
          oneOf:
            - $ref: "#/components/schemas/RealtimeSetting"
            - $ref: "#/components/schemas/LockstepSetting"
          discriminator:
            propertyName: mode
            mapping:
              realtime: "#/components/schemas/RealtimeSetting"
              lockstep: "#/components/schemas/LockstepSetting"
        maxCycles:
          description: The war is a draw at this cycle.
          type: integer
          minimum: 1
          maximum: 100000
    GalaxySummary:
      type: object
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - status
        - winner
        - cycle
        - you
        - clock
      properties:
        id:
          description: The game's id.
          type: string
        name:
          description: What my seat calls the game.
          type: string
        version:
          description: Rises with every change to the game.
          type: integer
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        updatedAt:
          description: When it last changed.
          type: string
          format: date-time
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        status:
          description: A galaxy is `waiting` until its second person joins.
          type: string
          enum:
            - waiting
            - playing
            - finished
        winner:
          description: Null until the end.
          anyOf:
            - type: string
              enum:
                - red
                - blue
                - draw
            - type: "null"
        cycle:
          description: How many cycles have run.
          type: integer
          minimum: 0
        you:
          description: My faction.
          type: string
          enum:
            - red
            - blue
        clock:
          description: How time passes.
          $ref: "#/components/schemas/Clock"
        stage:
          description: The stage of the campaign that it was set up as.
          type: string
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
    GalaxyTransferEntry:
      type: object
      required:
        - shipIds
        - type
        - fleetId
        - at
        - side
      properties:
        shipIds:
          description: The ships.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        toFleetId:
          description: "A fleet at the same planet. Default: a new one."
          type: string
          minLength: 1
          maxLength: 64
        type:
          description: Move ships to another fleet.
          type: string
          enum:
            - transfer
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - red
            - blue
    GalaxyWorld:
      type: object
      required:
        - map
        - maxCycles
      properties:
        map:
          description: The map, as it was generated or given.
          $ref: "#/components/schemas/GalaxyMap"
        maxCycles:
          description: The war is a draw at this cycle.
          type: integer
          minimum: 1
          maximum: 100000
    GameChanges:
      type: object
      properties:
        name:
          description: What my seat calls the game.
          type: string
          minLength: 1
          maxLength: 100
    Health:
      type: object
      required:
        - status
        - version
      properties:
        status:
          description: Anything else is a 503.
          type: string
          enum:
            - ok
        version:
          description: The release.
          type: string
    JoinRequest:
      type: object
      required:
        - inviteCode
      properties:
        inviteCode:
          description: The galaxy's `inviteCode`, which its creator sees.
          type: string
          minLength: 1
          maxLength: 100
    Journey:
      type: object
      required:
        - from
        - toPlanetId
        - departedAt
        - arrivesAt
      properties:
        from:
          description: Where it set out, or was redirected.
          $ref: "#/components/schemas/Point"
        toPlanetId:
          description: Where it is going.
          type: string
          minLength: 1
          maxLength: 64
        departedAt:
          description: The cycle at which it set out.
          type: integer
          minimum: 0
        arrivesAt:
          description: The cycle in which it arrives.
          type: integer
          minimum: 0
    LifeLost:
      type: object
      required:
        - screen
        - ghost
        - cell
        - lives
      properties:
        screen:
          description: The screen, from 1.
          type: integer
        ghost:
          description: Who caught the player.
          type: string
          enum:
            - player
            - ghost1
            - ghost2
            - ghost3
            - ghost4
        cell:
          description: Where.
          $ref: "#/components/schemas/Point"
        lives:
          description: Lives left.
          type: integer
    LockstepSetting:
      type: object
      required:
        - mode
      properties:
        mode:
          description: Cycles pass when every person is ready.
          type: string
          enum:
            - lockstep
        turnTimeoutSeconds:
          description: "Whoever keeps the other person waiting this long forfeits. Default: no limit."
          type: number
          minimum: 0.05
          maximum: 2592000
    Loyalty:
      type: object
      required:
        - red
        - blue
        - redUnits
        - totalUnits
      properties:
        red:
          description: In percent.
          type: number
        blue:
          description: "In percent: what red lacks."
          type: number
        redUnits:
          description: Red's share exactly. A material of aid moves a unit a cycle.
          type: integer
        totalUnits:
          description: The units in 100%.
          type: integer
    MapBuildings:
      type: object
      properties:
        mine:
          description: At most `deposits`.
          type: integer
          minimum: 0
          maximum: 20
        factory:
          description: How many factories.
          type: integer
          minimum: 0
          maximum: 20
        defence:
          description: How many defences.
          type: integer
          minimum: 0
          maximum: 20
    MapFleet:
      type: object
      required:
        - faction
        - ships
      properties:
        faction:
          description: Whose it is.
          type: string
          enum:
            - red
            - blue
        ships:
          description: A count by type of ship.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
    MapPlanet:
      type: object
      required:
        - id
        - x
        - y
        - size
        - deposits
      properties:
        id:
          description: Kept as its id in the galaxy.
          type: string
          minLength: 1
          maxLength: 64
        name:
          description: "For display. Default: its id."
          type: string
          minLength: 1
          maxLength: 100
        x:
          description: In the galaxy's coordinates.
          type: integer
          minimum: -1000000
          maximum: 1000000
        y:
          description: In the galaxy's coordinates.
          type: integer
          minimum: -1000000
          maximum: 1000000
        size:
          description: Its building slots. A capital has 20.
          type: integer
          minimum: 3
          maximum: 20
        deposits:
          description: The most mines that it holds.
          type: integer
          minimum: 1
          maximum: 20
        capitalOf:
          description: Each faction has one capital, in systems apart.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        redLoyalty:
          description: "In percent. Default: 50, or wholly its founder's."
          type: number
          minimum: 0
          maximum: 100
        buildings:
          description: It has just these, even if it is a capital.
          $ref: "#/components/schemas/MapBuildings"
        fleets:
          description: In order of arrival.
          type: array
          items:
            $ref: "#/components/schemas/MapFleet"
    MapSystem:
      type: object
      required:
        - id
        - x
        - y
        - planets
      properties:
        id:
          description: Kept as its id in the galaxy.
          type: string
          minLength: 1
          maxLength: 64
        name:
          description: "For display. Default: its id."
          type: string
          minLength: 1
          maxLength: 100
        x:
          description: In the galaxy's coordinates.
          type: integer
          minimum: -1000000
          maximum: 1000000
        y:
          description: In the galaxy's coordinates.
          type: integer
          minimum: -1000000
          maximum: 1000000
        planets:
          description: Its planets.
          type: array
          items:
            $ref: "#/components/schemas/MapPlanet"
          minItems: 3
          maxItems: 10
    Materials:
      type: object
      required:
        - output
        - used
        - free
        - usedBy
      properties:
        output:
          description: What its mines give. It is a capacity, not a stock.
          type: integer
        used:
          description: What is taken up.
          type: integer
        free:
          description: Output less use. Below zero, a shortage looms.
          type: integer
        usedBy:
          description: What `used` is made of.
          $ref: "#/components/schemas/MaterialsInUse"
    MaterialsInUse:
      type: object
      required:
        - ships
        - factories
        - defences
        - projects
        - aid
      properties:
        ships:
          description: By ships.
          type: integer
        factories:
          description: By factories.
          type: integer
        defences:
          description: By defences.
          type: integer
        projects:
          description: By projects under way.
          type: integer
        aid:
          description: As aid.
          type: integer
    MazeGame:
      type: object
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - watchKey
        - rulesVersion
        - origin
        - status
        - boardId
        - ghostStrategy
        - moveCount
        - screen
        - screenCount
        - score
        - lives
        - setup
        - seed
        - endReason
        - cookiesLeft
        - cookiesReachable
        - legalMoves
        - turnOrder
        - player
        - ghosts
        - rows
      properties:
        id:
          description: The game's id.
          type: string
        name:
          description: What my seat calls the game.
          type: string
        version:
          description: Rises with every change to the game.
          type: integer
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        updatedAt:
          description: When it last changed.
          type: string
          format: date-time
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        watchKey:
          description: As `?watchKey=`, it lets anybody read what my seat reads.
          type: string
        rulesVersion:
          description: The version of the rules that the game keeps to.
          type: integer
        origin:
          description: How the game came to be.
          $ref: "#/components/schemas/Origin"
        status:
          description: Whether the game goes on.
          type: string
          enum:
            - playing
            - won
            - lost
        boardId:
          description: The board that it began from.
          type: string
          minLength: 1
          maxLength: 100
        ghostStrategy:
          description: How the ghosts hunt.
          type: string
          x-known-values:
            - random
            - chase
            - pack
        moveCount:
          description: The player's moves and passes so far. Blocked moves do not count.
          type: integer
        screen:
          description: The present screen, from 1.
          type: integer
        screenCount:
          description: How many screens the board has.
          type: integer
        score:
          description: Points so far.
          type: integer
        lives:
          description: Lives left.
          type: integer
        setup:
          description: The request that made the game, with its defaults filled in.
          $ref: "#/components/schemas/MazeGameSetup"
        seed:
          description: It decides the turn orders and where portals lead.
          type: integer
          minimum: 0
          maximum: 4294967295
        endReason:
          description: Why the game ended.
          anyOf:
            - type: string
              x-known-values:
                - cleared
                - out-of-lives
                - resigned
            - type: "null"
        cookiesLeft:
          description: Cookies left on this screen.
          type: integer
        cookiesReachable:
          description: False when spent portals or walls keep some cookie from the player.
          type: boolean
        legalMoves:
          description: The moves that no wall blocks.
          type: array
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
              - pass
        turnOrder:
          description: The order of turns on this screen.
          type: array
          items:
            type: string
            enum:
              - player
              - ghost1
              - ghost2
              - ghost3
              - ghost4
        player:
          description: Where the player stands.
          $ref: "#/components/schemas/Point"
        ghosts:
          description: Where `ghost1` and the others stand.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        rows:
          description: "The terrain, without characters: `#` wall, `*` cookie, `&` portal."
          type: array
          items:
            type: string
    MazeGameEnded:
      type: object
      required:
        - screen
        - status
        - reason
        - score
      properties:
        screen:
          description: The screen, from 1.
          type: integer
        status:
          description: How it ended.
          type: string
          enum:
            - won
            - lost
        reason:
          description: Why.
          type: string
          x-known-values:
            - cleared
            - out-of-lives
            - resigned
        score:
          description: The final score.
          type: integer
    MazeGamePage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/MazeGameSummary"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
    MazeGameRequest:
      type: object
      properties:
        name:
          description: "Default: the board's name."
          type: string
          minLength: 1
          maxLength: 100
        boardId:
          description: "Default: `classic`."
          type: string
          minLength: 1
          maxLength: 100
        seed:
          description: "The same seed and moves give the same game. Default: a random one."
          type: integer
          minimum: 0
          maximum: 4294967295
        ghostStrategy:
          description: "From easy to hard: `random`, `chase`, `pack`. Default: `pack`."
          type: string
          x-known-values:
            - random
            - chase
            - pack
        startScreen:
          description: "Each screen after the first adds a ghost, up to four. Default: 1."
          type: integer
          minimum: 1
          maximum: 100
    MazeGameSetup:
      type: object
      required:
        - name
        - boardId
        - seed
        - ghostStrategy
        - startScreen
      properties:
        name:
          description: The name that the game began with.
          type: string
          minLength: 1
          maxLength: 100
        boardId:
          description: The board, of which the game has its own copy.
          type: string
          minLength: 1
          maxLength: 100
        seed:
          description: It decides the turn orders and where portals lead.
          type: integer
          minimum: 0
          maximum: 4294967295
        ghostStrategy:
          description: How the ghosts hunt.
          type: string
          x-known-values:
            - random
            - chase
            - pack
        startScreen:
          description: The screen that it began on.
          type: integer
          minimum: 1
          maximum: 100
    MazeGameSummary:
      type: object
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - status
        - boardId
        - ghostStrategy
        - moveCount
        - screen
        - screenCount
        - score
        - lives
      properties:
        id:
          description: The game's id.
          type: string
        name:
          description: What my seat calls the game.
          type: string
        version:
          description: Rises with every change to the game.
          type: integer
        createdAt:
          description: When the game was created.
          type: string
          format: date-time
        updatedAt:
          description: When it last changed.
          type: string
          format: date-time
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        status:
          description: Whether the game goes on.
          type: string
          enum:
            - playing
            - won
            - lost
        boardId:
          description: The board that it began from.
          type: string
          minLength: 1
          maxLength: 100
        ghostStrategy:
          description: How the ghosts hunt.
          type: string
          x-known-values:
            - random
            - chase
            - pack
        moveCount:
          description: The player's moves and passes so far. Blocked moves do not count.
          type: integer
        screen:
          description: The present screen, from 1.
          type: integer
        screenCount:
          description: How many screens the board has.
          type: integer
        score:
          description: Points so far.
          type: integer
        lives:
          description: Lives left.
          type: integer
    MazeMoveEntry:
      type: object
      required:
        - type
        - move
        - ghosts
        - at
        - side
      properties:
        type:
          description: A move of the player.
          type: string
          enum:
            - move
        move:
          description: What he chose.
          type: string
          enum:
            - up
            - down
            - left
            - right
            - pass
        ghosts:
          description: What the ghosts chose, until it was his turn again.
          type: array
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 32
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - player
    MazeReport:
      type: object
      required:
        - seq
        - type
        - at
        - time
        - text
        - data
      properties:
        seq:
          description: Runs 1, 2, 3… for each seat, without gaps.
          type: integer
        type:
          description: What happened.
          type: string
          x-known-values:
            - screen.started
            - screen.cleared
            - portal.used
            - life.lost
            - game.ended
        at:
          description: The `moveCount` or `cycle` at which it happened.
          type: integer
          minimum: 0
        time:
          description: When it happened.
          type: string
          format: date-time
        text:
          description: The same as a sentence.
          type: string
        data:
          description: The particulars. Each type has the schema that is named after it.
          anyOf:
            - $ref: "#/components/schemas/ScreenStarted"
            - $ref: "#/components/schemas/ScreenCleared"
            - $ref: "#/components/schemas/PortalUsed"
            - $ref: "#/components/schemas/LifeLost"
            - $ref: "#/components/schemas/MazeGameEnded"
            - type: object
              additionalProperties: true
          x-schema-by-type:
            screen.started: "#/components/schemas/ScreenStarted"
            screen.cleared: "#/components/schemas/ScreenCleared"
            portal.used: "#/components/schemas/PortalUsed"
            life.lost: "#/components/schemas/LifeLost"
            game.ended: "#/components/schemas/MazeGameEnded"
    MazeReportPage:
      type: object
      required:
        - items
        - nextCursor
        - unreadCount
        - readSeq
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/MazeReport"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
        unreadCount:
          description: How many of all my reports are unread.
          type: integer
        readSeq:
          description: Reports up to this `seq` are read.
          type: integer
    MazeResignEntry:
      type: object
      required:
        - type
        - at
        - side
      properties:
        type:
          description: The player gave up.
          type: string
          enum:
            - resign
        at:
          description: The `moveCount` or `cycle` at which it was given.
          type: integer
          minimum: 0
        side:
          description: Who gave it.
          type: string
          enum:
            - player
    MazeSave:
      type: object
      required:
        - format
        - formatVersion
        - rulesVersion
        - name
        - at
        - hash
        - kind
        - side
        - setup
        - world
        - journal
      properties:
        format:
          description: Marks the file as a save.
          type: string
          enum:
            - starmaze-save
        formatVersion:
          description: The version of this layout.
          type: integer
          minimum: 1
        rulesVersion:
          description: The version of the rules that the game keeps to.
          type: integer
          minimum: 1
        name:
          description: The game's name. It alone may be edited.
          type: string
          minLength: 1
          maxLength: 100
        at:
          description: The `moveCount` or `cycle` that the game has reached.
          type: integer
          minimum: 0
        hash:
          description: SHA-256 of the rest of the file and of the state that it leads to.
          type: string
          minLength: 1
          maxLength: 64
        kind:
          description: The kind of game.
          type: string
          enum:
            - maze
        side:
          description: The seat that was exported.
          type: string
          enum:
            - player
        setup:
          description: The request that made the game.
          $ref: "#/components/schemas/MazeGameSetup"
        world:
          description: What a replay starts from.
          $ref: "#/components/schemas/MazeWorld"
        journal:
          description: Every command, in order.
          type: array
          items:
            oneOf:
              - $ref: "#/components/schemas/MazeMoveEntry"
              - $ref: "#/components/schemas/MazeResignEntry"
            discriminator:
              propertyName: type
              mapping:
                move: "#/components/schemas/MazeMoveEntry"
                resign: "#/components/schemas/MazeResignEntry"
    MazeWorld:
      type: object
      required:
        - screens
        - seed
        - startScreen
        - opening
      properties:
        screens:
          description: The rows of each screen.
          type: array
          items:
            type: array
            items:
              type: string
          minItems: 1
          maxItems: 100
        seed:
          description: It decides the turn orders and where portals lead.
          type: integer
          minimum: 0
          maximum: 4294967295
        startScreen:
          description: The screen that the game began on.
          type: integer
          minimum: 1
          maximum: 100
        opening:
          description: What the ghosts chose before the player's first turn.
          type: array
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 32
    MovesRequest:
      type: object
      properties:
        move:
          description: One move, in any letter case. Give this or `moves`.
          type: string
          enum:
            - up
            - down
            - left
            - right
            - pass
        moves:
          description: Several. They stop after a blocked move, a lost life or the end of a screen.
          type: array
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
              - pass
          minItems: 1
          maxItems: 256
    MovesResult:
      type: object
      required:
        - turns
        - game
      properties:
        turns:
          description: Every character's turns, in the order of play.
          type: array
          items:
            $ref: "#/components/schemas/Turn"
        game:
          description: The game as it now is.
          $ref: "#/components/schemas/MazeGame"
    Objection:
      type: object
      required:
        - code
        - detail
      properties:
        code:
          description: The code that the order would be refused with.
          type: string
        detail:
          description: The same in words.
          type: string
    OccupationEnded:
      type: object
      required:
        - planetId
        - cause
        - to
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        cause:
          description: Why.
          type: string
          x-known-values:
            - defeat
            - withdrawal
        to:
          description: Who holds the planet now.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
    OrderResult:
      type: object
      required:
        - type
      properties:
        type:
          description: The order's type.
          type: string
          x-known-values:
            - build
            - cancel
            - demolish
            - aid
            - dispatch
            - conquer
            - transfer
            - scrap
        buildId:
          description: The build that it made.
          type: string
          minLength: 1
          maxLength: 64
        fleetId:
          description: The fleet that was sent, set to conquer, or given ships.
          type: string
          minLength: 1
          maxLength: 64
    OrdersRequest:
      type: object
      required:
        - orders
      properties:
        untilCycle:
          description: Be ready up to this cycle, at most 1,000 ahead. It is safe to repeat.
          type: integer
          minimum: 0
        stopOnReport:
          description: Report types that end my readiness early.
          type: array
          items:
            type: string
            x-known-values:
              - build.started
              - build.completed
              - fleet.arrived
              - fleet.approaching
              - fleet.repaired
              - fleet.destroyed
              - battle.started
              - battle.ended
              - planet.conquered
              - planet.gained
              - planet.lost
              - planet.changed
              - planet.courted
              - occupation.ended
              - aid.cut
              - aid.ended
              - shortage.began
              - shortage.ended
              - game.ended
          maxItems: 50
        waitSeconds:
          description: "How long to wait for the other person. Default: 0."
          type: number
          minimum: 0
          maximum: 30
        orders:
          description: Given in order, all or none.
          type: array
          items:
            oneOf:
              - $ref: "#/components/schemas/BuildOrder"
              - $ref: "#/components/schemas/CancelOrder"
              - $ref: "#/components/schemas/DemolishOrder"
              - $ref: "#/components/schemas/AidOrder"
              - $ref: "#/components/schemas/DispatchOrder"
              - $ref: "#/components/schemas/ConquerOrder"
              - $ref: "#/components/schemas/TransferOrder"
              - $ref: "#/components/schemas/ScrapOrder"
            discriminator:
              propertyName: type
              mapping:
                build: "#/components/schemas/BuildOrder"
                cancel: "#/components/schemas/CancelOrder"
                demolish: "#/components/schemas/DemolishOrder"
                aid: "#/components/schemas/AidOrder"
                dispatch: "#/components/schemas/DispatchOrder"
                conquer: "#/components/schemas/ConquerOrder"
                transfer: "#/components/schemas/TransferOrder"
                scrap: "#/components/schemas/ScrapOrder"
          maxItems: 200
        advance:
          description: Then be ready for this many cycles.
          type: integer
          minimum: 0
          maximum: 1000
        ifCycle:
          description: Refuse the request unless the galaxy is at this cycle.
          type: integer
          minimum: 0
        dryRun:
          description: Play it all on a copy, with no new orders by the opponent. Save nothing.
          type: boolean
        after:
          description: "Give the reports after this `seq`. Default: those from this request on."
          type: integer
          minimum: 0
    OrdersResult:
      type: object
      required:
        - results
        - reports
        - galaxy
      properties:
        results:
          description: One for each order.
          type: array
          items:
            $ref: "#/components/schemas/OrderResult"
        reports:
          description: Up to 500. A dry run adds those that it forecasts.
          $ref: "#/components/schemas/GalaxyReportPage"
        galaxy:
          description: The galaxy as it now is, or would be.
          $ref: "#/components/schemas/Galaxy"
    Origin:
      type: object
      required:
        - kind
      properties:
        kind:
          description: How the game came to be.
          type: string
          x-known-values:
            - new
            - fork
            - import
        gameId:
          description: The game that was forked.
          type: string
        at:
          description: The moment at which it was forked or imported.
          type: integer
          minimum: 0
    Participant:
      type: object
      required:
        - side
        - kind
        - name
      properties:
        side:
          description: "`player` in a maze; `red` or `blue` in a galaxy."
          type: string
        kind:
          description: Who has the seat. An `open` one is waiting.
          type: string
          x-known-values:
            - person
            - computer
            - open
        name:
          description: A person's name.
          anyOf:
            - type: string
            - type: "null"
    Planet:
      type: object
      required:
        - x
        - y
        - id
        - name
        - systemId
        - size
        - deposits
        - capitalOf
        - status
        - controller
        - inBattle
        - loyalty
        - aid
        - aidUntilPercent
        - buildings
        - freeSlots
        - freeDeposits
        - defences
        - militia
        - project
        - queue
        - fleetIds
      properties:
        x:
          description: Rises to the right. In a maze, the column, from 0.
          type: integer
        y:
          description: Rises downwards. In a maze, the row, from 0.
          type: integer
        id:
          description: The planet's id.
          type: string
          minLength: 1
          maxLength: 64
        name:
          description: For display.
          type: string
        systemId:
          description: Its system.
          type: string
          minLength: 1
          maxLength: 64
        size:
          description: Its building slots.
          type: integer
        deposits:
          description: The most mines that it holds.
          type: integer
        capitalOf:
          description: Whose capital it is.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        status:
          description: A planet in rebellion is occupied, and yields nothing.
          type: string
          enum:
            - neutral
            - owned
            - rebellion
        controller:
          description: Its owner or occupier.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        inBattle:
          description: Whether a battle is on here.
          type: boolean
        loyalty:
          description: Above 75%, it is owned.
          $ref: "#/components/schemas/Loyalty"
        aid:
          description: The materials sent to it as aid.
          $ref: "#/components/schemas/ByFaction"
        aidUntilPercent:
          description: The loyalty at which that aid ends.
          $ref: "#/components/schemas/ByFaction"
        buildings:
          description: What is built on it.
          $ref: "#/components/schemas/Buildings"
        freeSlots:
          description: Slots that are neither built on nor spoken for.
          type: integer
        freeDeposits:
          description: Deposits that are neither mined nor spoken for.
          type: integer
        defences:
          description: Its defences together.
          $ref: "#/components/schemas/Strength"
        militia:
          description: Its militia.
          $ref: "#/components/schemas/Strength"
        project:
          description: What it is building.
          anyOf:
            - $ref: "#/components/schemas/Project"
            - type: "null"
        queue:
          description: What waits, in order.
          type: array
          items:
            $ref: "#/components/schemas/Build"
        fleetIds:
          description: The fleets here.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
    PlanetChanged:
      type: object
      required:
        - planetId
        - status
        - controller
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        status:
          description: What it is now.
          type: string
          enum:
            - neutral
            - owned
            - rebellion
        controller:
          description: Who holds the planet now.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
    PlanetConquered:
      type: object
      required:
        - planetId
        - from
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        from:
          description: Who held it before.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
    PlanetCountRange:
      type: object
      required:
        - min
        - max
      properties:
        min:
          description: The fewest.
          type: integer
          minimum: 3
          maximum: 10
        max:
          description: The most.
          type: integer
          minimum: 3
          maximum: 10
    PlanetCourted:
      type: object
      required:
        - planetId
        - materials
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        materials:
          description: The enemy's aid to it.
          type: integer
    PlanetDetail:
      type: object
      required:
        - x
        - y
        - id
        - name
        - systemId
        - size
        - deposits
        - capitalOf
        - status
        - controller
        - inBattle
        - loyalty
        - aid
        - aidUntilPercent
        - buildings
        - freeSlots
        - freeDeposits
        - defences
        - militia
        - project
        - queue
        - fleetIds
        - fleets
        - buildOptions
      properties:
        x:
          description: Rises to the right. In a maze, the column, from 0.
          type: integer
        y:
          description: Rises downwards. In a maze, the row, from 0.
          type: integer
        id:
          description: The planet's id.
          type: string
          minLength: 1
          maxLength: 64
        name:
          description: For display.
          type: string
        systemId:
          description: Its system.
          type: string
          minLength: 1
          maxLength: 64
        size:
          description: Its building slots.
          type: integer
        deposits:
          description: The most mines that it holds.
          type: integer
        capitalOf:
          description: Whose capital it is.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        status:
          description: A planet in rebellion is occupied, and yields nothing.
          type: string
          enum:
            - neutral
            - owned
            - rebellion
        controller:
          description: Its owner or occupier.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        inBattle:
          description: Whether a battle is on here.
          type: boolean
        loyalty:
          description: Above 75%, it is owned.
          $ref: "#/components/schemas/Loyalty"
        aid:
          description: The materials sent to it as aid.
          $ref: "#/components/schemas/ByFaction"
        aidUntilPercent:
          description: The loyalty at which that aid ends.
          $ref: "#/components/schemas/ByFaction"
        buildings:
          description: What is built on it.
          $ref: "#/components/schemas/Buildings"
        freeSlots:
          description: Slots that are neither built on nor spoken for.
          type: integer
        freeDeposits:
          description: Deposits that are neither mined nor spoken for.
          type: integer
        defences:
          description: Its defences together.
          $ref: "#/components/schemas/Strength"
        militia:
          description: Its militia.
          $ref: "#/components/schemas/Strength"
        project:
          description: What it is building.
          anyOf:
            - $ref: "#/components/schemas/Project"
            - type: "null"
        queue:
          description: What waits, in order.
          type: array
          items:
            $ref: "#/components/schemas/Build"
        fleetIds:
          description: The fleets here.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
        fleets:
          description: The fleets here.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
        buildOptions:
          description: Whether I can build each item here.
          type: array
          items:
            $ref: "#/components/schemas/BuildOption"
        buildId:
          description: "In the answer to a build order: the build that it made."
          type: string
          minLength: 1
          maxLength: 64
    PlanetGained:
      type: object
      required:
        - planetId
        - cause
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        cause:
          description: Why.
          type: string
          x-known-values:
            - loyalty
            - occupation
            - liberation
    PlanetLost:
      type: object
      required:
        - planetId
        - cause
        - to
        - buildsLost
      properties:
        planetId:
          description: The planet.
          type: string
          minLength: 1
          maxLength: 64
        cause:
          description: Why.
          type: string
          x-known-values:
            - conquest
            - loyalty
        to:
          description: Who holds the planet now.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        buildsLost:
          description: The project and queued builds that went with it.
          type: integer
    PlanetSizeRange:
      type: object
      required:
        - min
        - max
      properties:
        min:
          description: The smallest.
          type: integer
          minimum: 3
          maximum: 20
        max:
          description: The largest.
          type: integer
          minimum: 3
          maximum: 20
    Player:
      type: object
      required:
        - id
        - name
      properties:
        id:
          description: The player's id.
          type: string
        name:
          description: The name given at registration.
          type: string
    PlayerOpponent:
      type: object
      required:
        - kind
      properties:
        kind:
          description: The galaxy waits for a person with its invite code.
          type: string
          enum:
            - player
    PlayerWithToken:
      type: object
      required:
        - id
        - name
        - token
      properties:
        id:
          description: The player's id.
          type: string
        name:
          description: The name given at registration.
          type: string
        token:
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only once."
          type: string
    Point:
      type: object
      required:
        - x
        - y
      properties:
        x:
          description: Rises to the right. In a maze, the column, from 0.
          type: integer
        y:
          description: Rises downwards. In a maze, the row, from 0.
          type: integer
    PortalUsed:
      type: object
      required:
        - screen
        - actor
        - entrance
        - exit
        - portalsLeft
      properties:
        screen:
          description: The screen, from 1.
          type: integer
        actor:
          description: Who went through.
          type: string
          enum:
            - player
            - ghost1
            - ghost2
            - ghost3
            - ghost4
        entrance:
          description: The portal that is now gone.
          $ref: "#/components/schemas/Point"
        exit:
          description: Where he came out.
          $ref: "#/components/schemas/Point"
        portalsLeft:
          description: How many portals remain.
          type: integer
    ProblemDetails:
      type: object
      required:
        - type
        - title
        - status
        - code
        - detail
      properties:
        type:
          description: "Always `about:blank`: `code` names the problem."
          type: string
        title:
          description: The name of the HTTP status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        code:
          description: A stable name to branch on. More may be added.
          type: string
        detail:
          description: What is wrong, or what to do, in words.
          type: string
        errors:
          description: The places at fault.
          type: array
          items:
            $ref: "#/components/schemas/Fault"
    Project:
      type: object
      required:
        - id
        - item
        - progress
        - cyclesLeft
        - stalled
      properties:
        id:
          description: The id by which to cancel it.
          type: string
          minLength: 1
          maxLength: 64
        item:
          description: A building, or a type of ship.
          type: string
          x-known-values:
            - mine
            - factory
            - defence
            - dart
            - scout
            - picket
            - interceptor
            - cutter
            - sentry
            - raider
            - gunship
            - corvette
            - lancer
            - frigate
            - warden
            - destroyer
            - cruiser
            - monitor
            - marauder
            - battlecruiser
            - bulwark
            - ravager
            - battleship
            - bastion
            - juggernaut
            - dreadnought
            - citadel
        progress:
          description: From 0 to 1.
          type: number
        cyclesLeft:
          description: Null for a ship on a planet with no factory left.
          anyOf:
            - type: integer
            - type: "null"
        stalled:
          description: By a shortage, or for want of a factory.
          type: boolean
    ReadMark:
      type: object
      required:
        - seq
      properties:
        seq:
          description: Every report up to this one is read.
          type: integer
          minimum: 0
    ReadState:
      type: object
      required:
        - unreadCount
        - readSeq
      properties:
        unreadCount:
          description: How many of all my reports are unread.
          type: integer
        readSeq:
          description: Reports up to this `seq` are read.
          type: integer
    RealtimeSetting:
      type: object
      required:
        - mode
      properties:
        mode:
          description: Cycles pass by themselves.
          type: string
          enum:
            - realtime
        secondsPerCycle:
          description: "Default: 1."
          type: number
          minimum: 0.05
          maximum: 86400
        paused:
          description: Whether it starts paused.
          type: boolean
    Registration:
      type: object
      required:
        - name
      properties:
        name:
          description: For display. It need not be unique.
          type: string
          minLength: 1
          maxLength: 100
        registrationKey:
          description: Needed on a server that has a `REGISTRATION_KEY`.
          type: string
    RuleConstants:
      type: object
      required:
        - mineOutput
        - factoryWork
        - handWork
        - defencePower
        - defenceEndurance
        - defenceBonusPercent
        - militiaPower
        - militiaEndurance
        - unitsPerPercentPerSize
        - occupationUnits
        - ownershipPercent
        - conquestPercent
        - repairPercent
        - capitalDeposits
        - capitalMines
        - capitalFactories
        - capitalDefences
        - maxCycles
      properties:
        mineOutput:
          description: The materials that a mine gives.
          type: integer
        factoryWork:
          description: The work that a factory does in a cycle. An item needs as much as its materials.
          type: integer
        handWork:
          description: The work that a planet with no factory does in a cycle, on buildings only.
          type: integer
        defencePower:
          description: A defence's power.
          type: integer
        defenceEndurance:
          description: A defence's endurance.
          type: integer
        defenceBonusPercent:
          description: What each defence adds to the power of its side's fleets.
          type: integer
        militiaPower:
          description: A militia's power, for each slot of its planet.
          type: integer
        militiaEndurance:
          description: A militia's endurance, for each slot of its planet.
          type: integer
        unitsPerPercentPerSize:
          description: The units in one percent of loyalty, for each slot.
          type: integer
        occupationUnits:
          description: The units that an occupier gains in a cycle.
          type: integer
        ownershipPercent:
          description: A planet more loyal than this is owned.
          type: integer
        conquestPercent:
          description: The points of loyalty that a conqueror loses.
          type: integer
        repairPercent:
          description: The share of full endurance that is repaired in a cycle.
          type: integer
        capitalDeposits:
          description: A generated capital's deposits.
          type: integer
        capitalMines:
          description: The mines that a generated capital starts with.
          type: integer
        capitalFactories:
          description: The factories that it starts with.
          type: integer
        capitalDefences:
          description: The defences that it starts with.
          type: integer
        maxCycles:
          description: The cycle at which a war is a draw, by default.
          type: integer
    ScrapOrder:
      type: object
      required:
        - shipIds
        - type
        - fleetId
      properties:
        shipIds:
          description: The ships.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        type:
          description: Scrap ships.
          type: string
          enum:
            - scrap
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
    ScrapRequest:
      type: object
      required:
        - shipIds
      properties:
        shipIds:
          description: The ships.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
    Screen:
      type: object
      required:
        - width
        - height
        - rows
        - cookies
        - portals
      properties:
        width:
          description: Columns.
          type: integer
        height:
          description: Rows.
          type: integer
        rows:
          description: A space is empty, `#` a wall, `*` a cookie and `&` a portal.
          type: array
          items:
            type: string
        cookies:
          description: How many cookies there are.
          type: integer
        portals:
          description: How many portals there are.
          type: integer
    ScreenCleared:
      type: object
      required:
        - screen
        - bonus
        - score
      properties:
        screen:
          description: The screen, from 1.
          type: integer
        bonus:
          description: The points for clearing it.
          type: integer
        score:
          description: The score, with the bonus.
          type: integer
    ScreenStarted:
      type: object
      required:
        - screen
        - ghosts
        - cookies
        - turnOrder
      properties:
        screen:
          description: The screen, from 1.
          type: integer
        ghosts:
          description: How many ghosts it has.
          type: integer
        cookies:
          description: How many cookies it has.
          type: integer
        turnOrder:
          description: The order of turns.
          type: array
          items:
            type: string
            enum:
              - player
              - ghost1
              - ghost2
              - ghost3
              - ghost4
    Ship:
      type: object
      required:
        - id
        - type
        - endurance
        - maxEndurance
      properties:
        id:
          description: The ship's id.
          type: string
          minLength: 1
          maxLength: 64
        type:
          description: The id of its type in the rules.
          type: string
        endurance:
          description: What it has left.
          type: integer
        maxEndurance:
          description: What it has when whole.
          type: integer
    ShipType:
      type: object
      required:
        - id
        - name
        - materials
        - attack
        - defence
        - endurance
        - speed
      properties:
        id:
          description: The `item` to order.
          type: string
        name:
          description: For display.
          type: string
        materials:
          description: What it takes up, and the work that it needs.
          type: integer
        attack:
          description: Its power when it attacks.
          type: integer
        defence:
          description: Its power when it defends.
          type: integer
        endurance:
          description: The hits that it can take.
          type: integer
        speed:
          description: Distance a cycle.
          type: integer
    ShortageBegan:
      type: object
      required:
        - deficit
      properties:
        deficit:
          description: The materials that are lacking.
          type: integer
    ShortageEnded:
      type: object
      properties: {}
    SpeedRequest:
      type: object
      required:
        - faction
        - secondsPerCycle
      properties:
        faction:
          description: Who asked.
          type: string
          enum:
            - red
            - blue
        secondsPerCycle:
          description: For what.
          type: number
    Strength:
      type: object
      required:
        - power
        - endurance
        - maxEndurance
      properties:
        power:
          description: The endurance that it takes from an enemy in a round.
          type: integer
        endurance:
          description: What it has left.
          type: integer
        maxEndurance:
          description: What it has when whole.
          type: integer
    SurvivingDefenders:
      type: object
      required:
        - ships
        - endurance
        - defences
        - militiaEndurance
      properties:
        ships:
          description: The ships left, by type.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        endurance:
          description: All that the side has left.
          type: integer
        defences:
          description: The defences left.
          type: integer
        militiaEndurance:
          description: What the militia has left.
          type: integer
    Survivors:
      type: object
      required:
        - ships
        - endurance
      properties:
        ships:
          description: The ships left, by type.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
        endurance:
          description: All that the side has left.
          type: integer
    System:
      type: object
      required:
        - x
        - y
        - id
        - name
        - planetIds
      properties:
        x:
          description: Rises to the right. In a maze, the column, from 0.
          type: integer
        y:
          description: Rises downwards. In a maze, the row, from 0.
          type: integer
        id:
          description: The system's id.
          type: string
          minLength: 1
          maxLength: 64
        name:
          description: For display.
          type: string
        planetIds:
          description: Its planets.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
    SystemDetail:
      type: object
      required:
        - x
        - y
        - id
        - name
        - planetIds
        - planets
        - fleets
      properties:
        x:
          description: Rises to the right. In a maze, the column, from 0.
          type: integer
        y:
          description: Rises downwards. In a maze, the row, from 0.
          type: integer
        id:
          description: The system's id.
          type: string
          minLength: 1
          maxLength: 64
        name:
          description: For display.
          type: string
        planetIds:
          description: Its planets.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
        planets:
          description: Its planets.
          type: array
          items:
            $ref: "#/components/schemas/Planet"
        fleets:
          description: The fleets at them, or on their way.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
    TransferOrder:
      type: object
      required:
        - shipIds
        - type
        - fleetId
      properties:
        shipIds:
          description: The ships.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        toFleetId:
          description: "A fleet at the same planet. Default: a new one."
          type: string
          minLength: 1
          maxLength: 64
        type:
          description: Move ships to another fleet.
          type: string
          enum:
            - transfer
        fleetId:
          description: The fleet.
          type: string
          minLength: 1
          maxLength: 64
    TransferRequest:
      type: object
      required:
        - shipIds
      properties:
        shipIds:
          description: The ships.
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
        toFleetId:
          description: "A fleet at the same planet. Default: a new one."
          type: string
          minLength: 1
          maxLength: 64
    Turn:
      type: object
      required:
        - actor
        - move
        - outcome
        - from
        - to
        - effects
        - screen
        - score
        - lives
        - moveCount
      properties:
        actor:
          description: Whose turn it was.
          type: string
          enum:
            - player
            - ghost1
            - ghost2
            - ghost3
            - ghost4
        move:
          description: What he chose.
          type: string
          enum:
            - up
            - down
            - left
            - right
            - pass
        outcome:
          description: A blocked player keeps his turn, and a ghost loses it.
          type: string
          enum:
            - moved
            - blocked
            - passed
        from:
          description: Where he stood.
          $ref: "#/components/schemas/Point"
        to:
          description: Where he came to, after any portal. For a catch, the meeting cell.
          $ref: "#/components/schemas/Point"
        effects:
          description: What the move brought about.
          type: array
          items:
            type: string
            x-known-values:
              - cookie
              - portal
              - caught
              - screen-cleared
        screen:
          description: The screen that it was played on.
          type: integer
        score:
          description: The score after it.
          type: integer
        lives:
          description: The lives after it.
          type: integer
        moveCount:
          description: The game's `moveCount` after it.
          type: integer
        frame:
          description: The board as the turn left it, with `@` for the player and `%` for ghosts.
          type: array
          items:
            type: string
    TurnPage:
      type: object
      required:
        - items
        - nextCursor
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/Turn"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
  examples:
    Health:
      value:
        status: ok
        version: 1.0.0
    PlayerWithToken:
      value:
        id: 019b76da-a800-7000-8000-5a1e0c3d9f10
        name: Red Baron
        token: smt_EXAMPLE
    Player:
      value:
        id: 019b76da-a800-7000-8000-5a1e0c3d9f10
        name: Red Baron
    MovesResult:
      value:
        turns:
          - actor: player
            move: left
            outcome: moved
            from:
              x: 1
              y: 1
            to:
              x: 1
              y: 1
            effects:
              - cookie
            screen: 1
            score: 10
            lives: 3
            moveCount: 1
        game:
          id: 019b76da-a800-7000-8000-0c5f3b7d2e41
          name: My first game
          version: 1
          createdAt: 2026-01-01T12:00:00.000Z
          updatedAt: 2026-01-01T12:00:00.000Z
          players:
            - side: red
              kind: person
              name: Red Baron
          watchKey: smw_EXAMPLE
          rulesVersion: 1
          origin:
            kind: new
          status: playing
          boardId: classic
          ghostStrategy: pack
          moveCount: 1
          screen: 1
          screenCount: 6
          score: 10
          lives: 3
          setup:
            name: My first game
            boardId: classic
            seed: 7
            ghostStrategy: pack
            startScreen: 1
          seed: 7
          endReason: null
          cookiesLeft: 3
          cookiesReachable: true
          legalMoves:
            - down
            - right
            - pass
          turnOrder:
            - player
          player:
            x: 1
            y: 1
          ghosts: []
          rows:
            - "## ##"
            - "#* *#"
            - "& # &"
            - "#* *#"
            - "## ##"
    TurnPage:
      value:
        items:
          - actor: player
            move: left
            outcome: moved
            from:
              x: 1
              y: 1
            to:
              x: 1
              y: 1
            effects:
              - cookie
            screen: 1
            score: 10
            lives: 3
            moveCount: 1
        nextCursor: null
    MazeGamePage:
      value:
        items:
          - id: 019b76da-a800-7000-8000-0c5f3b7d2e41
            name: My first game
            version: 1
            createdAt: 2026-01-01T12:00:00.000Z
            updatedAt: 2026-01-01T12:00:00.000Z
            players:
              - side: red
                kind: person
                name: Red Baron
            status: playing
            boardId: classic
            ghostStrategy: pack
            moveCount: 1
            screen: 1
            screenCount: 6
            score: 10
            lives: 3
        nextCursor: null
    MazeGame:
      value:
        id: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name: My first game
        version: 1
        createdAt: 2026-01-01T12:00:00.000Z
        updatedAt: 2026-01-01T12:00:00.000Z
        players:
          - side: red
            kind: person
            name: Red Baron
        watchKey: smw_EXAMPLE
        rulesVersion: 1
        origin:
          kind: new
        status: playing
        boardId: classic
        ghostStrategy: pack
        moveCount: 1
        screen: 1
        screenCount: 6
        score: 10
        lives: 3
        setup:
          name: My first game
          boardId: classic
          seed: 7
          ghostStrategy: pack
          startScreen: 1
        seed: 7
        endReason: null
        cookiesLeft: 3
        cookiesReachable: true
        legalMoves:
          - down
          - right
          - pass
        turnOrder:
          - player
        player:
          x: 1
          y: 1
        ghosts: []
        rows:
          - "## ##"
          - "#* *#"
          - "& # &"
          - "#* *#"
          - "## ##"
    MazeSave:
      value:
        format: starmaze-save
        formatVersion: 1
        rulesVersion: 1
        kind: maze
        name: Example
        at: 0
        side: player
        setup:
          name: Example
          boardId: tiny
          seed: 7
          ghostStrategy: pack
          startScreen: 1
        world:
          screens:
            - - "## ##"
              - "#* *#"
              - "& # &"
              - "#* *#"
              - "## ##"
          seed: 7
          startScreen: 1
          opening: []
        journal: []
        hash: 9aacc517c254f6c65cffa506a943b10afed1d843909a96c8caec99f1a3182900
    BoardPage:
      value:
        items:
          - id: classic
            name: My board
            builtIn: false
            screens:
              - width: 5
                height: 5
                rows:
                  - "## ##"
                  - "#* *#"
                  - "& # &"
                  - "#* *#"
                  - "## ##"
                cookies: 4
                portals: 2
            warnings: []
        nextCursor: null
    Board:
      value:
        id: classic
        name: My board
        builtIn: false
        screens:
          - width: 5
            height: 5
            rows:
              - "## ##"
              - "#* *#"
              - "& # &"
              - "#* *#"
              - "## ##"
            cookies: 4
            portals: 2
        warnings: []
    GalaxyPage:
      value:
        items:
          - id: 019b76da-a800-7000-8000-0c5f3b7d2e41
            name: My first game
            version: 1
            createdAt: 2026-01-01T12:00:00.000Z
            updatedAt: 2026-01-01T12:00:00.000Z
            players:
              - side: red
                kind: person
                name: Red Baron
            status: playing
            winner: null
            cycle: 50
            you: red
            clock:
              mode: realtime
        nextCursor: null
    Galaxy:
      value:
        id: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name: My first game
        version: 1
        createdAt: 2026-01-01T12:00:00.000Z
        updatedAt: 2026-01-01T12:00:00.000Z
        players:
          - side: red
            kind: person
            name: Red Baron
        watchKey: smw_EXAMPLE
        rulesVersion: 1
        origin:
          kind: new
        status: playing
        winner: null
        cycle: 50
        you: red
        clock:
          mode: realtime
        setup:
          name: My first game
          seed: 7
          opponent:
            kind: computer
          clock:
            mode: realtime
          maxCycles: 20000
        seed: 7
        endReason: null
        factions:
          red:
            capitalId: p1
            materials:
              output: 1000
              used: 700
              free: 300
              usedBy:
                ships: 200
                factories: 200
                defences: 300
                projects: 0
                aid: 0
            shortage: false
          blue:
            capitalId: p1
            materials:
              output: 1000
              used: 700
              free: 300
              usedBy:
                ships: 200
                factories: 200
                defences: 300
                projects: 0
                aid: 0
            shortage: false
        systems:
          - x: 1
            y: 1
            id: s1
            name: Vega
            planetIds:
              - p1
        planets:
          - x: 1
            y: 1
            id: p1
            name: Haven
            systemId: s1
            size: 20
            deposits: 12
            capitalOf: red
            status: owned
            controller: red
            inBattle: false
            loyalty:
              red: 100
              blue: 0
              redUnits: 300000
              totalUnits: 300000
            aid:
              red: 0
              blue: 0
            aidUntilPercent:
              red: 0
              blue: 0
            buildings:
              mine: 10
              factory: 2
              defence: 1
            freeSlots: 7
            freeDeposits: 2
            defences:
              power: 140
              endurance: 1000
              maxEndurance: 1000
            militia:
              power: 140
              endurance: 1000
              maxEndurance: 1000
            project:
              id: b1
              item: corvette
              progress: 0.5
              cyclesLeft: 10
              stalled: false
            queue: []
            fleetIds:
              - f1
        fleets:
          - x: 1
            y: 1
            id: f1
            faction: red
            planetId: p1
            journey: null
            conquering: false
            materials: 200
            attack: 12
            defence: 28
            endurance: 200
            maxEndurance: 200
            speed: 12
            ships:
              - id: sh1
                type: corvette
                endurance: 200
                maxEndurance: 200
    OrdersResult:
      value:
        results:
          - type: build
        reports:
          items:
            - seq: 1
              type: build.started
              at: 12
              time: 2026-01-01T12:00:00.000Z
              text: Haven has started to build a corvette.
              data:
                planetId: p1
                buildId: b1
                item: corvette
          nextCursor: null
          unreadCount: 1
          readSeq: 0
        galaxy:
          id: 019b76da-a800-7000-8000-0c5f3b7d2e41
          name: My first game
          version: 1
          createdAt: 2026-01-01T12:00:00.000Z
          updatedAt: 2026-01-01T12:00:00.000Z
          players:
            - side: red
              kind: person
              name: Red Baron
          watchKey: smw_EXAMPLE
          rulesVersion: 1
          origin:
            kind: new
          status: playing
          winner: null
          cycle: 50
          you: red
          clock:
            mode: realtime
          setup:
            name: My first game
            seed: 7
            opponent:
              kind: computer
            clock:
              mode: realtime
            maxCycles: 20000
          seed: 7
          endReason: null
          factions:
            red:
              capitalId: p1
              materials:
                output: 1000
                used: 700
                free: 300
                usedBy:
                  ships: 200
                  factories: 200
                  defences: 300
                  projects: 0
                  aid: 0
              shortage: false
            blue:
              capitalId: p1
              materials:
                output: 1000
                used: 700
                free: 300
                usedBy:
                  ships: 200
                  factories: 200
                  defences: 300
                  projects: 0
                  aid: 0
              shortage: false
          systems:
            - x: 1
              y: 1
              id: s1
              name: Vega
              planetIds:
                - p1
          planets:
            - x: 1
              y: 1
              id: p1
              name: Haven
              systemId: s1
              size: 20
              deposits: 12
              capitalOf: red
              status: owned
              controller: red
              inBattle: false
              loyalty:
                red: 100
                blue: 0
                redUnits: 300000
                totalUnits: 300000
              aid:
                red: 0
                blue: 0
              aidUntilPercent:
                red: 0
                blue: 0
              buildings:
                mine: 10
                factory: 2
                defence: 1
              freeSlots: 7
              freeDeposits: 2
              defences:
                power: 140
                endurance: 1000
                maxEndurance: 1000
              militia:
                power: 140
                endurance: 1000
                maxEndurance: 1000
              project:
                id: b1
                item: corvette
                progress: 0.5
                cyclesLeft: 10
                stalled: false
              queue: []
              fleetIds:
                - f1
          fleets:
            - x: 1
              y: 1
              id: f1
              faction: red
              planetId: p1
              journey: null
              conquering: false
              materials: 200
              attack: 12
              defence: 28
              endurance: 200
              maxEndurance: 200
              speed: 12
              ships:
                - id: sh1
                  type: corvette
                  endurance: 200
                  maxEndurance: 200
    SystemDetail:
      value:
        x: 1
        y: 1
        id: s1
        name: Vega
        planetIds:
          - p1
        planets:
          - x: 1
            y: 1
            id: p1
            name: Haven
            systemId: s1
            size: 20
            deposits: 12
            capitalOf: red
            status: owned
            controller: red
            inBattle: false
            loyalty:
              red: 100
              blue: 0
              redUnits: 300000
              totalUnits: 300000
            aid:
              red: 0
              blue: 0
            aidUntilPercent:
              red: 0
              blue: 0
            buildings:
              mine: 10
              factory: 2
              defence: 1
            freeSlots: 7
            freeDeposits: 2
            defences:
              power: 140
              endurance: 1000
              maxEndurance: 1000
            militia:
              power: 140
              endurance: 1000
              maxEndurance: 1000
            project:
              id: b1
              item: corvette
              progress: 0.5
              cyclesLeft: 10
              stalled: false
            queue: []
            fleetIds:
              - f1
        fleets:
          - x: 1
            y: 1
            id: f1
            faction: red
            planetId: p1
            journey: null
            conquering: false
            materials: 200
            attack: 12
            defence: 28
            endurance: 200
            maxEndurance: 200
            speed: 12
            ships:
              - id: sh1
                type: corvette
                endurance: 200
                maxEndurance: 200
    PlanetDetail:
      value:
        x: 1
        y: 1
        id: p1
        name: Haven
        systemId: s1
        size: 20
        deposits: 12
        capitalOf: red
        status: owned
        controller: red
        inBattle: false
        loyalty:
          red: 100
          blue: 0
          redUnits: 300000
          totalUnits: 300000
        aid:
          red: 0
          blue: 0
        aidUntilPercent:
          red: 0
          blue: 0
        buildings:
          mine: 10
          factory: 2
          defence: 1
        freeSlots: 7
        freeDeposits: 2
        defences:
          power: 140
          endurance: 1000
          maxEndurance: 1000
        militia:
          power: 140
          endurance: 1000
          maxEndurance: 1000
        project:
          id: b1
          item: corvette
          progress: 0.5
          cyclesLeft: 10
          stalled: false
        queue: []
        fleetIds:
          - f1
        fleets:
          - x: 1
            y: 1
            id: f1
            faction: red
            planetId: p1
            journey: null
            conquering: false
            materials: 200
            attack: 12
            defence: 28
            endurance: 200
            maxEndurance: 200
            speed: 12
            ships:
              - id: sh1
                type: corvette
                endurance: 200
                maxEndurance: 200
        buildOptions:
          - item: corvette
            materials: 200
            cycles: 20
            canStart: false
            canQueue: true
            refusal:
              code: planet-busy
              detail: Haven is building a corvette.
    GalaxySave:
      value:
        format: starmaze-save
        formatVersion: 1
        rulesVersion: 1
        kind: galaxy
        name: Example
        at: 0
        side: red
        setup:
          name: Example
          seed: 7
          opponent:
            kind: computer
            level: easy
          clock:
            mode: lockstep
          maxCycles: 5000
        world:
          map:
            systems:
              - id: red-home
                x: -180
                y: 0
                planets:
                  - id: red-capital
                    x: -150
                    y: 0
                    size: 20
                    deposits: 12
                    capitalOf: red
                    buildings:
                      mine: 10
                      factory: 2
                    fleets:
                      - faction: red
                        ships:
                          corvette: 3
                  - id: red-north
                    x: -150
                    y: -40
                    size: 8
                    deposits: 5
                  - id: red-south
                    x: -150
                    y: 40
                    size: 8
                    deposits: 5
              - id: blue-home
                x: 180
                y: 0
                planets:
                  - id: blue-capital
                    x: 150
                    y: 0
                    size: 20
                    deposits: 12
                    capitalOf: blue
                    buildings:
                      mine: 10
                      factory: 2
                    fleets:
                      - faction: blue
                        ships:
                          corvette: 3
                  - id: blue-north
                    x: 150
                    y: -40
                    size: 8
                    deposits: 5
                  - id: blue-south
                    x: 150
                    y: 40
                    size: 8
                    deposits: 5
          maxCycles: 5000
        journal: []
        hash: 1769dd52333a2ef1023b659a02882d7542efb6bb6ab2838806afc12dbd96731e
    GalaxyRules:
      value:
        rulesVersion: 1
        constants:
          mineOutput: 100
          factoryWork: 5
          handWork: 2
          defencePower: 140
          defenceEndurance: 1000
          defenceBonusPercent: 25
          militiaPower: 1
          militiaEndurance: 10
          unitsPerPercentPerSize: 150
          occupationUnits: 450
          ownershipPercent: 75
          conquestPercent: 25
          repairPercent: 2
          capitalDeposits: 12
          capitalMines: 10
          capitalFactories: 2
          capitalDefences: 1
          maxCycles: 20000
        buildings:
          - id: mine
            name: Mine
            materials: 100
        ships:
          - id: corvette
            name: Corvette
            materials: 200
            attack: 12
            defence: 28
            endurance: 200
            speed: 12
    Campaign:
      value:
        stages:
          - id: first-light
            name: First Light
            description: Build mines and send aid.
            level: normal
            systems: 2
            won: false
            unlocked: true
    FleetPage:
      value:
        items:
          - x: 1
            y: 1
            id: f1
            faction: red
            planetId: p1
            journey: null
            conquering: false
            materials: 200
            attack: 12
            defence: 28
            endurance: 200
            maxEndurance: 200
            speed: 12
            ships:
              - id: sh1
                type: corvette
                endurance: 200
                maxEndurance: 200
        nextCursor: null
    Fleet:
      value:
        x: 1
        y: 1
        id: f1
        faction: red
        planetId: p1
        journey: null
        conquering: false
        materials: 200
        attack: 12
        defence: 28
        endurance: 200
        maxEndurance: 200
        speed: 12
        ships:
          - id: sh1
            type: corvette
            endurance: 200
            maxEndurance: 200
    BattleResult:
      value:
        winner: attacker
        rounds: 5
        attacker:
          ships:
            corvette: 3
          endurance: 450
        defender:
          ships:
            corvette: 3
          endurance: 450
          defences: 0
          militiaEndurance: 0
    MazeReportPage:
      value:
        items:
          - seq: 1
            type: screen.started
            at: 12
            time: 2026-01-01T12:00:00.000Z
            text: Screen 1 begins, with 4 cookies and no ghosts.
            data:
              screen: 1
              ghosts: 0
              cookies: 4
              turnOrder:
                - player
        nextCursor: null
        unreadCount: 1
        readSeq: 0
    ReadState:
      value:
        unreadCount: 1
        readSeq: 0
    GalaxyReportPage:
      value:
        items:
          - seq: 1
            type: build.started
            at: 12
            time: 2026-01-01T12:00:00.000Z
            text: Haven has started to build a corvette.
            data:
              planetId: p1
              buildId: b1
              item: corvette
        nextCursor: null
        unreadCount: 1
        readSeq: 0
