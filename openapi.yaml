openapi: 3.1.0
info:
  title: Starmaze
  version: 1.2.0
  description: |
    Two games with automatic saves: a turn-based maze chase, and a galactic war of planets, loyalty and fleets.

    ## Your first game

    1. Open **POST /v1/players**, press *Try it out* and *Execute*. Copy the `token` from the response.
    2. Press **Authorize**, at the top, and paste the token.
    3. Execute **POST /v1/maze-games**, and copy the game's `id`.
    4. Execute **POST /v1/maze-games/{id}/moves** with that id. The response has every character's turn, and the game as it now is.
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
    - Lists take `limit` and `cursor`, and return `{items, nextCursor}`.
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
  - name: Tournaments
    description: Rate bots on unseen seeds, against the built-in opponents or each other.
  - name: Server
    description: Health and metrics, for whoever runs the server.
paths:
  /health:
    get:
      description: When the database cannot be read or written, the 503 says why.
      operationId: getHealth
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security: []
      summary: Check the server and its database
      tags:
        - Server
      x-access: public
  /metrics:
    get:
      operationId: getMetrics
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security: []
      summary: Read metrics, for Prometheus
      tags:
        - Server
      x-access: public
  /v1/players:
    post:
      operationId: register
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayerWithToken"
              examples:
                Example:
                  $ref: "#/components/examples/PlayerWithToken"
          headers:
            Location:
              $ref: "#/components/headers/Location"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "403":
          description: |-
            - `wrong-registration-key`: This server takes new players only with its registration key.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security: []
      summary: Register, and get a token
      tags:
        - Players
      x-access: public
  /v1/players/me:
    get:
      operationId: getMe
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: See whose token this is
      tags:
        - Players
      x-access: player
  /v1/players/me/token:
    post:
      description: The old token stops working at once.
      operationId: replaceToken
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenReplacement"
            examples:
              Example:
                value: {}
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Replace my token
      tags:
        - Players
      x-access: player
  /v1/maze-games/{id}/moves:
    post:
      description: The server plays on until it is the player's turn again, or that of a ghosts' bot. A move into a wall gives one `blocked` turn, and changes nothing.
      operationId: playMoves
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: frames
          required: false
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovesResult"
              examples:
                Example:
                  $ref: "#/components/examples/MovesResult"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `game-over`: The game has ended, and takes no more commands.
            - `wrong-moment`: The game does not wait for this side, or not in this turn.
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
      security:
        - token: []
      summary: Move, and let the ghosts reply
      tags:
        - Maze games
      x-access: player
  /v1/maze-games/{id}/ghosts:
    post:
      description: For a game whose `ghostStrategy` is `bot`, when its `toMove` is not empty. A built-in player replies.
      operationId: playGhosts
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: frames
          required: false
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
              $ref: "#/components/schemas/GhostsRequest"
            examples:
              One ghost:
                value:
                  ghosts:
                    - left
              Let chase take over:
                value:
                  resign: true
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovesResult"
              examples:
                Example:
                  $ref: "#/components/examples/MovesResult"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `game-over`: The game has ended, and takes no more commands.
            - `wrong-moment`: The game does not wait for this side, or not in this turn.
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
      security:
        - token: []
      summary: Move the ghosts
      tags:
        - Maze games
      x-access: player
  /v1/maze-games/{id}/turns:
    get:
      description: Without `at`, it begins with any ghosts' turns that came before the first move.
      operationId: listTurns
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: at
          required: false
          in: query
          description: Only the turns played after the game reached this `moveCount`.
          schema:
            minimum: 0
            type: integer
        - name: frames
          required: false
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
        "403":
          $ref: "#/components/responses/Forbidden"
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
      security:
        - token: []
        - {}
      summary: List past turns
      tags:
        - Maze games
      x-access: watcher
  /v1/maze-games:
    post:
      operationId: createMazeGame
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
              Play the ghosts:
                value:
                  playerStrategy: greedy
                  startScreen: 2
      responses:
        "201":
          description: Created, and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Start a maze game
      tags:
        - Maze games
      x-access: player
    get:
      operationId: listMazeGames
      parameters:
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: q
          required: false
          in: query
          description: Only games whose name contains this text, whatever its case and accents.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: sort
          required: false
          in: query
          description: "The time by which games are sorted, latest first. Default: `createdAt`."
          schema:
            type: string
            x-known-values:
              - createdAt
              - updatedAt
        - name: tournamentId
          required: false
          in: query
          description: List your games of this tournament. Without it, no such game is listed.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: status
          required: false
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: List or search my maze games
      tags:
        - Maze games
      x-access: player
  /v1/maze-games/{id}:
    get:
      description: "`Accept: text/plain` gives the drawn board, the score, the screen and the lives."
      operationId: getMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: at
          required: false
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            minimum: 0
            type: integer
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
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
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
      security:
        - token: []
        - {}
      summary: Read a maze game, now or at any moment
      tags:
        - Maze games
      x-access: watcher
    patch:
      operationId: updateMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Rename a maze game
      tags:
        - Maze games
      x-access: player
    delete:
      description: For my seat only. An unfinished game is resigned, and goes with its last seat.
      operationId: deleteMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Delete a maze game
      tags:
        - Maze games
      x-access: player
  /v1/maze-games/{id}/resign:
    post:
      operationId: resignMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Give up
      tags:
        - Maze games
      x-access: player
  /v1/maze-games/{id}/watch-key:
    post:
      description: The old key stops working, and the streams that use it end.
      operationId: replaceMazeGameWatchKey
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Replace my watch key
      tags:
        - Maze games
      x-access: player
  /v1/maze-games/{id}/fork:
    post:
      description: A new maze game that goes on from any moment of this one. I keep my side, and my feed is empty.
      operationId: forkMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `limit-reached`: One of the limits on counts is reached.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
      summary: Fork a maze game
      tags:
        - Saves
      x-access: player
  /v1/maze-games/{id}/export:
    get:
      description: One self-contained file, with the whole history and no secrets.
      operationId: exportMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: locked-until-end
                detail: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: Export a maze game
      tags:
        - Saves
      x-access: watcher
  /v1/maze-games/import:
    post:
      description: "The save may be gzipped, and may have up to 32 MiB, packed or unpacked. It is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed, unless the file is from `starmaze arena`: then I get my past reports, as read, and the logs and drawings of its bots."
      operationId: importMazeGame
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
              kind: maze
              rulesVersion: 2
              name: Example
              side: player
              at: 0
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
              hash: e0b402550ccfebca0a52603c2b656a8662a0d8b31bfae87b8eb6c0cce75c8975
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
            example:
              file: '{"format":"starmaze-save","formatVersion":1,"kind":"maze","rulesVersion":2,"name":"Example","side":"player","at":0,"setup":{"name":"Example","boardId":"tiny","seed":7,"ghostStrategy":"pack","startScreen":1},"world":{"screens":[["## ##","#* *#","& # &","#* *#","## ##"]],"seed":7,"startScreen":1,"opening":[]},"journal":[],"hash":"e0b402550ccfebca0a52603c2b656a8662a0d8b31bfae87b8eb6c0cce75c8975"}'
      responses:
        "201":
          description: Created, and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MazeGame"
              examples:
                Example:
                  $ref: "#/components/examples/MazeGame"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Import a maze game
      tags:
        - Saves
      x-access: player
  /v1/maze-games/{id}/debug:
    get:
      description: I get what I sent or imported myself. An organiser of its tournament who does not play in it gets all.
      operationId: getMazeGameDebug
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: from
          required: false
          in: query
          description: "The first `moveCount` or `cycle` to give. Default: 0."
          schema:
            minimum: 0
            type: integer
        - name: limit
          required: false
          in: query
          description: "The most moments to give. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DebugPage"
              examples:
                Example:
                  $ref: "#/components/examples/DebugPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Read a bot's logs, drawings and refusals
      tags:
        - Tournaments
      x-access: player
  /v1/maze-games/{id}/debug/turns:
    get:
      description: For a tournament's game. I get those of my own side, and an organiser who does not play in it those of any.
      operationId: getMazeGameDebugTurns
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: side
          required: false
          in: query
          description: "Whose turns to give. Default: your own side, or else the first bot's."
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: to
          required: false
          in: query
          description: "The last `moveCount` or `cycle` to give. Default: the latest."
          schema:
            minimum: 0
            type: integer
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PastTurns"
              examples:
                Example:
                  $ref: "#/components/examples/PastTurns"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `not-in-tournament`: The game is not part of a tournament."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not-in-tournament
                detail: The game is not part of a tournament.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Read the lines that a bot was sent
      tags:
        - Tournaments
      x-access: player
  /v1/boards:
    post:
      description: "As JSON, as the part `file` of a form, or as a raw body of any other content type: `curl --data-binary @Board.txt`. The body may have up to 4 MiB, which holds the largest board."
      operationId: uploadBoard
      parameters:
        - name: name
          required: false
          in: query
          description: The name to show.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: legend
          required: false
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
                  example: ""
                legend:
                  type: string
                  example: ""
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
              examples:
                Example:
                  $ref: "#/components/examples/Board"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Upload a board file
      tags:
        - Boards
      x-access: player
    get:
      description: Mine come newest first. A page of very large boards ends before its `limit`.
      operationId: listBoards
      parameters:
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: List the built-in boards, and mine
      tags:
        - Boards
      x-access: optional
  /v1/boards/generate:
    post:
      description: It has loops, wrap tunnels and portals, and can always be won.
      operationId: generateBoard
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
              examples:
                Example:
                  $ref: "#/components/examples/Board"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Generate a random board
      tags:
        - Boards
      x-access: player
  /v1/boards/{id}:
    get:
      description: "`Accept: text/plain` gives a clean board file. `classic` needs no token."
      operationId: getBoard
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: Read a board
      tags:
        - Boards
      x-access: optional
    delete:
      description: Its games stay playable.
      operationId: deleteBoard
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/BoardNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Delete a board
      tags:
        - Boards
      x-access: player
  /v1/galaxies:
    post:
      description: "`{}` is enough. The creator plays `red`."
      operationId: createGalaxy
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Start a war
      tags:
        - Galaxies
      x-access: player
    get:
      operationId: listGalaxies
      parameters:
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: q
          required: false
          in: query
          description: Only games whose name contains this text, whatever its case and accents.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: sort
          required: false
          in: query
          description: "The time by which games are sorted, latest first. Default: `createdAt`."
          schema:
            type: string
            x-known-values:
              - createdAt
              - updatedAt
        - name: tournamentId
          required: false
          in: query
          description: List your games of this tournament. Without it, no such game is listed.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: status
          required: false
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: List or search my galaxies
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}:
    get:
      description: "`Accept: text/plain` gives a short briefing. At a past cycle, it is shown before the orders of that cycle, with the clock of now."
      operationId: getGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: at
          required: false
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            minimum: 0
            type: integer
        - name: seenBy
          required: false
          in: query
          description: Show only what this faction knew at the time. Without it, a finished galaxy shows everything.
          schema:
            type: string
            enum:
              - red
              - blue
        - name: inviteCode
          required: false
          in: query
          description: Lets an invited player see the galaxy before they join.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
            text/plain:
              schema:
                type: string
              example: |
                Cycle 0 of 20000. You are red. Lock-step.
                Materials: red 500 free of 1000; blue 500 free of 1000
                Planets: id name x,y size/deposits holder loyalty-to-you mines/factories/defences
                [s1]
                p1 Haven -150,0 20/12 red-capital 100% 10/2/1
                …
                No fleets.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
        - {}
      summary: Read a galaxy, now or at any cycle
      tags:
        - Galaxies
      x-access: watcher
    patch:
      operationId: updateGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Rename a galaxy, or change its speed
      tags:
        - Galaxies
      x-access: player
    delete:
      description: For my seat only. An unfinished game is resigned, and goes with its last seat.
      operationId: deleteGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Delete a galaxy
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/orders:
    post:
      description: The orders are all given or none, and a refusal points at the one at fault. With `skipRefused`, the others are given. Advancing needs a lock-step clock, except in a dry run.
      operationId: giveOrders
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrdersResult"
              examples:
                Example:
                  $ref: "#/components/examples/OrdersResult"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: "Take a whole turn: give orders, and advance"
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/advance:
    post:
      description: The galaxy runs as far as every person is ready. With `cyclesPerTurn`, any advance ends your turn. The call waits up to `waitSeconds` for the other, and returns 200 either way.
      operationId: advanceGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Be ready for more cycles (lock-step)
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/join:
    post:
      description: This starts the war. The code works once.
      operationId: joinGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Take the open seat
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/pause:
    post:
      description: Orders are taken while paused. Between two people, both must ask for it.
      operationId: pauseGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Pause (real time)
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/resume:
    post:
      description: Either person may. It also turns down a request to pause.
      operationId: resumeGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Resume (real time)
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/systems/{systemId}:
    get:
      operationId: getSystem
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: systemId
          in: path
          required: true
          schema:
            type: string
          description: A system of the galaxy.
          example: s1
        - name: at
          required: false
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            minimum: 0
            type: integer
        - name: seenBy
          required: false
          in: query
          description: Show only what this faction knew at the time. Without it, a finished galaxy shows everything.
          schema:
            type: string
            enum:
              - red
              - blue
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SystemDetail"
              examples:
                Example:
                  $ref: "#/components/examples/SystemDetail"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
        - {}
      summary: Read a system, with its planets and fleets
      tags:
        - Planets
      x-access: watcher
  /v1/galaxies/{id}/planets/{planetId}:
    get:
      operationId: getPlanet
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: planetId
          in: path
          required: true
          schema:
            type: string
          description: In a generated galaxy, red's capital is `p1`.
          example: p1
        - name: at
          required: false
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            minimum: 0
            type: integer
        - name: seenBy
          required: false
          in: query
          description: Show only what this faction knew at the time. Without it, a finished galaxy shows everything.
          schema:
            type: string
            enum:
              - red
              - blue
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
            - `moment-not-reached`: The game has not reached this moment.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
        - {}
      summary: Read a planet, with its fleets and what I can build there
      tags:
        - Planets
      x-access: watcher
  /v1/galaxies/{id}/planets/{planetId}/builds:
    post:
      operationId: build
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Build a building or a ship
      tags:
        - Planets
      x-access: player
  /v1/galaxies/{id}/planets/{planetId}/builds/{buildId}:
    delete:
      operationId: cancelBuild
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Cancel a project or a queued build
      tags:
        - Planets
      x-access: player
  /v1/galaxies/{id}/planets/{planetId}/demolish:
    post:
      operationId: demolish
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
            - `no-such-building`: The planet has no building of that kind.
            - `building-protected`: A capital keeps its mines and its last defence.
            - `insufficient-materials`: The order would take more materials than are free.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Demolish a building
      tags:
        - Planets
      x-access: player
  /v1/galaxies/{id}/planets/{planetId}/aid:
    put:
      description: "A standing order to any planet. Each material moves one unit of loyalty a cycle if you own a planet in its system. Otherwise only a share counts: see the planet’s `aidPercent`."
      operationId: setAid
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlanetDetail"
              examples:
                Example:
                  $ref: "#/components/examples/PlanetDetail"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `insufficient-materials`: The order would take more materials than are free.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Set my aid to a planet
      tags:
        - Planets
      x-access: player
  /v1/galaxies/{id}/timeline:
    get:
      description: Under fog it tells what you knew at each cycle, until the war has ended.
      operationId: getGalaxyTimeline
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: points
          required: false
          in: query
          description: "The most items to give. Default: 200."
          schema:
            minimum: 2
            maximum: 500
            type: integer
        - name: seenBy
          required: false
          in: query
          description: Show only what this faction knew at the time. Without it, a finished galaxy shows everything.
          schema:
            type: string
            enum:
              - red
              - blue
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Timeline"
              examples:
                Example:
                  $ref: "#/components/examples/Timeline"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: locked-until-end
                detail: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: Read both factions' strength over time
      tags:
        - Galaxies
      x-access: watcher
  /v1/galaxies/{id}/resign:
    post:
      operationId: resignGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Give up
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/watch-key:
    post:
      description: The old key stops working, and the streams that use it end.
      operationId: replaceGalaxyWatchKey
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/ifMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Replace my watch key
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/fork:
    post:
      description: A new galaxy that goes on from any moment of this one. I keep my side, and my feed is empty.
      operationId: forkGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `limit-reached`: One of the limits on counts is reached.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
      summary: Fork a galaxy
      tags:
        - Saves
      x-access: player
  /v1/galaxies/{id}/export:
    get:
      description: One self-contained file, with the whole history and no secrets.
      operationId: exportGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: locked-until-end
                detail: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: Export a galaxy
      tags:
        - Saves
      x-access: watcher
  /v1/galaxies/import:
    post:
      description: "The save may be gzipped, and may have up to 32 MiB, packed or unpacked. It is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed, unless the file is from `starmaze arena`: then I get my past reports, as read, and the logs and drawings of its bots."
      operationId: importGalaxy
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
              kind: galaxy
              rulesVersion: 2
              name: Example
              side: red
              at: 0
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
              hash: 8ae903f6f41a4f9c63540c8d84fc2c14b4638a638dd33e1f20241a7ef1ff9827
          multipart/form-data:
            schema:
              type: object
              required:
                - file
              properties:
                file:
                  type: string
                  format: binary
            example:
              file: '{"format":"starmaze-save","formatVersion":1,"kind":"galaxy","rulesVersion":2,"name":"Example","side":"red","at":0,"setup":{"name":"Example","seed":7,"opponent":{"kind":"computer","level":"easy"},"clock":{"mode":"lockstep"},"maxCycles":5000},"world":{"map":{"systems":[{"id":"red-home","x":-180,"y":0,"planets":[{"id":"red-capital","x":-150,"y":0,"size":20,"deposits":12,"capitalOf":"red","buildings":{"mine":10,"factory":2},"fleets":[{"faction":"red","ships":{"corvette":3}}]},{"id":"red-north","x":-150,"y":-40,"size":8,"deposits":5},{"id":"red-south","x":-150,"y":40,"size":8,"deposits":5}]},{"id":"blue-home","x":180,"y":0,"planets":[{"id":"blue-capital","x":150,"y":0,"size":20,"deposits":12,"capitalOf":"blue","buildings":{"mine":10,"factory":2},"fleets":[{"faction":"blue","ships":{"corvette":3}}]},{"id":"blue-north","x":150,"y":-40,"size":8,"deposits":5},{"id":"blue-south","x":150,"y":40,"size":8,"deposits":5}]}]},"maxCycles":5000},"journal":[],"hash":"8ae903f6f41a4f9c63540c8d84fc2c14b4638a638dd33e1f20241a7ef1ff9827"}'
      responses:
        "201":
          description: Created, and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Galaxy"
              examples:
                Example:
                  $ref: "#/components/examples/Galaxy"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Import a galaxy
      tags:
        - Saves
      x-access: player
  /v1/galaxies/{id}/debug:
    get:
      description: I get what I sent or imported myself. An organiser of its tournament who does not play in it gets all.
      operationId: getGalaxyDebug
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: from
          required: false
          in: query
          description: "The first `moveCount` or `cycle` to give. Default: 0."
          schema:
            minimum: 0
            type: integer
        - name: limit
          required: false
          in: query
          description: "The most moments to give. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DebugPage"
              examples:
                Example:
                  $ref: "#/components/examples/DebugPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Read a bot's logs, drawings and refusals
      tags:
        - Tournaments
      x-access: player
  /v1/galaxies/{id}/debug/turns:
    get:
      description: For a tournament's game. I get those of my own side, and an organiser who does not play in it those of any.
      operationId: getGalaxyDebugTurns
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: side
          required: false
          in: query
          description: "Whose turns to give. Default: your own side, or else the first bot's."
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: to
          required: false
          in: query
          description: "The last `moveCount` or `cycle` to give. Default: the latest."
          schema:
            minimum: 0
            type: integer
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PastTurns"
              examples:
                Example:
                  $ref: "#/components/examples/PastTurns"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: "- `not-in-tournament`: The game is not part of a tournament."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not-in-tournament
                detail: The game is not part of a tournament.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Read the lines that a bot was sent
      tags:
        - Tournaments
      x-access: player
  /v1/rules/galaxy:
    get:
      operationId: getGalaxyRules
      parameters:
        - name: version
          required: false
          in: query
          description: "A galaxy's `rulesVersion`. Default: the version that new galaxies get."
          schema:
            minimum: 1
            maximum: 2
            type: integer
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security: []
      summary: Read the constants, buildings and ships
      tags:
        - Galaxies
      x-access: public
  /v1/campaign:
    get:
      description: Forks and imports do not count as wins.
      operationId: getCampaign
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: See the stages of the campaign, and my progress
      tags:
        - Galaxies
      x-access: player
  /v1/galaxies/{id}/fleets:
    get:
      operationId: listFleets
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: faction
          required: false
          in: query
          description: Only this faction's fleets.
          schema:
            type: string
            enum:
              - red
              - blue
        - name: at
          required: false
          in: query
          description: Show them as they were when the galaxy reached this cycle.
          schema:
            minimum: 0
            type: integer
        - name: seenBy
          required: false
          in: query
          description: Show only what this faction knew at the time. Without it, a finished galaxy shows everything.
          schema:
            type: string
            enum:
              - red
              - blue
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FleetPage"
              examples:
                Example:
                  $ref: "#/components/examples/FleetPage"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "409":
          description: |-
            - `moment-not-reached`: The game has not reached this moment.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
        - {}
      summary: List the fleets, oldest first
      tags:
        - Fleets
      x-access: watcher
  /v1/galaxies/{id}/fleets/{fleetId}:
    get:
      operationId: getFleet
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: fleetId
          in: path
          required: true
          schema:
            type: string
          description: A fleet of the galaxy.
          example: f1
        - name: at
          required: false
          in: query
          description: Show the game as it was when it reached this `moveCount` or `cycle`.
          schema:
            minimum: 0
            type: integer
        - name: seenBy
          required: false
          in: query
          description: Show only what this faction knew at the time. Without it, a finished galaxy shows everything.
          schema:
            type: string
            enum:
              - red
              - blue
        - $ref: "#/components/parameters/watchKey"
        - $ref: "#/components/parameters/ifMatch"
        - $ref: "#/components/parameters/ifNoneMatch"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "304":
          description: Nothing has changed.
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
            - `moment-not-reached`: The game has not reached this moment.
            - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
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
      security:
        - token: []
        - {}
      summary: Read a fleet
      tags:
        - Fleets
      x-access: watcher
  /v1/galaxies/{id}/fleets/{fleetId}/dispatch:
    post:
      description: It can leave a battle, and be redirected on its way. Returns the fleet that was sent.
      operationId: dispatchFleet
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `already-there`: The fleet is at that planet.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Send a fleet to a planet
      tags:
        - Fleets
      x-access: player
  /v1/galaxies/{id}/fleets/{fleetId}/conquer:
    post:
      operationId: conquer
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-not-neutral`: Only a neutral planet takes an order to conquer it.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Attack the neutral planet that a fleet is at
      tags:
        - Fleets
      x-access: player
  /v1/galaxies/{id}/fleets/{fleetId}/transfer:
    post:
      description: Returns the receiving fleet.
      operationId: transferShips
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `fleets-apart`: The two fleets are not at the same planet.
            - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Move ships to another fleet, or a new one
      tags:
        - Fleets
      x-access: player
  /v1/galaxies/{id}/fleets/{fleetId}/scrap:
    post:
      description: A fleet that loses its last ship is returned once more, with none.
      operationId: scrapShips
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Fleet"
              examples:
                Example:
                  $ref: "#/components/examples/Fleet"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `fleet-not-yours`: The fleet is the enemy’s.
            - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
            - `game-over`: The game has ended, and takes no more commands.
            - `game-not-started`: The galaxy is waiting for its second player.
            - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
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
      security:
        - token: []
      summary: Scrap ships, to free their materials
      tags:
        - Fleets
      x-access: player
  /v1/battles/simulate:
    post:
      description: The real battle code fights it out between undamaged forces of up to 5,000 ships in all.
      operationId: simulateBattle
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
        "403":
          $ref: "#/components/responses/Forbidden"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Forecast a battle
      tags:
        - Fleets
      x-access: player
  /v1/maze-games/{id}/reports:
    get:
      description: With `after` and `waitSeconds` this is a long poll.
      operationId: listMazeGameReports
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: after
          required: false
          in: query
          description: Only reports after this `seq`.
          schema:
            minimum: 0
            type: integer
        - name: order
          required: false
          in: query
          description: "Default: `asc`, the oldest first."
          schema:
            type: string
            enum:
              - asc
              - desc
        - name: type
          required: false
          in: query
          description: Only reports of these types.
          schema:
            minItems: 1
            maxItems: 50
            type: array
            items:
              type: string
              x-known-values:
                - screen.started
                - screen.cleared
                - portal.used
                - life.lost
                - ghosts.resigned
                - game.ended
          explode: false
        - name: unread
          required: false
          in: query
          description: Only reports that are unread.
          schema:
            type: boolean
        - name: waitSeconds
          required: false
          in: query
          description: If there are no such reports yet, wait this many seconds for one.
          schema:
            minimum: 0
            maximum: 30
            type: number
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
        "403":
          $ref: "#/components/responses/Forbidden"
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
      security:
        - token: []
        - {}
      summary: Read a maze game's reports
      tags:
        - Reports
      x-access: watcher
  /v1/maze-games/{id}/reports/read:
    put:
      description: The mark never moves back, and does not raise the game's `version`.
      operationId: markMazeGameReportsRead
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReadState"
              examples:
                Example:
                  $ref: "#/components/examples/ReadState"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Mark a maze game's reports as read
      tags:
        - Reports
      x-access: player
  /v1/maze-games/{id}/stream:
    get:
      description: |-
        Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.

        - `report`: one report. The event's `id` is its `seq`.
        - `state`: the `MazeGame`, at the start and after a change. Only the newest is sent.
        - `patch`: with `delta=true`, a JSON Patch (RFC 6902) in place of each `state` after the first.
        - `turns`: a list of `Turn`: one move, and the ghosts' replies. After a break, give the last `moveCount` seen as `at`. With `Last-Event-ID` alone none is missed, but some may come again.

        It ends when the game is deleted, or its token or watch key is replaced.
      operationId: streamMazeGame
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: after
          required: false
          in: query
          description: "Send the reports after this `seq`. Default: 0, which sends them all."
          schema:
            minimum: 0
            type: integer
        - name: delta
          required: false
          in: query
          description: Send one `state`, and after that a `patch` for each change.
          schema:
            type: boolean
        - name: at
          required: false
          in: query
          description: "Send the turns played after this `moveCount`. Default: only new ones."
          schema:
            minimum: 0
            type: integer
        - name: frames
          required: false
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
        "403":
          $ref: "#/components/responses/Forbidden"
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
      security:
        - token: []
        - {}
      summary: Follow a maze game live
      tags:
        - Reports
      x-access: watcher
  /v1/galaxies/{id}/reports:
    get:
      description: With `after` and `waitSeconds` this is a long poll.
      operationId: listGalaxyReports
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: after
          required: false
          in: query
          description: Only reports after this `seq`.
          schema:
            minimum: 0
            type: integer
        - name: order
          required: false
          in: query
          description: "Default: `asc`, the oldest first."
          schema:
            type: string
            enum:
              - asc
              - desc
        - name: type
          required: false
          in: query
          description: Only reports of these types.
          schema:
            minItems: 1
            maxItems: 50
            type: array
            items:
              type: string
              x-known-values:
                - build.started
                - build.completed
                - queue.blocked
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
                - enemy-aid.raised
                - capital.loyalty-fell
                - occupation.ended
                - aid.cut
                - aid.ended
                - shortage.began
                - shortage.ended
                - game.ended
          explode: false
        - name: unread
          required: false
          in: query
          description: Only reports that are unread.
          schema:
            type: boolean
        - name: waitSeconds
          required: false
          in: query
          description: If there are no such reports yet, wait this many seconds for one.
          schema:
            minimum: 0
            maximum: 30
            type: number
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
        "403":
          $ref: "#/components/responses/Forbidden"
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
      security:
        - token: []
        - {}
      summary: Read a galaxy's reports
      tags:
        - Reports
      x-access: watcher
  /v1/galaxies/{id}/reports/read:
    put:
      description: The mark never moves back, and does not raise the game's `version`.
      operationId: markGalaxyReportsRead
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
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
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReadState"
              examples:
                Example:
                  $ref: "#/components/examples/ReadState"
          headers:
            ETag:
              $ref: "#/components/headers/ETag"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/GameNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Mark a galaxy's reports as read
      tags:
        - Reports
      x-access: player
  /v1/galaxies/{id}/stream:
    get:
      description: |-
        Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.

        - `report`: one report. The event's `id` is its `seq`.
        - `state`: the `Galaxy`, at the start and after a change. Only the newest is sent.
        - `patch`: with `delta=true`, a JSON Patch (RFC 6902) in place of each `state` after the first.

        It ends when the game is deleted, or its token or watch key is replaced.
      operationId: streamGalaxy
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: after
          required: false
          in: query
          description: "Send the reports after this `seq`. Default: 0, which sends them all."
          schema:
            minimum: 0
            type: integer
        - name: delta
          required: false
          in: query
          description: Send one `state`, and after that a `patch` for each change.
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
        "403":
          $ref: "#/components/responses/Forbidden"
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
      security:
        - token: []
        - {}
      summary: Follow a galaxy live
      tags:
        - Reports
      x-access: watcher
  /v1/tournaments:
    post:
      description: You are its owner. Pass on its invite codes, and then start it.
      operationId: createTournament
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentRequest"
            examples:
              A maze gauntlet:
                value:
                  game: maze
              A class:
                value:
                  game: maze
                  name: Week 3
                  seeds: 10
                  roster:
                    - Ada
                    - name: Grace
                      studentId: "00417"
              A galaxy round robin:
                value:
                  game: galaxy
                  format: round-robin
                  opponents:
                    - normal
      responses:
        "201":
          description: Created, and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          description: |-
            - `board-not-found`: No board that you may see has this id.
            - `tournament-not-found`: No tournament that you may see has this id.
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
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Create a tournament
      tags:
        - Tournaments
      x-access: player
    get:
      description: Newest first.
      operationId: listTournaments
      parameters:
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentPage"
              examples:
                Example:
                  $ref: "#/components/examples/TournamentPage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: List the tournaments that I run or play in
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}:
    get:
      operationId: getTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: inviteCode
          required: false
          in: query
          description: An invite code, which lets you look before you enter.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: Show a tournament
      tags:
        - Tournaments
      x-access: watcher
    patch:
      description: One that release 1.1 made from a roster cannot become `anonymous`.
      operationId: updateTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentPatch"
            examples:
              Rename:
                value:
                  name: Week 4
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: "- `tournament-over`: The tournament has finished, or your time in it has."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: tournament-over
                detail: The tournament has finished, or your time in it has.
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Change a tournament's name, deadline or privacy
      tags:
        - Tournaments
      x-access: player
    delete:
      description: Only its owner may.
      operationId: deleteTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Delete a tournament, with its games
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/start:
    post:
      description: Entries close, but a roster's names can still be claimed. It is safe to repeat.
      operationId: startTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `too-few-entrants`: With these entries there is no game to play.
            - `tournament-over`: The tournament has finished, or your time in it has.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: too-few-entrants
                detail: With these entries there is no game to play.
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
      security:
        - token: []
      summary: Start a tournament
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/finish:
    post:
      description: Games under way end with the reason `stopped`, and extensions end too. It is safe to repeat.
      operationId: finishTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Finish a tournament early
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/reopen:
    post:
      description: Its unplayed and stopped games can be played, with new luck.
      operationId: reopenTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReopenRequest"
            examples:
              Reopen:
                value: {}
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Reopen a tournament
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/entries:
    post:
      description: A player has one entry. An entry's own code gives you that entry, with its games.
      operationId: enterTournament
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EntryRequest"
            examples:
              Example:
                value:
                  inviteCode: smi_EXAMPLE
      responses:
        "201":
          description: Created, and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
              examples:
                Example:
                  $ref: "#/components/examples/Entry"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          description: |-
            - `entry-not-found`: The tournament has no entry with this id.
            - `tournament-not-found`: No tournament that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: entry-not-found
                detail: The tournament has no entry with this id.
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `already-entered`: You already have an entry in this tournament.
            - `name-taken`: Another entry has this name.
            - `entries-closed`: The tournament has started, and takes no new entries.
            - `tournament-over`: The tournament has finished, or your time in it has.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: already-entered
                detail: You already have an entry in this tournament.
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
      security:
        - token: []
      summary: Enter a tournament
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/roster:
    post:
      description: It works after the start too. A refusal names every bad row, and adds nobody.
      operationId: addToRoster
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RosterRequest"
            examples:
              A late student:
                value:
                  roster:
                    - name: Alan
                      studentId: "00912"
      responses:
        "201":
          description: Created, and saved.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AddedEntries"
              examples:
                Example:
                  $ref: "#/components/examples/AddedEntries"
          headers:
            Location:
              $ref: "#/components/headers/Location"
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Add students
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/entries/{entryId}:
    patch:
      description: An extension reopens a finished tournament for this entry alone.
      operationId: updateEntry
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: entryId
          in: path
          required: true
          schema:
            type: string
          description: An entry of the tournament.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/EntryPatch"
            examples:
              Mend a spelling:
                value:
                  name: Ada Lovelace
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
              examples:
                Example:
                  $ref: "#/components/examples/Entry"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          description: |-
            - `entry-not-found`: The tournament has no entry with this id.
            - `tournament-not-found`: No tournament that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: entry-not-found
                detail: The tournament has no entry with this id.
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: "- `name-taken`: Another entry has this name."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: name-taken
                detail: Another entry has this name.
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Correct an entry, or give it an extension
      tags:
        - Tournaments
      x-access: player
    delete:
      description: Its games leave the standings, and are erased.
      operationId: removeEntry
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: entryId
          in: path
          required: true
          schema:
            type: string
          description: An entry of the tournament.
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          description: |-
            - `entry-not-found`: The tournament has no entry with this id.
            - `tournament-not-found`: No tournament that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: entry-not-found
                detail: The tournament has no entry with this id.
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Remove an entry
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/entries/{entryId}/invite:
    post:
      description: For an entrant who has lost their token. Whoever claims it takes over its games, but sees none of the earlier notes, logs or drawings.
      operationId: inviteToEntry
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: entryId
          in: path
          required: true
          schema:
            type: string
          description: An entry of the tournament.
        - $ref: "#/components/parameters/idempotencyKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
              examples:
                Example:
                  $ref: "#/components/examples/Entry"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          description: |-
            - `entry-not-found`: The tournament has no entry with this id.
            - `tournament-not-found`: No tournament that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: entry-not-found
                detail: The tournament has no entry with this id.
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Get a new code for an entry
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/entries/{entryId}/reset:
    post:
      description: They are played again with new luck. If its time has ended, give it an extension too, or they count as unplayed.
      operationId: resetEntry
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: entryId
          in: path
          required: true
          schema:
            type: string
          description: An entry of the tournament.
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ResetRequest"
            examples:
              After a network cut:
                value:
                  games: forfeited
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResetResult"
              examples:
                Example:
                  $ref: "#/components/examples/ResetResult"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          description: |-
            - `entry-not-found`: The tournament has no entry with this id.
            - `tournament-not-found`: No tournament that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: entry-not-found
                detail: The tournament has no entry with this id.
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Void an entry's games
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/attempts:
    post:
      description: It has new seeds. At the end it counts in place of the last, finished or not.
      operationId: beginAttempt
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Entry"
              examples:
                Example:
                  $ref: "#/components/examples/Entry"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `not-entered`: You have no entry in this tournament.
            - `attempt-unfinished`: Your present attempt still has games to play.
            - `no-attempts-left`: You have begun all your attempts.
            - `tournament-over`: The tournament has finished, or your time in it has.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not-entered
                detail: You have no entry in this tournament.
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
      security:
        - token: []
      summary: Begin my next attempt
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/turns:
    post:
      description: A game begins when its entrants are asking and have room. An answer that is refused or malformed gets its refusal in `results`, and does not harm the others. An answer is safe to repeat.
      operationId: playTournamentTurns
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TournamentTurnsRequest"
            examples:
              Ask for turns:
                value:
                  limit: 4
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentTurns"
              examples:
                Example:
                  $ref: "#/components/examples/TournamentTurns"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          description: |-
            - `not-entered`: You have no entry in this tournament.
            - `limit-reached`: One of the limits on counts is reached.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: not-entered
                detail: You have no entry in this tournament.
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
      security:
        - token: []
      summary: Answer turns, and fetch the next ones
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/standings:
    get:
      description: "With `Accept: text/csv`, they come as a table for a spreadsheet."
      operationId: getStandings
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: inviteCode
          required: false
          in: query
          description: An invite code, which lets you look before you enter.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Standings"
              examples:
                Example:
                  $ref: "#/components/examples/Standings"
            text/csv:
              schema:
                type: string
              example: "rank,name,score,scoreLow,scoreHigh,played,remaining,wins,draws,losses,forfeits,meanTurnMs,builtIn,entryId\r\n"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: Show the standings
      tags:
        - Tournaments
      x-access: watcher
  /v1/tournaments/{id}/games:
    get:
      description: Begun or not, pair by pair. An entrant sees only their own, until it has finished with `named` standings.
      operationId: listTournamentGames
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
        - name: entryId
          required: false
          in: query
          description: Only the games of this entry.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: gameId
          required: false
          in: query
          description: Only this game, whatever its attempt.
          schema:
            minLength: 1
            maxLength: 100
            type: string
        - name: attempt
          required: false
          in: query
          description: "The games of this attempt. Default: those of each entry's latest."
          schema:
            minimum: 1
            maximum: 1000
            type: integer
        - $ref: "#/components/parameters/watchKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentGamePage"
              examples:
                Example:
                  $ref: "#/components/examples/TournamentGamePage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "409":
          description: "- `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: locked-until-end
                detail: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
        - {}
      summary: List a tournament's games
      tags:
        - Tournaments
      x-access: watcher
  /v1/tournaments/{id}/organisers:
    post:
      description: Only the owner gets one. It works once, within a week. An assistant can do all but delete the tournament, and name or remove assistants.
      operationId: inviteAssistant
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - $ref: "#/components/parameters/idempotencyKey"
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrganiserInvitation"
              examples:
                Example:
                  $ref: "#/components/examples/OrganiserInvitation"
          headers:
            Idempotent-Replayed:
              $ref: "#/components/headers/Idempotent-Replayed"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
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
      security:
        - token: []
      summary: Get a code for an assistant
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/organisers/join:
    post:
      description: It is safe to repeat.
      operationId: joinAsAssistant
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OrganiserInvitation"
            examples:
              Example:
                value:
                  inviteCode: smi_EXAMPLE
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Tournament"
              examples:
                Example:
                  $ref: "#/components/examples/Tournament"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Become an assistant
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/organisers/{playerId}:
    delete:
      operationId: removeAssistant
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: playerId
          in: path
          required: true
          schema:
            type: string
          description: An assistant of the tournament.
      responses:
        "204":
          description: Deleted.
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          description: |-
            - `assistant-not-found`: The tournament has no assistant with this player id.
            - `tournament-not-found`: No tournament that you may see has this id.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Not Found
                status: 404
                code: assistant-not-found
                detail: The tournament has no assistant with this player id.
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: Remove an assistant
      tags:
        - Tournaments
      x-access: player
  /v1/tournaments/{id}/changes:
    get:
      description: Newest first.
      operationId: listTournamentChanges
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
          description: The `id` that was returned when it was created.
        - name: limit
          required: false
          in: query
          description: "The most items to return. Default: 50."
          schema:
            minimum: 1
            maximum: 500
            type: integer
        - name: cursor
          required: false
          in: query
          description: The `nextCursor` of the previous page.
          schema:
            minLength: 1
            maxLength: 200
            type: string
      responses:
        "200":
          description: Success.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TournamentChangePage"
              examples:
                Example:
                  $ref: "#/components/examples/TournamentChangePage"
        "400":
          $ref: "#/components/responses/InvalidRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "403":
          description: |-
            - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
            - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
            - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/ProblemDetails"
              example:
                type: about:blank
                title: Forbidden
                status: 403
                code: organiser-only
                detail: Only an organiser may do this, or in some cases only the tournament's owner.
        "404":
          $ref: "#/components/responses/TournamentNotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/ServerFault"
        "503":
          $ref: "#/components/responses/Unavailable"
      security:
        - token: []
      summary: List what the organisers have changed
      tags:
        - Tournaments
      x-access: player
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
      description: A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too.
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
      description: An `ETag` of this game. If the game has changed since, the response is 412.
      schema:
        type: string
    ifNoneMatch:
      name: If-None-Match
      in: header
      description: An earlier `ETag`. If the game has not changed since, the response is 304.
      schema:
        type: string
    lastEventId:
      name: Last-Event-ID
      in: header
      description: The `seq` of the last report seen. It overrides `after`.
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
    Forbidden:
      description: |-
        - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
        - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Forbidden
            status: 403
            code: forbidden-origin
            detail: The request is from a web page that `CORS_ORIGINS` does not list.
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
    TournamentNotFound:
      description: "- `tournament-not-found`: No tournament that you may see has this id."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: tournament-not-found
            detail: No tournament that you may see has this id.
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
    RequestTimeout:
      description: "- `request-timeout`: The request took too long to arrive."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ProblemDetails"
          example:
            type: about:blank
            title: Request Timeout
            status: 408
            code: request-timeout
            detail: The request took too long to arrive.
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
    AddedEntries:
      type: object
      properties:
        entries:
          description: The new entries, in the order of the request.
          type: array
          items:
            $ref: "#/components/schemas/Entry"
      required:
        - entries
    AdvanceRequest:
      type: object
      properties:
        untilCycle:
          type: integer
          description: Be ready up to this cycle, at most 1,000 ahead. With turns, it ends your turn unless the cycle has been reached. It is safe to repeat.
          minimum: 0
          example: 50
        stopOnReport:
          type: array
          description: Stop being ready as soon as you get a report of one of these types. With turns, only a dry run takes it.
          items:
            type: string
            x-known-values:
              - build.started
              - build.completed
              - queue.blocked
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
              - enemy-aid.raised
              - capital.loyalty-fell
              - occupation.ended
              - aid.cut
              - aid.ended
              - shortage.began
              - shortage.ended
              - game.ended
          maxItems: 50
        waitSeconds:
          type: number
          description: "How long to wait for the other person. Default: 0."
          minimum: 0
          maximum: 30
          example: 10
        cycles:
          type: integer
          description: "Be ready for this many cycles. With turns, any number ends your turn. Default: 1."
          minimum: 1
          maximum: 1000
          example: 10
    AidCut:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        materials:
          type: integer
          description: The materials that are still sent as aid.
          example: 50
        freed:
          type: integer
          description: The materials that are free again.
          example: 100
        type:
          type: string
          description: The report's type, again.
          enum:
            - aid.cut
      required:
        - planetId
        - materials
        - freed
        - type
    AidEnded:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        cause:
          type: string
          description: The reason.
          x-known-values:
            - fulfilled
            - shortage
        freed:
          type: integer
          description: The materials that are free again.
          example: 100
        type:
          type: string
          description: The report's type, again.
          enum:
            - aid.ended
      required:
        - planetId
        - cause
        - freed
        - type
    AidEnds:
      type: object
      properties:
        red:
          description: The cycle for red's aid.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          example: 50
        blue:
          description: The cycle for blue's aid.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          example: 50
      required:
        - red
        - blue
    AidOrder:
      type: object
      properties:
        materials:
          type: integer
          description: The materials to keep sending. 0 ends the aid.
          minimum: 0
          example: 100
        untilPercent:
          type: number
          description: "The aid stops when the planet's loyalty to you reaches this percentage. Default: 100."
          minimum: 0
          maximum: 100
          example: 80
        type:
          type: string
          description: Set the aid to a planet.
          enum:
            - aid
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
      required:
        - materials
        - type
        - planetId
    AidRequest:
      type: object
      properties:
        materials:
          type: integer
          description: The materials to keep sending. 0 ends the aid.
          minimum: 0
          example: 100
        untilPercent:
          type: number
          description: "The aid stops when the planet's loyalty to you reaches this percentage. Default: 100."
          minimum: 0
          maximum: 100
          example: 80
      required:
        - materials
    AnswerRefusal:
      type: object
      properties:
        code:
          type: string
          description: "`wrong-moment`, `blocked`, `invalid-request`, or a code of the game's own routes."
          example: wrong-moment
        detail:
          type: string
          description: What was wrong, as a sentence.
          example: the game is at 13, not 12
        index:
          type: integer
          description: The place in `orders` or `moves`, if only that one was refused.
      required:
        - code
        - detail
    AnswerResult:
      type: object
      properties:
        gameId:
          type: string
          description: The game.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        refusals:
          description: What was refused.
          example: []
          type: array
          items:
            $ref: "#/components/schemas/AnswerRefusal"
        warnings:
          type: array
          description: Why the answer's `debug` or `log` was dropped. It is there only if one was.
          items:
            type: string
          example:
            - debug must be an object
      required:
        - gameId
        - refusals
    Attacker:
      type: object
      properties:
        ships:
          type: object
          description: The number of ships of each type.
          additionalProperties:
            type: integer
            minimum: 0
          example:
            corvette: 3
      required:
        - ships
    AttemptResult:
      type: object
      properties:
        attempt:
          type: integer
          description: Which attempt it was, from 1.
          example: 1
        score:
          type: number
          description: Its score.
          example: 0
        scoreLow:
          description: The lower end of the 95% interval of `score`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        scoreHigh:
          description: The upper end of the 95% interval of `score`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
      required:
        - attempt
        - score
        - scoreLow
        - scoreHigh
    BattleEnded:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        role:
          type: string
          description: Your role in the battle.
          enum:
            - attacker
            - defender
        opponent:
          type: string
          description: Who you are fighting.
          enum:
            - red
            - blue
            - neutral
          example: blue
        type:
          type: string
          description: The report's type, again.
          enum:
            - battle.ended
        outcome:
          type: string
          description: How the battle ended for you.
          x-known-values:
            - won
            - lost
            - draw
            - broken-off
        rounds:
          type: integer
          description: How many rounds were fought.
          example: 5
        shipsLost:
          type: integer
          description: How many of your ships were destroyed.
          example: 1
        enemyShipsLost:
          type: integer
          description: How many of the enemy's ships were destroyed.
          example: 2
        defencesLost:
          type: integer
          description: How many of the planet's defences were destroyed, whoever held it.
          example: 0
      required:
        - planetId
        - role
        - opponent
        - type
        - outcome
        - rounds
        - shipsLost
        - enemyShipsLost
        - defencesLost
    BattleRequest:
      type: object
      properties:
        attacker:
          description: The attacker, whose ships fight with their `attack` power.
          $ref: "#/components/schemas/Attacker"
        defender:
          description: The defender, whose ships fight with their `defence` power.
          $ref: "#/components/schemas/Defender"
      required:
        - attacker
        - defender
    BattleResult:
      type: object
      properties:
        winner:
          type: string
          description: Who wins the battle.
          enum:
            - attacker
            - defender
            - draw
        rounds:
          type: integer
          description: How many rounds it takes. One is fought in each cycle.
          example: 5
        attacker:
          description: The attacker's survivors.
          $ref: "#/components/schemas/Survivors"
        defender:
          description: The defender's survivors.
          $ref: "#/components/schemas/SurvivingDefenders"
      required:
        - winner
        - rounds
        - attacker
        - defender
    BattleStarted:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        role:
          type: string
          description: Your role in the battle.
          enum:
            - attacker
            - defender
        opponent:
          type: string
          description: Who you are fighting.
          enum:
            - red
            - blue
            - neutral
          example: blue
        type:
          type: string
          description: The report's type, again.
          enum:
            - battle.started
      required:
        - planetId
        - role
        - opponent
        - type
    BattleTally:
      type: object
      properties:
        planetId:
          type: string
          description: Where it is fought.
          minLength: 1
          maxLength: 64
          example: p1
        roles:
          description: Who attacks and who defends.
          $ref: "#/components/schemas/RoleByFaction"
        rounds:
          type: integer
          description: The rounds fought so far.
          minimum: 0
          example: 0
        shipsLost:
          description: The ships lost so far.
          $ref: "#/components/schemas/CountByFaction"
        defencesLost:
          type: integer
          description: The defences lost so far.
          minimum: 0
          example: 0
      required:
        - planetId
        - roles
        - rounds
        - shipsLost
        - defencesLost
    Board:
      type: object
      properties:
        id:
          type: string
          description: The board's id. The built-in one is `classic`.
          example: classic
        name:
          type: string
          description: The name to show.
          example: My board
        builtIn:
          type: boolean
          description: Whether it came with the server.
          example: false
        screens:
          description: The screens, in the order of play.
          type: array
          items:
            $ref: "#/components/schemas/Screen"
        warnings:
          description: Warnings about how the file was read.
          example: []
          type: array
          items:
            $ref: "#/components/schemas/BoardWarning"
      required:
        - id
        - name
        - builtIn
        - screens
        - warnings
    BoardPage:
      type: object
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
          example: null
      required:
        - items
        - nextCursor
    BoardRecipe:
      type: object
      properties:
        name:
          type: string
          description: The name to show.
          minLength: 1
          maxLength: 100
          example: My board
        seed:
          type: integer
          description: "The same seed gives the same board. Default: a random one."
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        size:
          type: integer
          description: "The width and height, in cells. Default: 19."
          minimum: 9
          maximum: 128
          example: 19
        screens:
          type: integer
          description: "How many screens. Default: 5."
          minimum: 1
          maximum: 100
          example: 3
    BoardText:
      type: object
      properties:
        name:
          type: string
          description: The name to show.
          minLength: 1
          maxLength: 100
          example: My board
        legend:
          type: string
          description: How to read other symbols, such as `H:empty,D:wall,$:cookie`.
          example: H:empty
        text:
          type: string
          description: The board file.
          example: |
            5
            ## ##
            #* *#
            & # &
            #* *#
            ## ##
      required:
        - text
    BoardWarning:
      type: object
      properties:
        code:
          type: string
          description: The kind of warning.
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
          example: ignored-line
        detail:
          type: string
          description: What was assumed or left out, or what may make the board unplayable.
          example: The title is ignored.
        line:
          type: integer
          description: The line of the file, from 1.
          example: 1
      required:
        - code
        - detail
    Bookkeeping:
      type: object
      properties:
        idCounters:
          description: What the next ids are made from.
          $ref: "#/components/schemas/IdCounters"
        aidOrder:
          description: The planets that each faction aids, oldest order first. A shortage cuts the newest. Under fog, the enemy's are in the map's order.
          $ref: "#/components/schemas/PlanetIdsByFaction"
        dispatchOrder:
          type: array
          description: The fleets on a journey, in order of dispatch.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example: []
        spottedFleetIds:
          type: array
          description: "With sealed orders or fog: the travelling fleets whose approach has been reported."
          items:
            type: string
            minLength: 1
            maxLength: 64
          example: []
        arrivedFirst:
          description: Of the planets at which both factions have ships, those that each reached first. It defends there if the planet is neutral.
          $ref: "#/components/schemas/PlanetIdsByFaction"
        battles:
          description: The battles that have begun. Only those who fight one know its counts.
          example: []
          type: array
          items:
            $ref: "#/components/schemas/BattleTally"
      required:
        - idCounters
        - aidOrder
        - dispatchOrder
        - spottedFleetIds
        - arrivedFirst
        - battles
    Build:
      type: object
      properties:
        id:
          type: string
          description: The id by which to cancel it.
          minLength: 1
          maxLength: 64
          example: b1
        item:
          type: string
          description: A building, or a type of ship.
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
          example: corvette
      required:
        - id
        - item
    BuildCompleted:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        buildId:
          type: string
          description: The build.
          minLength: 1
          maxLength: 64
          example: b1
        item:
          type: string
          description: What is built.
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
          example: corvette
        type:
          type: string
          description: The report's type, again.
          enum:
            - build.completed
        fleetId:
          description: The fleet that a ship joined.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
          example: f1
        idle:
          type: boolean
          description: True if the planet has nothing more in its queue.
          example: true
      required:
        - planetId
        - buildId
        - item
        - type
        - fleetId
        - idle
    BuildOption:
      type: object
      properties:
        item:
          type: string
          description: A building, or a type of ship.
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
          example: corvette
        materials:
          type: integer
          description: The materials that it uses.
          example: 200
        cycles:
          description: How long it takes here. Null for a ship with no factory.
          anyOf:
            - type: integer
            - type: "null"
          example: 20
        canStart:
          type: boolean
          description: Whether it can start now.
          example: false
        canQueue:
          type: boolean
          description: "Whether it would be accepted with `queue: true`."
          example: true
        refusal:
          description: Why it cannot start now.
          anyOf:
            - $ref: "#/components/schemas/Objection"
            - type: "null"
      required:
        - item
        - materials
        - cycles
        - canStart
        - canQueue
        - refusal
    BuildOrder:
      type: object
      properties:
        item:
          type: string
          description: "`mine`, `factory`, `defence` or the id of a type of ship."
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
          example: corvette
        queue:
          type: boolean
          description: Queue it if it cannot start now. Without this, such an order is refused.
        type:
          type: string
          description: Start or queue a building or a ship.
          enum:
            - build
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
      required:
        - item
        - type
        - planetId
    BuildRequest:
      type: object
      properties:
        item:
          type: string
          description: "`mine`, `factory`, `defence` or the id of a type of ship."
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
          example: corvette
        queue:
          type: boolean
          description: Queue it if it cannot start now. Without this, such an order is refused.
      required:
        - item
    BuildStarted:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        buildId:
          type: string
          description: The build.
          minLength: 1
          maxLength: 64
          example: b1
        item:
          type: string
          description: What is built.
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
          example: corvette
        type:
          type: string
          description: The report's type, again.
          enum:
            - build.started
      required:
        - planetId
        - buildId
        - item
        - type
    BuildingType:
      type: object
      properties:
        id:
          type: string
          description: The `item` to order.
          example: mine
        name:
          type: string
          description: The name to show.
          example: Mine
        materials:
          type: integer
          description: The materials that it uses. Building it takes the same amount of work.
          example: 100
      required:
        - id
        - name
        - materials
    Buildings:
      type: object
      properties:
        mine:
          type: integer
          description: How many mines.
          example: 10
        factory:
          type: integer
          description: How many factories.
          example: 2
        defence:
          type: integer
          description: How many defences.
          example: 1
      required:
        - mine
        - factory
        - defence
    ByFaction:
      type: object
      properties:
        red:
          type: number
          description: The value for red.
          example: 0
        blue:
          type: number
          description: The value for blue.
          example: 0
      required:
        - red
        - blue
    Campaign:
      type: object
      properties:
        stages:
          description: The stages, in order. Winning one unlocks the next.
          type: array
          items:
            $ref: "#/components/schemas/CampaignStage"
      required:
        - stages
    CampaignStage:
      type: object
      properties:
        id:
          type: string
          description: Pass it as `stage` to start it.
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
            - the-last-word
        name:
          type: string
          description: The name to show.
          example: First Light
        description:
          type: string
          description: What the stage is about, and what it teaches.
          example: Build mines and send aid.
        level:
          type: string
          description: The computer's level.
          x-known-values:
            - easy
            - normal
            - hard
            - master
          example: normal
        systems:
          type: integer
          description: How many systems it has.
          example: 2
        won:
          type: boolean
          description: Whether you have won it.
          example: false
        unlocked:
          type: boolean
          description: Whether you may start it.
          example: true
      required:
        - id
        - name
        - description
        - level
        - systems
        - won
        - unlocked
    CancelOrder:
      type: object
      properties:
        type:
          type: string
          description: Cancel a project or a queued build.
          enum:
            - cancel
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        buildId:
          type: string
          description: The build.
          minLength: 1
          maxLength: 64
          example: b1
      required:
        - type
        - planetId
        - buildId
    CapitalLoyaltyFell:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        loyalty:
          type: number
          description: Its loyalty to you, in percent.
          example: 80
        fallsAt:
          description: The cycle in which you lose it at the present rates. Null if you do not.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          example: 50
        type:
          type: string
          description: The report's type, again.
          enum:
            - capital.loyalty-fell
      required:
        - planetId
        - loyalty
        - fallsAt
        - type
    Clock:
      type: object
      properties:
        mode:
          type: string
          description: How cycles pass.
          enum:
            - realtime
            - lockstep
        secondsPerCycle:
          type: number
          description: "Real time: the speed."
          example: 1
        paused:
          type: boolean
          description: "Real time: whether it is paused."
        nextCycleAt:
          type: string
          description: "Real time: when the next cycle is due, if it runs."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        pauseRequestedBy:
          type: string
          description: "Real time: the faction that asked for a pause, until the other agrees."
          enum:
            - red
            - blue
        speedRequest:
          description: "Real time: a change of speed that the other player has yet to agree to."
          $ref: "#/components/schemas/SpeedRequest"
        readyUntil:
          description: "Lock-step: the cycle up to which each faction is ready."
          $ref: "#/components/schemas/ByFaction"
        cyclesPerTurn:
          type: integer
          description: "Turns: the galaxy stops at each multiple of this."
          example: 10
        bankSeconds:
          type: number
          description: "Turns: each person's time bank, as it was at the start."
          example: 300
        msLeft:
          description: "Turns: the milliseconds left of each faction's turn and bank together, as of when the turn began or a faction last ended it."
          $ref: "#/components/schemas/ByFaction"
        msLeftAt:
          type: string
          description: "Turns: the time from which to count `msLeft` down, for each person who is not ready. It is missing while no time runs."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        turnTimeoutSeconds:
          type: number
          description: "Lock-step: the time for a turn, or without turns, how long a player may keep the other waiting."
          example: 60
        forfeitAt:
          type: string
          description: "Lock-step: when the first player who is not ready will forfeit, if time is running."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
      required:
        - mode
    Comparison:
      type: object
      properties:
        entryId:
          type: string
          description: An entry.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        otherEntryId:
          type: string
          description: The next entry in rank.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        difference:
          type: number
          description: The first's score less the other's, on the seeds that both played.
          example: 0
        low:
          description: The lower end of the 95% interval of `difference`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        high:
          description: The upper end of the 95% interval of `difference`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
      required:
        - entryId
        - otherEntryId
        - difference
        - low
        - high
    ComputerOpponent:
      type: object
      properties:
        kind:
          type: string
          description: The computer plays the other faction.
          enum:
            - computer
        level:
          type: string
          description: "How well it plays. Default: `normal`."
          x-known-values:
            - easy
            - normal
            - hard
            - master
          example: normal
      required:
        - kind
    ConquerOrder:
      type: object
      properties:
        type:
          type: string
          description: Attack the neutral planet that a fleet is at.
          enum:
            - conquer
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
      required:
        - type
        - fleetId
    CountByFaction:
      type: object
      properties:
        red:
          type: integer
          description: Red's count.
          minimum: 0
          example: 0
        blue:
          type: integer
          description: Blue's count.
          minimum: 0
          example: 0
      required:
        - red
        - blue
    DebugEntry:
      type: object
      properties:
        at:
          type: integer
          description: The `moveCount` or `cycle` of the position that the bot was shown.
          minimum: 0
          example: 12
        side:
          type: string
          description: The bot's side.
          example: red
        log:
          type: string
          description: What the bot printed in that turn.
          example: depth 4
        debug:
          description: The drawing of its first answer that was played.
          $ref: "#/components/schemas/Drawing"
        refusals:
          description: What was refused in that turn.
          type: array
          items:
            $ref: "#/components/schemas/AnswerRefusal"
      required:
        - at
        - side
    DebugPage:
      type: object
      properties:
        items:
          description: One for each moment and side that has anything, in the order of `at`.
          type: array
          items:
            $ref: "#/components/schemas/DebugEntry"
        nextFrom:
          description: The `from` of the next page, if there is one.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
          example: 12
      required:
        - items
        - nextFrom
    Defender:
      type: object
      properties:
        ships:
          type: object
          description: The number of ships of each type.
          additionalProperties:
            type: integer
            minimum: 0
          example:
            corvette: 3
        defences:
          type: integer
          description: The planet's defences.
          minimum: 0
          maximum: 20
          example: 1
        planetSize:
          type: integer
          description: The planet's size, which sets its militia. Without it there is no militia.
          minimum: 3
          maximum: 20
          example: 20
    DemolishOption:
      type: object
      properties:
        building:
          type: string
          description: The kind of building.
          enum:
            - mine
            - factory
            - defence
        refusal:
          description: Why you cannot demolish one. Null if you can.
          anyOf:
            - $ref: "#/components/schemas/Objection"
            - type: "null"
      required:
        - building
        - refusal
    DemolishOrder:
      type: object
      properties:
        building:
          type: string
          description: The kind of building.
          enum:
            - mine
            - factory
            - defence
        type:
          type: string
          description: Demolish a building.
          enum:
            - demolish
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
      required:
        - building
        - type
        - planetId
    DemolishRequest:
      type: object
      properties:
        building:
          type: string
          description: The kind of building.
          enum:
            - mine
            - factory
            - defence
      required:
        - building
    DispatchOrder:
      type: object
      properties:
        planetId:
          type: string
          description: The planet to go to.
          minLength: 1
          maxLength: 64
          example: p1
        conquer:
          type: boolean
          description: Conquer the planet on arrival, if it is neutral.
        shipIds:
          type: array
          description: Send just these ships, as a new fleet.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        type:
          type: string
          description: Send a fleet to a planet.
          enum:
            - dispatch
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
      required:
        - planetId
        - type
        - fleetId
    DispatchRequest:
      type: object
      properties:
        planetId:
          type: string
          description: The planet to go to.
          minLength: 1
          maxLength: 64
          example: p1
        conquer:
          type: boolean
          description: Conquer the planet on arrival, if it is neutral.
        shipIds:
          type: array
          description: Send just these ships, as a new fleet.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
      required:
        - planetId
    Drawing:
      type: object
      properties:
        text:
          type: string
          description: It is shown beside the board.
          example: fleeing
        marks:
          description: Places to mark.
          type: array
          items:
            $ref: "#/components/schemas/DrawingMark"
        lines:
          description: Straight lines to draw.
          type: array
          items:
            $ref: "#/components/schemas/DrawingLine"
    DrawingLine:
      type: object
      properties:
        from:
          description: Where it starts.
          $ref: "#/components/schemas/DrawingPlace"
        to:
          description: Where it ends.
          $ref: "#/components/schemas/DrawingPlace"
        color:
          type: string
          description: "A CSS colour: a name, `#rrggbb`, `rgb(…)` or `hsl(…)`."
          example: orange
      required:
        - from
        - to
    DrawingMark:
      type: object
      properties:
        x:
          type: number
          description: A maze's column, or a star map's `x`.
          example: 1
        y:
          type: number
          description: A maze's row, or a star map's `y`.
          example: 1
        planetId:
          type: string
          description: A planet, in place of `x` and `y`.
        color:
          type: string
          description: "A CSS colour: a name, `#rrggbb`, `rgb(…)` or `hsl(…)`."
          example: orange
        text:
          type: string
          description: A label.
          example: target
    DrawingPlace:
      type: object
      properties:
        x:
          type: number
          description: A maze's column, or a star map's `x`.
          example: 1
        y:
          type: number
          description: A maze's row, or a star map's `y`.
          example: 1
        planetId:
          type: string
          description: A planet, in place of `x` and `y`.
    EnemyAidRaised:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        materials:
          type: integer
          description: The materials that the enemy sends it as aid.
          example: 100
        farAidPercent:
          type: integer
          description: The share of them that counts there. It is missing if all do.
          example: 50
        type:
          type: string
          description: The report's type, again.
          enum:
            - enemy-aid.raised
        previous:
          type: integer
          description: The materials that it sent before.
          example: 1
      required:
        - planetId
        - materials
        - type
        - previous
    Entry:
      type: object
      properties:
        id:
          type: string
          description: The entry's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: The name in the standings. It is the label if you may not see the name.
          minLength: 1
          maxLength: 100
          example: Ada
        label:
          type: string
          description: With `anonymous` standings, what the other entrants see.
        studentId:
          type: string
          description: "For organisers: the student's id."
        email:
          type: string
          description: "For organisers: the student's e-mail address."
        endsAt:
          type: string
          description: "For organisers and the entrant: when its extension ends."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        attempt:
          type: integer
          description: The latest attempt that it has begun, from 1.
          example: 1
        isOver:
          type: boolean
          description: Whether its time to play has ended.
          example: false
        claimed:
          type: boolean
          description: Whether a player has the entry.
          example: true
        inviteCode:
          type: string
          description: "For organisers: the one-time code that gives its holder this entry."
          minLength: 1
          maxLength: 100
          example: smi_EXAMPLE
      required:
        - id
        - name
        - attempt
        - isOver
        - claimed
    EntryPatch:
      type: object
      properties:
        studentId:
          description: The student's id or number, as text. Only organisers see it.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 100
            - type: "null"
          example: "00417"
        email:
          description: The student's e-mail address. Only organisers see it.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 254
            - type: "null"
          example: ada@example.org
        name:
          type: string
          description: The name. No game changes with it.
          minLength: 1
          maxLength: 100
          example: Ada
        endsAt:
          description: "An extension: this entry may play until then, or until the tournament's deadline if that is later. `null` takes it back."
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          example: 2026-01-01T12:00:00.000Z
    EntryRequest:
      type: object
      properties:
        inviteCode:
          type: string
          description: The tournament's code, or that of one entry.
          minLength: 1
          maxLength: 100
          example: smi_EXAMPLE
        name:
          type: string
          description: "The name in the standings. Default: the player's. An entry that has its own code keeps its name."
          minLength: 1
          maxLength: 100
          example: Ada
      required:
        - inviteCode
    FactionState:
      type: object
      properties:
        capitalId:
          type: string
          description: Its capital.
          minLength: 1
          maxLength: 64
          example: p1
        materials:
          description: Its economy. Under fog, the enemy's is counted from what you know.
          $ref: "#/components/schemas/Materials"
        shortage:
          type: boolean
          description: Whether it was in shortage in the last cycle.
          example: false
      required:
        - capitalId
        - materials
        - shortage
    FactionTotals:
      type: object
      properties:
        output:
          type: integer
          description: The materials that its mines supply.
          example: 1200
        planets:
          type: integer
          description: The planets that it owns. Those in rebellion do not count.
          example: 3
        fleetMaterials:
          type: integer
          description: The materials in its ships.
          example: 400
      required:
        - output
        - planets
        - fleetMaterials
    Factions:
      type: object
      properties:
        red:
          description: The creator's faction.
          $ref: "#/components/schemas/FactionState"
        blue:
          description: The opponent's faction.
          $ref: "#/components/schemas/FactionState"
      required:
        - red
        - blue
    Fault:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body, or `/` and the name of a parameter.
          example: /move
        line:
          type: integer
          description: The line of a board file, from 1.
          example: 4
        column:
          type: integer
          description: The column of a board file, from 1.
          example: 2
        detail:
          type: string
          description: What is wrong there.
          example: move must be one of up, down, left, right, pass
      required:
        - detail
    Fleet:
      type: object
      properties:
        x:
          type: integer
          description: Rises to the right. In a maze, the column, from 0.
          example: 1
        y:
          type: integer
          description: Rises downwards. In a maze, the row, from 0.
          example: 1
        id:
          type: string
          description: The fleet's id.
          minLength: 1
          maxLength: 64
          example: f1
        faction:
          type: string
          description: The faction that owns the fleet.
          enum:
            - red
            - blue
        planetId:
          description: The planet that it is at. Null while it travels.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 64
            - type: "null"
          example: p1
        journey:
          description: Its journey. Null while it is at a planet.
          example: null
          anyOf:
            - $ref: "#/components/schemas/Journey"
            - type: "null"
        conquering:
          type: boolean
          description: Whether it has been ordered to conquer.
          example: false
        materials:
          type: integer
          description: The materials that its ships use.
          example: 200
        attack:
          type: integer
          description: Its power when it attacks.
          example: 12
        defence:
          type: integer
          description: Its power when it defends.
          example: 28
        endurance:
          type: integer
          description: The endurance that its ships have left.
          example: 200
        maxEndurance:
          type: integer
          description: The endurance of its ships when undamaged.
          example: 200
        speed:
          type: integer
          description: The distance that it travels in a cycle, which its slowest ship sets.
          example: 12
        ships:
          description: Its ships, in the order in which they take hits.
          type: array
          items:
            $ref: "#/components/schemas/Ship"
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
    FleetApproaching:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        ships:
          type: integer
          description: How many ships it has.
          example: 3
        type:
          type: string
          description: The report's type, again.
          enum:
            - fleet.approaching
        arrivesAt:
          type: integer
          description: The cycle in which the enemy's fleet arrives.
          minimum: 0
          example: 50
      required:
        - planetId
        - fleetId
        - ships
        - type
        - arrivesAt
    FleetArrived:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        ships:
          type: integer
          description: How many ships it has.
          example: 3
        type:
          type: string
          description: The report's type, again.
          enum:
            - fleet.arrived
      required:
        - planetId
        - fleetId
        - ships
        - type
    FleetDestroyed:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        type:
          type: string
          description: The report's type, again.
          enum:
            - fleet.destroyed
      required:
        - planetId
        - fleetId
        - type
    FleetPage:
      type: object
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
          example: null
      required:
        - items
        - nextCursor
    FleetRepaired:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        type:
          type: string
          description: The report's type, again.
          enum:
            - fleet.repaired
      required:
        - planetId
        - fleetId
        - type
    ForkRequest:
      type: object
      properties:
        at:
          type: integer
          description: "The `moveCount` or `cycle` to continue from. Default: the latest, before any resignation or forfeit."
          minimum: 0
          example: 12
        name:
          type: string
          description: "The new game's name. Default: the source's name."
          minLength: 1
          maxLength: 100
          example: My first game
    Galaxy:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: Your name for the game. Each player has their own.
          example: My first game
        version:
          type: integer
          description: Rises with every change to the game that is not hidden from you.
          example: 1
        createdAt:
          type: string
          description: When the game was created.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        updatedAt:
          type: string
          description: When it was last played. A new name or watch key does not count.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        origin:
          description: How the game was created.
          $ref: "#/components/schemas/Origin"
        tournamentId:
          type: string
          description: The tournament that the game is part of.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        seedHidden:
          type: boolean
          description: True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.
        watchKey:
          type: string
          description: Anybody who sends this as `?watchKey=` can see the game as you see it.
          example: smw_EXAMPLE
        rulesVersion:
          type: integer
          description: The version of the rules that the game uses.
          example: 1
        status:
          type: string
          description: A galaxy is `waiting` until its second person joins.
          enum:
            - waiting
            - playing
            - finished
          example: playing
        winner:
          description: Who won. Null until the war ends.
          anyOf:
            - type: string
              enum:
                - red
                - blue
                - draw
            - type: "null"
          example: null
        cycle:
          type: integer
          description: How many cycles have run.
          minimum: 0
          example: 50
        you:
          type: string
          description: Your faction.
          enum:
            - red
            - blue
        clock:
          description: How time passes.
          $ref: "#/components/schemas/Clock"
        stage:
          type: string
          description: The stage of the campaign that it was set up as.
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
            - the-last-word
        visibility:
          type: string
          description: What each side sees of the other, until the war ends.
          x-known-values:
            - open
            - sealed
            - fog
        seed:
          type: integer
          description: It decided the map and the computer's style.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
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
                - max-moves
                - stopped
            - type: "null"
          example: null
        inviteCode:
          type: string
          description: The code with which the other player joins. The creator sees it while the seat is open.
          example: smi_EXAMPLE
        setup:
          description: The request that made it, with its defaults filled in.
          $ref: "#/components/schemas/GalaxySetup"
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
          description: The fleets of both factions. Under fog, enemy fleets out of sight are left out.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
        bookkeeping:
          description: What else play depends on, such as who came first.
          $ref: "#/components/schemas/Bookkeeping"
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - origin
        - watchKey
        - rulesVersion
        - status
        - winner
        - cycle
        - you
        - clock
        - visibility
        - seed
        - endReason
        - setup
        - factions
        - systems
        - planets
        - fleets
        - bookkeeping
    GalaxyAidEntry:
      type: object
      properties:
        materials:
          type: integer
          description: The materials to keep sending. 0 ends the aid.
          minimum: 0
          example: 100
        untilPercent:
          type: number
          description: "The aid stops when the planet's loyalty to you reaches this percentage. Default: 100."
          minimum: 0
          maximum: 100
          example: 80
        type:
          type: string
          description: Set the aid to a planet.
          enum:
            - aid
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - materials
        - type
        - planetId
        - at
        - side
    GalaxyBuildEntry:
      type: object
      properties:
        item:
          type: string
          description: "`mine`, `factory`, `defence` or the id of a type of ship."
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
          example: corvette
        queue:
          type: boolean
          description: Queue it if it cannot start now. Without this, such an order is refused.
        type:
          type: string
          description: Start or queue a building or a ship.
          enum:
            - build
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - item
        - type
        - planetId
        - at
        - side
    GalaxyCancelEntry:
      type: object
      properties:
        type:
          type: string
          description: Cancel a project or a queued build.
          enum:
            - cancel
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        buildId:
          type: string
          description: The build.
          minLength: 1
          maxLength: 64
          example: b1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - type
        - planetId
        - buildId
        - at
        - side
    GalaxyChanges:
      type: object
      properties:
        name:
          type: string
          description: Your name for the game. Each player has their own.
          minLength: 1
          maxLength: 100
          example: My first game
        secondsPerCycle:
          type: number
          description: The speed of a real-time galaxy. If two people play, both must ask for the same speed.
          minimum: 0.05
          maximum: 86400
          example: 1
    GalaxyConquerEntry:
      type: object
      properties:
        type:
          type: string
          description: Attack the neutral planet that a fleet is at.
          enum:
            - conquer
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - type
        - fleetId
        - at
        - side
    GalaxyDemolishEntry:
      type: object
      properties:
        building:
          type: string
          description: The kind of building.
          enum:
            - mine
            - factory
            - defence
        type:
          type: string
          description: Demolish a building.
          enum:
            - demolish
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - building
        - type
        - planetId
        - at
        - side
    GalaxyDispatchEntry:
      type: object
      properties:
        planetId:
          type: string
          description: The planet to go to.
          minLength: 1
          maxLength: 64
          example: p1
        conquer:
          type: boolean
          description: Conquer the planet on arrival, if it is neutral.
        shipIds:
          type: array
          description: Send just these ships, as a new fleet.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        type:
          type: string
          description: Send a fleet to a planet.
          enum:
            - dispatch
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - planetId
        - type
        - fleetId
        - at
        - side
    GalaxyEndEntry:
      type: object
      properties:
        type:
          type: string
          description: A clock or a tournament ended the game.
          enum:
            - end
        reason:
          type: string
          description: Why it did so.
          x-known-values:
            - resigned
            - timeout
            - max-moves
            - stopped
        winner:
          type: string
          description: Who won. Without it, the war is a draw.
          enum:
            - red
            - blue
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - type
        - reason
        - at
        - side
    GalaxyForkRequest:
      type: object
      properties:
        at:
          type: integer
          description: "The `moveCount` or `cycle` to continue from. Default: the latest, before any resignation or forfeit."
          minimum: 0
          example: 12
        name:
          type: string
          description: "The new game's name. Default: the source's name."
          minLength: 1
          maxLength: 100
          example: My first game
        opponent:
          description: "Who plays against you. Default: as in the source's setup."
          oneOf:
            - $ref: "#/components/schemas/ComputerOpponent"
            - $ref: "#/components/schemas/PlayerOpponent"
          discriminator:
            propertyName: kind
            mapping:
              computer: "#/components/schemas/ComputerOpponent"
              player: "#/components/schemas/PlayerOpponent"
        clock:
          description: "How time passes. Default: as in the source's setup. A real-time fork starts paused."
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
      properties:
        winner:
          type: string
          description: Who won.
          enum:
            - red
            - blue
            - draw
        reason:
          type: string
          description: The reason.
          x-known-values:
            - capital-conquered
            - capital-defected
            - both-capitals-taken
            - max-cycles
            - resigned
            - timeout
            - max-moves
            - stopped
        type:
          type: string
          description: The report's type, again.
          enum:
            - game.ended
      required:
        - winner
        - reason
        - type
    GalaxyMap:
      type: object
      properties:
        systems:
          description: The star systems. Together they may hold up to 5,000 ships.
          minItems: 2
          maxItems: 8
          type: array
          items:
            $ref: "#/components/schemas/MapSystem"
      required:
        - systems
    GalaxyPage:
      type: object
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
          example: null
      required:
        - items
        - nextCursor
    GalaxyReport:
      type: object
      properties:
        seq:
          type: integer
          description: The report's number. It counts from 1 for each seat, without gaps.
          example: 1
        type:
          type: string
          description: What happened.
          x-known-values:
            - build.started
            - build.completed
            - queue.blocked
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
            - enemy-aid.raised
            - capital.loyalty-fell
            - occupation.ended
            - aid.cut
            - aid.ended
            - shortage.began
            - shortage.ended
            - game.ended
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it happened.
          minimum: 0
          example: 12
        time:
          type: string
          description: When it happened.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        text:
          type: string
          description: The report as a sentence.
          example: Haven has started to build a corvette.
        data:
          description: The details. Their own `type` says which schema they have.
          anyOf:
            - oneOf:
                - $ref: "#/components/schemas/BuildStarted"
                - $ref: "#/components/schemas/BuildCompleted"
                - $ref: "#/components/schemas/QueueBlocked"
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
                - $ref: "#/components/schemas/EnemyAidRaised"
                - $ref: "#/components/schemas/CapitalLoyaltyFell"
                - $ref: "#/components/schemas/OccupationEnded"
                - $ref: "#/components/schemas/AidCut"
                - $ref: "#/components/schemas/AidEnded"
                - $ref: "#/components/schemas/ShortageBegan"
                - $ref: "#/components/schemas/ShortageEnded"
                - $ref: "#/components/schemas/GalaxyGameEnded"
              discriminator:
                propertyName: type
                mapping:
                  build.started: "#/components/schemas/BuildStarted"
                  build.completed: "#/components/schemas/BuildCompleted"
                  queue.blocked: "#/components/schemas/QueueBlocked"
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
                  enemy-aid.raised: "#/components/schemas/EnemyAidRaised"
                  capital.loyalty-fell: "#/components/schemas/CapitalLoyaltyFell"
                  occupation.ended: "#/components/schemas/OccupationEnded"
                  aid.cut: "#/components/schemas/AidCut"
                  aid.ended: "#/components/schemas/AidEnded"
                  shortage.began: "#/components/schemas/ShortageBegan"
                  shortage.ended: "#/components/schemas/ShortageEnded"
                  game.ended: "#/components/schemas/GalaxyGameEnded"
            - type: object
              not:
                properties:
                  type:
                    type: string
                    enum:
                      - build.started
                      - build.completed
                      - queue.blocked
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
                      - enemy-aid.raised
                      - capital.loyalty-fell
                      - occupation.ended
                      - aid.cut
                      - aid.ended
                      - shortage.began
                      - shortage.ended
                      - game.ended
          x-schema-by-type:
            build.started: "#/components/schemas/BuildStarted"
            build.completed: "#/components/schemas/BuildCompleted"
            queue.blocked: "#/components/schemas/QueueBlocked"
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
            enemy-aid.raised: "#/components/schemas/EnemyAidRaised"
            capital.loyalty-fell: "#/components/schemas/CapitalLoyaltyFell"
            occupation.ended: "#/components/schemas/OccupationEnded"
            aid.cut: "#/components/schemas/AidCut"
            aid.ended: "#/components/schemas/AidEnded"
            shortage.began: "#/components/schemas/ShortageBegan"
            shortage.ended: "#/components/schemas/ShortageEnded"
            game.ended: "#/components/schemas/GalaxyGameEnded"
      required:
        - seq
        - type
        - at
        - time
        - text
        - data
    GalaxyReportPage:
      type: object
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
          example: null
        unreadCount:
          type: integer
          description: How many of your reports in this game are unread.
          example: 1
        readSeq:
          type: integer
          description: Reports up to this `seq` are read.
          example: 0
      required:
        - items
        - nextCursor
        - unreadCount
        - readSeq
    GalaxyRequest:
      type: object
      properties:
        systems:
          type: integer
          description: "How many systems. Default: 4."
          minimum: 2
          maximum: 8
          example: 4
        planetsPerSystem:
          description: "How many planets a system has. Default: 4 to 7."
          $ref: "#/components/schemas/PlanetCountRange"
        planetSizes:
          description: "The sizes of planets other than capitals. Default: 4 to 16."
          $ref: "#/components/schemas/PlanetSizeRange"
        richness:
          type: integer
          description: "A planet's deposits, on average, in percent of its size. Default: 60."
          minimum: 0
          maximum: 100
          example: 60
        neutralDefences:
          type: integer
          description: "The chance, in percent, that a large neutral planet is defended. Default: 40."
          minimum: 0
          maximum: 100
          example: 40
        spread:
          type: integer
          description: "How far apart the systems lie, from 0 to 100. Default: 50."
          minimum: 0
          maximum: 100
          example: 50
        mirrored:
          type: boolean
          description: "Whether both factions have the same planets and distances. Default: true."
        map:
          description: A map of your own, in place of the generator's parameters.
          $ref: "#/components/schemas/GalaxyMap"
        stage:
          type: string
          description: A stage of the campaign. Only `name` and `clock` may be given with it.
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
            - the-last-word
        mapKey:
          type: string
          description: A seed of 256 bits for the map alone. It goes before `seedKey` and `seed`.
          pattern: ^[0-9a-f]{64}$
        name:
          type: string
          description: "The galaxy's name. Default: that of the stage, or of the first system."
          minLength: 1
          maxLength: 100
          example: My first game
        seed:
          type: integer
          description: "It decides the map and the computer's style. Default: a random one."
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        seedKey:
          type: string
          description: A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits.
          pattern: ^[0-9a-f]{64}$
        opponent:
          description: "Who plays against you. Default: the computer, at level `normal`."
          oneOf:
            - $ref: "#/components/schemas/ComputerOpponent"
            - $ref: "#/components/schemas/PlayerOpponent"
          discriminator:
            propertyName: kind
            mapping:
              computer: "#/components/schemas/ComputerOpponent"
              player: "#/components/schemas/PlayerOpponent"
        clock:
          description: "How time passes. Default: real time, at one cycle a second."
          oneOf:
            - $ref: "#/components/schemas/RealtimeSetting"
            - $ref: "#/components/schemas/LockstepSetting"
          discriminator:
            propertyName: mode
            mapping:
              realtime: "#/components/schemas/RealtimeSetting"
              lockstep: "#/components/schemas/LockstepSetting"
        maxCycles:
          type: integer
          description: "The last cycle. If both capitals still stand, the greater output wins. Default: 20000."
          minimum: 1
          maximum: 100000
          example: 20000
        visibility:
          type: string
          description: "What each side sees of the other. `open`, the default: everything, at once. `sealed`: orders show only after the next cycle. `fog`: sealed orders, and forces and industry show only in sight."
          x-known-values:
            - open
            - sealed
            - fog
    GalaxyResignEntry:
      type: object
      properties:
        type:
          type: string
          description: The faction gave up.
          enum:
            - resign
        reason:
          type: string
          description: Whether it resigned, or ran out of time.
          enum:
            - resigned
            - timeout
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - type
        - reason
        - at
        - side
    GalaxyRules:
      type: object
      properties:
        rulesVersion:
          type: integer
          description: The version of these rules.
          example: 2
        outputDecides:
          type: boolean
          description: Whether the greater output wins at `maxCycles`. If not, the war is a draw.
          example: true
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
      required:
        - rulesVersion
        - outputDecides
        - constants
        - buildings
        - ships
    GalaxySave:
      type: object
      properties:
        format:
          type: string
          description: Marks the file as a save.
          enum:
            - starmaze-save
        formatVersion:
          type: integer
          description: The version of the file format.
          minimum: 1
          example: 1
        rulesVersion:
          type: integer
          description: The version of the rules that the game uses.
          minimum: 1
          example: 1
        name:
          type: string
          description: The game's name. Only this field and `arena` may be edited.
          minLength: 1
          maxLength: 100
          example: My first game
        at:
          type: integer
          description: The `moveCount` or `cycle` that the game has reached.
          minimum: 0
          example: 12
        hash:
          type: string
          description: SHA-256 of the file, less `name` and `arena`, and of the state that it leads to.
          minLength: 1
          maxLength: 64
          example: 9f2c…
        arena:
          type: object
          description: The result, and the bots' logs, drawings and refusals, in a file from `starmaze arena`. The hash does not cover it. An import keeps the well-formed parts of its `debug` for the importer, and drops the rest. No export has it.
          additionalProperties: true
        kind:
          type: string
          description: The kind of game.
          enum:
            - galaxy
        side:
          type: string
          description: The seat that was exported, which the importer takes.
          enum:
            - red
            - blue
        setup:
          description: The request that made the game.
          $ref: "#/components/schemas/GalaxySetup"
        world:
          description: The initial state, from which the journal is replayed.
          $ref: "#/components/schemas/GalaxyWorld"
        journal:
          type: array
          description: Every command, in order. The built-in opponents' are among them.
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
              - $ref: "#/components/schemas/GalaxyEndEntry"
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
                end: "#/components/schemas/GalaxyEndEntry"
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
    GalaxyScrapEntry:
      type: object
      properties:
        shipIds:
          type: array
          description: The ships.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        type:
          type: string
          description: Scrap ships.
          enum:
            - scrap
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - shipIds
        - type
        - fleetId
        - at
        - side
    GalaxySetup:
      type: object
      properties:
        systems:
          type: integer
          description: "How many systems. Default: 4."
          minimum: 2
          maximum: 8
          example: 4
        planetsPerSystem:
          description: "How many planets a system has. Default: 4 to 7."
          $ref: "#/components/schemas/PlanetCountRange"
        planetSizes:
          description: "The sizes of planets other than capitals. Default: 4 to 16."
          $ref: "#/components/schemas/PlanetSizeRange"
        richness:
          type: integer
          description: "A planet's deposits, on average, in percent of its size. Default: 60."
          minimum: 0
          maximum: 100
          example: 60
        neutralDefences:
          type: integer
          description: "The chance, in percent, that a large neutral planet is defended. Default: 40."
          minimum: 0
          maximum: 100
          example: 40
        spread:
          type: integer
          description: "How far apart the systems lie, from 0 to 100. Default: 50."
          minimum: 0
          maximum: 100
          example: 50
        mirrored:
          type: boolean
          description: "Whether both factions have the same planets and distances. Default: true."
        map:
          description: A map of your own, in place of the generator's parameters.
          $ref: "#/components/schemas/GalaxyMap"
        stage:
          type: string
          description: A stage of the campaign. Only `name` and `clock` may be given with it.
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
            - the-last-word
        mapKey:
          type: string
          description: A seed of 256 bits for the map alone. It goes before `seedKey` and `seed`.
          pattern: ^[0-9a-f]{64}$
        name:
          type: string
          description: The name that the galaxy began with.
          minLength: 1
          maxLength: 100
          example: My first game
        seed:
          type: integer
          description: It decides the map and the computer's style.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        seedKey:
          type: string
          description: A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits.
          pattern: ^[0-9a-f]{64}$
        seedHidden:
          type: boolean
          description: True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.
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
          type: integer
          description: The last cycle.
          minimum: 1
          maximum: 100000
          example: 20000
        visibility:
          type: string
          description: What each side sees of the other. Without it, `open`.
          x-known-values:
            - open
            - sealed
            - fog
      required:
        - name
        - seed
        - opponent
        - clock
        - maxCycles
    GalaxySummary:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: Your name for the game. Each player has their own.
          example: My first game
        version:
          type: integer
          description: Rises with every change to the game that is not hidden from you.
          example: 1
        createdAt:
          type: string
          description: When the game was created.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        updatedAt:
          type: string
          description: When it was last played. A new name or watch key does not count.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        origin:
          description: How the game was created.
          $ref: "#/components/schemas/Origin"
        tournamentId:
          type: string
          description: The tournament that the game is part of.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        seedHidden:
          type: boolean
          description: True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.
        status:
          type: string
          description: A galaxy is `waiting` until its second person joins.
          enum:
            - waiting
            - playing
            - finished
          example: playing
        winner:
          description: Who won. Null until the war ends.
          anyOf:
            - type: string
              enum:
                - red
                - blue
                - draw
            - type: "null"
          example: null
        cycle:
          type: integer
          description: How many cycles have run.
          minimum: 0
          example: 50
        you:
          type: string
          description: Your faction.
          enum:
            - red
            - blue
        clock:
          description: How time passes.
          $ref: "#/components/schemas/Clock"
        stage:
          type: string
          description: The stage of the campaign that it was set up as.
          x-known-values:
            - first-light
            - show-of-force
            - hold-the-line
            - hearts-and-minds
            - the-rich-middle
            - the-long-reach
            - knife-fight
            - eight-suns
            - the-last-word
        visibility:
          type: string
          description: What each side sees of the other, until the war ends.
          x-known-values:
            - open
            - sealed
            - fog
        seed:
          type: integer
          description: It decided the map and the computer's style.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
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
                - max-moves
                - stopped
            - type: "null"
          example: null
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - origin
        - status
        - winner
        - cycle
        - you
        - clock
        - visibility
        - seed
        - endReason
    GalaxyTransferEntry:
      type: object
      properties:
        shipIds:
          type: array
          description: The ships.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        toFleetId:
          type: string
          description: "The fleet that receives the ships, at the same planet. Default: a new fleet."
          minLength: 1
          maxLength: 64
          example: f1
        type:
          type: string
          description: Move ships to another fleet.
          enum:
            - transfer
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - red
            - blue
      required:
        - shipIds
        - type
        - fleetId
        - at
        - side
    GalaxyWorld:
      type: object
      properties:
        map:
          description: The map, as it was generated or given.
          $ref: "#/components/schemas/GalaxyMap"
        maxCycles:
          type: integer
          description: The last cycle.
          minimum: 1
          maximum: 100000
          example: 20000
        visibility:
          type: string
          description: What each side sees of the other. Without it, `open`.
          x-known-values:
            - open
            - sealed
            - fog
      required:
        - map
        - maxCycles
    GameChanges:
      type: object
      properties:
        name:
          type: string
          description: Your name for the game. Each player has their own.
          minLength: 1
          maxLength: 100
          example: My first game
    GhostsRequest:
      type: object
      properties:
        ghosts:
          type: array
          description: A direction for each ghost of `toMove`, in any letter case. A ghost that walks into a wall loses its turn, and a catch drops the rest.
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 4
          example:
            - left
            - up
        resign:
          type: boolean
          description: True, in place of `ghosts`, lets `chase` hunt for the rest of the game.
    GhostsResigned:
      type: object
      properties:
        screen:
          type: integer
          description: The screen, from 1.
          example: 1
        type:
          type: string
          description: The report's type, again.
          enum:
            - ghosts.resigned
      required:
        - screen
        - type
    Handover:
      type: object
      properties:
        cycle:
          type: integer
          description: The cycle in which it happens.
          minimum: 0
          example: 50
        status:
          type: string
          description: The planet's status from then on.
          enum:
            - neutral
            - owned
            - rebellion
          example: owned
        controller:
          description: Its owner from then on.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
      required:
        - cycle
        - status
        - controller
    HeadToHead:
      type: object
      properties:
        entryId:
          description: The opponent's entry. A built-in one has none.
          anyOf:
            - type: string
            - type: "null"
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: The opponent.
          example: pack
        played:
          type: integer
          description: The games against them that were begun, and have ended.
          example: 0
        counted:
          type: integer
          description: The games against them that count. With none, `score` means nothing.
          example: 0
        score:
          type: number
          description: The score against them alone.
          example: 0
      required:
        - entryId
        - name
        - played
        - counted
        - score
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`. An unhealthy server returns 503 instead.
          enum:
            - ok
        version:
          type: string
          description: The server's version.
          example: 1.0.0
      required:
        - status
        - version
    IdCounters:
      type: object
      properties:
        fleet:
          type: integer
          description: The fleets numbered so far.
          minimum: 0
          example: 0
        ship:
          type: integer
          description: The ships numbered so far.
          minimum: 0
          example: 0
        build:
          type: integer
          description: The builds numbered so far.
          minimum: 0
          example: 0
        orders:
          description: "With sealed orders or fog, the only counters in use: each faction's orders to build or to aid. Under fog, the enemy's reads 0."
          $ref: "#/components/schemas/CountByFaction"
      required:
        - fleet
        - ship
        - build
    JoinRequest:
      type: object
      properties:
        inviteCode:
          type: string
          description: The galaxy's `inviteCode`, which its creator sees.
          minLength: 1
          maxLength: 100
          example: smi_EXAMPLE
      required:
        - inviteCode
    Journey:
      type: object
      properties:
        from:
          description: Where it set out, or was redirected.
          $ref: "#/components/schemas/Point"
        toPlanetId:
          type: string
          description: Where it is going.
          minLength: 1
          maxLength: 64
          example: p1
        departedAt:
          type: integer
          description: The cycle at which it set out.
          minimum: 0
          example: 50
        arrivesAt:
          type: integer
          description: The cycle in which it arrives.
          minimum: 0
          example: 50
      required:
        - from
        - toPlanetId
        - departedAt
        - arrivesAt
    LifeLost:
      type: object
      properties:
        screen:
          type: integer
          description: The screen, from 1.
          example: 1
        ghost:
          type: string
          description: Who caught the player.
          enum:
            - player
            - ghost1
            - ghost2
            - ghost3
            - ghost4
        cell:
          description: Where the player was caught.
          $ref: "#/components/schemas/Point"
        lives:
          type: integer
          description: Lives left.
          example: 2
        type:
          type: string
          description: The report's type, again.
          enum:
            - life.lost
      required:
        - screen
        - ghost
        - cell
        - lives
        - type
    LockstepSetting:
      type: object
      properties:
        mode:
          type: string
          description: Cycles pass when every person is ready.
          enum:
            - lockstep
        cyclesPerTurn:
          type: integer
          description: "Play in turns: the galaxy stops at each multiple of this many cycles."
          minimum: 1
          maximum: 1000
          example: 10
        turnTimeoutSeconds:
          type: number
          description: "With turns, the time that each person has for a turn. Without turns, whoever keeps the other person waiting this long forfeits. Default: no limit, unless there is a bank."
          minimum: 0.05
          maximum: 2592000
          example: 60
        bankSeconds:
          type: number
          description: "With turns: each person's reserve for the whole game, which pays for any time past `turnTimeoutSeconds`. Whoever has spent both forfeits. Default: 0."
          minimum: 0
          maximum: 2592000
          example: 300
      required:
        - mode
    Loyalty:
      type: object
      properties:
        red:
          type: number
          description: Loyalty to red, in percent.
          example: 100
        blue:
          type: number
          description: Loyalty to blue, in percent. The two add up to 100.
          example: 0
        redUnits:
          type: integer
          description: The exact loyalty to red, in units.
          example: 300000
        totalUnits:
          type: integer
          description: The units in 100%.
          example: 300000
      required:
        - red
        - blue
        - redUnits
        - totalUnits
    MapBuildings:
      type: object
      properties:
        mine:
          type: integer
          description: How many mines, at most `deposits`.
          minimum: 0
          maximum: 20
          example: 1
        factory:
          type: integer
          description: How many factories.
          minimum: 0
          maximum: 20
          example: 1
        defence:
          type: integer
          description: How many defences.
          minimum: 0
          maximum: 20
          example: 1
    MapFleet:
      type: object
      properties:
        faction:
          type: string
          description: The faction that owns the fleet.
          enum:
            - red
            - blue
        ships:
          type: object
          description: The number of ships of each type.
          additionalProperties:
            type: integer
            minimum: 0
          example:
            corvette: 3
      required:
        - faction
        - ships
    MapPlanet:
      type: object
      properties:
        id:
          type: string
          description: The id that it will have in the galaxy.
          minLength: 1
          maxLength: 64
          example: home
        name:
          type: string
          description: "The name to show. Default: its id."
          minLength: 1
          maxLength: 100
          example: Home
        x:
          type: integer
          description: A coordinate of its position in the galaxy.
          minimum: -1000000
          maximum: 1000000
          example: 0
        y:
          type: integer
          description: A coordinate of its position in the galaxy.
          minimum: -1000000
          maximum: 1000000
          example: 0
        size:
          type: integer
          description: How many building slots it has. A capital has 20.
          minimum: 3
          maximum: 20
          example: 10
        deposits:
          type: integer
          description: The most mines that can be built on it.
          minimum: 1
          maximum: 20
          example: 5
        capitalOf:
          description: The faction whose capital this is. Each has one, and they must be in different systems.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        redLoyalty:
          type: number
          description: "Its loyalty to red, in percent. Default: 50, but a capital is fully loyal to its faction."
          minimum: 0
          maximum: 100
          example: 50
        buildings:
          description: Its buildings at the start. On a capital, these replace the usual ones.
          $ref: "#/components/schemas/MapBuildings"
        fleets:
          description: The fleets at the planet, in order of arrival.
          type: array
          items:
            $ref: "#/components/schemas/MapFleet"
      required:
        - id
        - x
        - y
        - size
        - deposits
    MapSystem:
      type: object
      properties:
        id:
          type: string
          description: The id that it will have in the galaxy.
          minLength: 1
          maxLength: 64
          example: home
        name:
          type: string
          description: "The name to show. Default: its id."
          minLength: 1
          maxLength: 100
          example: Home
        x:
          type: integer
          description: A coordinate of its position in the galaxy.
          minimum: -1000000
          maximum: 1000000
          example: 0
        y:
          type: integer
          description: A coordinate of its position in the galaxy.
          minimum: -1000000
          maximum: 1000000
          example: 0
        planets:
          description: Its planets.
          minItems: 3
          maxItems: 10
          type: array
          items:
            $ref: "#/components/schemas/MapPlanet"
      required:
        - id
        - x
        - y
        - planets
    Materials:
      type: object
      properties:
        output:
          type: integer
          description: "The output of its mines. This is a capacity: unused materials do not pile up."
          example: 1000
        used:
          type: integer
          description: The materials in use.
          example: 700
        free:
          type: integer
          description: "`output` minus `used`. Below zero, the faction faces a shortage."
          example: 300
        usedBy:
          description: What `used` is made of.
          $ref: "#/components/schemas/MaterialsInUse"
      required:
        - output
        - used
        - free
        - usedBy
    MaterialsInUse:
      type: object
      properties:
        ships:
          type: integer
          description: Used by ships.
          example: 200
        factories:
          type: integer
          description: Used by factories.
          example: 200
        defences:
          type: integer
          description: Used by defences.
          example: 300
        projects:
          type: integer
          description: Used by projects under way.
          example: 0
        aid:
          type: integer
          description: Sent as aid.
          example: 0
      required:
        - ships
        - factories
        - defences
        - projects
        - aid
    MazeEndEntry:
      type: object
      properties:
        type:
          type: string
          description: A clock or a tournament ended the game.
          enum:
            - end
        reason:
          type: string
          description: Why it did so.
          x-known-values:
            - resigned
            - timeout
            - max-moves
            - stopped
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - player
            - ghosts
      required:
        - type
        - reason
        - at
        - side
    MazeGame:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: Your name for the game. Each player has their own.
          example: My first game
        version:
          type: integer
          description: Rises with every change to the game that is not hidden from you.
          example: 1
        createdAt:
          type: string
          description: When the game was created.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        updatedAt:
          type: string
          description: When it was last played. A new name or watch key does not count.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        origin:
          description: How the game was created.
          $ref: "#/components/schemas/Origin"
        tournamentId:
          type: string
          description: The tournament that the game is part of.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        seedHidden:
          type: boolean
          description: True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.
        watchKey:
          type: string
          description: Anybody who sends this as `?watchKey=` can see the game as you see it.
          example: smw_EXAMPLE
        rulesVersion:
          type: integer
          description: The version of the rules that the game uses.
          example: 1
        status:
          type: string
          description: Whether the game is still being played, or how it ended.
          enum:
            - playing
            - won
            - lost
        boardId:
          type: string
          description: The board that it began from.
          minLength: 1
          maxLength: 100
          example: classic
        ghostStrategy:
          type: string
          description: How the ghosts hunt. With `bot`, they have a seat of their own.
          x-known-values:
            - random
            - chase
            - pack
            - master
            - bot
          example: pack
        moveCount:
          type: integer
          description: The player's moves and passes so far. Blocked moves do not count.
          example: 1
        screen:
          type: integer
          description: The current screen, from 1.
          example: 1
        screenCount:
          type: integer
          description: How many screens the board has.
          example: 6
        score:
          type: integer
          description: Points so far.
          example: 10
        lives:
          type: integer
          description: Lives left.
          example: 3
        seed:
          type: integer
          description: It decides the turn orders and where portals lead.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        endReason:
          description: Why the game ended.
          anyOf:
            - type: string
              x-known-values:
                - cleared
                - out-of-lives
                - resigned
                - timeout
                - max-moves
                - stopped
            - type: "null"
          example: null
        setup:
          description: The request that made the game, with its defaults filled in.
          $ref: "#/components/schemas/MazeGameSetup"
        cookiesLeft:
          type: integer
          description: Cookies left on this screen.
          example: 3
        cookiesReachable:
          type: boolean
          description: False if the player can no longer reach every cookie, because of walls or used portals.
          example: true
        legalMoves:
          type: array
          description: The moves that no wall blocks.
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
              - pass
          example:
            - down
            - right
            - pass
        turnOrder:
          type: array
          description: The order of turns on this screen.
          items:
            type: string
            enum:
              - player
              - ghost1
              - ghost2
              - ghost3
              - ghost4
        you:
          type: string
          description: Your side, if the `ghostStrategy` is `bot`.
          enum:
            - player
            - ghosts
        toMove:
          type: array
          description: "If the `ghostStrategy` is `bot`: the ghosts that move before the player's next turn, in order."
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
          example: []
          type: array
          items:
            $ref: "#/components/schemas/Point"
        rows:
          type: array
          description: "The terrain, without characters: `#` wall, `*` cookie, `&` portal."
          items:
            type: string
          example:
            - "## ##"
            - "#* *#"
            - "& # &"
            - "#* *#"
            - "## ##"
        forfeitAt:
          type: string
          description: "In a tournament: when the side on turn will forfeit, unless it moves first."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - origin
        - watchKey
        - rulesVersion
        - status
        - boardId
        - ghostStrategy
        - moveCount
        - screen
        - screenCount
        - score
        - lives
        - seed
        - endReason
        - setup
        - cookiesLeft
        - cookiesReachable
        - legalMoves
        - turnOrder
        - player
        - ghosts
        - rows
    MazeGameEnded:
      type: object
      properties:
        screen:
          type: integer
          description: The screen, from 1.
          example: 1
        status:
          type: string
          description: How it ended.
          enum:
            - won
            - lost
        reason:
          type: string
          description: The reason.
          x-known-values:
            - cleared
            - out-of-lives
            - resigned
            - timeout
            - max-moves
            - stopped
        score:
          type: integer
          description: The final score.
          example: 140
        type:
          type: string
          description: The report's type, again.
          enum:
            - game.ended
      required:
        - screen
        - status
        - reason
        - score
        - type
    MazeGamePage:
      type: object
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
          example: null
      required:
        - items
        - nextCursor
    MazeGameRequest:
      type: object
      properties:
        name:
          type: string
          description: "The game's name. Default: the board's name."
          minLength: 1
          maxLength: 100
          example: My first game
        boardId:
          type: string
          description: "The board to play on. Default: `classic`."
          minLength: 1
          maxLength: 100
          example: classic
        seed:
          type: integer
          description: "The same seed and moves give the same game. Default: a random one."
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        seedKey:
          type: string
          description: A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits.
          pattern: ^[0-9a-f]{64}$
        ghostStrategy:
          type: string
          description: "From easy to hard: `random`, `chase`, `pack`, `master`. With `bot`, you move the ghosts too. Default: `pack`."
          x-known-values:
            - random
            - chase
            - pack
            - master
            - bot
          example: pack
        playerStrategy:
          type: string
          description: "A built-in player for you to hunt, which makes the `ghostStrategy` `bot`. From easy to hard: `greedy`, `careful`, `expert`."
          x-known-values:
            - greedy
            - careful
            - expert
        maxMoves:
          type: integer
          description: "With a built-in player, the game ends after this many moves. Default: 3000."
          minimum: 1
          maximum: 10000
        startScreen:
          type: integer
          description: "The screen to start on. Each after the first adds a ghost, up to four. Default: 1."
          minimum: 1
          maximum: 100
          example: 1
    MazeGameSetup:
      type: object
      properties:
        name:
          type: string
          description: The name that the game began with.
          minLength: 1
          maxLength: 100
          example: My first game
        boardId:
          type: string
          description: The board, of which the game has its own copy.
          minLength: 1
          maxLength: 100
          example: classic
        seed:
          type: integer
          description: It decides the turn orders and where portals lead.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        seedKey:
          type: string
          description: A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits.
          pattern: ^[0-9a-f]{64}$
        seedHidden:
          type: boolean
          description: True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.
        ghostStrategy:
          type: string
          description: How the ghosts hunt. With `bot`, they have a seat of their own.
          x-known-values:
            - random
            - chase
            - pack
            - master
            - bot
          example: pack
        playerStrategy:
          type: string
          description: The built-in player, if there is one.
          x-known-values:
            - greedy
            - careful
            - expert
        maxMoves:
          type: integer
          description: With a built-in player, the game ends after this many moves.
          minimum: 1
          maximum: 10000
        startScreen:
          type: integer
          description: The screen that it began on.
          minimum: 1
          maximum: 100
          example: 1
      required:
        - name
        - boardId
        - seed
        - ghostStrategy
        - startScreen
    MazeGameSummary:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: Your name for the game. Each player has their own.
          example: My first game
        version:
          type: integer
          description: Rises with every change to the game that is not hidden from you.
          example: 1
        createdAt:
          type: string
          description: When the game was created.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        updatedAt:
          type: string
          description: When it was last played. A new name or watch key does not count.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        players:
          description: Who plays.
          type: array
          items:
            $ref: "#/components/schemas/Participant"
        origin:
          description: How the game was created.
          $ref: "#/components/schemas/Origin"
        tournamentId:
          type: string
          description: The tournament that the game is part of.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        seedHidden:
          type: boolean
          description: True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out.
        status:
          type: string
          description: Whether the game is still being played, or how it ended.
          enum:
            - playing
            - won
            - lost
        boardId:
          type: string
          description: The board that it began from.
          minLength: 1
          maxLength: 100
          example: classic
        ghostStrategy:
          type: string
          description: How the ghosts hunt. With `bot`, they have a seat of their own.
          x-known-values:
            - random
            - chase
            - pack
            - master
            - bot
          example: pack
        moveCount:
          type: integer
          description: The player's moves and passes so far. Blocked moves do not count.
          example: 1
        screen:
          type: integer
          description: The current screen, from 1.
          example: 1
        screenCount:
          type: integer
          description: How many screens the board has.
          example: 6
        score:
          type: integer
          description: Points so far.
          example: 10
        lives:
          type: integer
          description: Lives left.
          example: 3
        seed:
          type: integer
          description: It decides the turn orders and where portals lead.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        endReason:
          description: Why the game ended.
          anyOf:
            - type: string
              x-known-values:
                - cleared
                - out-of-lives
                - resigned
                - timeout
                - max-moves
                - stopped
            - type: "null"
          example: null
      required:
        - id
        - name
        - version
        - createdAt
        - updatedAt
        - players
        - origin
        - status
        - boardId
        - ghostStrategy
        - moveCount
        - screen
        - screenCount
        - score
        - lives
        - seed
        - endReason
    MazeGhostsEntry:
      type: object
      properties:
        type:
          type: string
          description: An answer of the ghosts' seat.
          enum:
            - ghosts
        ghosts:
          type: array
          description: A direction for each ghost that was to move.
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 32
          example: []
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - player
            - ghosts
      required:
        - type
        - ghosts
        - at
        - side
    MazeMoveEntry:
      type: object
      properties:
        type:
          type: string
          description: A move of the player.
          enum:
            - move
        move:
          type: string
          description: The move that was chosen.
          enum:
            - up
            - down
            - left
            - right
            - pass
          example: left
        ghosts:
          type: array
          description: The moves that built-in ghosts chose before the player's next turn.
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 32
          example: []
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - player
            - ghosts
      required:
        - type
        - move
        - ghosts
        - at
        - side
    MazeReport:
      type: object
      properties:
        seq:
          type: integer
          description: The report's number. It counts from 1 for each seat, without gaps.
          example: 1
        type:
          type: string
          description: What happened.
          x-known-values:
            - screen.started
            - screen.cleared
            - portal.used
            - life.lost
            - ghosts.resigned
            - game.ended
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it happened.
          minimum: 0
          example: 12
        time:
          type: string
          description: When it happened.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        text:
          type: string
          description: The report as a sentence.
          example: Screen 1 begins, with 4 cookies and no ghosts.
        data:
          description: The details. Their own `type` says which schema they have.
          anyOf:
            - oneOf:
                - $ref: "#/components/schemas/ScreenStarted"
                - $ref: "#/components/schemas/ScreenCleared"
                - $ref: "#/components/schemas/PortalUsed"
                - $ref: "#/components/schemas/LifeLost"
                - $ref: "#/components/schemas/GhostsResigned"
                - $ref: "#/components/schemas/MazeGameEnded"
              discriminator:
                propertyName: type
                mapping:
                  screen.started: "#/components/schemas/ScreenStarted"
                  screen.cleared: "#/components/schemas/ScreenCleared"
                  portal.used: "#/components/schemas/PortalUsed"
                  life.lost: "#/components/schemas/LifeLost"
                  ghosts.resigned: "#/components/schemas/GhostsResigned"
                  game.ended: "#/components/schemas/MazeGameEnded"
            - type: object
              not:
                properties:
                  type:
                    type: string
                    enum:
                      - screen.started
                      - screen.cleared
                      - portal.used
                      - life.lost
                      - ghosts.resigned
                      - game.ended
          x-schema-by-type:
            screen.started: "#/components/schemas/ScreenStarted"
            screen.cleared: "#/components/schemas/ScreenCleared"
            portal.used: "#/components/schemas/PortalUsed"
            life.lost: "#/components/schemas/LifeLost"
            ghosts.resigned: "#/components/schemas/GhostsResigned"
            game.ended: "#/components/schemas/MazeGameEnded"
      required:
        - seq
        - type
        - at
        - time
        - text
        - data
    MazeReportPage:
      type: object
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
          example: null
        unreadCount:
          type: integer
          description: How many of your reports in this game are unread.
          example: 1
        readSeq:
          type: integer
          description: Reports up to this `seq` are read.
          example: 0
      required:
        - items
        - nextCursor
        - unreadCount
        - readSeq
    MazeResignEntry:
      type: object
      properties:
        type:
          type: string
          description: The side gave up.
          enum:
            - resign
        at:
          type: integer
          description: The `moveCount` or `cycle` at which it was given.
          minimum: 0
          example: 12
        side:
          type: string
          description: Who gave it.
          enum:
            - player
            - ghosts
      required:
        - type
        - at
        - side
    MazeSave:
      type: object
      properties:
        format:
          type: string
          description: Marks the file as a save.
          enum:
            - starmaze-save
        formatVersion:
          type: integer
          description: The version of the file format.
          minimum: 1
          example: 1
        rulesVersion:
          type: integer
          description: The version of the rules that the game uses.
          minimum: 1
          example: 1
        name:
          type: string
          description: The game's name. Only this field and `arena` may be edited.
          minLength: 1
          maxLength: 100
          example: My first game
        at:
          type: integer
          description: The `moveCount` or `cycle` that the game has reached.
          minimum: 0
          example: 12
        hash:
          type: string
          description: SHA-256 of the file, less `name` and `arena`, and of the state that it leads to.
          minLength: 1
          maxLength: 64
          example: 9f2c…
        arena:
          type: object
          description: The result, and the bots' logs, drawings and refusals, in a file from `starmaze arena`. The hash does not cover it. An import keeps the well-formed parts of its `debug` for the importer, and drops the rest. No export has it.
          additionalProperties: true
        kind:
          type: string
          description: The kind of game.
          enum:
            - maze
        side:
          type: string
          description: The seat that was exported, which the importer takes.
          enum:
            - player
            - ghosts
        setup:
          description: The request that made the game.
          $ref: "#/components/schemas/MazeGameSetup"
        world:
          description: The initial state, from which the journal is replayed.
          $ref: "#/components/schemas/MazeWorld"
        journal:
          type: array
          description: Every command, in order. The built-in opponents' are among them.
          items:
            oneOf:
              - $ref: "#/components/schemas/MazeMoveEntry"
              - $ref: "#/components/schemas/MazeGhostsEntry"
              - $ref: "#/components/schemas/MazeResignEntry"
              - $ref: "#/components/schemas/MazeEndEntry"
            discriminator:
              propertyName: type
              mapping:
                move: "#/components/schemas/MazeMoveEntry"
                ghosts: "#/components/schemas/MazeGhostsEntry"
                resign: "#/components/schemas/MazeResignEntry"
                end: "#/components/schemas/MazeEndEntry"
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
    MazeWorld:
      type: object
      properties:
        screens:
          type: array
          description: The rows of each screen.
          items:
            type: array
            items:
              type: string
          minItems: 1
          maxItems: 100
          example:
            - - "## ##"
              - "#* *#"
              - "& # &"
              - "#* *#"
              - "## ##"
        seed:
          type: integer
          description: It decides the turn orders and where portals lead.
          format: int64
          minimum: 0
          maximum: 4294967295
          example: 7
        seedKey:
          type: string
          description: A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits.
          pattern: ^[0-9a-f]{64}$
        startScreen:
          type: integer
          description: The screen that the game began on.
          minimum: 1
          maximum: 100
          example: 1
        ghostsHaveSeat:
          type: boolean
          description: True if the ghosts' moves are commands of their own.
        opening:
          type: array
          description: What built-in ghosts chose before the player's first turn.
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 32
          example: []
      required:
        - screens
        - seed
        - startScreen
        - opening
    MovesRequest:
      type: object
      properties:
        move:
          type: string
          description: One move, in any letter case. Give this or `moves`.
          enum:
            - up
            - down
            - left
            - right
            - pass
          example: left
        moves:
          type: array
          description: Several moves. The rest are skipped after a blocked move, a lost life or the end of a screen.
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
          example:
            - left
    MovesResult:
      type: object
      properties:
        turns:
          description: Every character's turns, in the order of play.
          type: array
          items:
            $ref: "#/components/schemas/Turn"
        game:
          description: The game as it now is.
          $ref: "#/components/schemas/MazeGame"
      required:
        - turns
        - game
    Objection:
      type: object
      properties:
        code:
          type: string
          description: The error code with which the order would be refused.
          example: planet-busy
        detail:
          type: string
          description: The reason, in words.
          example: Haven is building a corvette.
      required:
        - code
        - detail
    OccupationEnded:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        cause:
          type: string
          description: The reason.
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
        type:
          type: string
          description: The report's type, again.
          enum:
            - occupation.ended
      required:
        - planetId
        - cause
        - to
        - type
    OrderResult:
      type: object
      properties:
        type:
          type: string
          description: The order's type.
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
          type: string
          description: The build that it made.
          minLength: 1
          maxLength: 64
          example: b1
        fleetId:
          type: string
          description: The fleet that was sent, set to conquer, or given ships.
          minLength: 1
          maxLength: 64
          example: f1
        refusal:
          description: "With `skipRefused`: why this order was left out."
          $ref: "#/components/schemas/Objection"
      required:
        - type
    OrdersRequest:
      type: object
      properties:
        untilCycle:
          type: integer
          description: Be ready up to this cycle, at most 1,000 ahead. With turns, it ends your turn unless the cycle has been reached. It is safe to repeat.
          minimum: 0
          example: 50
        stopOnReport:
          type: array
          description: Stop being ready as soon as you get a report of one of these types. With turns, only a dry run takes it.
          items:
            type: string
            x-known-values:
              - build.started
              - build.completed
              - queue.blocked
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
              - enemy-aid.raised
              - capital.loyalty-fell
              - occupation.ended
              - aid.cut
              - aid.ended
              - shortage.began
              - shortage.ended
              - game.ended
          maxItems: 50
        waitSeconds:
          type: number
          description: "How long to wait for the other person. Default: 0."
          minimum: 0
          maximum: 30
          example: 10
        orders:
          type: array
          description: The orders, carried out in turn. If one is refused, none takes effect, unless `skipRefused` is set.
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
        skipRefused:
          type: boolean
          description: Leave out the orders that are refused, and give the others.
        advance:
          type: integer
          description: Then be ready for this many cycles. With turns, any number but 0 ends your turn.
          minimum: 0
          maximum: 1000
          example: 10
        ifCycle:
          type: integer
          description: Refuse the request unless the galaxy is at this cycle.
          minimum: 0
          example: 50
        dryRun:
          type: boolean
          description: Run the request on a copy of the galaxy, and save nothing. The opponent gives no new orders.
        after:
          type: integer
          description: "Return the reports after this `seq`. Default: those made since this request arrived."
          minimum: 0
          example: 3
      required:
        - orders
    OrdersResult:
      type: object
      properties:
        results:
          description: One result for each order.
          type: array
          items:
            $ref: "#/components/schemas/OrderResult"
        reports:
          description: Up to 500 reports. A dry run adds those that it forecasts.
          $ref: "#/components/schemas/GalaxyReportPage"
        galaxy:
          description: The galaxy as it now is, or would be.
          $ref: "#/components/schemas/Galaxy"
        startCycle:
          type: integer
          description: "A dry run: the cycle at which it began."
          minimum: 0
          example: 50
      required:
        - results
        - reports
        - galaxy
    Organiser:
      type: object
      properties:
        playerId:
          type: string
          description: The player's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: The player's name.
          example: Teacher
        isOwner:
          type: boolean
          description: False for an assistant.
          example: true
      required:
        - playerId
        - name
        - isOwner
    OrganiserInvitation:
      type: object
      properties:
        inviteCode:
          type: string
          description: A code that makes one player an assistant.
          minLength: 1
          maxLength: 100
          example: smi_EXAMPLE
      required:
        - inviteCode
    Origin:
      type: object
      properties:
        kind:
          type: string
          description: How the game was created.
          x-known-values:
            - new
            - fork
            - import
        gameId:
          type: string
          description: The game that was forked.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        at:
          type: integer
          description: The moment at which it was forked or imported.
          minimum: 0
          example: 12
      required:
        - kind
    Outlook:
      type: object
      properties:
        redUnitsPerCycle:
          type: integer
          description: How far loyalty moves toward red in the next cycle. Negative is toward blue.
          example: 200
        handovers:
          description: When the planet changes hands or its rebellion ends, earliest first.
          type: array
          items:
            $ref: "#/components/schemas/Handover"
        aidEndsAt:
          description: When aid reaches its goal and ends. Null if it never does.
          $ref: "#/components/schemas/AidEnds"
      required:
        - redUnitsPerCycle
        - handovers
        - aidEndsAt
    Participant:
      type: object
      properties:
        side:
          type: string
          description: "`player` or `ghosts` in a maze; `red` or `blue` in a galaxy."
          example: red
        kind:
          type: string
          description: Who has the seat. An `open` seat is waiting for a player.
          x-known-values:
            - person
            - computer
            - open
        name:
          description: A person's name, or their label in an `anonymous` tournament. In a game from an arena, the bot's name.
          anyOf:
            - type: string
            - type: "null"
          example: Red Baron
        gaveUp:
          type: boolean
          description: True once this side has given up a game that went on without it.
      required:
        - side
        - kind
        - name
    PastTurn:
      type: object
      properties:
        at:
          type: integer
          description: The game's `moveCount` or `cycle`.
          minimum: 0
          example: 12
        line:
          type: string
          description: The line that the bot was sent, as JSON. Its keys, times and `version` may differ.
          example: '{"game":{},"reports":[],"refusals":[],"msLeft":35000}'
        answer:
          type: object
          description: Its answer. It is missing if the bot gave up or failed in this turn, or has yet to answer.
          additionalProperties: true
          example:
            move: up
      required:
        - at
        - line
    PastTurns:
      type: object
      properties:
        items:
          description: In the order in which they were sent.
          type: array
          items:
            $ref: "#/components/schemas/PastTurn"
      required:
        - items
    Planet:
      type: object
      properties:
        x:
          type: integer
          description: Rises to the right. In a maze, the column, from 0.
          example: 1
        y:
          type: integer
          description: Rises downwards. In a maze, the row, from 0.
          example: 1
        id:
          type: string
          description: The planet's id.
          minLength: 1
          maxLength: 64
          example: p1
        name:
          type: string
          description: The name to show.
          example: Haven
        systemId:
          type: string
          description: Its system.
          minLength: 1
          maxLength: 64
          example: s1
        size:
          type: integer
          description: How many building slots it has.
          example: 20
        deposits:
          type: integer
          description: The most mines that can be built on it.
          example: 12
        capitalOf:
          description: The faction whose capital it is, or null.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        status:
          type: string
          description: The planet's status. One in rebellion is occupied, and produces nothing.
          enum:
            - neutral
            - owned
            - rebellion
          example: owned
        controller:
          description: Its owner or occupier.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        inBattle:
          type: boolean
          description: Whether a battle is being fought here.
          example: false
        loyalty:
          description: Its loyalty. A faction with more than 75% owns the planet.
          $ref: "#/components/schemas/Loyalty"
        aid:
          description: The materials sent to it as aid.
          $ref: "#/components/schemas/ByFaction"
        aidPercent:
          description: "The share of aid that counts here: 100 for a faction that owns a planet of this system, and otherwise `farAidPercent`."
          $ref: "#/components/schemas/ByFaction"
        aidUnits:
          description: "The units of loyalty that the aid moves in a cycle: that share of it, rounded down."
          $ref: "#/components/schemas/ByFaction"
        aidUntilPercent:
          description: The loyalty, in percent, at which the aid ends.
          $ref: "#/components/schemas/ByFaction"
        outlook:
          description: What aid and occupation will do to it, if no order, battle or shortage changes them. Null if it has neither.
          anyOf:
            - $ref: "#/components/schemas/Outlook"
            - type: "null"
        buildings:
          description: What is built on it.
          $ref: "#/components/schemas/Buildings"
        freeSlots:
          type: integer
          description: The slots that are not used by a building, the project or the queue.
          example: 7
        freeDeposits:
          type: integer
          description: The deposits that are not used by a mine, the project or the queue.
          example: 2
        defences:
          description: The combined strength of its defences.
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
          description: The builds that are waiting, in order.
          example: []
          type: array
          items:
            $ref: "#/components/schemas/Build"
        queueBlockedBy:
          description: Why the first build of the queue cannot start, although the planet is idle.
          anyOf:
            - $ref: "#/components/schemas/Objection"
            - type: "null"
        fleetIds:
          type: array
          description: The fleets here.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example:
            - f1
        seenAt:
          type: integer
          description: "Only under fog: the cycle in which you saw its buildings, project, defences and militia. For a planet in sight, it is the present cycle."
          minimum: 0
          example: 0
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
        - aidPercent
        - aidUnits
        - aidUntilPercent
        - outlook
        - buildings
        - freeSlots
        - freeDeposits
        - defences
        - militia
        - project
        - queue
        - queueBlockedBy
        - fleetIds
    PlanetChanged:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        status:
          type: string
          description: The planet's new status.
          enum:
            - neutral
            - owned
            - rebellion
          example: owned
        controller:
          description: Who holds the planet now.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        type:
          type: string
          description: The report's type, again.
          enum:
            - planet.changed
      required:
        - planetId
        - status
        - controller
        - type
    PlanetConquered:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        from:
          description: Who held it before.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        type:
          type: string
          description: The report's type, again.
          enum:
            - planet.conquered
      required:
        - planetId
        - from
        - type
    PlanetCountRange:
      type: object
      properties:
        min:
          type: integer
          description: The fewest planets in a system.
          minimum: 3
          maximum: 10
          example: 4
        max:
          type: integer
          description: The most planets in a system.
          minimum: 3
          maximum: 10
          example: 7
      required:
        - min
        - max
    PlanetCourted:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        materials:
          type: integer
          description: The materials that the enemy sends it as aid.
          example: 100
        farAidPercent:
          type: integer
          description: The share of them that counts there. It is missing if all do.
          example: 50
        type:
          type: string
          description: The report's type, again.
          enum:
            - planet.courted
      required:
        - planetId
        - materials
        - type
    PlanetDetail:
      type: object
      properties:
        x:
          type: integer
          description: Rises to the right. In a maze, the column, from 0.
          example: 1
        y:
          type: integer
          description: Rises downwards. In a maze, the row, from 0.
          example: 1
        id:
          type: string
          description: The planet's id.
          minLength: 1
          maxLength: 64
          example: p1
        name:
          type: string
          description: The name to show.
          example: Haven
        systemId:
          type: string
          description: Its system.
          minLength: 1
          maxLength: 64
          example: s1
        size:
          type: integer
          description: How many building slots it has.
          example: 20
        deposits:
          type: integer
          description: The most mines that can be built on it.
          example: 12
        capitalOf:
          description: The faction whose capital it is, or null.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        status:
          type: string
          description: The planet's status. One in rebellion is occupied, and produces nothing.
          enum:
            - neutral
            - owned
            - rebellion
          example: owned
        controller:
          description: Its owner or occupier.
          anyOf:
            - type: string
              enum:
                - red
                - blue
            - type: "null"
        inBattle:
          type: boolean
          description: Whether a battle is being fought here.
          example: false
        loyalty:
          description: Its loyalty. A faction with more than 75% owns the planet.
          $ref: "#/components/schemas/Loyalty"
        aid:
          description: The materials sent to it as aid.
          $ref: "#/components/schemas/ByFaction"
        aidPercent:
          description: "The share of aid that counts here: 100 for a faction that owns a planet of this system, and otherwise `farAidPercent`."
          $ref: "#/components/schemas/ByFaction"
        aidUnits:
          description: "The units of loyalty that the aid moves in a cycle: that share of it, rounded down."
          $ref: "#/components/schemas/ByFaction"
        aidUntilPercent:
          description: The loyalty, in percent, at which the aid ends.
          $ref: "#/components/schemas/ByFaction"
        outlook:
          description: What aid and occupation will do to it, if no order, battle or shortage changes them. Null if it has neither.
          anyOf:
            - $ref: "#/components/schemas/Outlook"
            - type: "null"
        buildings:
          description: What is built on it.
          $ref: "#/components/schemas/Buildings"
        freeSlots:
          type: integer
          description: The slots that are not used by a building, the project or the queue.
          example: 7
        freeDeposits:
          type: integer
          description: The deposits that are not used by a mine, the project or the queue.
          example: 2
        defences:
          description: The combined strength of its defences.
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
          description: The builds that are waiting, in order.
          example: []
          type: array
          items:
            $ref: "#/components/schemas/Build"
        queueBlockedBy:
          description: Why the first build of the queue cannot start, although the planet is idle.
          anyOf:
            - $ref: "#/components/schemas/Objection"
            - type: "null"
        fleetIds:
          type: array
          description: The fleets here.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example:
            - f1
        seenAt:
          type: integer
          description: "Only under fog: the cycle in which you saw its buildings, project, defences and militia. For a planet in sight, it is the present cycle."
          minimum: 0
          example: 0
        fleets:
          description: The fleets here.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
        buildOptions:
          description: Whether you can build each item here.
          type: array
          items:
            $ref: "#/components/schemas/BuildOption"
        demolishOptions:
          description: Whether you can demolish each kind of building here.
          type: array
          items:
            $ref: "#/components/schemas/DemolishOption"
        buildId:
          type: string
          description: "In the response to a build order: the build that it made."
          minLength: 1
          maxLength: 64
          example: b1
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
        - aidPercent
        - aidUnits
        - aidUntilPercent
        - outlook
        - buildings
        - freeSlots
        - freeDeposits
        - defences
        - militia
        - project
        - queue
        - queueBlockedBy
        - fleetIds
        - fleets
        - buildOptions
        - demolishOptions
    PlanetGained:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        cause:
          type: string
          description: The reason.
          x-known-values:
            - loyalty
            - occupation
            - liberation
        type:
          type: string
          description: The report's type, again.
          enum:
            - planet.gained
      required:
        - planetId
        - cause
        - type
    PlanetIdsByFaction:
      type: object
      properties:
        red:
          type: array
          description: Red's planets.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example: []
        blue:
          type: array
          description: Blue's planets.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example: []
      required:
        - red
        - blue
    PlanetLost:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        cause:
          type: string
          description: The reason.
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
          type: integer
          description: How many builds, under way or queued, were lost with the planet.
          example: 1
        type:
          type: string
          description: The report's type, again.
          enum:
            - planet.lost
      required:
        - planetId
        - cause
        - to
        - buildsLost
        - type
    PlanetSizeRange:
      type: object
      properties:
        min:
          type: integer
          description: The smallest size.
          minimum: 3
          maximum: 20
          example: 4
        max:
          type: integer
          description: The largest size.
          minimum: 3
          maximum: 20
          example: 16
      required:
        - min
        - max
    Player:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          example: 019b76da-a800-7000-8000-5a1e0c3d9f10
        name:
          type: string
          description: The name given at registration.
          example: Red Baron
      required:
        - id
        - name
    PlayerOpponent:
      type: object
      properties:
        kind:
          type: string
          description: Another person plays. The galaxy waits until they join with its invite code.
          enum:
            - player
      required:
        - kind
    PlayerWithToken:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          example: 019b76da-a800-7000-8000-5a1e0c3d9f10
        name:
          type: string
          description: The name given at registration.
          example: Red Baron
        token:
          type: string
          description: "Send it as `Authorization: Bearer TOKEN`. It is shown only once."
          example: smt_EXAMPLE
      required:
        - id
        - name
        - token
    Point:
      type: object
      properties:
        x:
          type: integer
          description: Rises to the right. In a maze, the column, from 0.
          example: 1
        y:
          type: integer
          description: Rises downwards. In a maze, the row, from 0.
          example: 1
      required:
        - x
        - y
    PortalUsed:
      type: object
      properties:
        screen:
          type: integer
          description: The screen, from 1.
          example: 1
        actor:
          type: string
          description: Who went through.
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
          description: Where they came out.
          $ref: "#/components/schemas/Point"
        portalsLeft:
          type: integer
          description: How many portals remain.
          example: 0
        type:
          type: string
          description: The report's type, again.
          enum:
            - portal.used
      required:
        - screen
        - actor
        - entrance
        - exit
        - portalsLeft
        - type
    ProblemDetails:
      type: object
      properties:
        type:
          type: string
          description: "Always `about:blank`: `code` names the problem."
          example: about:blank
        title:
          type: string
          description: The name of the HTTP status.
          example: Conflict
        status:
          type: integer
          description: The HTTP status.
          example: 409
        code:
          type: string
          description: A stable name to branch on. More may be added.
          example: insufficient-materials
        detail:
          type: string
          description: What is wrong, or what to do, in words.
          example: needs 500 materials, 400 are free
        errors:
          description: Each place in the input that is wrong.
          type: array
          items:
            $ref: "#/components/schemas/Fault"
      required:
        - type
        - title
        - status
        - code
        - detail
    Project:
      type: object
      properties:
        id:
          type: string
          description: The id by which to cancel it.
          minLength: 1
          maxLength: 64
          example: b1
        item:
          type: string
          description: A building, or a type of ship.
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
          example: corvette
        progress:
          type: number
          description: How much of the work is done, from 0 to 1.
          example: 0.5
        cyclesLeft:
          description: The cycles until it is done. Null for a ship on a planet with no factory left.
          anyOf:
            - type: integer
            - type: "null"
          example: 10
        stalled:
          type: boolean
          description: Whether work has stopped, because of a shortage or a missing factory.
          example: false
      required:
        - id
        - item
        - progress
        - cyclesLeft
        - stalled
    QueueBlocked:
      type: object
      properties:
        planetId:
          type: string
          description: The planet.
          minLength: 1
          maxLength: 64
          example: p1
        buildId:
          type: string
          description: The build.
          minLength: 1
          maxLength: 64
          example: b1
        item:
          type: string
          description: What is built.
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
          example: corvette
        type:
          type: string
          description: The report's type, again.
          enum:
            - queue.blocked
        cause:
          type: string
          description: The reason.
          x-known-values:
            - insufficient-materials
            - factory-required
      required:
        - planetId
        - buildId
        - item
        - type
        - cause
    ReadMark:
      type: object
      properties:
        seq:
          type: integer
          description: Mark every report up to this `seq` as read.
          minimum: 0
          example: 3
      required:
        - seq
    ReadState:
      type: object
      properties:
        unreadCount:
          type: integer
          description: How many of your reports in this game are unread.
          example: 1
        readSeq:
          type: integer
          description: Reports up to this `seq` are read.
          example: 0
      required:
        - unreadCount
        - readSeq
    RealtimeSetting:
      type: object
      properties:
        mode:
          type: string
          description: Cycles pass by themselves.
          enum:
            - realtime
        secondsPerCycle:
          type: number
          description: "The length of a cycle, in seconds. Default: 1."
          minimum: 0.05
          maximum: 86400
          example: 1
        paused:
          type: boolean
          description: Whether it starts paused.
      required:
        - mode
    Registration:
      type: object
      properties:
        name:
          type: string
          description: The name to show. It need not be unique.
          minLength: 1
          maxLength: 100
          example: Red Baron
        registrationKey:
          type: string
          description: Needed on a server that has a `REGISTRATION_KEY`.
      required:
        - name
    ReopenRequest:
      type: object
      properties:
        endsAt:
          type: string
          description: "The new deadline. Default: the old one if it is still to come, and else none."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
    ResetRequest:
      type: object
      properties:
        games:
          description: "Which games of the entry's latest attempt: `all`, those that it `forfeited`, or a list of ids."
          anyOf:
            - type: string
              enum:
                - all
                - forfeited
            - type: array
              items:
                type: string
              minItems: 1
              maxItems: 500
          example: forfeited
      required:
        - games
    ResetResult:
      type: object
      properties:
        voided:
          type: array
          description: The games that are now void.
          items:
            type: string
          example:
            - 019b76da-a800-7000-8000-0c5f3b7d2e41
      required:
        - voided
    RoleByFaction:
      type: object
      properties:
        red:
          description: Red's role. Null if blue fights a neutral planet.
          anyOf:
            - type: string
              enum:
                - attacker
                - defender
            - type: "null"
        blue:
          description: Blue's role. Null if red fights a neutral planet.
          anyOf:
            - type: string
              enum:
                - attacker
                - defender
            - type: "null"
      required:
        - red
        - blue
    RosterRequest:
      type: object
      properties:
        roster:
          type: array
          description: The students to add.
          items:
            anyOf:
              - type: string
                minLength: 1
                maxLength: 100
              - $ref: "#/components/schemas/Student"
          minItems: 1
          maxItems: 200
          example:
            - Ada
      required:
        - roster
    RuleConstants:
      type: object
      properties:
        mineOutput:
          type: integer
          description: The materials that a mine gives.
          example: 100
        factoryWork:
          type: integer
          description: The work that a factory does in a cycle. An item needs one unit of work for each material.
          example: 5
        handWork:
          type: integer
          description: The work that a planet with no factory does in a cycle, on buildings only.
          example: 2
        defencePower:
          type: integer
          description: A defence's power.
          example: 140
        defenceEndurance:
          type: integer
          description: A defence's endurance.
          example: 1000
        defenceBonusPercent:
          type: integer
          description: The percentage that each defence adds to the power of its side's fleets.
          example: 25
        militiaPower:
          type: integer
          description: A militia's power, for each slot of its planet.
          example: 1
        militiaEndurance:
          type: integer
          description: A militia's endurance, for each slot of its planet.
          example: 10
        unitsPerPercentPerSize:
          type: integer
          description: The loyalty units that make one percent, for each slot of the planet.
          example: 150
        farAidPercent:
          type: integer
          description: The share of aid that counts in a system where its sender owns no planet.
          example: 50
        occupationUnits:
          type: integer
          description: The loyalty units that an occupier gains in a cycle.
          example: 450
        ownershipPercent:
          type: integer
          description: A faction owns a planet whose loyalty to it is above this percentage.
          example: 75
        conquestPercent:
          type: integer
          description: The percentage points of a planet's loyalty that its conqueror loses.
          example: 25
        repairPercent:
          type: integer
          description: The share of full endurance that is repaired in a cycle.
          example: 2
        sightRange:
          type: integer
          description: Under fog, how far you see from a planet that you control or a fleet of yours.
          example: 100
        capitalDeposits:
          type: integer
          description: A generated capital's deposits.
          example: 12
        capitalMines:
          type: integer
          description: The mines that a generated capital starts with.
          example: 10
        capitalFactories:
          type: integer
          description: The factories that a generated capital starts with.
          example: 2
        capitalDefences:
          type: integer
          description: The defences that a generated capital starts with.
          example: 1
        maxCycles:
          type: integer
          description: A war’s last cycle, by default.
          example: 20000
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
        - farAidPercent
        - occupationUnits
        - ownershipPercent
        - conquestPercent
        - repairPercent
        - sightRange
        - capitalDeposits
        - capitalMines
        - capitalFactories
        - capitalDefences
        - maxCycles
    ScrapOrder:
      type: object
      properties:
        shipIds:
          type: array
          description: The ships.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        type:
          type: string
          description: Scrap ships.
          enum:
            - scrap
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
      required:
        - shipIds
        - type
        - fleetId
    ScrapRequest:
      type: object
      properties:
        shipIds:
          type: array
          description: The ships.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
      required:
        - shipIds
    Screen:
      type: object
      properties:
        width:
          type: integer
          description: The number of columns.
          example: 5
        height:
          type: integer
          description: The number of rows.
          example: 5
        rows:
          type: array
          description: A space is empty, `#` a wall, `*` a cookie and `&` a portal.
          items:
            type: string
          example:
            - "## ##"
            - "#* *#"
            - "& # &"
            - "#* *#"
            - "## ##"
        cookies:
          type: integer
          description: How many cookies there are.
          example: 4
        portals:
          type: integer
          description: How many portals there are.
          example: 2
      required:
        - width
        - height
        - rows
        - cookies
        - portals
    ScreenCleared:
      type: object
      properties:
        screen:
          type: integer
          description: The screen, from 1.
          example: 1
        bonus:
          type: integer
          description: The points for clearing it.
          example: 100
        score:
          type: integer
          description: The score, with the bonus.
          example: 140
        type:
          type: string
          description: The report's type, again.
          enum:
            - screen.cleared
      required:
        - screen
        - bonus
        - score
        - type
    ScreenStarted:
      type: object
      properties:
        screen:
          type: integer
          description: The screen, from 1.
          example: 1
        ghosts:
          type: integer
          description: How many ghosts it has.
          example: 0
        cookies:
          type: integer
          description: How many cookies it has.
          example: 4
        turnOrder:
          type: array
          description: The order of turns.
          items:
            type: string
            enum:
              - player
              - ghost1
              - ghost2
              - ghost3
              - ghost4
        type:
          type: string
          description: The report's type, again.
          enum:
            - screen.started
      required:
        - screen
        - ghosts
        - cookies
        - turnOrder
        - type
    Ship:
      type: object
      properties:
        id:
          type: string
          description: The ship's id.
          minLength: 1
          maxLength: 64
          example: sh1
        type:
          type: string
          description: The id of its type in the rules.
          example: corvette
        endurance:
          type: integer
          description: The endurance that it has left.
          example: 200
        maxEndurance:
          type: integer
          description: Its endurance when undamaged.
          example: 200
      required:
        - id
        - type
        - endurance
        - maxEndurance
    ShipType:
      type: object
      properties:
        id:
          type: string
          description: The `item` to order.
          example: corvette
        name:
          type: string
          description: The name to show.
          example: Corvette
        materials:
          type: integer
          description: The materials that it uses. Building it takes the same amount of work.
          example: 200
        attack:
          type: integer
          description: Its power when it attacks.
          example: 12
        defence:
          type: integer
          description: Its power when it defends.
          example: 28
        endurance:
          type: integer
          description: The damage that it can take.
          example: 200
        speed:
          type: integer
          description: The distance that it travels in a cycle.
          example: 12
      required:
        - id
        - name
        - materials
        - attack
        - defence
        - endurance
        - speed
    ShortageBegan:
      type: object
      properties:
        deficit:
          type: integer
          description: The materials that are lacking.
          example: 200
        type:
          type: string
          description: The report's type, again.
          enum:
            - shortage.began
      required:
        - deficit
        - type
    ShortageEnded:
      type: object
      properties:
        type:
          type: string
          description: The report's type, again.
          enum:
            - shortage.ended
      required:
        - type
    SpeedRequest:
      type: object
      properties:
        faction:
          type: string
          description: Who asked.
          enum:
            - red
            - blue
        secondsPerCycle:
          type: number
          description: The speed that they asked for.
          example: 0.5
      required:
        - faction
        - secondsPerCycle
    Standings:
      type: object
      properties:
        items:
          description: The entries, and in a round robin the built-in opponents, best first.
          type: array
          items:
            $ref: "#/components/schemas/TournamentStanding"
        comparisons:
          description: Each entry against the next. It is really ahead if `low` is above 0.
          type: array
          items:
            $ref: "#/components/schemas/Comparison"
        caveat:
          type: string
          description: "For people to read: why some of these intervals may be too narrow, or why nobody is listed."
      required:
        - items
        - comparisons
    Strength:
      type: object
      properties:
        power:
          type: integer
          description: The damage that it does in a round.
          example: 140
        endurance:
          type: integer
          description: The endurance that it has left.
          example: 1000
        maxEndurance:
          type: integer
          description: Its endurance when undamaged.
          example: 1000
      required:
        - power
        - endurance
        - maxEndurance
    Student:
      type: object
      properties:
        studentId:
          description: The student's id or number, as text. Only organisers see it.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 100
            - type: "null"
          example: "00417"
        email:
          description: The student's e-mail address. Only organisers see it.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 254
            - type: "null"
          example: ada@example.org
        name:
          type: string
          description: Two students may share a name if their ids or e-mails differ.
          minLength: 1
          maxLength: 100
          example: Ada
      required:
        - name
    SurvivingDefenders:
      type: object
      properties:
        ships:
          type: object
          description: The ships left, by type.
          additionalProperties:
            type: integer
            minimum: 0
          example:
            corvette: 3
        endurance:
          type: integer
          description: The total endurance that the side has left.
          example: 450
        defences:
          type: integer
          description: The defences left.
          example: 0
        militiaEndurance:
          type: integer
          description: The endurance that the militia has left.
          example: 0
      required:
        - ships
        - endurance
        - defences
        - militiaEndurance
    Survivors:
      type: object
      properties:
        ships:
          type: object
          description: The ships left, by type.
          additionalProperties:
            type: integer
            minimum: 0
          example:
            corvette: 3
        endurance:
          type: integer
          description: The total endurance that the side has left.
          example: 450
      required:
        - ships
        - endurance
    System:
      type: object
      properties:
        x:
          type: integer
          description: Rises to the right. In a maze, the column, from 0.
          example: 1
        y:
          type: integer
          description: Rises downwards. In a maze, the row, from 0.
          example: 1
        id:
          type: string
          description: The system's id.
          minLength: 1
          maxLength: 64
          example: s1
        name:
          type: string
          description: The name to show.
          example: Vega
        planetIds:
          type: array
          description: Its planets.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example:
            - p1
      required:
        - x
        - y
        - id
        - name
        - planetIds
    SystemDetail:
      type: object
      properties:
        x:
          type: integer
          description: Rises to the right. In a maze, the column, from 0.
          example: 1
        y:
          type: integer
          description: Rises downwards. In a maze, the row, from 0.
          example: 1
        id:
          type: string
          description: The system's id.
          minLength: 1
          maxLength: 64
          example: s1
        name:
          type: string
          description: The name to show.
          example: Vega
        planetIds:
          type: array
          description: Its planets.
          items:
            type: string
            minLength: 1
            maxLength: 64
          example:
            - p1
        planets:
          description: Its planets.
          type: array
          items:
            $ref: "#/components/schemas/Planet"
        fleets:
          description: The fleets at its planets, or on their way to them.
          type: array
          items:
            $ref: "#/components/schemas/Fleet"
      required:
        - x
        - y
        - id
        - name
        - planetIds
        - planets
        - fleets
    Timeline:
      type: object
      properties:
        items:
          description: Evenly spaced, from cycle 0 to the latest.
          type: array
          items:
            $ref: "#/components/schemas/TimelinePoint"
      required:
        - items
    TimelinePoint:
      type: object
      properties:
        cycle:
          type: integer
          description: The cycle. The figures are those before its orders.
          minimum: 0
          example: 50
        red:
          description: Red's figures.
          $ref: "#/components/schemas/FactionTotals"
        blue:
          description: Blue's figures.
          $ref: "#/components/schemas/FactionTotals"
      required:
        - cycle
        - red
        - blue
    TokenReplacement:
      type: object
      properties:
        token:
          type: string
          description: "The new token: `smt_` and 32 to 64 random base64url characters. Store it before you send it, so that a lost response cannot lock you out. By default the server makes one."
    Tournament:
      type: object
      properties:
        id:
          type: string
          description: The tournament's id.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: The name to show.
          minLength: 1
          maxLength: 100
          example: Week 3
        game:
          type: string
          description: Which game is played.
          x-known-values:
            - maze
            - galaxy
        format:
          type: string
          description: Who plays whom.
          x-known-values:
            - gauntlet
            - round-robin
        rulesVersion:
          type: integer
          description: The version of the rules that all its games use.
          example: 2
        status:
          type: string
          description: An `open` tournament takes entries, and waits for its organiser to start it.
          enum:
            - open
            - running
            - finished
        hasStarted:
          type: boolean
          description: Whether it was ever started. If it finished unstarted, nobody is marked.
          example: false
        createdAt:
          type: string
          description: When it was created.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        endsAt:
          type: string
          description: The deadline for all who have no extension.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        hasRoster:
          type: boolean
          description: Whether it was created with a roster.
          example: false
        standings:
          type: string
          description: If `anonymous`, all but organisers see the other entrants under labels.
          x-known-values:
            - named
            - anonymous
        secretShown:
          type: boolean
          description: Whether the secret, the seeds, export and fork are open to all once it has finished.
          example: true
        attempts:
          type: integer
          description: How often each entrant may play it.
          example: 1
        setup:
          description: How its games are played, with the defaults filled in.
          $ref: "#/components/schemas/TournamentSetup"
        entries:
          description: The entries, oldest first. Under labels, their order tells nothing.
          type: array
          items:
            $ref: "#/components/schemas/Entry"
        gamesTotal:
          type: integer
          description: How many games these entries have to play.
          example: 60
        gamesFinished:
          type: integer
          description: How many games have ended, in each entry's latest attempt.
          example: 0
        isOrganiser:
          type: boolean
          description: Whether you are its owner or an assistant.
          example: true
        isOwner:
          type: boolean
          description: Whether you created it.
          example: true
        organisers:
          description: "For organisers: the owner, and then the assistants."
          type: array
          items:
            $ref: "#/components/schemas/Organiser"
        yourEntryId:
          type: string
          description: Your own entry, if you have one.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        invitedEntryId:
          type: string
          description: The entry that the given `inviteCode` claims, if it is the code of one.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        inviteCode:
          type: string
          description: "For organisers: the code that lets anybody enter. With a roster there is none."
          minLength: 1
          maxLength: 100
          example: smi_EXAMPLE
        watchKey:
          type: string
          description: "For organisers: anybody who sends this as `?watchKey=` sees the standings."
          example: smw_EXAMPLE
        secret:
          type: string
          description: What the seeds come from. Only organisers see it, until it has finished with `secretShown`.
      required:
        - id
        - name
        - game
        - format
        - rulesVersion
        - status
        - hasStarted
        - createdAt
        - hasRoster
        - standings
        - secretShown
        - attempts
        - setup
        - entries
        - gamesTotal
        - gamesFinished
        - isOrganiser
        - isOwner
    TournamentAnswer:
      type: object
      properties:
        move:
          type: string
          description: One move, in any letter case. Give this or `moves`.
          enum:
            - up
            - down
            - left
            - right
            - pass
          example: left
        moves:
          type: array
          description: Several moves. The rest are skipped after a blocked move, a lost life or the end of a screen.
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
          example:
            - left
        ghosts:
          type: array
          description: A direction for each ghost of `toMove`, in any letter case. A ghost that walks into a wall loses its turn, and a catch drops the rest.
          items:
            type: string
            enum:
              - up
              - down
              - left
              - right
          maxItems: 4
          example:
            - left
            - up
        orders:
          type: array
          description: The orders of a galaxy turn, which then ends. Refused orders are skipped.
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
        resign:
          type: boolean
          description: True gives up the game.
        note:
          type: string
          description: Why the bot gave up. Once the game has ended, its sender sees it, and so do organisers who are not its rival.
          maxLength: 2000
        debug:
          description: What to draw on the replay of this turn. A malformed one is dropped.
          $ref: "#/components/schemas/Drawing"
        gameId:
          type: string
          description: The game.
          minLength: 1
          maxLength: 100
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        at:
          type: integer
          description: The `at` of the turn that this answers.
          minimum: 0
          example: 12
        turn:
          type: integer
          description: The `turn` that this answers. After a catch, the ghosts may have two turns with one `at`, and then only this makes a repeat safe.
          minimum: 0
          example: 12
        log:
          type: string
          description: What the bot printed in this turn. Its last 16384 characters are kept. An answer that has nothing else plays nothing, and may come after the game's end.
      required:
        - gameId
        - at
    TournamentChange:
      type: object
      properties:
        at:
          type: string
          description: When it was made.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        playerId:
          type: string
          description: Who made it.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        playerName:
          type: string
          description: That player's name.
          example: Teacher
        action:
          type: string
          description: What kind of change it is.
          x-known-values:
            - start
            - finish
            - reopen
            - edit
            - add-entries
            - edit-entry
            - invite-entry
            - reset-entry
            - remove-entry
            - invite-assistant
            - join
            - remove-assistant
        entryId:
          type: string
          description: The entry that was changed.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        entryName:
          type: string
          description: That entry's name before.
          minLength: 1
          maxLength: 100
          example: Ada
        summary:
          type: string
          description: What was changed, for people to read.
          example: Started the tournament.
      required:
        - at
        - playerId
        - playerName
        - action
        - summary
    TournamentChangePage:
      type: object
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/TournamentChange"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
          example: null
      required:
        - items
        - nextCursor
    TournamentGame:
      type: object
      properties:
        seedIndex:
          type: integer
          description: Which seed it is played on, from 0.
          example: 0
        attempt:
          type: integer
          description: Which of the entry's attempts it belongs to, from 1.
          example: 1
        players:
          description: The two sides.
          type: array
          items:
            $ref: "#/components/schemas/TournamentPlayer"
        status:
          type: string
          description: A game that had not begun when its time ended is `unplayed`. A `void` one is listed before the game that replaces it.
          x-known-values:
            - pending
            - playing
            - finished
            - unplayed
            - void
        counts:
          type: boolean
          description: Whether it has a result that counts.
          example: false
        reason:
          type: string
          description: "For people to read: why it counts as it does, unless it was played to its end."
        winner:
          description: The side for which it counts as won, or `draw` for neither. Null unless it counts.
          anyOf:
            - type: string
            - type: "null"
          example: null
        score:
          type: integer
          description: The player's points in a finished maze.
        endReason:
          description: Why it ended, as in the game's own `endReason`.
          anyOf:
            - type: string
            - type: "null"
          example: null
        note:
          type: string
          description: Why a bot gave up. Only its sender sees it, and organisers who are not its rival.
        gameId:
          type: string
          description: Once it has begun, its id among the maze games or the galaxies.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        watchKey:
          type: string
          description: A key to its replay that no entrant can replace, once it has ended. Organisers get it from the start. Their token, with or without it, also shows the names, and lets them export.
      required:
        - seedIndex
        - attempt
        - players
        - status
        - counts
        - winner
        - endReason
    TournamentGamePage:
      type: object
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/TournamentGame"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
          example: null
      required:
        - items
        - nextCursor
    TournamentPage:
      type: object
      properties:
        items:
          description: This page of the list.
          type: array
          items:
            $ref: "#/components/schemas/Tournament"
        nextCursor:
          description: Pass it as `cursor` for the next page. Null at the end.
          anyOf:
            - type: string
            - type: "null"
          example: null
      required:
        - items
        - nextCursor
    TournamentPatch:
      type: object
      properties:
        name:
          type: string
          description: The name to show.
          minLength: 1
          maxLength: 100
          example: Week 3
        endsAt:
          description: The new deadline, or `null` for none.
          anyOf:
            - type: string
              format: date-time
            - type: "null"
          example: 2026-01-01T12:00:00.000Z
        standings:
          type: string
          description: If `anonymous`, all but organisers see the other entrants under labels.
          enum:
            - named
            - anonymous
        secretShown:
          type: boolean
          description: Whether the secret, the seeds, export and fork are open to all once it has finished.
    TournamentPlayer:
      type: object
      properties:
        entryId:
          description: The entry's id. A built-in opponent has none.
          anyOf:
            - type: string
            - type: "null"
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: The entry's name or label, or the built-in opponent's name.
          minLength: 1
          maxLength: 100
          example: Ada
        builtIn:
          type: boolean
          description: Whether it is a built-in opponent.
          example: false
        side:
          type: string
          description: "`player` or `ghosts` in a maze; `red` or `blue` in a galaxy."
          example: player
        result:
          type: string
          description: How the game counts for this side.
          enum:
            - win
            - draw
            - loss
        score:
          type: number
          description: "Where a bot plays the ghosts, this side's score: points, or from 0 to 1."
        note:
          type: string
          description: This side's part of the game's `note`.
      required:
        - entryId
        - name
        - builtIn
        - side
    TournamentRequest:
      type: object
      properties:
        maxMoves:
          type: integer
          description: "Maze: the game ends after this many moves. Default: 3000."
          minimum: 1
          maximum: 100000
        cyclesPerTurn:
          type: integer
          description: "Galaxy: the cycles in a turn. Default: 10."
          minimum: 1
          maximum: 1000
          example: 10
        game:
          type: string
          description: Which game is played.
          x-known-values:
            - maze
            - galaxy
        seat:
          type: string
          description: "In a maze, what the entrants play: `player`, the default, or `ghosts`."
          minLength: 1
          maxLength: 100
          example: player
        name:
          type: string
          description: The name to show.
          minLength: 1
          maxLength: 100
          example: Week 3
        format:
          type: string
          description: "`gauntlet`, the default: each entrant plays the built-in opponents. `round-robin`, for galaxies: every two entrants play each other too."
          x-known-values:
            - gauntlet
            - round-robin
        seeds:
          type: integer
          description: "How many seeds each pair plays. A galaxy seed is played from both sides. Default: 20."
          minimum: 1
          maximum: 1000
          example: 20
        opponents:
          type: array
          description: "Ghost strategies, built-in players or the computer's levels. Default: all but the `master` ghosts in a gauntlet, and none in a round robin."
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          example:
            - chase
            - pack
        settings:
          description: How the boards or the galaxies are made.
          $ref: "#/components/schemas/TournamentSettings"
        turnTimeoutSeconds:
          type: number
          description: "The time for each turn. Default: 5."
          minimum: 0.05
          maximum: 2592000
        bankSeconds:
          type: number
          description: "The time, for a whole game, from which overruns are drawn. Default: 30."
          minimum: 0
          maximum: 2592000
        endsAt:
          type: string
          description: "The deadline. It then finishes, even if games are left, unless an entry has an extension. Default: none."
          format: date-time
          example: 2026-01-01T12:00:00.000Z
        secret:
          type: string
          description: "The same secret and settings give the same games. Default: a random one."
          minLength: 1
          maxLength: 200
        roster:
          type: array
          description: Makes an entry with a one-time code for each row, in place of one code for all.
          items:
            anyOf:
              - type: string
                minLength: 1
                maxLength: 100
              - $ref: "#/components/schemas/Student"
          minItems: 1
          maxItems: 200
          example:
            - Ada
        standings:
          type: string
          description: "If `anonymous`, all but organisers see the other entrants under labels. Default: `anonymous` with a roster, and else `named`."
          enum:
            - named
            - anonymous
        secretShown:
          type: boolean
          description: "Whether the secret, the seeds, export and fork are open to all once it has finished. Default: only without a roster."
        attempts:
          type: integer
          description: "In a gauntlet, how often each entrant may play it, on new seeds. Default: 1."
          minimum: 1
          maximum: 1000
      required:
        - game
    TournamentSettings:
      type: object
      properties:
        boardId:
          type: string
          description: "Maze: a board of yours for every game. Default: a new board for each seed."
          minLength: 1
          maxLength: 100
          example: classic
        size:
          type: integer
          description: "Maze: the size of a generated board. Default: 19."
          minimum: 9
          maximum: 128
        screens:
          type: integer
          description: "Maze: the screens of a generated board. Default: 5."
          minimum: 1
          maximum: 100
        startScreen:
          type: integer
          description: "Maze: the screen to start on. Default: 1."
          minimum: 1
          maximum: 100
          example: 1
        systems:
          type: integer
          description: "How many systems. Default: 4."
          minimum: 2
          maximum: 8
          example: 4
        planetsPerSystem:
          description: "How many planets a system has. Default: 4 to 7."
          $ref: "#/components/schemas/PlanetCountRange"
        planetSizes:
          description: "The sizes of planets other than capitals. Default: 4 to 16."
          $ref: "#/components/schemas/PlanetSizeRange"
        richness:
          type: integer
          description: "A planet's deposits, on average, in percent of its size. Default: 60."
          minimum: 0
          maximum: 100
          example: 60
        neutralDefences:
          type: integer
          description: "The chance, in percent, that a large neutral planet is defended. Default: 40."
          minimum: 0
          maximum: 100
          example: 40
        spread:
          type: integer
          description: "How far apart the systems lie, from 0 to 100. Default: 50."
          minimum: 0
          maximum: 100
          example: 50
        mirrored:
          type: boolean
          description: "Whether both factions have the same planets and distances. Default: true."
        maxCycles:
          type: integer
          description: "Galaxy: at this cycle, the greater output wins. Default: 3000."
          minimum: 1
          maximum: 100000
          example: 20000
        visibility:
          type: string
          description: "Galaxy: what each side sees of the other. Default: `sealed`."
          x-known-values:
            - open
            - sealed
            - fog
    TournamentSetup:
      type: object
      properties:
        maxMoves:
          type: integer
          description: "Maze: the game ends after this many moves. Default: 3000."
          minimum: 1
          maximum: 100000
        cyclesPerTurn:
          type: integer
          description: "Galaxy: the cycles in a turn. Default: 10."
          minimum: 1
          maximum: 1000
          example: 10
        game:
          type: string
          description: Which game is played.
          x-known-values:
            - maze
            - galaxy
        seat:
          type: string
          description: What the entrants play, if the request said.
          minLength: 1
          maxLength: 100
          example: player
        name:
          type: string
          description: The name to show.
          minLength: 1
          maxLength: 100
          example: Week 3
        format:
          type: string
          description: Who plays whom.
          x-known-values:
            - gauntlet
            - round-robin
        seeds:
          type: integer
          description: How many seeds each pair plays.
          example: 20
        opponents:
          type: array
          description: The built-in opponents.
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          example:
            - chase
            - pack
        settings:
          description: How the boards or the galaxies are made.
          $ref: "#/components/schemas/TournamentSettings"
        turnTimeoutSeconds:
          type: number
          description: The time for each turn.
          example: 5
        bankSeconds:
          type: number
          description: The time from which overruns are drawn.
          example: 30
        endsAt:
          type: string
          description: The deadline for all who have no extension.
          format: date-time
          example: 2026-01-01T12:00:00.000Z
      required:
        - game
        - name
        - format
        - seeds
        - opponents
        - settings
        - turnTimeoutSeconds
        - bankSeconds
    TournamentStanding:
      type: object
      properties:
        entryId:
          description: The entry's id. A built-in opponent has none.
          anyOf:
            - type: string
            - type: "null"
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name:
          type: string
          description: The entry's name or label, or the built-in opponent's name.
          minLength: 1
          maxLength: 100
          example: Ada
        builtIn:
          type: boolean
          description: Whether it is a built-in opponent.
          example: false
        rank:
          type: integer
          description: By `rating`, or else by `score`, and then by `outputShare`. Ties share a rank. A rating without a counted game comes last.
          example: 1
        played:
          type: integer
          description: The games that were begun, and have ended.
          example: 0
        remaining:
          type: integer
          description: The games that are still to end, begun or not.
          example: 0
        wins:
          type: integer
          description: Cleared mazes, mazes in which its ghosts took the last life, or won galaxies, with those won by the other's forfeit.
          example: 0
        draws:
          type: integer
          description: Drawn galaxies, and mazes with a ghosts' bot that were cut short.
          example: 0
        losses:
          type: integer
          description: Lost games, with the forfeits.
          example: 0
        forfeits:
          type: integer
          description: The losses by resigning, by running out of time, or by not playing before the end.
          example: 0
        score:
          type: number
          description: The mean maze score, the ghosts' mean score from 0 to 1, or the share of a galaxy's points. A draw is half.
          example: 0
        scoreLow:
          description: The lower end of the 95% interval of `score`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        scoreHigh:
          description: The upper end of the 95% interval of `score`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        opponentScore:
          type: number
          description: Where a bot plays the ghosts, the other side's mean score. It does not rank.
        rating:
          type: number
          description: In a round robin, the Bradley–Terry rating on the Elo scale. The mean is 1,500.
        ratingLow:
          description: The lower end of the 95% interval of `rating`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        ratingHigh:
          description: The upper end of the 95% interval of `rating`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        outputShare:
          type: number
          description: In galaxies from rules version 2 on, the share of both sides' output, averaged over all cycles to `maxCycles`. Those after a war's end count as 1 for the winner, 0 for the loser, and a half in a draw.
        outputShareLow:
          description: The lower end of the 95% interval of `outputShare`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        outputShareHigh:
          description: The upper end of the 95% interval of `outputShare`. Null with under two seeds, or no game played.
          anyOf:
            - type: number
            - type: "null"
          example: null
        meanTurnMs:
          description: The mean time of a turn in finished games. Null if there was none.
          anyOf:
            - type: number
            - type: "null"
          example: null
        against:
          description: The results against each opponent.
          type: array
          items:
            $ref: "#/components/schemas/HeadToHead"
        attempt:
          type: integer
          description: "With several `attempts`, the one that these figures are of: the latest that was finished, or once the entry's time is over, the latest that was begun. `remaining` is always of the latest begun."
        history:
          description: The attempts before that one, oldest first.
          type: array
          items:
            $ref: "#/components/schemas/AttemptResult"
        studentId:
          type: string
          description: "For organisers: the student's id."
        email:
          type: string
          description: "For organisers: the student's e-mail address."
      required:
        - entryId
        - name
        - builtIn
        - rank
        - played
        - remaining
        - wins
        - draws
        - losses
        - forfeits
        - score
        - scoreLow
        - scoreHigh
        - meanTurnMs
        - against
    TournamentTurn:
      type: object
      properties:
        gameId:
          type: string
          description: The game.
          example: 019b76da-a800-7000-8000-0c5f3b7d2e41
        at:
          type: integer
          description: The game's `moveCount` or `cycle`. Send it back with the answer.
          minimum: 0
          example: 12
        turn:
          type: integer
          description: A number that is greater in each later turn of this game. Send it back too.
          minimum: 0
          example: 12
        you:
          type: string
          description: Your side, if you play the ghosts.
          example: ghosts
        toMove:
          type: array
          description: "If you play the ghosts: those that your answer moves, in order."
          items:
            type: string
          example:
            - ghost2
            - ghost1
        msLeft:
          type: integer
          description: "The time until you forfeit: the rest of the turn, and your bank."
          format: int64
          maximum: 9007199254740991
          example: 35000
        game:
          description: The game, as its own route shows it to you.
          anyOf:
            - $ref: "#/components/schemas/MazeGame"
            - $ref: "#/components/schemas/Galaxy"
        reports:
          type: array
          description: Your reports since your last answer; the latest 500 at most.
          items:
            anyOf:
              - $ref: "#/components/schemas/MazeReport"
              - $ref: "#/components/schemas/GalaxyReport"
          example: []
      required:
        - gameId
        - at
        - turn
        - msLeft
        - game
        - reports
    TournamentTurns:
      type: object
      properties:
        results:
          description: One result for each answer, in their order.
          type: array
          items:
            $ref: "#/components/schemas/AnswerResult"
        turns:
          description: Every game that waits for you.
          type: array
          items:
            $ref: "#/components/schemas/TournamentTurn"
        underWay:
          type: array
          description: The ids of your games that have begun and not ended, whoever is on turn.
          items:
            type: string
          example:
            - 019b76da-a800-7000-8000-0c5f3b7d2e41
        remaining:
          type: integer
          description: Your unfinished games, begun or not.
          example: 60
        status:
          type: string
          description: The tournament's status.
          enum:
            - open
            - running
            - finished
          example: running
      required:
        - results
        - turns
        - underWay
        - remaining
        - status
    TournamentTurnsRequest:
      type: object
      properties:
        answers:
          description: Answers to turns. Each has one of `move`, `moves`, `ghosts`, `orders` and `resign`, or else only a `log`.
          maxItems: 64
          type: array
          items:
            $ref: "#/components/schemas/TournamentAnswer"
        limit:
          type: integer
          description: "How many games you want under way at once. With 0, none begins. Default: 1."
          minimum: 0
          maximum: 64
          example: 1
        waitSeconds:
          type: number
          description: "How long to wait for a turn that you have not been given yet. Default: 0."
          minimum: 0
          maximum: 30
          example: 10
    TransferOrder:
      type: object
      properties:
        shipIds:
          type: array
          description: The ships.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        toFleetId:
          type: string
          description: "The fleet that receives the ships, at the same planet. Default: a new fleet."
          minLength: 1
          maxLength: 64
          example: f1
        type:
          type: string
          description: Move ships to another fleet.
          enum:
            - transfer
        fleetId:
          type: string
          description: The fleet.
          minLength: 1
          maxLength: 64
          example: f1
      required:
        - shipIds
        - type
        - fleetId
    TransferRequest:
      type: object
      properties:
        shipIds:
          type: array
          description: The ships.
          items:
            type: string
            minLength: 1
            maxLength: 64
          minItems: 1
          maxItems: 5000
          example:
            - sh1
        toFleetId:
          type: string
          description: "The fleet that receives the ships, at the same planet. Default: a new fleet."
          minLength: 1
          maxLength: 64
          example: f1
      required:
        - shipIds
    Turn:
      type: object
      properties:
        actor:
          type: string
          description: Whose turn it was.
          enum:
            - player
            - ghost1
            - ghost2
            - ghost3
            - ghost4
        move:
          type: string
          description: The move that was chosen.
          enum:
            - up
            - down
            - left
            - right
            - pass
          example: left
        outcome:
          type: string
          description: What came of the move. A blocked player moves again, but a blocked ghost loses its turn.
          enum:
            - moved
            - blocked
            - passed
        from:
          description: Where the character stood.
          $ref: "#/components/schemas/Point"
        to:
          description: Where the character ended up, after any portal. For a catch, the cell where they met.
          $ref: "#/components/schemas/Point"
        effects:
          type: array
          description: What the move caused.
          items:
            type: string
            x-known-values:
              - cookie
              - portal
              - caught
              - screen-cleared
        screen:
          type: integer
          description: The screen that it was played on.
          example: 1
        score:
          type: integer
          description: The score after it.
          example: 10
        lives:
          type: integer
          description: The lives after it.
          example: 3
        moveCount:
          type: integer
          description: The game's `moveCount` after it.
          example: 1
        frame:
          type: array
          description: The board as the turn left it, with `@` for the player and `%` for ghosts.
          items:
            type: string
          example:
            - "## ##"
            - "#* *#"
            - "& # &"
            - "#* *#"
            - "## ##"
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
    TurnPage:
      type: object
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
          example: null
      required:
        - items
        - nextCursor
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
          origin:
            kind: new
          watchKey: smw_EXAMPLE
          rulesVersion: 1
          status: playing
          boardId: classic
          ghostStrategy: pack
          moveCount: 1
          screen: 1
          screenCount: 6
          score: 10
          lives: 3
          seed: 7
          endReason: null
          setup:
            name: My first game
            boardId: classic
            seed: 7
            ghostStrategy: pack
            startScreen: 1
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
        origin:
          kind: new
        watchKey: smw_EXAMPLE
        rulesVersion: 1
        status: playing
        boardId: classic
        ghostStrategy: pack
        moveCount: 1
        screen: 1
        screenCount: 6
        score: 10
        lives: 3
        seed: 7
        endReason: null
        setup:
          name: My first game
          boardId: classic
          seed: 7
          ghostStrategy: pack
          startScreen: 1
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
            seed: 7
            endReason: null
        nextCursor: null
    MazeSave:
      value:
        format: starmaze-save
        formatVersion: 1
        kind: maze
        rulesVersion: 2
        name: Example
        side: player
        at: 0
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
        hash: e0b402550ccfebca0a52603c2b656a8662a0d8b31bfae87b8eb6c0cce75c8975
    DebugPage:
      value:
        items:
          - at: 12
            side: red
        nextFrom: 12
    PastTurns:
      value:
        items:
          - at: 12
            line: '{"game":{},"reports":[],"refusals":[],"msLeft":35000}'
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
        origin:
          kind: new
        watchKey: smw_EXAMPLE
        rulesVersion: 1
        status: playing
        winner: null
        cycle: 50
        you: red
        clock:
          mode: realtime
        visibility: open
        seed: 7
        endReason: null
        setup:
          name: My first game
          seed: 7
          opponent:
            kind: computer
          clock:
            mode: realtime
          maxCycles: 20000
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
            aidPercent:
              red: 0
              blue: 0
            aidUnits:
              red: 0
              blue: 0
            aidUntilPercent:
              red: 0
              blue: 0
            outlook:
              redUnitsPerCycle: 200
              handovers:
                - cycle: 50
                  status: owned
                  controller: red
              aidEndsAt:
                red: 50
                blue: 50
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
            queueBlockedBy:
              code: planet-busy
              detail: Haven is building a corvette.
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
        bookkeeping:
          idCounters:
            fleet: 0
            ship: 0
            build: 0
          aidOrder:
            red: []
            blue: []
          dispatchOrder: []
          spottedFleetIds: []
          arrivedFirst:
            red: []
            blue: []
          battles: []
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
            origin:
              kind: new
            status: playing
            winner: null
            cycle: 50
            you: red
            clock:
              mode: realtime
            visibility: open
            seed: 7
            endReason: null
        nextCursor: null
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
                type: build.started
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
          origin:
            kind: new
          watchKey: smw_EXAMPLE
          rulesVersion: 1
          status: playing
          winner: null
          cycle: 50
          you: red
          clock:
            mode: realtime
          visibility: open
          seed: 7
          endReason: null
          setup:
            name: My first game
            seed: 7
            opponent:
              kind: computer
            clock:
              mode: realtime
            maxCycles: 20000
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
              aidPercent:
                red: 0
                blue: 0
              aidUnits:
                red: 0
                blue: 0
              aidUntilPercent:
                red: 0
                blue: 0
              outlook:
                redUnitsPerCycle: 200
                handovers:
                  - cycle: 50
                    status: owned
                    controller: red
                aidEndsAt:
                  red: 50
                  blue: 50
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
              queueBlockedBy:
                code: planet-busy
                detail: Haven is building a corvette.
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
          bookkeeping:
            idCounters:
              fleet: 0
              ship: 0
              build: 0
            aidOrder:
              red: []
              blue: []
            dispatchOrder: []
            spottedFleetIds: []
            arrivedFirst:
              red: []
              blue: []
            battles: []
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
            aidPercent:
              red: 0
              blue: 0
            aidUnits:
              red: 0
              blue: 0
            aidUntilPercent:
              red: 0
              blue: 0
            outlook:
              redUnitsPerCycle: 200
              handovers:
                - cycle: 50
                  status: owned
                  controller: red
              aidEndsAt:
                red: 50
                blue: 50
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
            queueBlockedBy:
              code: planet-busy
              detail: Haven is building a corvette.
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
        aidPercent:
          red: 0
          blue: 0
        aidUnits:
          red: 0
          blue: 0
        aidUntilPercent:
          red: 0
          blue: 0
        outlook:
          redUnitsPerCycle: 200
          handovers:
            - cycle: 50
              status: owned
              controller: red
          aidEndsAt:
            red: 50
            blue: 50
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
        queueBlockedBy:
          code: planet-busy
          detail: Haven is building a corvette.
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
        demolishOptions:
          - building: mine
            refusal:
              code: planet-busy
              detail: Haven is building a corvette.
    Timeline:
      value:
        items:
          - cycle: 50
            red:
              output: 1200
              planets: 3
              fleetMaterials: 400
            blue:
              output: 1200
              planets: 3
              fleetMaterials: 400
    GalaxySave:
      value:
        format: starmaze-save
        formatVersion: 1
        kind: galaxy
        rulesVersion: 2
        name: Example
        side: red
        at: 0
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
        hash: 8ae903f6f41a4f9c63540c8d84fc2c14b4638a638dd33e1f20241a7ef1ff9827
    GalaxyRules:
      value:
        rulesVersion: 2
        outputDecides: true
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
          farAidPercent: 50
          occupationUnits: 450
          ownershipPercent: 75
          conquestPercent: 25
          repairPercent: 2
          sightRange: 100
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
              type: screen.started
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
              type: build.started
        nextCursor: null
        unreadCount: 1
        readSeq: 0
    Tournament:
      value:
        id: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name: Week 3
        game: maze
        format: gauntlet
        rulesVersion: 2
        status: open
        hasStarted: false
        createdAt: 2026-01-01T12:00:00.000Z
        hasRoster: false
        standings: named
        secretShown: true
        attempts: 1
        setup:
          game: maze
          name: Week 3
          format: gauntlet
          seeds: 20
          opponents:
            - chase
            - pack
          settings: {}
          turnTimeoutSeconds: 5
          bankSeconds: 30
        entries:
          - id: 019b76da-a800-7000-8000-0c5f3b7d2e41
            name: Ada
            attempt: 1
            isOver: false
            claimed: true
        gamesTotal: 60
        gamesFinished: 0
        isOrganiser: true
        isOwner: true
    TournamentPage:
      value:
        items:
          - id: 019b76da-a800-7000-8000-0c5f3b7d2e41
            name: Week 3
            game: maze
            format: gauntlet
            rulesVersion: 2
            status: open
            hasStarted: false
            createdAt: 2026-01-01T12:00:00.000Z
            hasRoster: false
            standings: named
            secretShown: true
            attempts: 1
            setup:
              game: maze
              name: Week 3
              format: gauntlet
              seeds: 20
              opponents:
                - chase
                - pack
              settings: {}
              turnTimeoutSeconds: 5
              bankSeconds: 30
            entries:
              - id: 019b76da-a800-7000-8000-0c5f3b7d2e41
                name: Ada
                attempt: 1
                isOver: false
                claimed: true
            gamesTotal: 60
            gamesFinished: 0
            isOrganiser: true
            isOwner: true
        nextCursor: null
    Entry:
      value:
        id: 019b76da-a800-7000-8000-0c5f3b7d2e41
        name: Ada
        attempt: 1
        isOver: false
        claimed: true
    AddedEntries:
      value:
        entries:
          - id: 019b76da-a800-7000-8000-0c5f3b7d2e41
            name: Ada
            attempt: 1
            isOver: false
            claimed: true
    ResetResult:
      value:
        voided:
          - 019b76da-a800-7000-8000-0c5f3b7d2e41
    TournamentTurns:
      value:
        results:
          - gameId: 019b76da-a800-7000-8000-0c5f3b7d2e41
            refusals: []
        turns:
          - gameId: 019b76da-a800-7000-8000-0c5f3b7d2e41
            at: 12
            turn: 12
            msLeft: 35000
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
              origin:
                kind: new
              watchKey: smw_EXAMPLE
              rulesVersion: 1
              status: playing
              boardId: classic
              ghostStrategy: pack
              moveCount: 1
              screen: 1
              screenCount: 6
              score: 10
              lives: 3
              seed: 7
              endReason: null
              setup:
                name: My first game
                boardId: classic
                seed: 7
                ghostStrategy: pack
                startScreen: 1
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
            reports: []
        underWay:
          - 019b76da-a800-7000-8000-0c5f3b7d2e41
        remaining: 60
        status: running
    Standings:
      value:
        items:
          - entryId: 019b76da-a800-7000-8000-0c5f3b7d2e41
            name: Ada
            builtIn: false
            rank: 1
            played: 0
            remaining: 0
            wins: 0
            draws: 0
            losses: 0
            forfeits: 0
            score: 0
            scoreLow: null
            scoreHigh: null
            meanTurnMs: null
            against:
              - entryId: 019b76da-a800-7000-8000-0c5f3b7d2e41
                name: pack
                played: 0
                counted: 0
                score: 0
        comparisons:
          - entryId: 019b76da-a800-7000-8000-0c5f3b7d2e41
            otherEntryId: 019b76da-a800-7000-8000-0c5f3b7d2e41
            difference: 0
            low: null
            high: null
    TournamentGamePage:
      value:
        items:
          - seedIndex: 0
            attempt: 1
            players:
              - entryId: 019b76da-a800-7000-8000-0c5f3b7d2e41
                name: Ada
                builtIn: false
                side: player
            status: pending
            counts: false
            winner: null
            endReason: null
        nextCursor: null
    OrganiserInvitation:
      value:
        inviteCode: smi_EXAMPLE
    TournamentChangePage:
      value:
        items:
          - at: 2026-01-01T12:00:00.000Z
            playerId: 019b76da-a800-7000-8000-0c5f3b7d2e41
            playerName: Teacher
            action: start
            summary: Started the tournament.
        nextCursor: null
