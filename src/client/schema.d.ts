// Generated from openapi.yaml by `npm run openapi`.

export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check the server and its database
         * @description When the database cannot be read or written, the 503 says why.
         */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read metrics, for Prometheus */
        get: operations["getMetrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Register, and get a token */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See whose token this is */
        get: operations["getMe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/me/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace my token
         * @description The old token stops working at once.
         */
        post: operations["replaceToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move, and let the ghosts reply
         * @description The server plays on until it is the player's turn again, or that of a ghosts' bot. A move into a wall gives one `blocked` turn, and changes nothing.
         */
        post: operations["playMoves"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/ghosts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move the ghosts
         * @description For a game whose `ghostStrategy` is `bot`, when its `toMove` is not empty. A built-in player replies.
         */
        post: operations["playGhosts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List past turns
         * @description Without `at`, it begins with any ghosts' turns that came before the first move.
         */
        get: operations["listTurns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search my maze games */
        get: operations["listMazeGames"];
        put?: never;
        /** Start a maze game */
        post: operations["createMazeGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a maze game, now or at any moment
         * @description `Accept: text/plain` gives the drawn board, the score, the screen and the lives.
         */
        get: operations["getMazeGame"];
        put?: never;
        post?: never;
        /**
         * Delete a maze game
         * @description For my seat only. An unfinished game is resigned, and goes with its last seat.
         */
        delete: operations["deleteMazeGame"];
        options?: never;
        head?: never;
        /** Rename a maze game */
        patch: operations["updateMazeGame"];
        trace?: never;
    };
    "/v1/maze-games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up */
        post: operations["resignMazeGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/watch-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace my watch key
         * @description The old key stops working, and the streams that use it end.
         */
        post: operations["replaceMazeGameWatchKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fork a maze game
         * @description A new maze game that goes on from any moment of this one. I keep my side, and my feed is empty.
         */
        post: operations["forkMazeGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a maze game
         * @description One self-contained file, with the whole history and no secrets.
         */
        get: operations["exportMazeGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a maze game
         * @description The save may be gzipped, and may have up to 32 MiB, packed or unpacked. It is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed, unless the file is from `starmaze arena`: then I get my past reports, as read, and the logs and drawings of its bots.
         */
        post: operations["importMazeGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/debug": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a bot's logs, drawings and refusals
         * @description I get what I sent or imported myself. An organiser of its tournament who does not play in it gets all.
         */
        get: operations["getMazeGameDebug"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/debug/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the lines that a bot was sent
         * @description For a tournament's game. I get those of my own side, and an organiser who does not play in it those of any.
         */
        get: operations["getMazeGameDebugTurns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/boards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the built-in boards, and mine
         * @description Mine come newest first. A page of very large boards ends before its `limit`.
         */
        get: operations["listBoards"];
        put?: never;
        /**
         * Upload a board file
         * @description As JSON, as the part `file` of a form, or as a raw body of any other content type: `curl --data-binary @Board.txt`. The body may have up to 4 MiB, which holds the largest board.
         */
        post: operations["uploadBoard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/boards/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate a random board
         * @description It has loops, wrap tunnels and portals, and can always be won.
         */
        post: operations["generateBoard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/boards/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a board
         * @description `Accept: text/plain` gives a clean board file. `classic` needs no token.
         */
        get: operations["getBoard"];
        put?: never;
        post?: never;
        /**
         * Delete a board
         * @description Its games stay playable.
         */
        delete: operations["deleteBoard"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List or search my galaxies */
        get: operations["listGalaxies"];
        put?: never;
        /**
         * Start a war
         * @description `{}` is enough. The creator plays `red`.
         */
        post: operations["createGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a galaxy, now or at any cycle
         * @description `Accept: text/plain` gives a short briefing. At a past cycle, it is shown before the orders of that cycle, with the clock of now.
         */
        get: operations["getGalaxy"];
        put?: never;
        post?: never;
        /**
         * Delete a galaxy
         * @description For my seat only. An unfinished game is resigned, and goes with its last seat.
         */
        delete: operations["deleteGalaxy"];
        options?: never;
        head?: never;
        /** Rename a galaxy, or change its speed */
        patch: operations["updateGalaxy"];
        trace?: never;
    };
    "/v1/galaxies/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a whole turn: give orders, and advance
         * @description The orders are all given or none, and a refusal points at the one at fault. With `skipRefused`, the others are given. Advancing needs a lock-step clock, except in a dry run.
         */
        post: operations["giveOrders"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/advance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Be ready for more cycles (lock-step)
         * @description The galaxy runs as far as every person is ready. With `cyclesPerTurn`, any advance ends your turn. The call waits up to `waitSeconds` for the other, and returns 200 either way.
         */
        post: operations["advanceGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take the open seat
         * @description This starts the war. The code works once.
         */
        post: operations["joinGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pause (real time)
         * @description Orders are taken while paused. Between two people, both must ask for it.
         */
        post: operations["pauseGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume (real time)
         * @description Either person may. It also turns down a request to pause.
         */
        post: operations["resumeGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/systems/{systemId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a system, with its planets and fleets */
        get: operations["getSystem"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/planets/{planetId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a planet, with its fleets and what I can build there */
        get: operations["getPlanet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/planets/{planetId}/builds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Build a building or a ship */
        post: operations["build"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/planets/{planetId}/builds/{buildId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancel a project or a queued build */
        delete: operations["cancelBuild"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/planets/{planetId}/demolish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Demolish a building */
        post: operations["demolish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/planets/{planetId}/aid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set my aid to a planet
         * @description A standing order to any planet. Each material moves one unit of loyalty a cycle if you own a planet in its system. Otherwise only a share counts: see the planet’s `aidPercent`.
         */
        put: operations["setAid"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read both factions' strength over time
         * @description Under fog it tells what you knew at each cycle, until the war has ended.
         */
        get: operations["getGalaxyTimeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up */
        post: operations["resignGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/watch-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace my watch key
         * @description The old key stops working, and the streams that use it end.
         */
        post: operations["replaceGalaxyWatchKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fork": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fork a galaxy
         * @description A new galaxy that goes on from any moment of this one. I keep my side, and my feed is empty.
         */
        post: operations["forkGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a galaxy
         * @description One self-contained file, with the whole history and no secrets.
         */
        get: operations["exportGalaxy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import a galaxy
         * @description The save may be gzipped, and may have up to 32 MiB, packed or unpacked. It is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed, unless the file is from `starmaze arena`: then I get my past reports, as read, and the logs and drawings of its bots.
         */
        post: operations["importGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/debug": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a bot's logs, drawings and refusals
         * @description I get what I sent or imported myself. An organiser of its tournament who does not play in it gets all.
         */
        get: operations["getGalaxyDebug"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/debug/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the lines that a bot was sent
         * @description For a tournament's game. I get those of my own side, and an organiser who does not play in it those of any.
         */
        get: operations["getGalaxyDebugTurns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rules/galaxy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the constants, buildings and ships */
        get: operations["getGalaxyRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/campaign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See the stages of the campaign, and my progress
         * @description Forks and imports do not count as wins.
         */
        get: operations["getCampaign"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fleets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the fleets, oldest first */
        get: operations["listFleets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fleets/{fleetId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a fleet */
        get: operations["getFleet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fleets/{fleetId}/dispatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a fleet to a planet
         * @description It can leave a battle, and be redirected on its way. Returns the fleet that was sent.
         */
        post: operations["dispatchFleet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fleets/{fleetId}/conquer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Attack the neutral planet that a fleet is at */
        post: operations["conquer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fleets/{fleetId}/transfer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move ships to another fleet, or a new one
         * @description Returns the receiving fleet.
         */
        post: operations["transferShips"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/fleets/{fleetId}/scrap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Scrap ships, to free their materials
         * @description A fleet that loses its last ship is returned once more, with none.
         */
        post: operations["scrapShips"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/battles/simulate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Forecast a battle
         * @description The real battle code fights it out between undamaged forces of up to 5,000 ships in all.
         */
        post: operations["simulateBattle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a maze game's reports
         * @description With `after` and `waitSeconds` this is a long poll.
         */
        get: operations["listMazeGameReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/reports/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mark a maze game's reports as read
         * @description The mark never moves back, and does not raise the game's `version`.
         */
        put: operations["markMazeGameReportsRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/maze-games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a maze game live
         * @description Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.
         *
         *     - `report`: one report. The event's `id` is its `seq`.
         *     - `state`: the `MazeGame`, at the start and after a change. Only the newest is sent.
         *     - `patch`: with `delta=true`, a JSON Patch (RFC 6902) in place of each `state` after the first.
         *     - `turns`: a list of `Turn`: one move, and the ghosts' replies. After a break, give the last `moveCount` seen as `at`. With `Last-Event-ID` alone none is missed, but some may come again.
         *
         *     It ends when the game is deleted, or its token or watch key is replaced.
         */
        get: operations["streamMazeGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a galaxy's reports
         * @description With `after` and `waitSeconds` this is a long poll.
         */
        get: operations["listGalaxyReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/reports/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mark a galaxy's reports as read
         * @description The mark never moves back, and does not raise the game's `version`.
         */
        put: operations["markGalaxyReportsRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/galaxies/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a galaxy live
         * @description Server-sent events. It stays open, so Swagger UI cannot show it: use `curl -N` or `EventSource`.
         *
         *     - `report`: one report. The event's `id` is its `seq`.
         *     - `state`: the `Galaxy`, at the start and after a change. Only the newest is sent.
         *     - `patch`: with `delta=true`, a JSON Patch (RFC 6902) in place of each `state` after the first.
         *
         *     It ends when the game is deleted, or its token or watch key is replaced.
         */
        get: operations["streamGalaxy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the tournaments that I run or play in
         * @description Newest first.
         */
        get: operations["listTournaments"];
        put?: never;
        /**
         * Create a tournament
         * @description You are its owner. Pass on its invite codes, and then start it.
         */
        post: operations["createTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a tournament */
        get: operations["getTournament"];
        put?: never;
        post?: never;
        /**
         * Delete a tournament, with its games
         * @description Only its owner may.
         */
        delete: operations["deleteTournament"];
        options?: never;
        head?: never;
        /**
         * Change a tournament's name, deadline or privacy
         * @description One that release 1.1 made from a roster cannot become `anonymous`.
         */
        patch: operations["updateTournament"];
        trace?: never;
    };
    "/v1/tournaments/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a tournament
         * @description Entries close, but a roster's names can still be claimed. It is safe to repeat.
         */
        post: operations["startTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish a tournament early
         * @description Games under way end with the reason `stopped`, and extensions end too. It is safe to repeat.
         */
        post: operations["finishTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reopen a tournament
         * @description Its unplayed and stopped games can be played, with new luck.
         */
        post: operations["reopenTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enter a tournament
         * @description A player has one entry. An entry's own code gives you that entry, with its games.
         */
        post: operations["enterTournament"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/roster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add students
         * @description It works after the start too. A refusal names every bad row, and adds nobody.
         */
        post: operations["addToRoster"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entries/{entryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an entry
         * @description Its games leave the standings, and are erased.
         */
        delete: operations["removeEntry"];
        options?: never;
        head?: never;
        /**
         * Correct an entry, or give it an extension
         * @description An extension reopens a finished tournament for this entry alone.
         */
        patch: operations["updateEntry"];
        trace?: never;
    };
    "/v1/tournaments/{id}/entries/{entryId}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a new code for an entry
         * @description For an entrant who has lost their token. Whoever claims it takes over its games, but sees none of the earlier notes, logs or drawings.
         */
        post: operations["inviteToEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/entries/{entryId}/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Void an entry's games
         * @description They are played again with new luck. If its time has ended, give it an extension too, or they count as unplayed.
         */
        post: operations["resetEntry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin my next attempt
         * @description It has new seeds. At the end it counts in place of the last, finished or not.
         */
        post: operations["beginAttempt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer turns, and fetch the next ones
         * @description A game begins when its entrants are asking and have room. An answer that is refused or malformed gets its refusal in `results`, and does not harm the others. An answer is safe to repeat.
         */
        post: operations["playTournamentTurns"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show the standings
         * @description With `Accept: text/csv`, they come as a table for a spreadsheet.
         */
        get: operations["getStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a tournament's games
         * @description Begun or not, pair by pair. An entrant sees only their own, until it has finished with `named` standings.
         */
        get: operations["listTournamentGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/organisers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get a code for an assistant
         * @description Only the owner gets one. It works once, within a week. An assistant can do all but delete the tournament, and name or remove assistants.
         */
        post: operations["inviteAssistant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/organisers/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Become an assistant
         * @description It is safe to repeat.
         */
        post: operations["joinAsAssistant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/organisers/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an assistant */
        delete: operations["removeAssistant"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tournaments/{id}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what the organisers have changed
         * @description Newest first.
         */
        get: operations["listTournamentChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AddedEntries: {
            /** @description The new entries, in the order of the request. */
            entries: components["schemas"]["Entry"][];
        };
        AdvanceRequest: {
            /**
             * @description Be ready up to this cycle, at most 1,000 ahead. With turns, it ends your turn unless the cycle has been reached. It is safe to repeat.
             * @example 50
             */
            untilCycle?: number;
            /** @description Stop being ready as soon as you get a report of one of these types. With turns, only a dry run takes it. */
            stopOnReport?: string[];
            /**
             * @description How long to wait for the other person. Default: 0.
             * @example 10
             */
            waitSeconds?: number;
            /**
             * @description Be ready for this many cycles. With turns, any number ends your turn. Default: 1.
             * @example 10
             */
            cycles?: number;
        };
        AidCut: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The materials that are still sent as aid.
             * @example 50
             */
            materials: number;
            /**
             * @description The materials that are free again.
             * @example 100
             */
            freed: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aid.cut";
        };
        AidEnded: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /** @description The reason. */
            cause: string;
            /**
             * @description The materials that are free again.
             * @example 100
             */
            freed: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aid.ended";
        };
        AidEnds: {
            /**
             * @description The cycle for red's aid.
             * @example 50
             */
            red: number | null;
            /**
             * @description The cycle for blue's aid.
             * @example 50
             */
            blue: number | null;
        };
        AidOrder: {
            /**
             * @description The materials to keep sending. 0 ends the aid.
             * @example 100
             */
            materials: number;
            /**
             * @description The aid stops when the planet's loyalty to you reaches this percentage. Default: 100.
             * @example 80
             */
            untilPercent?: number;
            /**
             * @description Set the aid to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aid";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
        };
        AidRequest: {
            /**
             * @description The materials to keep sending. 0 ends the aid.
             * @example 100
             */
            materials: number;
            /**
             * @description The aid stops when the planet's loyalty to you reaches this percentage. Default: 100.
             * @example 80
             */
            untilPercent?: number;
        };
        AnswerRefusal: {
            /**
             * @description `wrong-moment`, `blocked`, `invalid-request`, or a code of the game's own routes.
             * @example wrong-moment
             */
            code: string;
            /**
             * @description What was wrong, as a sentence.
             * @example the game is at 13, not 12
             */
            detail: string;
            /** @description The place in `orders` or `moves`, if only that one was refused. */
            index?: number;
        };
        AnswerResult: {
            /**
             * @description The game.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            gameId: string;
            /**
             * @description What was refused.
             * @example []
             */
            refusals: components["schemas"]["AnswerRefusal"][];
            /**
             * @description Why the answer's `debug` or `log` was dropped. It is there only if one was.
             * @example [
             *       "debug must be an object"
             *     ]
             */
            warnings?: string[];
        };
        Attacker: {
            /**
             * @description The number of ships of each type.
             * @example {
             *       "corvette": 3
             *     }
             */
            ships: {
                [key: string]: number;
            };
        };
        AttemptResult: {
            /**
             * @description Which attempt it was, from 1.
             * @example 1
             */
            attempt: number;
            /**
             * @description Its score.
             * @example 0
             */
            score: number;
            /**
             * @description The lower end of the 95% interval of `score`. Null with under two seeds, or no game played.
             * @example null
             */
            scoreLow: number | null;
            /**
             * @description The upper end of the 95% interval of `score`. Null with under two seeds, or no game played.
             * @example null
             */
            scoreHigh: number | null;
        };
        BattleEnded: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description Your role in the battle.
             * @enum {string}
             */
            role: "attacker" | "defender";
            /**
             * @description Who you are fighting.
             * @example blue
             * @enum {string}
             */
            opponent: "red" | "blue" | "neutral";
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "battle.ended";
            /** @description How the battle ended for you. */
            outcome: string;
            /**
             * @description How many rounds were fought.
             * @example 5
             */
            rounds: number;
            /**
             * @description How many of your ships were destroyed.
             * @example 1
             */
            shipsLost: number;
            /**
             * @description How many of the enemy's ships were destroyed.
             * @example 2
             */
            enemyShipsLost: number;
            /**
             * @description How many of the planet's defences were destroyed, whoever held it.
             * @example 0
             */
            defencesLost: number;
        };
        BattleRequest: {
            /** @description The attacker, whose ships fight with their `attack` power. */
            attacker: components["schemas"]["Attacker"];
            /** @description The defender, whose ships fight with their `defence` power. */
            defender: components["schemas"]["Defender"];
        };
        BattleResult: {
            /**
             * @description Who wins the battle.
             * @enum {string}
             */
            winner: "attacker" | "defender" | "draw";
            /**
             * @description How many rounds it takes. One is fought in each cycle.
             * @example 5
             */
            rounds: number;
            /** @description The attacker's survivors. */
            attacker: components["schemas"]["Survivors"];
            /** @description The defender's survivors. */
            defender: components["schemas"]["SurvivingDefenders"];
        };
        BattleStarted: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description Your role in the battle.
             * @enum {string}
             */
            role: "attacker" | "defender";
            /**
             * @description Who you are fighting.
             * @example blue
             * @enum {string}
             */
            opponent: "red" | "blue" | "neutral";
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "battle.started";
        };
        BattleTally: {
            /**
             * @description Where it is fought.
             * @example p1
             */
            planetId: string;
            /** @description Who attacks and who defends. */
            roles: components["schemas"]["RoleByFaction"];
            /**
             * @description The rounds fought so far.
             * @example 0
             */
            rounds: number;
            /** @description The ships lost so far. */
            shipsLost: components["schemas"]["CountByFaction"];
            /**
             * @description The defences lost so far.
             * @example 0
             */
            defencesLost: number;
        };
        Board: {
            /**
             * @description The board's id. The built-in one is `classic`.
             * @example classic
             */
            id: string;
            /**
             * @description The name to show.
             * @example My board
             */
            name: string;
            /**
             * @description Whether it came with the server.
             * @example false
             */
            builtIn: boolean;
            /** @description The screens, in the order of play. */
            screens: components["schemas"]["Screen"][];
            /**
             * @description Warnings about how the file was read.
             * @example []
             */
            warnings: components["schemas"]["BoardWarning"][];
        };
        BoardPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Board"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        BoardRecipe: {
            /**
             * @description The name to show.
             * @example My board
             */
            name?: string;
            /**
             * Format: int64
             * @description The same seed gives the same board. Default: a random one.
             * @example 7
             */
            seed?: number;
            /**
             * @description The width and height, in cells. Default: 19.
             * @example 19
             */
            size?: number;
            /**
             * @description How many screens. Default: 5.
             * @example 3
             */
            screens?: number;
        };
        BoardText: {
            /**
             * @description The name to show.
             * @example My board
             */
            name?: string;
            /**
             * @description How to read other symbols, such as `H:empty,D:wall,$:cookie`.
             * @example H:empty
             */
            legend?: string;
            /**
             * @description The board file.
             * @example 5
             *     ## ##
             *     #* *#
             *     & # &
             *     #* *#
             *     ## ##
             */
            text: string;
        };
        BoardWarning: {
            /**
             * @description The kind of warning.
             * @example ignored-line
             */
            code: string;
            /**
             * @description What was assumed or left out, or what may make the board unplayable.
             * @example The title is ignored.
             */
            detail: string;
            /**
             * @description The line of the file, from 1.
             * @example 1
             */
            line?: number;
        };
        Bookkeeping: {
            /** @description What the next ids are made from. */
            idCounters: components["schemas"]["IdCounters"];
            /** @description The planets that each faction aids, oldest order first. A shortage cuts the newest. Under fog, the enemy's are in the map's order. */
            aidOrder: components["schemas"]["PlanetIdsByFaction"];
            /**
             * @description The fleets on a journey, in order of dispatch.
             * @example []
             */
            dispatchOrder: string[];
            /**
             * @description With sealed orders or fog: the travelling fleets whose approach has been reported.
             * @example []
             */
            spottedFleetIds: string[];
            /** @description Of the planets at which both factions have ships, those that each reached first. It defends there if the planet is neutral. */
            arrivedFirst: components["schemas"]["PlanetIdsByFaction"];
            /**
             * @description The battles that have begun. Only those who fight one know its counts.
             * @example []
             */
            battles: components["schemas"]["BattleTally"][];
        };
        Build: {
            /**
             * @description The id by which to cancel it.
             * @example b1
             */
            id: string;
            /**
             * @description A building, or a type of ship.
             * @example corvette
             */
            item: string;
        };
        BuildCompleted: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The build.
             * @example b1
             */
            buildId: string;
            /**
             * @description What is built.
             * @example corvette
             */
            item: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build.completed";
            /**
             * @description The fleet that a ship joined.
             * @example f1
             */
            fleetId: string | null;
            /**
             * @description True if the planet has nothing more in its queue.
             * @example true
             */
            idle: boolean;
        };
        BuildOption: {
            /**
             * @description A building, or a type of ship.
             * @example corvette
             */
            item: string;
            /**
             * @description The materials that it uses.
             * @example 200
             */
            materials: number;
            /**
             * @description How long it takes here. Null for a ship with no factory.
             * @example 20
             */
            cycles: number | null;
            /**
             * @description Whether it can start now.
             * @example false
             */
            canStart: boolean;
            /**
             * @description Whether it would be accepted with `queue: true`.
             * @example true
             */
            canQueue: boolean;
            /** @description Why it cannot start now. */
            refusal: components["schemas"]["Objection"] | null;
        };
        BuildOrder: {
            /**
             * @description `mine`, `factory`, `defence` or the id of a type of ship.
             * @example corvette
             */
            item: string;
            /** @description Queue it if it cannot start now. Without this, such an order is refused. */
            queue?: boolean;
            /**
             * @description Start or queue a building or a ship. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
        };
        BuildRequest: {
            /**
             * @description `mine`, `factory`, `defence` or the id of a type of ship.
             * @example corvette
             */
            item: string;
            /** @description Queue it if it cannot start now. Without this, such an order is refused. */
            queue?: boolean;
        };
        BuildStarted: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The build.
             * @example b1
             */
            buildId: string;
            /**
             * @description What is built.
             * @example corvette
             */
            item: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build.started";
        };
        BuildingType: {
            /**
             * @description The `item` to order.
             * @example mine
             */
            id: string;
            /**
             * @description The name to show.
             * @example Mine
             */
            name: string;
            /**
             * @description The materials that it uses. Building it takes the same amount of work.
             * @example 100
             */
            materials: number;
        };
        Buildings: {
            /**
             * @description How many mines.
             * @example 10
             */
            mine: number;
            /**
             * @description How many factories.
             * @example 2
             */
            factory: number;
            /**
             * @description How many defences.
             * @example 1
             */
            defence: number;
        };
        ByFaction: {
            /**
             * @description The value for red.
             * @example 0
             */
            red: number;
            /**
             * @description The value for blue.
             * @example 0
             */
            blue: number;
        };
        Campaign: {
            /** @description The stages, in order. Winning one unlocks the next. */
            stages: components["schemas"]["CampaignStage"][];
        };
        CampaignStage: {
            /** @description Pass it as `stage` to start it. */
            id: string;
            /**
             * @description The name to show.
             * @example First Light
             */
            name: string;
            /**
             * @description What the stage is about, and what it teaches.
             * @example Build mines and send aid.
             */
            description: string;
            /**
             * @description The computer's level.
             * @example normal
             */
            level: string;
            /**
             * @description How many systems it has.
             * @example 2
             */
            systems: number;
            /**
             * @description Whether you have won it.
             * @example false
             */
            won: boolean;
            /**
             * @description Whether you may start it.
             * @example true
             */
            unlocked: boolean;
        };
        CancelOrder: {
            /**
             * @description Cancel a project or a queued build. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cancel";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The build.
             * @example b1
             */
            buildId: string;
        };
        CapitalLoyaltyFell: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description Its loyalty to you, in percent.
             * @example 80
             */
            loyalty: number;
            /**
             * @description The cycle in which you lose it at the present rates. Null if you do not.
             * @example 50
             */
            fallsAt: number | null;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "capital.loyalty-fell";
        };
        Clock: {
            /**
             * @description How cycles pass.
             * @enum {string}
             */
            mode: "realtime" | "lockstep";
            /**
             * @description Real time: the speed.
             * @example 1
             */
            secondsPerCycle?: number;
            /** @description Real time: whether it is paused. */
            paused?: boolean;
            /**
             * Format: date-time
             * @description Real time: when the next cycle is due, if it runs.
             * @example 2026-01-01T12:00:00.000Z
             */
            nextCycleAt?: string;
            /**
             * @description Real time: the faction that asked for a pause, until the other agrees.
             * @enum {string}
             */
            pauseRequestedBy?: "red" | "blue";
            /** @description Real time: a change of speed that the other player has yet to agree to. */
            speedRequest?: components["schemas"]["SpeedRequest"];
            /** @description Lock-step: the cycle up to which each faction is ready. */
            readyUntil?: components["schemas"]["ByFaction"];
            /**
             * @description Turns: the galaxy stops at each multiple of this.
             * @example 10
             */
            cyclesPerTurn?: number;
            /**
             * @description Turns: each person's time bank, as it was at the start.
             * @example 300
             */
            bankSeconds?: number;
            /** @description Turns: the milliseconds left of each faction's turn and bank together, as of when the turn began or a faction last ended it. */
            msLeft?: components["schemas"]["ByFaction"];
            /**
             * Format: date-time
             * @description Turns: the time from which to count `msLeft` down, for each person who is not ready. It is missing while no time runs.
             * @example 2026-01-01T12:00:00.000Z
             */
            msLeftAt?: string;
            /**
             * @description Lock-step: the time for a turn, or without turns, how long a player may keep the other waiting.
             * @example 60
             */
            turnTimeoutSeconds?: number;
            /**
             * Format: date-time
             * @description Lock-step: when the first player who is not ready will forfeit, if time is running.
             * @example 2026-01-01T12:00:00.000Z
             */
            forfeitAt?: string;
        };
        Comparison: {
            /**
             * @description An entry.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            entryId: string;
            /**
             * @description The next entry in rank.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            otherEntryId: string;
            /**
             * @description The first's score less the other's, on the seeds that both played.
             * @example 0
             */
            difference: number;
            /**
             * @description The lower end of the 95% interval of `difference`. Null with under two seeds, or no game played.
             * @example null
             */
            low: number | null;
            /**
             * @description The upper end of the 95% interval of `difference`. Null with under two seeds, or no game played.
             * @example null
             */
            high: number | null;
        };
        ComputerOpponent: {
            /**
             * @description The computer plays the other faction. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "computer";
            /**
             * @description How well it plays. Default: `normal`.
             * @example normal
             */
            level?: string;
        };
        ConquerOrder: {
            /**
             * @description Attack the neutral planet that a fleet is at. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "conquer";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
        };
        CountByFaction: {
            /**
             * @description Red's count.
             * @example 0
             */
            red: number;
            /**
             * @description Blue's count.
             * @example 0
             */
            blue: number;
        };
        DebugEntry: {
            /**
             * @description The `moveCount` or `cycle` of the position that the bot was shown.
             * @example 12
             */
            at: number;
            /**
             * @description The bot's side.
             * @example red
             */
            side: string;
            /**
             * @description What the bot printed in that turn.
             * @example depth 4
             */
            log?: string;
            /** @description The drawing of its first answer that was played. */
            debug?: components["schemas"]["Drawing"];
            /** @description What was refused in that turn. */
            refusals?: components["schemas"]["AnswerRefusal"][];
        };
        DebugPage: {
            /** @description One for each moment and side that has anything, in the order of `at`. */
            items: components["schemas"]["DebugEntry"][];
            /**
             * @description The `from` of the next page, if there is one.
             * @example 12
             */
            nextFrom: number | null;
        };
        Defender: {
            /**
             * @description The number of ships of each type.
             * @example {
             *       "corvette": 3
             *     }
             */
            ships?: {
                [key: string]: number;
            };
            /**
             * @description The planet's defences.
             * @example 1
             */
            defences?: number;
            /**
             * @description The planet's size, which sets its militia. Without it there is no militia.
             * @example 20
             */
            planetSize?: number;
        };
        DemolishOption: {
            /**
             * @description The kind of building.
             * @enum {string}
             */
            building: "mine" | "factory" | "defence";
            /** @description Why you cannot demolish one. Null if you can. */
            refusal: components["schemas"]["Objection"] | null;
        };
        DemolishOrder: {
            /**
             * @description The kind of building.
             * @enum {string}
             */
            building: "mine" | "factory" | "defence";
            /**
             * @description Demolish a building. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "demolish";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
        };
        DemolishRequest: {
            /**
             * @description The kind of building.
             * @enum {string}
             */
            building: "mine" | "factory" | "defence";
        };
        DispatchOrder: {
            /**
             * @description The planet to go to.
             * @example p1
             */
            planetId: string;
            /** @description Conquer the planet on arrival, if it is neutral. */
            conquer?: boolean;
            /**
             * @description Send just these ships, as a new fleet.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds?: string[];
            /**
             * @description Send a fleet to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dispatch";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
        };
        DispatchRequest: {
            /**
             * @description The planet to go to.
             * @example p1
             */
            planetId: string;
            /** @description Conquer the planet on arrival, if it is neutral. */
            conquer?: boolean;
            /**
             * @description Send just these ships, as a new fleet.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds?: string[];
        };
        Drawing: {
            /**
             * @description It is shown beside the board.
             * @example fleeing
             */
            text?: string;
            /** @description Places to mark. */
            marks?: components["schemas"]["DrawingMark"][];
            /** @description Straight lines to draw. */
            lines?: components["schemas"]["DrawingLine"][];
        };
        DrawingLine: {
            /** @description Where it starts. */
            from: components["schemas"]["DrawingPlace"];
            /** @description Where it ends. */
            to: components["schemas"]["DrawingPlace"];
            /**
             * @description A CSS colour: a name, `#rrggbb`, `rgb(…)` or `hsl(…)`.
             * @example orange
             */
            color?: string;
        };
        DrawingMark: {
            /**
             * @description A maze's column, or a star map's `x`.
             * @example 1
             */
            x?: number;
            /**
             * @description A maze's row, or a star map's `y`.
             * @example 1
             */
            y?: number;
            /** @description A planet, in place of `x` and `y`. */
            planetId?: string;
            /**
             * @description A CSS colour: a name, `#rrggbb`, `rgb(…)` or `hsl(…)`.
             * @example orange
             */
            color?: string;
            /**
             * @description A label.
             * @example target
             */
            text?: string;
        };
        DrawingPlace: {
            /**
             * @description A maze's column, or a star map's `x`.
             * @example 1
             */
            x?: number;
            /**
             * @description A maze's row, or a star map's `y`.
             * @example 1
             */
            y?: number;
            /** @description A planet, in place of `x` and `y`. */
            planetId?: string;
        };
        EnemyAidRaised: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The materials that the enemy sends it as aid.
             * @example 100
             */
            materials: number;
            /**
             * @description The share of them that counts there. It is missing if all do.
             * @example 50
             */
            farAidPercent?: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "enemy-aid.raised";
            /**
             * @description The materials that it sent before.
             * @example 1
             */
            previous: number;
        };
        Entry: {
            /**
             * @description The entry's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            id: string;
            /**
             * @description The name in the standings. It is the label if you may not see the name.
             * @example Ada
             */
            name: string;
            /** @description With `anonymous` standings, what the other entrants see. */
            label?: string;
            /** @description For organisers: the student's id. */
            studentId?: string;
            /** @description For organisers: the student's e-mail address. */
            email?: string;
            /**
             * Format: date-time
             * @description For organisers and the entrant: when its extension ends.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string;
            /**
             * @description The latest attempt that it has begun, from 1.
             * @example 1
             */
            attempt: number;
            /**
             * @description Whether its time to play has ended.
             * @example false
             */
            isOver: boolean;
            /**
             * @description Whether a player has the entry.
             * @example true
             */
            claimed: boolean;
            /**
             * @description For organisers: the one-time code that gives its holder this entry.
             * @example smi_EXAMPLE
             */
            inviteCode?: string;
        };
        EntryPatch: {
            /**
             * @description The student's id or number, as text. Only organisers see it.
             * @example 00417
             */
            studentId?: string | null;
            /**
             * @description The student's e-mail address. Only organisers see it.
             * @example ada@example.org
             */
            email?: string | null;
            /**
             * @description The name. No game changes with it.
             * @example Ada
             */
            name?: string;
            /**
             * @description An extension: this entry may play until then, or until the tournament's deadline if that is later. `null` takes it back.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string | null;
        };
        EntryRequest: {
            /**
             * @description The tournament's code, or that of one entry.
             * @example smi_EXAMPLE
             */
            inviteCode: string;
            /**
             * @description The name in the standings. Default: the player's. An entry that has its own code keeps its name.
             * @example Ada
             */
            name?: string;
        };
        FactionState: {
            /**
             * @description Its capital.
             * @example p1
             */
            capitalId: string;
            /** @description Its economy. Under fog, the enemy's is counted from what you know. */
            materials: components["schemas"]["Materials"];
            /**
             * @description Whether it was in shortage in the last cycle.
             * @example false
             */
            shortage: boolean;
        };
        FactionTotals: {
            /**
             * @description The materials that its mines supply.
             * @example 1200
             */
            output: number;
            /**
             * @description The planets that it owns. Those in rebellion do not count.
             * @example 3
             */
            planets: number;
            /**
             * @description The materials in its ships.
             * @example 400
             */
            fleetMaterials: number;
        };
        Factions: {
            /** @description The creator's faction. */
            red: components["schemas"]["FactionState"];
            /** @description The opponent's faction. */
            blue: components["schemas"]["FactionState"];
        };
        Fault: {
            /**
             * @description A JSON pointer into the body, or `/` and the name of a parameter.
             * @example /move
             */
            pointer?: string;
            /**
             * @description The line of a board file, from 1.
             * @example 4
             */
            line?: number;
            /**
             * @description The column of a board file, from 1.
             * @example 2
             */
            column?: number;
            /**
             * @description What is wrong there.
             * @example move must be one of up, down, left, right, pass
             */
            detail: string;
        };
        Fleet: {
            /**
             * @description Rises to the right. In a maze, the column, from 0.
             * @example 1
             */
            x: number;
            /**
             * @description Rises downwards. In a maze, the row, from 0.
             * @example 1
             */
            y: number;
            /**
             * @description The fleet's id.
             * @example f1
             */
            id: string;
            /**
             * @description The faction that owns the fleet.
             * @enum {string}
             */
            faction: "red" | "blue";
            /**
             * @description The planet that it is at. Null while it travels.
             * @example p1
             */
            planetId: string | null;
            /**
             * @description Its journey. Null while it is at a planet.
             * @example null
             */
            journey: components["schemas"]["Journey"] | null;
            /**
             * @description Whether it has been ordered to conquer.
             * @example false
             */
            conquering: boolean;
            /**
             * @description The materials that its ships use.
             * @example 200
             */
            materials: number;
            /**
             * @description Its power when it attacks.
             * @example 12
             */
            attack: number;
            /**
             * @description Its power when it defends.
             * @example 28
             */
            defence: number;
            /**
             * @description The endurance that its ships have left.
             * @example 200
             */
            endurance: number;
            /**
             * @description The endurance of its ships when undamaged.
             * @example 200
             */
            maxEndurance: number;
            /**
             * @description The distance that it travels in a cycle, which its slowest ship sets.
             * @example 12
             */
            speed: number;
            /** @description Its ships, in the order in which they take hits. */
            ships: components["schemas"]["Ship"][];
        };
        FleetApproaching: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description How many ships it has.
             * @example 3
             */
            ships: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fleet.approaching";
            /**
             * @description The cycle in which the enemy's fleet arrives.
             * @example 50
             */
            arrivesAt: number;
        };
        FleetArrived: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description How many ships it has.
             * @example 3
             */
            ships: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fleet.arrived";
        };
        FleetDestroyed: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fleet.destroyed";
        };
        FleetPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Fleet"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        FleetRepaired: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "fleet.repaired";
        };
        ForkRequest: {
            /**
             * @description The `moveCount` or `cycle` to continue from. Default: the latest, before any resignation or forfeit.
             * @example 12
             */
            at?: number;
            /**
             * @description The new game's name. Default: the source's name.
             * @example My first game
             */
            name?: string;
        };
        Galaxy: {
            /**
             * @description The game's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            id: string;
            /**
             * @description Your name for the game. Each player has their own.
             * @example My first game
             */
            name: string;
            /**
             * @description Rises with every change to the game that is not hidden from you.
             * @example 1
             */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             * @example 2026-01-01T12:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last played. A new name or watch key does not count.
             * @example 2026-01-01T12:00:00.000Z
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /** @description How the game was created. */
            origin: components["schemas"]["Origin"];
            /**
             * @description The tournament that the game is part of.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            tournamentId?: string;
            /** @description True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out. */
            seedHidden?: boolean;
            /**
             * @description Anybody who sends this as `?watchKey=` can see the game as you see it.
             * @example smw_EXAMPLE
             */
            watchKey: string;
            /**
             * @description The version of the rules that the game uses.
             * @example 1
             */
            rulesVersion: number;
            /**
             * @description A galaxy is `waiting` until its second person joins.
             * @example playing
             * @enum {string}
             */
            status: "waiting" | "playing" | "finished";
            /**
             * @description Who won. Null until the war ends.
             * @example null
             */
            winner: ("red" | "blue" | "draw") | null;
            /**
             * @description How many cycles have run.
             * @example 50
             */
            cycle: number;
            /**
             * @description Your faction.
             * @enum {string}
             */
            you: "red" | "blue";
            /** @description How time passes. */
            clock: components["schemas"]["Clock"];
            /** @description The stage of the campaign that it was set up as. */
            stage?: string;
            /** @description What each side sees of the other, until the war ends. */
            visibility: string;
            /**
             * Format: int64
             * @description It decided the map and the computer's style.
             * @example 7
             */
            seed: number;
            /**
             * @description Why the war ended.
             * @example null
             */
            endReason: string | null;
            /**
             * @description The code with which the other player joins. The creator sees it while the seat is open.
             * @example smi_EXAMPLE
             */
            inviteCode?: string;
            /** @description The request that made it, with its defaults filled in. */
            setup: components["schemas"]["GalaxySetup"];
            /** @description The two sides. */
            factions: components["schemas"]["Factions"];
            /** @description All systems. */
            systems: components["schemas"]["System"][];
            /** @description All planets. */
            planets: components["schemas"]["Planet"][];
            /** @description The fleets of both factions. Under fog, enemy fleets out of sight are left out. */
            fleets: components["schemas"]["Fleet"][];
            /** @description What else play depends on, such as who came first. */
            bookkeeping: components["schemas"]["Bookkeeping"];
        };
        GalaxyAidEntry: {
            /**
             * @description The materials to keep sending. 0 ends the aid.
             * @example 100
             */
            materials: number;
            /**
             * @description The aid stops when the planet's loyalty to you reaches this percentage. Default: 100.
             * @example 80
             */
            untilPercent?: number;
            /**
             * @description Set the aid to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aid";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyBuildEntry: {
            /**
             * @description `mine`, `factory`, `defence` or the id of a type of ship.
             * @example corvette
             */
            item: string;
            /** @description Queue it if it cannot start now. Without this, such an order is refused. */
            queue?: boolean;
            /**
             * @description Start or queue a building or a ship. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyCancelEntry: {
            /**
             * @description Cancel a project or a queued build. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cancel";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The build.
             * @example b1
             */
            buildId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyChanges: {
            /**
             * @description Your name for the game. Each player has their own.
             * @example My first game
             */
            name?: string;
            /**
             * @description The speed of a real-time galaxy. If two people play, both must ask for the same speed.
             * @example 1
             */
            secondsPerCycle?: number;
        };
        GalaxyConquerEntry: {
            /**
             * @description Attack the neutral planet that a fleet is at. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "conquer";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyDemolishEntry: {
            /**
             * @description The kind of building.
             * @enum {string}
             */
            building: "mine" | "factory" | "defence";
            /**
             * @description Demolish a building. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "demolish";
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyDispatchEntry: {
            /**
             * @description The planet to go to.
             * @example p1
             */
            planetId: string;
            /** @description Conquer the planet on arrival, if it is neutral. */
            conquer?: boolean;
            /**
             * @description Send just these ships, as a new fleet.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds?: string[];
            /**
             * @description Send a fleet to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dispatch";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyEndEntry: {
            /**
             * @description A clock or a tournament ended the game. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end";
            /** @description Why it did so. */
            reason: string;
            /**
             * @description Who won. Without it, the war is a draw.
             * @enum {string}
             */
            winner?: "red" | "blue";
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyForkRequest: {
            /**
             * @description The `moveCount` or `cycle` to continue from. Default: the latest, before any resignation or forfeit.
             * @example 12
             */
            at?: number;
            /**
             * @description The new game's name. Default: the source's name.
             * @example My first game
             */
            name?: string;
            /** @description Who plays against you. Default: as in the source's setup. */
            opponent?: components["schemas"]["ComputerOpponent"] | components["schemas"]["PlayerOpponent"];
            /** @description How time passes. Default: as in the source's setup. A real-time fork starts paused. */
            clock?: components["schemas"]["RealtimeSetting"] | components["schemas"]["LockstepSetting"];
        };
        GalaxyGameEnded: {
            /**
             * @description Who won.
             * @enum {string}
             */
            winner: "red" | "blue" | "draw";
            /** @description The reason. */
            reason: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.ended";
        };
        GalaxyMap: {
            /** @description The star systems. Together they may hold up to 5,000 ships. */
            systems: components["schemas"]["MapSystem"][];
        };
        GalaxyPage: {
            /** @description This page of the list. */
            items: components["schemas"]["GalaxySummary"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        GalaxyReport: {
            /**
             * @description The report's number. It counts from 1 for each seat, without gaps.
             * @example 1
             */
            seq: number;
            /** @description What happened. */
            type: string;
            /**
             * @description The `moveCount` or `cycle` at which it happened.
             * @example 12
             */
            at: number;
            /**
             * Format: date-time
             * @description When it happened.
             * @example 2026-01-01T12:00:00.000Z
             */
            time: string;
            /**
             * @description The report as a sentence.
             * @example Haven has started to build a corvette.
             */
            text: string;
            /** @description The details. Their own `type` says which schema they have. */
            data: (components["schemas"]["BuildStarted"] | components["schemas"]["BuildCompleted"] | components["schemas"]["QueueBlocked"] | components["schemas"]["FleetArrived"] | components["schemas"]["FleetApproaching"] | components["schemas"]["FleetRepaired"] | components["schemas"]["FleetDestroyed"] | components["schemas"]["BattleStarted"] | components["schemas"]["BattleEnded"] | components["schemas"]["PlanetConquered"] | components["schemas"]["PlanetGained"] | components["schemas"]["PlanetLost"] | components["schemas"]["PlanetChanged"] | components["schemas"]["PlanetCourted"] | components["schemas"]["EnemyAidRaised"] | components["schemas"]["CapitalLoyaltyFell"] | components["schemas"]["OccupationEnded"] | components["schemas"]["AidCut"] | components["schemas"]["AidEnded"] | components["schemas"]["ShortageBegan"] | components["schemas"]["ShortageEnded"] | components["schemas"]["GalaxyGameEnded"]) | Record<string, never>;
        };
        GalaxyReportPage: {
            /** @description This page of the list. */
            items: components["schemas"]["GalaxyReport"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description How many of your reports in this game are unread.
             * @example 1
             */
            unreadCount: number;
            /**
             * @description Reports up to this `seq` are read.
             * @example 0
             */
            readSeq: number;
        };
        GalaxyRequest: {
            /**
             * @description How many systems. Default: 4.
             * @example 4
             */
            systems?: number;
            /** @description How many planets a system has. Default: 4 to 7. */
            planetsPerSystem?: components["schemas"]["PlanetCountRange"];
            /** @description The sizes of planets other than capitals. Default: 4 to 16. */
            planetSizes?: components["schemas"]["PlanetSizeRange"];
            /**
             * @description A planet's deposits, on average, in percent of its size. Default: 60.
             * @example 60
             */
            richness?: number;
            /**
             * @description The chance, in percent, that a large neutral planet is defended. Default: 40.
             * @example 40
             */
            neutralDefences?: number;
            /**
             * @description How far apart the systems lie, from 0 to 100. Default: 50.
             * @example 50
             */
            spread?: number;
            /** @description Whether both factions have the same planets and distances. Default: true. */
            mirrored?: boolean;
            /** @description A map of your own, in place of the generator's parameters. */
            map?: components["schemas"]["GalaxyMap"];
            /** @description A stage of the campaign. Only `name` and `clock` may be given with it. */
            stage?: string;
            /** @description A seed of 256 bits for the map alone. It goes before `seedKey` and `seed`. */
            mapKey?: string;
            /**
             * @description The galaxy's name. Default: that of the stage, or of the first system.
             * @example My first game
             */
            name?: string;
            /**
             * Format: int64
             * @description It decides the map and the computer's style. Default: a random one.
             * @example 7
             */
            seed?: number;
            /** @description A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits. */
            seedKey?: string;
            /** @description Who plays against you. Default: the computer, at level `normal`. */
            opponent?: components["schemas"]["ComputerOpponent"] | components["schemas"]["PlayerOpponent"];
            /** @description How time passes. Default: real time, at one cycle a second. */
            clock?: components["schemas"]["RealtimeSetting"] | components["schemas"]["LockstepSetting"];
            /**
             * @description The last cycle. If both capitals still stand, the greater output wins. Default: 20000.
             * @example 20000
             */
            maxCycles?: number;
            /** @description What each side sees of the other. `open`, the default: everything, at once. `sealed`: orders show only after the next cycle. `fog`: sealed orders, and forces and industry show only in sight. */
            visibility?: string;
        };
        GalaxyResignEntry: {
            /**
             * @description The faction gave up. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "resign";
            /**
             * @description Whether it resigned, or ran out of time.
             * @enum {string}
             */
            reason: "resigned" | "timeout";
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyRules: {
            /**
             * @description The version of these rules.
             * @example 2
             */
            rulesVersion: number;
            /**
             * @description Whether the greater output wins at `maxCycles`. If not, the war is a draw.
             * @example true
             */
            outputDecides: boolean;
            /** @description The numbers in the rules. */
            constants: components["schemas"]["RuleConstants"];
            /** @description The kinds of building. */
            buildings: components["schemas"]["BuildingType"][];
            /** @description The types of ship. */
            ships: components["schemas"]["ShipType"][];
        };
        GalaxySave: {
            /**
             * @description Marks the file as a save.
             * @enum {string}
             */
            format: "starmaze-save";
            /**
             * @description The version of the file format.
             * @example 1
             */
            formatVersion: number;
            /**
             * @description The version of the rules that the game uses.
             * @example 1
             */
            rulesVersion: number;
            /**
             * @description The game's name. Only this field and `arena` may be edited.
             * @example My first game
             */
            name: string;
            /**
             * @description The `moveCount` or `cycle` that the game has reached.
             * @example 12
             */
            at: number;
            /**
             * @description SHA-256 of the file, less `name` and `arena`, and of the state that it leads to.
             * @example 9f2c…
             */
            hash: string;
            /** @description The result, and the bots' logs, drawings and refusals, in a file from `starmaze arena`. The hash does not cover it. An import keeps the well-formed parts of its `debug` for the importer, and drops the rest. No export has it. */
            arena?: {
                [key: string]: unknown;
            };
            /**
             * @description The kind of game.
             * @enum {string}
             */
            kind: "galaxy";
            /**
             * @description The seat that was exported, which the importer takes.
             * @enum {string}
             */
            side: "red" | "blue";
            /** @description The request that made the game. */
            setup: components["schemas"]["GalaxySetup"];
            /** @description The initial state, from which the journal is replayed. */
            world: components["schemas"]["GalaxyWorld"];
            /** @description Every command, in order. The built-in opponents' are among them. */
            journal: (components["schemas"]["GalaxyBuildEntry"] | components["schemas"]["GalaxyCancelEntry"] | components["schemas"]["GalaxyDemolishEntry"] | components["schemas"]["GalaxyAidEntry"] | components["schemas"]["GalaxyDispatchEntry"] | components["schemas"]["GalaxyConquerEntry"] | components["schemas"]["GalaxyTransferEntry"] | components["schemas"]["GalaxyScrapEntry"] | components["schemas"]["GalaxyResignEntry"] | components["schemas"]["GalaxyEndEntry"])[];
        };
        GalaxyScrapEntry: {
            /**
             * @description The ships.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds: string[];
            /**
             * @description Scrap ships. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "scrap";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxySetup: {
            /**
             * @description How many systems. Default: 4.
             * @example 4
             */
            systems?: number;
            /** @description How many planets a system has. Default: 4 to 7. */
            planetsPerSystem?: components["schemas"]["PlanetCountRange"];
            /** @description The sizes of planets other than capitals. Default: 4 to 16. */
            planetSizes?: components["schemas"]["PlanetSizeRange"];
            /**
             * @description A planet's deposits, on average, in percent of its size. Default: 60.
             * @example 60
             */
            richness?: number;
            /**
             * @description The chance, in percent, that a large neutral planet is defended. Default: 40.
             * @example 40
             */
            neutralDefences?: number;
            /**
             * @description How far apart the systems lie, from 0 to 100. Default: 50.
             * @example 50
             */
            spread?: number;
            /** @description Whether both factions have the same planets and distances. Default: true. */
            mirrored?: boolean;
            /** @description A map of your own, in place of the generator's parameters. */
            map?: components["schemas"]["GalaxyMap"];
            /** @description A stage of the campaign. Only `name` and `clock` may be given with it. */
            stage?: string;
            /** @description A seed of 256 bits for the map alone. It goes before `seedKey` and `seed`. */
            mapKey?: string;
            /**
             * @description The name that the galaxy began with.
             * @example My first game
             */
            name: string;
            /**
             * Format: int64
             * @description It decides the map and the computer's style.
             * @example 7
             */
            seed: number;
            /** @description A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits. */
            seedKey?: string;
            /** @description True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out. */
            seedHidden?: boolean;
            /** @description Who plays against the creator. */
            opponent: components["schemas"]["ComputerOpponent"] | components["schemas"]["PlayerOpponent"];
            /** @description The clock that it began with. */
            clock: components["schemas"]["RealtimeSetting"] | components["schemas"]["LockstepSetting"];
            /**
             * @description The last cycle.
             * @example 20000
             */
            maxCycles: number;
            /** @description What each side sees of the other. Without it, `open`. */
            visibility?: string;
        };
        GalaxySummary: {
            /**
             * @description The game's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            id: string;
            /**
             * @description Your name for the game. Each player has their own.
             * @example My first game
             */
            name: string;
            /**
             * @description Rises with every change to the game that is not hidden from you.
             * @example 1
             */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             * @example 2026-01-01T12:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last played. A new name or watch key does not count.
             * @example 2026-01-01T12:00:00.000Z
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /** @description How the game was created. */
            origin: components["schemas"]["Origin"];
            /**
             * @description The tournament that the game is part of.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            tournamentId?: string;
            /** @description True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out. */
            seedHidden?: boolean;
            /**
             * @description A galaxy is `waiting` until its second person joins.
             * @example playing
             * @enum {string}
             */
            status: "waiting" | "playing" | "finished";
            /**
             * @description Who won. Null until the war ends.
             * @example null
             */
            winner: ("red" | "blue" | "draw") | null;
            /**
             * @description How many cycles have run.
             * @example 50
             */
            cycle: number;
            /**
             * @description Your faction.
             * @enum {string}
             */
            you: "red" | "blue";
            /** @description How time passes. */
            clock: components["schemas"]["Clock"];
            /** @description The stage of the campaign that it was set up as. */
            stage?: string;
            /** @description What each side sees of the other, until the war ends. */
            visibility: string;
            /**
             * Format: int64
             * @description It decided the map and the computer's style.
             * @example 7
             */
            seed: number;
            /**
             * @description Why the war ended.
             * @example null
             */
            endReason: string | null;
        };
        GalaxyTransferEntry: {
            /**
             * @description The ships.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds: string[];
            /**
             * @description The fleet that receives the ships, at the same planet. Default: a new fleet.
             * @example f1
             */
            toFleetId?: string;
            /**
             * @description Move ships to another fleet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "transfer";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyWorld: {
            /** @description The map, as it was generated or given. */
            map: components["schemas"]["GalaxyMap"];
            /**
             * @description The last cycle.
             * @example 20000
             */
            maxCycles: number;
            /** @description What each side sees of the other. Without it, `open`. */
            visibility?: string;
        };
        GameChanges: {
            /**
             * @description Your name for the game. Each player has their own.
             * @example My first game
             */
            name?: string;
        };
        GhostsRequest: {
            /**
             * @description A direction for each ghost of `toMove`, in any letter case. A ghost that walks into a wall loses its turn, and a catch drops the rest.
             * @example [
             *       "left",
             *       "up"
             *     ]
             */
            ghosts?: ("up" | "down" | "left" | "right")[];
            /** @description True, in place of `ghosts`, lets `chase` hunt for the rest of the game. */
            resign?: boolean;
        };
        GhostsResigned: {
            /**
             * @description The screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ghosts.resigned";
        };
        Handover: {
            /**
             * @description The cycle in which it happens.
             * @example 50
             */
            cycle: number;
            /**
             * @description The planet's status from then on.
             * @example owned
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Its owner from then on. */
            controller: ("red" | "blue") | null;
        };
        HeadToHead: {
            /**
             * @description The opponent's entry. A built-in one has none.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            entryId: string | null;
            /**
             * @description The opponent.
             * @example pack
             */
            name: string;
            /**
             * @description The games against them that were begun, and have ended.
             * @example 0
             */
            played: number;
            /**
             * @description The games against them that count. With none, `score` means nothing.
             * @example 0
             */
            counted: number;
            /**
             * @description The score against them alone.
             * @example 0
             */
            score: number;
        };
        Health: {
            /**
             * @description Always `ok`. An unhealthy server returns 503 instead.
             * @enum {string}
             */
            status: "ok";
            /**
             * @description The server's version.
             * @example 1.0.0
             */
            version: string;
        };
        IdCounters: {
            /**
             * @description The fleets numbered so far.
             * @example 0
             */
            fleet: number;
            /**
             * @description The ships numbered so far.
             * @example 0
             */
            ship: number;
            /**
             * @description The builds numbered so far.
             * @example 0
             */
            build: number;
            /** @description With sealed orders or fog, the only counters in use: each faction's orders to build or to aid. Under fog, the enemy's reads 0. */
            orders?: components["schemas"]["CountByFaction"];
        };
        JoinRequest: {
            /**
             * @description The galaxy's `inviteCode`, which its creator sees.
             * @example smi_EXAMPLE
             */
            inviteCode: string;
        };
        Journey: {
            /** @description Where it set out, or was redirected. */
            from: components["schemas"]["Point"];
            /**
             * @description Where it is going.
             * @example p1
             */
            toPlanetId: string;
            /**
             * @description The cycle at which it set out.
             * @example 50
             */
            departedAt: number;
            /**
             * @description The cycle in which it arrives.
             * @example 50
             */
            arrivesAt: number;
        };
        LifeLost: {
            /**
             * @description The screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description Who caught the player.
             * @enum {string}
             */
            ghost: "player" | "ghost1" | "ghost2" | "ghost3" | "ghost4";
            /** @description Where the player was caught. */
            cell: components["schemas"]["Point"];
            /**
             * @description Lives left.
             * @example 2
             */
            lives: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "life.lost";
        };
        LockstepSetting: {
            /**
             * @description Cycles pass when every person is ready. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            mode: "lockstep";
            /**
             * @description Play in turns: the galaxy stops at each multiple of this many cycles.
             * @example 10
             */
            cyclesPerTurn?: number;
            /**
             * @description With turns, the time that each person has for a turn. Without turns, whoever keeps the other person waiting this long forfeits. Default: no limit, unless there is a bank.
             * @example 60
             */
            turnTimeoutSeconds?: number;
            /**
             * @description With turns: each person's reserve for the whole game, which pays for any time past `turnTimeoutSeconds`. Whoever has spent both forfeits. Default: 0.
             * @example 300
             */
            bankSeconds?: number;
        };
        Loyalty: {
            /**
             * @description Loyalty to red, in percent.
             * @example 100
             */
            red: number;
            /**
             * @description Loyalty to blue, in percent. The two add up to 100.
             * @example 0
             */
            blue: number;
            /**
             * @description The exact loyalty to red, in units.
             * @example 300000
             */
            redUnits: number;
            /**
             * @description The units in 100%.
             * @example 300000
             */
            totalUnits: number;
        };
        MapBuildings: {
            /**
             * @description How many mines, at most `deposits`.
             * @example 1
             */
            mine?: number;
            /**
             * @description How many factories.
             * @example 1
             */
            factory?: number;
            /**
             * @description How many defences.
             * @example 1
             */
            defence?: number;
        };
        MapFleet: {
            /**
             * @description The faction that owns the fleet.
             * @enum {string}
             */
            faction: "red" | "blue";
            /**
             * @description The number of ships of each type.
             * @example {
             *       "corvette": 3
             *     }
             */
            ships: {
                [key: string]: number;
            };
        };
        MapPlanet: {
            /**
             * @description The id that it will have in the galaxy.
             * @example home
             */
            id: string;
            /**
             * @description The name to show. Default: its id.
             * @example Home
             */
            name?: string;
            /**
             * @description A coordinate of its position in the galaxy.
             * @example 0
             */
            x: number;
            /**
             * @description A coordinate of its position in the galaxy.
             * @example 0
             */
            y: number;
            /**
             * @description How many building slots it has. A capital has 20.
             * @example 10
             */
            size: number;
            /**
             * @description The most mines that can be built on it.
             * @example 5
             */
            deposits: number;
            /** @description The faction whose capital this is. Each has one, and they must be in different systems. */
            capitalOf?: ("red" | "blue") | null;
            /**
             * @description Its loyalty to red, in percent. Default: 50, but a capital is fully loyal to its faction.
             * @example 50
             */
            redLoyalty?: number;
            /** @description Its buildings at the start. On a capital, these replace the usual ones. */
            buildings?: components["schemas"]["MapBuildings"];
            /** @description The fleets at the planet, in order of arrival. */
            fleets?: components["schemas"]["MapFleet"][];
        };
        MapSystem: {
            /**
             * @description The id that it will have in the galaxy.
             * @example home
             */
            id: string;
            /**
             * @description The name to show. Default: its id.
             * @example Home
             */
            name?: string;
            /**
             * @description A coordinate of its position in the galaxy.
             * @example 0
             */
            x: number;
            /**
             * @description A coordinate of its position in the galaxy.
             * @example 0
             */
            y: number;
            /** @description Its planets. */
            planets: components["schemas"]["MapPlanet"][];
        };
        Materials: {
            /**
             * @description The output of its mines. This is a capacity: unused materials do not pile up.
             * @example 1000
             */
            output: number;
            /**
             * @description The materials in use.
             * @example 700
             */
            used: number;
            /**
             * @description `output` minus `used`. Below zero, the faction faces a shortage.
             * @example 300
             */
            free: number;
            /** @description What `used` is made of. */
            usedBy: components["schemas"]["MaterialsInUse"];
        };
        MaterialsInUse: {
            /**
             * @description Used by ships.
             * @example 200
             */
            ships: number;
            /**
             * @description Used by factories.
             * @example 200
             */
            factories: number;
            /**
             * @description Used by defences.
             * @example 300
             */
            defences: number;
            /**
             * @description Used by projects under way.
             * @example 0
             */
            projects: number;
            /**
             * @description Sent as aid.
             * @example 0
             */
            aid: number;
        };
        MazeEndEntry: {
            /**
             * @description A clock or a tournament ended the game. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "end";
            /** @description Why it did so. */
            reason: string;
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "player" | "ghosts";
        };
        MazeGame: {
            /**
             * @description The game's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            id: string;
            /**
             * @description Your name for the game. Each player has their own.
             * @example My first game
             */
            name: string;
            /**
             * @description Rises with every change to the game that is not hidden from you.
             * @example 1
             */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             * @example 2026-01-01T12:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last played. A new name or watch key does not count.
             * @example 2026-01-01T12:00:00.000Z
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /** @description How the game was created. */
            origin: components["schemas"]["Origin"];
            /**
             * @description The tournament that the game is part of.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            tournamentId?: string;
            /** @description True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out. */
            seedHidden?: boolean;
            /**
             * @description Anybody who sends this as `?watchKey=` can see the game as you see it.
             * @example smw_EXAMPLE
             */
            watchKey: string;
            /**
             * @description The version of the rules that the game uses.
             * @example 1
             */
            rulesVersion: number;
            /**
             * @description Whether the game is still being played, or how it ended.
             * @enum {string}
             */
            status: "playing" | "won" | "lost";
            /**
             * @description The board that it began from.
             * @example classic
             */
            boardId: string;
            /**
             * @description How the ghosts hunt. With `bot`, they have a seat of their own.
             * @example pack
             */
            ghostStrategy: string;
            /**
             * @description The player's moves and passes so far. Blocked moves do not count.
             * @example 1
             */
            moveCount: number;
            /**
             * @description The current screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description How many screens the board has.
             * @example 6
             */
            screenCount: number;
            /**
             * @description Points so far.
             * @example 10
             */
            score: number;
            /**
             * @description Lives left.
             * @example 3
             */
            lives: number;
            /**
             * Format: int64
             * @description It decides the turn orders and where portals lead.
             * @example 7
             */
            seed: number;
            /**
             * @description Why the game ended.
             * @example null
             */
            endReason: string | null;
            /** @description The request that made the game, with its defaults filled in. */
            setup: components["schemas"]["MazeGameSetup"];
            /**
             * @description Cookies left on this screen.
             * @example 3
             */
            cookiesLeft: number;
            /**
             * @description False if the player can no longer reach every cookie, because of walls or used portals.
             * @example true
             */
            cookiesReachable: boolean;
            /**
             * @description The moves that no wall blocks.
             * @example [
             *       "down",
             *       "right",
             *       "pass"
             *     ]
             */
            legalMoves: ("up" | "down" | "left" | "right" | "pass")[];
            /** @description The order of turns on this screen. */
            turnOrder: ("player" | "ghost1" | "ghost2" | "ghost3" | "ghost4")[];
            /**
             * @description Your side, if the `ghostStrategy` is `bot`.
             * @enum {string}
             */
            you?: "player" | "ghosts";
            /** @description If the `ghostStrategy` is `bot`: the ghosts that move before the player's next turn, in order. */
            toMove?: ("player" | "ghost1" | "ghost2" | "ghost3" | "ghost4")[];
            /** @description Where the player stands. */
            player: components["schemas"]["Point"];
            /**
             * @description Where `ghost1` and the others stand.
             * @example []
             */
            ghosts: components["schemas"]["Point"][];
            /**
             * @description The terrain, without characters: `#` wall, `*` cookie, `&` portal.
             * @example [
             *       "## ##",
             *       "#* *#",
             *       "& # &",
             *       "#* *#",
             *       "## ##"
             *     ]
             */
            rows: string[];
            /**
             * Format: date-time
             * @description In a tournament: when the side on turn will forfeit, unless it moves first.
             * @example 2026-01-01T12:00:00.000Z
             */
            forfeitAt?: string;
        };
        MazeGameEnded: {
            /**
             * @description The screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description How it ended.
             * @enum {string}
             */
            status: "won" | "lost";
            /** @description The reason. */
            reason: string;
            /**
             * @description The final score.
             * @example 140
             */
            score: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "game.ended";
        };
        MazeGamePage: {
            /** @description This page of the list. */
            items: components["schemas"]["MazeGameSummary"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        MazeGameRequest: {
            /**
             * @description The game's name. Default: the board's name.
             * @example My first game
             */
            name?: string;
            /**
             * @description The board to play on. Default: `classic`.
             * @example classic
             */
            boardId?: string;
            /**
             * Format: int64
             * @description The same seed and moves give the same game. Default: a random one.
             * @example 7
             */
            seed?: number;
            /** @description A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits. */
            seedKey?: string;
            /**
             * @description From easy to hard: `random`, `chase`, `pack`, `master`. With `bot`, you move the ghosts too. Default: `pack`.
             * @example pack
             */
            ghostStrategy?: string;
            /** @description A built-in player for you to hunt, which makes the `ghostStrategy` `bot`. From easy to hard: `greedy`, `careful`, `expert`. */
            playerStrategy?: string;
            /** @description With a built-in player, the game ends after this many moves. Default: 3000. */
            maxMoves?: number;
            /**
             * @description The screen to start on. Each after the first adds a ghost, up to four. Default: 1.
             * @example 1
             */
            startScreen?: number;
        };
        MazeGameSetup: {
            /**
             * @description The name that the game began with.
             * @example My first game
             */
            name: string;
            /**
             * @description The board, of which the game has its own copy.
             * @example classic
             */
            boardId: string;
            /**
             * Format: int64
             * @description It decides the turn orders and where portals lead.
             * @example 7
             */
            seed: number;
            /** @description A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits. */
            seedKey?: string;
            /** @description True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out. */
            seedHidden?: boolean;
            /**
             * @description How the ghosts hunt. With `bot`, they have a seat of their own.
             * @example pack
             */
            ghostStrategy: string;
            /** @description The built-in player, if there is one. */
            playerStrategy?: string;
            /** @description With a built-in player, the game ends after this many moves. */
            maxMoves?: number;
            /**
             * @description The screen that it began on.
             * @example 1
             */
            startScreen: number;
        };
        MazeGameSummary: {
            /**
             * @description The game's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            id: string;
            /**
             * @description Your name for the game. Each player has their own.
             * @example My first game
             */
            name: string;
            /**
             * @description Rises with every change to the game that is not hidden from you.
             * @example 1
             */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             * @example 2026-01-01T12:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was last played. A new name or watch key does not count.
             * @example 2026-01-01T12:00:00.000Z
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /** @description How the game was created. */
            origin: components["schemas"]["Origin"];
            /**
             * @description The tournament that the game is part of.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            tournamentId?: string;
            /** @description True until the game's tournament has finished and, unless you are an organiser, has `secretShown`. Meanwhile `seed` reads 0 and its keys are left out. */
            seedHidden?: boolean;
            /**
             * @description Whether the game is still being played, or how it ended.
             * @enum {string}
             */
            status: "playing" | "won" | "lost";
            /**
             * @description The board that it began from.
             * @example classic
             */
            boardId: string;
            /**
             * @description How the ghosts hunt. With `bot`, they have a seat of their own.
             * @example pack
             */
            ghostStrategy: string;
            /**
             * @description The player's moves and passes so far. Blocked moves do not count.
             * @example 1
             */
            moveCount: number;
            /**
             * @description The current screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description How many screens the board has.
             * @example 6
             */
            screenCount: number;
            /**
             * @description Points so far.
             * @example 10
             */
            score: number;
            /**
             * @description Lives left.
             * @example 3
             */
            lives: number;
            /**
             * Format: int64
             * @description It decides the turn orders and where portals lead.
             * @example 7
             */
            seed: number;
            /**
             * @description Why the game ended.
             * @example null
             */
            endReason: string | null;
        };
        MazeGhostsEntry: {
            /**
             * @description An answer of the ghosts' seat. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "ghosts";
            /**
             * @description A direction for each ghost that was to move.
             * @example []
             */
            ghosts: ("up" | "down" | "left" | "right")[];
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "player" | "ghosts";
        };
        MazeMoveEntry: {
            /**
             * @description A move of the player. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move";
            /**
             * @description The move that was chosen.
             * @example left
             * @enum {string}
             */
            move: "up" | "down" | "left" | "right" | "pass";
            /**
             * @description The moves that built-in ghosts chose before the player's next turn.
             * @example []
             */
            ghosts: ("up" | "down" | "left" | "right")[];
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "player" | "ghosts";
        };
        MazeReport: {
            /**
             * @description The report's number. It counts from 1 for each seat, without gaps.
             * @example 1
             */
            seq: number;
            /** @description What happened. */
            type: string;
            /**
             * @description The `moveCount` or `cycle` at which it happened.
             * @example 12
             */
            at: number;
            /**
             * Format: date-time
             * @description When it happened.
             * @example 2026-01-01T12:00:00.000Z
             */
            time: string;
            /**
             * @description The report as a sentence.
             * @example Screen 1 begins, with 4 cookies and no ghosts.
             */
            text: string;
            /** @description The details. Their own `type` says which schema they have. */
            data: (components["schemas"]["ScreenStarted"] | components["schemas"]["ScreenCleared"] | components["schemas"]["PortalUsed"] | components["schemas"]["LifeLost"] | components["schemas"]["GhostsResigned"] | components["schemas"]["MazeGameEnded"]) | Record<string, never>;
        };
        MazeReportPage: {
            /** @description This page of the list. */
            items: components["schemas"]["MazeReport"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description How many of your reports in this game are unread.
             * @example 1
             */
            unreadCount: number;
            /**
             * @description Reports up to this `seq` are read.
             * @example 0
             */
            readSeq: number;
        };
        MazeResignEntry: {
            /**
             * @description The side gave up. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "resign";
            /**
             * @description The `moveCount` or `cycle` at which it was given.
             * @example 12
             */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "player" | "ghosts";
        };
        MazeSave: {
            /**
             * @description Marks the file as a save.
             * @enum {string}
             */
            format: "starmaze-save";
            /**
             * @description The version of the file format.
             * @example 1
             */
            formatVersion: number;
            /**
             * @description The version of the rules that the game uses.
             * @example 1
             */
            rulesVersion: number;
            /**
             * @description The game's name. Only this field and `arena` may be edited.
             * @example My first game
             */
            name: string;
            /**
             * @description The `moveCount` or `cycle` that the game has reached.
             * @example 12
             */
            at: number;
            /**
             * @description SHA-256 of the file, less `name` and `arena`, and of the state that it leads to.
             * @example 9f2c…
             */
            hash: string;
            /** @description The result, and the bots' logs, drawings and refusals, in a file from `starmaze arena`. The hash does not cover it. An import keeps the well-formed parts of its `debug` for the importer, and drops the rest. No export has it. */
            arena?: {
                [key: string]: unknown;
            };
            /**
             * @description The kind of game.
             * @enum {string}
             */
            kind: "maze";
            /**
             * @description The seat that was exported, which the importer takes.
             * @enum {string}
             */
            side: "player" | "ghosts";
            /** @description The request that made the game. */
            setup: components["schemas"]["MazeGameSetup"];
            /** @description The initial state, from which the journal is replayed. */
            world: components["schemas"]["MazeWorld"];
            /** @description Every command, in order. The built-in opponents' are among them. */
            journal: (components["schemas"]["MazeMoveEntry"] | components["schemas"]["MazeGhostsEntry"] | components["schemas"]["MazeResignEntry"] | components["schemas"]["MazeEndEntry"])[];
        };
        MazeWorld: {
            /**
             * @description The rows of each screen.
             * @example [
             *       [
             *         "## ##",
             *         "#* *#",
             *         "& # &",
             *         "#* *#",
             *         "## ##"
             *       ]
             *     ]
             */
            screens: string[][];
            /**
             * Format: int64
             * @description It decides the turn orders and where portals lead.
             * @example 7
             */
            seed: number;
            /** @description A seed of 256 bits, as a tournament's game has. With it, `seed` decides nothing, and is set to the key's first 32 bits. */
            seedKey?: string;
            /**
             * @description The screen that the game began on.
             * @example 1
             */
            startScreen: number;
            /** @description True if the ghosts' moves are commands of their own. */
            ghostsHaveSeat?: boolean;
            /**
             * @description What built-in ghosts chose before the player's first turn.
             * @example []
             */
            opening: ("up" | "down" | "left" | "right")[];
        };
        MovesRequest: {
            /**
             * @description One move, in any letter case. Give this or `moves`.
             * @example left
             * @enum {string}
             */
            move?: "up" | "down" | "left" | "right" | "pass";
            /**
             * @description Several moves. The rest are skipped after a blocked move, a lost life or the end of a screen.
             * @example [
             *       "left"
             *     ]
             */
            moves?: ("up" | "down" | "left" | "right" | "pass")[];
        };
        MovesResult: {
            /** @description Every character's turns, in the order of play. */
            turns: components["schemas"]["Turn"][];
            /** @description The game as it now is. */
            game: components["schemas"]["MazeGame"];
        };
        Objection: {
            /**
             * @description The error code with which the order would be refused.
             * @example planet-busy
             */
            code: string;
            /**
             * @description The reason, in words.
             * @example Haven is building a corvette.
             */
            detail: string;
        };
        OccupationEnded: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /** @description The reason. */
            cause: string;
            /** @description Who holds the planet now. */
            to: ("red" | "blue") | null;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "occupation.ended";
        };
        OrderResult: {
            /** @description The order's type. */
            type: string;
            /**
             * @description The build that it made.
             * @example b1
             */
            buildId?: string;
            /**
             * @description The fleet that was sent, set to conquer, or given ships.
             * @example f1
             */
            fleetId?: string;
            /** @description With `skipRefused`: why this order was left out. */
            refusal?: components["schemas"]["Objection"];
        };
        OrdersRequest: {
            /**
             * @description Be ready up to this cycle, at most 1,000 ahead. With turns, it ends your turn unless the cycle has been reached. It is safe to repeat.
             * @example 50
             */
            untilCycle?: number;
            /** @description Stop being ready as soon as you get a report of one of these types. With turns, only a dry run takes it. */
            stopOnReport?: string[];
            /**
             * @description How long to wait for the other person. Default: 0.
             * @example 10
             */
            waitSeconds?: number;
            /** @description The orders, carried out in turn. If one is refused, none takes effect, unless `skipRefused` is set. */
            orders: (components["schemas"]["BuildOrder"] | components["schemas"]["CancelOrder"] | components["schemas"]["DemolishOrder"] | components["schemas"]["AidOrder"] | components["schemas"]["DispatchOrder"] | components["schemas"]["ConquerOrder"] | components["schemas"]["TransferOrder"] | components["schemas"]["ScrapOrder"])[];
            /** @description Leave out the orders that are refused, and give the others. */
            skipRefused?: boolean;
            /**
             * @description Then be ready for this many cycles. With turns, any number but 0 ends your turn.
             * @example 10
             */
            advance?: number;
            /**
             * @description Refuse the request unless the galaxy is at this cycle.
             * @example 50
             */
            ifCycle?: number;
            /** @description Run the request on a copy of the galaxy, and save nothing. The opponent gives no new orders. */
            dryRun?: boolean;
            /**
             * @description Return the reports after this `seq`. Default: those made since this request arrived.
             * @example 3
             */
            after?: number;
        };
        OrdersResult: {
            /** @description One result for each order. */
            results: components["schemas"]["OrderResult"][];
            /** @description Up to 500 reports. A dry run adds those that it forecasts. */
            reports: components["schemas"]["GalaxyReportPage"];
            /** @description The galaxy as it now is, or would be. */
            galaxy: components["schemas"]["Galaxy"];
            /**
             * @description A dry run: the cycle at which it began.
             * @example 50
             */
            startCycle?: number;
        };
        Organiser: {
            /**
             * @description The player's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            playerId: string;
            /**
             * @description The player's name.
             * @example Teacher
             */
            name: string;
            /**
             * @description False for an assistant.
             * @example true
             */
            isOwner: boolean;
        };
        OrganiserInvitation: {
            /**
             * @description A code that makes one player an assistant.
             * @example smi_EXAMPLE
             */
            inviteCode: string;
        };
        Origin: {
            /** @description How the game was created. */
            kind: string;
            /**
             * @description The game that was forked.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            gameId?: string;
            /**
             * @description The moment at which it was forked or imported.
             * @example 12
             */
            at?: number;
        };
        Outlook: {
            /**
             * @description How far loyalty moves toward red in the next cycle. Negative is toward blue.
             * @example 200
             */
            redUnitsPerCycle: number;
            /** @description When the planet changes hands or its rebellion ends, earliest first. */
            handovers: components["schemas"]["Handover"][];
            /** @description When aid reaches its goal and ends. Null if it never does. */
            aidEndsAt: components["schemas"]["AidEnds"];
        };
        Participant: {
            /**
             * @description `player` or `ghosts` in a maze; `red` or `blue` in a galaxy.
             * @example red
             */
            side: string;
            /** @description Who has the seat. An `open` seat is waiting for a player. */
            kind: string;
            /**
             * @description A person's name, or their label in an `anonymous` tournament. In a game from an arena, the bot's name.
             * @example Red Baron
             */
            name: string | null;
            /** @description True once this side has given up a game that went on without it. */
            gaveUp?: boolean;
        };
        PastTurn: {
            /**
             * @description The game's `moveCount` or `cycle`.
             * @example 12
             */
            at: number;
            /**
             * @description The line that the bot was sent, as JSON. Its keys, times and `version` may differ.
             * @example {"game":{},"reports":[],"refusals":[],"msLeft":35000}
             */
            line: string;
            /**
             * @description Its answer. It is missing if the bot gave up or failed in this turn, or has yet to answer.
             * @example {
             *       "move": "up"
             *     }
             */
            answer?: {
                [key: string]: unknown;
            };
        };
        PastTurns: {
            /** @description In the order in which they were sent. */
            items: components["schemas"]["PastTurn"][];
        };
        Planet: {
            /**
             * @description Rises to the right. In a maze, the column, from 0.
             * @example 1
             */
            x: number;
            /**
             * @description Rises downwards. In a maze, the row, from 0.
             * @example 1
             */
            y: number;
            /**
             * @description The planet's id.
             * @example p1
             */
            id: string;
            /**
             * @description The name to show.
             * @example Haven
             */
            name: string;
            /**
             * @description Its system.
             * @example s1
             */
            systemId: string;
            /**
             * @description How many building slots it has.
             * @example 20
             */
            size: number;
            /**
             * @description The most mines that can be built on it.
             * @example 12
             */
            deposits: number;
            /** @description The faction whose capital it is, or null. */
            capitalOf: ("red" | "blue") | null;
            /**
             * @description The planet's status. One in rebellion is occupied, and produces nothing.
             * @example owned
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Its owner or occupier. */
            controller: ("red" | "blue") | null;
            /**
             * @description Whether a battle is being fought here.
             * @example false
             */
            inBattle: boolean;
            /** @description Its loyalty. A faction with more than 75% owns the planet. */
            loyalty: components["schemas"]["Loyalty"];
            /** @description The materials sent to it as aid. */
            aid: components["schemas"]["ByFaction"];
            /** @description The share of aid that counts here: 100 for a faction that owns a planet of this system, and otherwise `farAidPercent`. */
            aidPercent: components["schemas"]["ByFaction"];
            /** @description The units of loyalty that the aid moves in a cycle: that share of it, rounded down. */
            aidUnits: components["schemas"]["ByFaction"];
            /** @description The loyalty, in percent, at which the aid ends. */
            aidUntilPercent: components["schemas"]["ByFaction"];
            /** @description What aid and occupation will do to it, if no order, battle or shortage changes them. Null if it has neither. */
            outlook: components["schemas"]["Outlook"] | null;
            /** @description What is built on it. */
            buildings: components["schemas"]["Buildings"];
            /**
             * @description The slots that are not used by a building, the project or the queue.
             * @example 7
             */
            freeSlots: number;
            /**
             * @description The deposits that are not used by a mine, the project or the queue.
             * @example 2
             */
            freeDeposits: number;
            /** @description The combined strength of its defences. */
            defences: components["schemas"]["Strength"];
            /** @description Its militia. */
            militia: components["schemas"]["Strength"];
            /** @description What it is building. */
            project: components["schemas"]["Project"] | null;
            /**
             * @description The builds that are waiting, in order.
             * @example []
             */
            queue: components["schemas"]["Build"][];
            /** @description Why the first build of the queue cannot start, although the planet is idle. */
            queueBlockedBy: components["schemas"]["Objection"] | null;
            /**
             * @description The fleets here.
             * @example [
             *       "f1"
             *     ]
             */
            fleetIds: string[];
            /**
             * @description Only under fog: the cycle in which you saw its buildings, project, defences and militia. For a planet in sight, it is the present cycle.
             * @example 0
             */
            seenAt?: number;
        };
        PlanetChanged: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The planet's new status.
             * @example owned
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Who holds the planet now. */
            controller: ("red" | "blue") | null;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet.changed";
        };
        PlanetConquered: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /** @description Who held it before. */
            from: ("red" | "blue") | null;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet.conquered";
        };
        PlanetCountRange: {
            /**
             * @description The fewest planets in a system.
             * @example 4
             */
            min: number;
            /**
             * @description The most planets in a system.
             * @example 7
             */
            max: number;
        };
        PlanetCourted: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The materials that the enemy sends it as aid.
             * @example 100
             */
            materials: number;
            /**
             * @description The share of them that counts there. It is missing if all do.
             * @example 50
             */
            farAidPercent?: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet.courted";
        };
        PlanetDetail: {
            /**
             * @description Rises to the right. In a maze, the column, from 0.
             * @example 1
             */
            x: number;
            /**
             * @description Rises downwards. In a maze, the row, from 0.
             * @example 1
             */
            y: number;
            /**
             * @description The planet's id.
             * @example p1
             */
            id: string;
            /**
             * @description The name to show.
             * @example Haven
             */
            name: string;
            /**
             * @description Its system.
             * @example s1
             */
            systemId: string;
            /**
             * @description How many building slots it has.
             * @example 20
             */
            size: number;
            /**
             * @description The most mines that can be built on it.
             * @example 12
             */
            deposits: number;
            /** @description The faction whose capital it is, or null. */
            capitalOf: ("red" | "blue") | null;
            /**
             * @description The planet's status. One in rebellion is occupied, and produces nothing.
             * @example owned
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Its owner or occupier. */
            controller: ("red" | "blue") | null;
            /**
             * @description Whether a battle is being fought here.
             * @example false
             */
            inBattle: boolean;
            /** @description Its loyalty. A faction with more than 75% owns the planet. */
            loyalty: components["schemas"]["Loyalty"];
            /** @description The materials sent to it as aid. */
            aid: components["schemas"]["ByFaction"];
            /** @description The share of aid that counts here: 100 for a faction that owns a planet of this system, and otherwise `farAidPercent`. */
            aidPercent: components["schemas"]["ByFaction"];
            /** @description The units of loyalty that the aid moves in a cycle: that share of it, rounded down. */
            aidUnits: components["schemas"]["ByFaction"];
            /** @description The loyalty, in percent, at which the aid ends. */
            aidUntilPercent: components["schemas"]["ByFaction"];
            /** @description What aid and occupation will do to it, if no order, battle or shortage changes them. Null if it has neither. */
            outlook: components["schemas"]["Outlook"] | null;
            /** @description What is built on it. */
            buildings: components["schemas"]["Buildings"];
            /**
             * @description The slots that are not used by a building, the project or the queue.
             * @example 7
             */
            freeSlots: number;
            /**
             * @description The deposits that are not used by a mine, the project or the queue.
             * @example 2
             */
            freeDeposits: number;
            /** @description The combined strength of its defences. */
            defences: components["schemas"]["Strength"];
            /** @description Its militia. */
            militia: components["schemas"]["Strength"];
            /** @description What it is building. */
            project: components["schemas"]["Project"] | null;
            /**
             * @description The builds that are waiting, in order.
             * @example []
             */
            queue: components["schemas"]["Build"][];
            /** @description Why the first build of the queue cannot start, although the planet is idle. */
            queueBlockedBy: components["schemas"]["Objection"] | null;
            /**
             * @description The fleets here.
             * @example [
             *       "f1"
             *     ]
             */
            fleetIds: string[];
            /**
             * @description Only under fog: the cycle in which you saw its buildings, project, defences and militia. For a planet in sight, it is the present cycle.
             * @example 0
             */
            seenAt?: number;
            /** @description The fleets here. */
            fleets: components["schemas"]["Fleet"][];
            /** @description Whether you can build each item here. */
            buildOptions: components["schemas"]["BuildOption"][];
            /** @description Whether you can demolish each kind of building here. */
            demolishOptions: components["schemas"]["DemolishOption"][];
            /**
             * @description In the response to a build order: the build that it made.
             * @example b1
             */
            buildId?: string;
        };
        PlanetGained: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /** @description The reason. */
            cause: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet.gained";
        };
        PlanetIdsByFaction: {
            /**
             * @description Red's planets.
             * @example []
             */
            red: string[];
            /**
             * @description Blue's planets.
             * @example []
             */
            blue: string[];
        };
        PlanetLost: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /** @description The reason. */
            cause: string;
            /** @description Who holds the planet now. */
            to: ("red" | "blue") | null;
            /**
             * @description How many builds, under way or queued, were lost with the planet.
             * @example 1
             */
            buildsLost: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "planet.lost";
        };
        PlanetSizeRange: {
            /**
             * @description The smallest size.
             * @example 4
             */
            min: number;
            /**
             * @description The largest size.
             * @example 16
             */
            max: number;
        };
        Player: {
            /**
             * @description The player's id.
             * @example 019b76da-a800-7000-8000-5a1e0c3d9f10
             */
            id: string;
            /**
             * @description The name given at registration.
             * @example Red Baron
             */
            name: string;
        };
        PlayerOpponent: {
            /**
             * @description Another person plays. The galaxy waits until they join with its invite code. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "player";
        };
        PlayerWithToken: {
            /**
             * @description The player's id.
             * @example 019b76da-a800-7000-8000-5a1e0c3d9f10
             */
            id: string;
            /**
             * @description The name given at registration.
             * @example Red Baron
             */
            name: string;
            /**
             * @description Send it as `Authorization: Bearer TOKEN`. It is shown only once.
             * @example smt_EXAMPLE
             */
            token: string;
        };
        Point: {
            /**
             * @description Rises to the right. In a maze, the column, from 0.
             * @example 1
             */
            x: number;
            /**
             * @description Rises downwards. In a maze, the row, from 0.
             * @example 1
             */
            y: number;
        };
        PortalUsed: {
            /**
             * @description The screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description Who went through.
             * @enum {string}
             */
            actor: "player" | "ghost1" | "ghost2" | "ghost3" | "ghost4";
            /** @description The portal that is now gone. */
            entrance: components["schemas"]["Point"];
            /** @description Where they came out. */
            exit: components["schemas"]["Point"];
            /**
             * @description How many portals remain.
             * @example 0
             */
            portalsLeft: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "portal.used";
        };
        ProblemDetails: {
            /**
             * @description Always `about:blank`: `code` names the problem.
             * @example about:blank
             */
            type: string;
            /**
             * @description The name of the HTTP status.
             * @example Conflict
             */
            title: string;
            /**
             * @description The HTTP status.
             * @example 409
             */
            status: number;
            /**
             * @description A stable name to branch on. More may be added.
             * @example insufficient-materials
             */
            code: string;
            /**
             * @description What is wrong, or what to do, in words.
             * @example needs 500 materials, 400 are free
             */
            detail: string;
            /** @description Each place in the input that is wrong. */
            errors?: components["schemas"]["Fault"][];
        };
        Project: {
            /**
             * @description The id by which to cancel it.
             * @example b1
             */
            id: string;
            /**
             * @description A building, or a type of ship.
             * @example corvette
             */
            item: string;
            /**
             * @description How much of the work is done, from 0 to 1.
             * @example 0.5
             */
            progress: number;
            /**
             * @description The cycles until it is done. Null for a ship on a planet with no factory left.
             * @example 10
             */
            cyclesLeft: number | null;
            /**
             * @description Whether work has stopped, because of a shortage or a missing factory.
             * @example false
             */
            stalled: boolean;
        };
        QueueBlocked: {
            /**
             * @description The planet.
             * @example p1
             */
            planetId: string;
            /**
             * @description The build.
             * @example b1
             */
            buildId: string;
            /**
             * @description What is built.
             * @example corvette
             */
            item: string;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "queue.blocked";
            /** @description The reason. */
            cause: string;
        };
        ReadMark: {
            /**
             * @description Mark every report up to this `seq` as read.
             * @example 3
             */
            seq: number;
        };
        ReadState: {
            /**
             * @description How many of your reports in this game are unread.
             * @example 1
             */
            unreadCount: number;
            /**
             * @description Reports up to this `seq` are read.
             * @example 0
             */
            readSeq: number;
        };
        RealtimeSetting: {
            /**
             * @description Cycles pass by themselves. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            mode: "realtime";
            /**
             * @description The length of a cycle, in seconds. Default: 1.
             * @example 1
             */
            secondsPerCycle?: number;
            /** @description Whether it starts paused. */
            paused?: boolean;
        };
        Registration: {
            /**
             * @description The name to show. It need not be unique.
             * @example Red Baron
             */
            name: string;
            /** @description Needed on a server that has a `REGISTRATION_KEY`. */
            registrationKey?: string;
        };
        ReopenRequest: {
            /**
             * Format: date-time
             * @description The new deadline. Default: the old one if it is still to come, and else none.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string;
        };
        ResetRequest: {
            /**
             * @description Which games of the entry's latest attempt: `all`, those that it `forfeited`, or a list of ids.
             * @example forfeited
             */
            games: ("all" | "forfeited") | string[];
        };
        ResetResult: {
            /**
             * @description The games that are now void.
             * @example [
             *       "019b76da-a800-7000-8000-0c5f3b7d2e41"
             *     ]
             */
            voided: string[];
        };
        RoleByFaction: {
            /** @description Red's role. Null if blue fights a neutral planet. */
            red: ("attacker" | "defender") | null;
            /** @description Blue's role. Null if red fights a neutral planet. */
            blue: ("attacker" | "defender") | null;
        };
        RosterRequest: {
            /**
             * @description The students to add.
             * @example [
             *       "Ada"
             *     ]
             */
            roster: (string | components["schemas"]["Student"])[];
        };
        RuleConstants: {
            /**
             * @description The materials that a mine gives.
             * @example 100
             */
            mineOutput: number;
            /**
             * @description The work that a factory does in a cycle. An item needs one unit of work for each material.
             * @example 5
             */
            factoryWork: number;
            /**
             * @description The work that a planet with no factory does in a cycle, on buildings only.
             * @example 2
             */
            handWork: number;
            /**
             * @description A defence's power.
             * @example 140
             */
            defencePower: number;
            /**
             * @description A defence's endurance.
             * @example 1000
             */
            defenceEndurance: number;
            /**
             * @description The percentage that each defence adds to the power of its side's fleets.
             * @example 25
             */
            defenceBonusPercent: number;
            /**
             * @description A militia's power, for each slot of its planet.
             * @example 1
             */
            militiaPower: number;
            /**
             * @description A militia's endurance, for each slot of its planet.
             * @example 10
             */
            militiaEndurance: number;
            /**
             * @description The loyalty units that make one percent, for each slot of the planet.
             * @example 150
             */
            unitsPerPercentPerSize: number;
            /**
             * @description The share of aid that counts in a system where its sender owns no planet.
             * @example 50
             */
            farAidPercent: number;
            /**
             * @description The loyalty units that an occupier gains in a cycle.
             * @example 450
             */
            occupationUnits: number;
            /**
             * @description A faction owns a planet whose loyalty to it is above this percentage.
             * @example 75
             */
            ownershipPercent: number;
            /**
             * @description The percentage points of a planet's loyalty that its conqueror loses.
             * @example 25
             */
            conquestPercent: number;
            /**
             * @description The share of full endurance that is repaired in a cycle.
             * @example 2
             */
            repairPercent: number;
            /**
             * @description Under fog, how far you see from a planet that you control or a fleet of yours.
             * @example 100
             */
            sightRange: number;
            /**
             * @description A generated capital's deposits.
             * @example 12
             */
            capitalDeposits: number;
            /**
             * @description The mines that a generated capital starts with.
             * @example 10
             */
            capitalMines: number;
            /**
             * @description The factories that a generated capital starts with.
             * @example 2
             */
            capitalFactories: number;
            /**
             * @description The defences that a generated capital starts with.
             * @example 1
             */
            capitalDefences: number;
            /**
             * @description A war’s last cycle, by default.
             * @example 20000
             */
            maxCycles: number;
        };
        ScrapOrder: {
            /**
             * @description The ships.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds: string[];
            /**
             * @description Scrap ships. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "scrap";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
        };
        ScrapRequest: {
            /**
             * @description The ships.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds: string[];
        };
        Screen: {
            /**
             * @description The number of columns.
             * @example 5
             */
            width: number;
            /**
             * @description The number of rows.
             * @example 5
             */
            height: number;
            /**
             * @description A space is empty, `#` a wall, `*` a cookie and `&` a portal.
             * @example [
             *       "## ##",
             *       "#* *#",
             *       "& # &",
             *       "#* *#",
             *       "## ##"
             *     ]
             */
            rows: string[];
            /**
             * @description How many cookies there are.
             * @example 4
             */
            cookies: number;
            /**
             * @description How many portals there are.
             * @example 2
             */
            portals: number;
        };
        ScreenCleared: {
            /**
             * @description The screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description The points for clearing it.
             * @example 100
             */
            bonus: number;
            /**
             * @description The score, with the bonus.
             * @example 140
             */
            score: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "screen.cleared";
        };
        ScreenStarted: {
            /**
             * @description The screen, from 1.
             * @example 1
             */
            screen: number;
            /**
             * @description How many ghosts it has.
             * @example 0
             */
            ghosts: number;
            /**
             * @description How many cookies it has.
             * @example 4
             */
            cookies: number;
            /** @description The order of turns. */
            turnOrder: ("player" | "ghost1" | "ghost2" | "ghost3" | "ghost4")[];
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "screen.started";
        };
        Ship: {
            /**
             * @description The ship's id.
             * @example sh1
             */
            id: string;
            /**
             * @description The id of its type in the rules.
             * @example corvette
             */
            type: string;
            /**
             * @description The endurance that it has left.
             * @example 200
             */
            endurance: number;
            /**
             * @description Its endurance when undamaged.
             * @example 200
             */
            maxEndurance: number;
        };
        ShipType: {
            /**
             * @description The `item` to order.
             * @example corvette
             */
            id: string;
            /**
             * @description The name to show.
             * @example Corvette
             */
            name: string;
            /**
             * @description The materials that it uses. Building it takes the same amount of work.
             * @example 200
             */
            materials: number;
            /**
             * @description Its power when it attacks.
             * @example 12
             */
            attack: number;
            /**
             * @description Its power when it defends.
             * @example 28
             */
            defence: number;
            /**
             * @description The damage that it can take.
             * @example 200
             */
            endurance: number;
            /**
             * @description The distance that it travels in a cycle.
             * @example 12
             */
            speed: number;
        };
        ShortageBegan: {
            /**
             * @description The materials that are lacking.
             * @example 200
             */
            deficit: number;
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shortage.began";
        };
        ShortageEnded: {
            /**
             * @description The report's type, again. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "shortage.ended";
        };
        SpeedRequest: {
            /**
             * @description Who asked.
             * @enum {string}
             */
            faction: "red" | "blue";
            /**
             * @description The speed that they asked for.
             * @example 0.5
             */
            secondsPerCycle: number;
        };
        Standings: {
            /** @description The entries, and in a round robin the built-in opponents, best first. */
            items: components["schemas"]["TournamentStanding"][];
            /** @description Each entry against the next. It is really ahead if `low` is above 0. */
            comparisons: components["schemas"]["Comparison"][];
            /** @description For people to read: why some of these intervals may be too narrow, or why nobody is listed. */
            caveat?: string;
        };
        Strength: {
            /**
             * @description The damage that it does in a round.
             * @example 140
             */
            power: number;
            /**
             * @description The endurance that it has left.
             * @example 1000
             */
            endurance: number;
            /**
             * @description Its endurance when undamaged.
             * @example 1000
             */
            maxEndurance: number;
        };
        Student: {
            /**
             * @description The student's id or number, as text. Only organisers see it.
             * @example 00417
             */
            studentId?: string | null;
            /**
             * @description The student's e-mail address. Only organisers see it.
             * @example ada@example.org
             */
            email?: string | null;
            /**
             * @description Two students may share a name if their ids or e-mails differ.
             * @example Ada
             */
            name: string;
        };
        SurvivingDefenders: {
            /**
             * @description The ships left, by type.
             * @example {
             *       "corvette": 3
             *     }
             */
            ships: {
                [key: string]: number;
            };
            /**
             * @description The total endurance that the side has left.
             * @example 450
             */
            endurance: number;
            /**
             * @description The defences left.
             * @example 0
             */
            defences: number;
            /**
             * @description The endurance that the militia has left.
             * @example 0
             */
            militiaEndurance: number;
        };
        Survivors: {
            /**
             * @description The ships left, by type.
             * @example {
             *       "corvette": 3
             *     }
             */
            ships: {
                [key: string]: number;
            };
            /**
             * @description The total endurance that the side has left.
             * @example 450
             */
            endurance: number;
        };
        System: {
            /**
             * @description Rises to the right. In a maze, the column, from 0.
             * @example 1
             */
            x: number;
            /**
             * @description Rises downwards. In a maze, the row, from 0.
             * @example 1
             */
            y: number;
            /**
             * @description The system's id.
             * @example s1
             */
            id: string;
            /**
             * @description The name to show.
             * @example Vega
             */
            name: string;
            /**
             * @description Its planets.
             * @example [
             *       "p1"
             *     ]
             */
            planetIds: string[];
        };
        SystemDetail: {
            /**
             * @description Rises to the right. In a maze, the column, from 0.
             * @example 1
             */
            x: number;
            /**
             * @description Rises downwards. In a maze, the row, from 0.
             * @example 1
             */
            y: number;
            /**
             * @description The system's id.
             * @example s1
             */
            id: string;
            /**
             * @description The name to show.
             * @example Vega
             */
            name: string;
            /**
             * @description Its planets.
             * @example [
             *       "p1"
             *     ]
             */
            planetIds: string[];
            /** @description Its planets. */
            planets: components["schemas"]["Planet"][];
            /** @description The fleets at its planets, or on their way to them. */
            fleets: components["schemas"]["Fleet"][];
        };
        Timeline: {
            /** @description Evenly spaced, from cycle 0 to the latest. */
            items: components["schemas"]["TimelinePoint"][];
        };
        TimelinePoint: {
            /**
             * @description The cycle. The figures are those before its orders.
             * @example 50
             */
            cycle: number;
            /** @description Red's figures. */
            red: components["schemas"]["FactionTotals"];
            /** @description Blue's figures. */
            blue: components["schemas"]["FactionTotals"];
        };
        TokenReplacement: {
            /** @description The new token: `smt_` and 32 to 64 random base64url characters. Store it before you send it, so that a lost response cannot lock you out. By default the server makes one. */
            token?: string;
        };
        Tournament: {
            /**
             * @description The tournament's id.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            id: string;
            /**
             * @description The name to show.
             * @example Week 3
             */
            name: string;
            /** @description Which game is played. */
            game: string;
            /** @description Who plays whom. */
            format: string;
            /**
             * @description The version of the rules that all its games use.
             * @example 2
             */
            rulesVersion: number;
            /**
             * @description An `open` tournament takes entries, and waits for its organiser to start it.
             * @enum {string}
             */
            status: "open" | "running" | "finished";
            /**
             * @description Whether it was ever started. If it finished unstarted, nobody is marked.
             * @example false
             */
            hasStarted: boolean;
            /**
             * Format: date-time
             * @description When it was created.
             * @example 2026-01-01T12:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description The deadline for all who have no extension.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string;
            /**
             * @description Whether it was created with a roster.
             * @example false
             */
            hasRoster: boolean;
            /** @description If `anonymous`, all but organisers see the other entrants under labels. */
            standings: string;
            /**
             * @description Whether the secret, the seeds, export and fork are open to all once it has finished.
             * @example true
             */
            secretShown: boolean;
            /**
             * @description How often each entrant may play it.
             * @example 1
             */
            attempts: number;
            /** @description How its games are played, with the defaults filled in. */
            setup: components["schemas"]["TournamentSetup"];
            /** @description The entries, oldest first. Under labels, their order tells nothing. */
            entries: components["schemas"]["Entry"][];
            /**
             * @description How many games these entries have to play.
             * @example 60
             */
            gamesTotal: number;
            /**
             * @description How many games have ended, in each entry's latest attempt.
             * @example 0
             */
            gamesFinished: number;
            /**
             * @description Whether you are its owner or an assistant.
             * @example true
             */
            isOrganiser: boolean;
            /**
             * @description Whether you created it.
             * @example true
             */
            isOwner: boolean;
            /** @description For organisers: the owner, and then the assistants. */
            organisers?: components["schemas"]["Organiser"][];
            /**
             * @description Your own entry, if you have one.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            yourEntryId?: string;
            /**
             * @description The entry that the given `inviteCode` claims, if it is the code of one.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            invitedEntryId?: string;
            /**
             * @description For organisers: the code that lets anybody enter. With a roster there is none.
             * @example smi_EXAMPLE
             */
            inviteCode?: string;
            /**
             * @description For organisers: anybody who sends this as `?watchKey=` sees the standings.
             * @example smw_EXAMPLE
             */
            watchKey?: string;
            /** @description What the seeds come from. Only organisers see it, until it has finished with `secretShown`. */
            secret?: string;
        };
        TournamentAnswer: {
            /**
             * @description One move, in any letter case. Give this or `moves`.
             * @example left
             * @enum {string}
             */
            move?: "up" | "down" | "left" | "right" | "pass";
            /**
             * @description Several moves. The rest are skipped after a blocked move, a lost life or the end of a screen.
             * @example [
             *       "left"
             *     ]
             */
            moves?: ("up" | "down" | "left" | "right" | "pass")[];
            /**
             * @description A direction for each ghost of `toMove`, in any letter case. A ghost that walks into a wall loses its turn, and a catch drops the rest.
             * @example [
             *       "left",
             *       "up"
             *     ]
             */
            ghosts?: ("up" | "down" | "left" | "right")[];
            /** @description The orders of a galaxy turn, which then ends. Refused orders are skipped. */
            orders?: (components["schemas"]["BuildOrder"] | components["schemas"]["CancelOrder"] | components["schemas"]["DemolishOrder"] | components["schemas"]["AidOrder"] | components["schemas"]["DispatchOrder"] | components["schemas"]["ConquerOrder"] | components["schemas"]["TransferOrder"] | components["schemas"]["ScrapOrder"])[];
            /** @description True gives up the game. */
            resign?: boolean;
            /** @description Why the bot gave up. Once the game has ended, its sender sees it, and so do organisers who are not its rival. */
            note?: string;
            /** @description What to draw on the replay of this turn. A malformed one is dropped. */
            debug?: components["schemas"]["Drawing"];
            /**
             * @description The game.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            gameId: string;
            /**
             * @description The `at` of the turn that this answers.
             * @example 12
             */
            at: number;
            /**
             * @description The `turn` that this answers. After a catch, the ghosts may have two turns with one `at`, and then only this makes a repeat safe.
             * @example 12
             */
            turn?: number;
            /** @description What the bot printed in this turn. Its last 16384 characters are kept. An answer that has nothing else plays nothing, and may come after the game's end. */
            log?: string;
        };
        TournamentChange: {
            /**
             * Format: date-time
             * @description When it was made.
             * @example 2026-01-01T12:00:00.000Z
             */
            at: string;
            /**
             * @description Who made it.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            playerId: string;
            /**
             * @description That player's name.
             * @example Teacher
             */
            playerName: string;
            /** @description What kind of change it is. */
            action: string;
            /**
             * @description The entry that was changed.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            entryId?: string;
            /**
             * @description That entry's name before.
             * @example Ada
             */
            entryName?: string;
            /**
             * @description What was changed, for people to read.
             * @example Started the tournament.
             */
            summary: string;
        };
        TournamentChangePage: {
            /** @description This page of the list. */
            items: components["schemas"]["TournamentChange"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        TournamentGame: {
            /**
             * @description Which seed it is played on, from 0.
             * @example 0
             */
            seedIndex: number;
            /**
             * @description Which of the entry's attempts it belongs to, from 1.
             * @example 1
             */
            attempt: number;
            /** @description The two sides. */
            players: components["schemas"]["TournamentPlayer"][];
            /** @description A game that had not begun when its time ended is `unplayed`. A `void` one is listed before the game that replaces it. */
            status: string;
            /**
             * @description Whether it has a result that counts.
             * @example false
             */
            counts: boolean;
            /** @description For people to read: why it counts as it does, unless it was played to its end. */
            reason?: string;
            /**
             * @description The side for which it counts as won, or `draw` for neither. Null unless it counts.
             * @example null
             */
            winner: string | null;
            /** @description The player's points in a finished maze. */
            score?: number;
            /**
             * @description Why it ended, as in the game's own `endReason`.
             * @example null
             */
            endReason: string | null;
            /** @description Why a bot gave up. Only its sender sees it, and organisers who are not its rival. */
            note?: string;
            /**
             * @description Once it has begun, its id among the maze games or the galaxies.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            gameId?: string;
            /** @description A key to its replay that no entrant can replace, once it has ended. Organisers get it from the start. Their token, with or without it, also shows the names, and lets them export. */
            watchKey?: string;
        };
        TournamentGamePage: {
            /** @description This page of the list. */
            items: components["schemas"]["TournamentGame"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        TournamentPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Tournament"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
        TournamentPatch: {
            /**
             * @description The name to show.
             * @example Week 3
             */
            name?: string;
            /**
             * @description The new deadline, or `null` for none.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string | null;
            /**
             * @description If `anonymous`, all but organisers see the other entrants under labels.
             * @enum {string}
             */
            standings?: "named" | "anonymous";
            /** @description Whether the secret, the seeds, export and fork are open to all once it has finished. */
            secretShown?: boolean;
        };
        TournamentPlayer: {
            /**
             * @description The entry's id. A built-in opponent has none.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            entryId: string | null;
            /**
             * @description The entry's name or label, or the built-in opponent's name.
             * @example Ada
             */
            name: string;
            /**
             * @description Whether it is a built-in opponent.
             * @example false
             */
            builtIn: boolean;
            /**
             * @description `player` or `ghosts` in a maze; `red` or `blue` in a galaxy.
             * @example player
             */
            side: string;
            /**
             * @description How the game counts for this side.
             * @enum {string}
             */
            result?: "win" | "draw" | "loss";
            /** @description Where a bot plays the ghosts, this side's score: points, or from 0 to 1. */
            score?: number;
            /** @description This side's part of the game's `note`. */
            note?: string;
        };
        TournamentRequest: {
            /** @description Maze: the game ends after this many moves. Default: 3000. */
            maxMoves?: number;
            /**
             * @description Galaxy: the cycles in a turn. Default: 10.
             * @example 10
             */
            cyclesPerTurn?: number;
            /** @description Which game is played. */
            game: string;
            /**
             * @description In a maze, what the entrants play: `player`, the default, or `ghosts`.
             * @example player
             */
            seat?: string;
            /**
             * @description The name to show.
             * @example Week 3
             */
            name?: string;
            /** @description `gauntlet`, the default: each entrant plays the built-in opponents. `round-robin`, for galaxies: every two entrants play each other too. */
            format?: string;
            /**
             * @description How many seeds each pair plays. A galaxy seed is played from both sides. Default: 20.
             * @example 20
             */
            seeds?: number;
            /**
             * @description Ghost strategies, built-in players or the computer's levels. Default: all but the `master` ghosts in a gauntlet, and none in a round robin.
             * @example [
             *       "chase",
             *       "pack"
             *     ]
             */
            opponents?: string[];
            /** @description How the boards or the galaxies are made. */
            settings?: components["schemas"]["TournamentSettings"];
            /** @description The time for each turn. Default: 5. */
            turnTimeoutSeconds?: number;
            /** @description The time, for a whole game, from which overruns are drawn. Default: 30. */
            bankSeconds?: number;
            /**
             * Format: date-time
             * @description The deadline. It then finishes, even if games are left, unless an entry has an extension. Default: none.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string;
            /** @description The same secret and settings give the same games. Default: a random one. */
            secret?: string;
            /**
             * @description Makes an entry with a one-time code for each row, in place of one code for all.
             * @example [
             *       "Ada"
             *     ]
             */
            roster?: (string | components["schemas"]["Student"])[];
            /**
             * @description If `anonymous`, all but organisers see the other entrants under labels. Default: `anonymous` with a roster, and else `named`.
             * @enum {string}
             */
            standings?: "named" | "anonymous";
            /** @description Whether the secret, the seeds, export and fork are open to all once it has finished. Default: only without a roster. */
            secretShown?: boolean;
            /** @description In a gauntlet, how often each entrant may play it, on new seeds. Default: 1. */
            attempts?: number;
        };
        TournamentSettings: {
            /**
             * @description Maze: a board of yours for every game. Default: a new board for each seed.
             * @example classic
             */
            boardId?: string;
            /** @description Maze: the size of a generated board. Default: 19. */
            size?: number;
            /** @description Maze: the screens of a generated board. Default: 5. */
            screens?: number;
            /**
             * @description Maze: the screen to start on. Default: 1.
             * @example 1
             */
            startScreen?: number;
            /**
             * @description How many systems. Default: 4.
             * @example 4
             */
            systems?: number;
            /** @description How many planets a system has. Default: 4 to 7. */
            planetsPerSystem?: components["schemas"]["PlanetCountRange"];
            /** @description The sizes of planets other than capitals. Default: 4 to 16. */
            planetSizes?: components["schemas"]["PlanetSizeRange"];
            /**
             * @description A planet's deposits, on average, in percent of its size. Default: 60.
             * @example 60
             */
            richness?: number;
            /**
             * @description The chance, in percent, that a large neutral planet is defended. Default: 40.
             * @example 40
             */
            neutralDefences?: number;
            /**
             * @description How far apart the systems lie, from 0 to 100. Default: 50.
             * @example 50
             */
            spread?: number;
            /** @description Whether both factions have the same planets and distances. Default: true. */
            mirrored?: boolean;
            /**
             * @description Galaxy: at this cycle, the greater output wins. Default: 3000.
             * @example 20000
             */
            maxCycles?: number;
            /** @description Galaxy: what each side sees of the other. Default: `sealed`. */
            visibility?: string;
        };
        TournamentSetup: {
            /** @description Maze: the game ends after this many moves. Default: 3000. */
            maxMoves?: number;
            /**
             * @description Galaxy: the cycles in a turn. Default: 10.
             * @example 10
             */
            cyclesPerTurn?: number;
            /** @description Which game is played. */
            game: string;
            /**
             * @description What the entrants play, if the request said.
             * @example player
             */
            seat?: string;
            /**
             * @description The name to show.
             * @example Week 3
             */
            name: string;
            /** @description Who plays whom. */
            format: string;
            /**
             * @description How many seeds each pair plays.
             * @example 20
             */
            seeds: number;
            /**
             * @description The built-in opponents.
             * @example [
             *       "chase",
             *       "pack"
             *     ]
             */
            opponents: string[];
            /** @description How the boards or the galaxies are made. */
            settings: components["schemas"]["TournamentSettings"];
            /**
             * @description The time for each turn.
             * @example 5
             */
            turnTimeoutSeconds: number;
            /**
             * @description The time from which overruns are drawn.
             * @example 30
             */
            bankSeconds: number;
            /**
             * Format: date-time
             * @description The deadline for all who have no extension.
             * @example 2026-01-01T12:00:00.000Z
             */
            endsAt?: string;
        };
        TournamentStanding: {
            /**
             * @description The entry's id. A built-in opponent has none.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            entryId: string | null;
            /**
             * @description The entry's name or label, or the built-in opponent's name.
             * @example Ada
             */
            name: string;
            /**
             * @description Whether it is a built-in opponent.
             * @example false
             */
            builtIn: boolean;
            /**
             * @description By `rating`, or else by `score`, and then by `outputShare`. Ties share a rank. A rating without a counted game comes last.
             * @example 1
             */
            rank: number;
            /**
             * @description The games that were begun, and have ended.
             * @example 0
             */
            played: number;
            /**
             * @description The games that are still to end, begun or not.
             * @example 0
             */
            remaining: number;
            /**
             * @description Cleared mazes, mazes in which its ghosts took the last life, or won galaxies, with those won by the other's forfeit.
             * @example 0
             */
            wins: number;
            /**
             * @description Drawn galaxies, and mazes with a ghosts' bot that were cut short.
             * @example 0
             */
            draws: number;
            /**
             * @description Lost games, with the forfeits.
             * @example 0
             */
            losses: number;
            /**
             * @description The losses by resigning, by running out of time, or by not playing before the end.
             * @example 0
             */
            forfeits: number;
            /**
             * @description The mean maze score, the ghosts' mean score from 0 to 1, or the share of a galaxy's points. A draw is half.
             * @example 0
             */
            score: number;
            /**
             * @description The lower end of the 95% interval of `score`. Null with under two seeds, or no game played.
             * @example null
             */
            scoreLow: number | null;
            /**
             * @description The upper end of the 95% interval of `score`. Null with under two seeds, or no game played.
             * @example null
             */
            scoreHigh: number | null;
            /** @description Where a bot plays the ghosts, the other side's mean score. It does not rank. */
            opponentScore?: number;
            /** @description In a round robin, the Bradley–Terry rating on the Elo scale. The mean is 1,500. */
            rating?: number;
            /**
             * @description The lower end of the 95% interval of `rating`. Null with under two seeds, or no game played.
             * @example null
             */
            ratingLow?: number | null;
            /**
             * @description The upper end of the 95% interval of `rating`. Null with under two seeds, or no game played.
             * @example null
             */
            ratingHigh?: number | null;
            /** @description In galaxies from rules version 2 on, the share of both sides' output, averaged over all cycles to `maxCycles`. Those after a war's end count as 1 for the winner, 0 for the loser, and a half in a draw. */
            outputShare?: number;
            /**
             * @description The lower end of the 95% interval of `outputShare`. Null with under two seeds, or no game played.
             * @example null
             */
            outputShareLow?: number | null;
            /**
             * @description The upper end of the 95% interval of `outputShare`. Null with under two seeds, or no game played.
             * @example null
             */
            outputShareHigh?: number | null;
            /**
             * @description The mean time of a turn in finished games. Null if there was none.
             * @example null
             */
            meanTurnMs: number | null;
            /** @description The results against each opponent. */
            against: components["schemas"]["HeadToHead"][];
            /** @description With several `attempts`, the one that these figures are of: the latest that was finished, or once the entry's time is over, the latest that was begun. `remaining` is always of the latest begun. */
            attempt?: number;
            /** @description The attempts before that one, oldest first. */
            history?: components["schemas"]["AttemptResult"][];
            /** @description For organisers: the student's id. */
            studentId?: string;
            /** @description For organisers: the student's e-mail address. */
            email?: string;
        };
        TournamentTurn: {
            /**
             * @description The game.
             * @example 019b76da-a800-7000-8000-0c5f3b7d2e41
             */
            gameId: string;
            /**
             * @description The game's `moveCount` or `cycle`. Send it back with the answer.
             * @example 12
             */
            at: number;
            /**
             * @description A number that is greater in each later turn of this game. Send it back too.
             * @example 12
             */
            turn: number;
            /**
             * @description Your side, if you play the ghosts.
             * @example ghosts
             */
            you?: string;
            /**
             * @description If you play the ghosts: those that your answer moves, in order.
             * @example [
             *       "ghost2",
             *       "ghost1"
             *     ]
             */
            toMove?: string[];
            /**
             * Format: int64
             * @description The time until you forfeit: the rest of the turn, and your bank.
             * @example 35000
             */
            msLeft: number;
            /** @description The game, as its own route shows it to you. */
            game: components["schemas"]["MazeGame"] | components["schemas"]["Galaxy"];
            /**
             * @description Your reports since your last answer; the latest 500 at most.
             * @example []
             */
            reports: (components["schemas"]["MazeReport"] | components["schemas"]["GalaxyReport"])[];
        };
        TournamentTurns: {
            /** @description One result for each answer, in their order. */
            results: components["schemas"]["AnswerResult"][];
            /** @description Every game that waits for you. */
            turns: components["schemas"]["TournamentTurn"][];
            /**
             * @description The ids of your games that have begun and not ended, whoever is on turn.
             * @example [
             *       "019b76da-a800-7000-8000-0c5f3b7d2e41"
             *     ]
             */
            underWay: string[];
            /**
             * @description Your unfinished games, begun or not.
             * @example 60
             */
            remaining: number;
            /**
             * @description The tournament's status.
             * @example running
             * @enum {string}
             */
            status: "open" | "running" | "finished";
        };
        TournamentTurnsRequest: {
            /** @description Answers to turns. Each has one of `move`, `moves`, `ghosts`, `orders` and `resign`, or else only a `log`. */
            answers?: components["schemas"]["TournamentAnswer"][];
            /**
             * @description How many games you want under way at once. With 0, none begins. Default: 1.
             * @example 1
             */
            limit?: number;
            /**
             * @description How long to wait for a turn that you have not been given yet. Default: 0.
             * @example 10
             */
            waitSeconds?: number;
        };
        TransferOrder: {
            /**
             * @description The ships.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds: string[];
            /**
             * @description The fleet that receives the ships, at the same planet. Default: a new fleet.
             * @example f1
             */
            toFleetId?: string;
            /**
             * @description Move ships to another fleet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "transfer";
            /**
             * @description The fleet.
             * @example f1
             */
            fleetId: string;
        };
        TransferRequest: {
            /**
             * @description The ships.
             * @example [
             *       "sh1"
             *     ]
             */
            shipIds: string[];
            /**
             * @description The fleet that receives the ships, at the same planet. Default: a new fleet.
             * @example f1
             */
            toFleetId?: string;
        };
        Turn: {
            /**
             * @description Whose turn it was.
             * @enum {string}
             */
            actor: "player" | "ghost1" | "ghost2" | "ghost3" | "ghost4";
            /**
             * @description The move that was chosen.
             * @example left
             * @enum {string}
             */
            move: "up" | "down" | "left" | "right" | "pass";
            /**
             * @description What came of the move. A blocked player moves again, but a blocked ghost loses its turn.
             * @enum {string}
             */
            outcome: "moved" | "blocked" | "passed";
            /** @description Where the character stood. */
            from: components["schemas"]["Point"];
            /** @description Where the character ended up, after any portal. For a catch, the cell where they met. */
            to: components["schemas"]["Point"];
            /** @description What the move caused. */
            effects: string[];
            /**
             * @description The screen that it was played on.
             * @example 1
             */
            screen: number;
            /**
             * @description The score after it.
             * @example 10
             */
            score: number;
            /**
             * @description The lives after it.
             * @example 3
             */
            lives: number;
            /**
             * @description The game's `moveCount` after it.
             * @example 1
             */
            moveCount: number;
            /**
             * @description The board as the turn left it, with `@` for the player and `%` for ghosts.
             * @example [
             *       "## ##",
             *       "#* *#",
             *       "& # &",
             *       "#* *#",
             *       "## ##"
             *     ]
             */
            frame?: string[];
        };
        TurnPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Turn"][];
            /**
             * @description Pass it as `cursor` for the next page. Null at the end.
             * @example null
             */
            nextCursor: string | null;
        };
    };
    responses: {
        /** @description - `invalid-request`: The request is malformed, or a field is unknown or invalid. */
        InvalidRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Bad Request",
                 *       "status": 400,
                 *       "code": "invalid-request",
                 *       "detail": "The request is malformed, or a field is unknown or invalid.",
                 *       "errors": [
                 *         {
                 *           "pointer": "/name",
                 *           "detail": "name must be text"
                 *         }
                 *       ]
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `unauthorized`: The token is missing, wrong or replaced. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Unauthorized",
                 *       "status": 401,
                 *       "code": "unauthorized",
                 *       "detail": "The token is missing, wrong or replaced."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /**
         * @description - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
         *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
         */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Forbidden",
                 *       "status": 403,
                 *       "code": "forbidden-origin",
                 *       "detail": "The request is from a web page that `CORS_ORIGINS` does not list."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `game-not-found`: No game that you may see has this id. */
        GameNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Not Found",
                 *       "status": 404,
                 *       "code": "game-not-found",
                 *       "detail": "No game that you may see has this id."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `board-not-found`: No board that you may see has this id. */
        BoardNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Not Found",
                 *       "status": 404,
                 *       "code": "board-not-found",
                 *       "detail": "No board that you may see has this id."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `tournament-not-found`: No tournament that you may see has this id. */
        TournamentNotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Not Found",
                 *       "status": 404,
                 *       "code": "tournament-not-found",
                 *       "detail": "No tournament that you may see has this id."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `stale-version`: The game has changed since the `If-Match` tag was issued. */
        StaleVersion: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Precondition Failed",
                 *       "status": 412,
                 *       "code": "stale-version",
                 *       "detail": "The game has changed since the `If-Match` tag was issued."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `request-timeout`: The request took too long to arrive. */
        RequestTimeout: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Request Timeout",
                 *       "status": 408,
                 *       "code": "request-timeout",
                 *       "detail": "The request took too long to arrive."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `too-large`: The body is over the limit. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Payload Too Large",
                 *       "status": 413,
                 *       "code": "too-large",
                 *       "detail": "The body is over the limit."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `idempotency-key-reused`: The `Idempotency-Key` was used for another request. */
        IdempotencyKeyReused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Unprocessable Entity",
                 *       "status": 422,
                 *       "code": "idempotency-key-reused",
                 *       "detail": "The `Idempotency-Key` was used for another request."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /** @description - `rate-limited`: Too many requests. Wait as long as `Retry-After` says. */
        RateLimited: {
            headers: {
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Too Many Requests",
                 *       "status": 429,
                 *       "code": "rate-limited",
                 *       "detail": "Too many requests. Wait as long as `Retry-After` says."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /**
         * @description - `internal-error`: The server has a fault, which is in its log.
         *     - `game-damaged`: What is stored of this game cannot be read. Other games are not affected.
         */
        ServerFault: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Internal Server Error",
                 *       "status": 500,
                 *       "code": "internal-error",
                 *       "detail": "The server has a fault, which is in its log."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
        /**
         * @description - `overloaded`: A queue is full. Retry with the same `Idempotency-Key`.
         *     - `storage-unavailable`: The database failed. Retry with the same `Idempotency-Key`.
         */
        Unavailable: {
            headers: {
                "Retry-After": components["headers"]["Retry-After"];
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "type": "about:blank",
                 *       "title": "Service Unavailable",
                 *       "status": 503,
                 *       "code": "overloaded",
                 *       "detail": "A queue is full. Retry with the same `Idempotency-Key`."
                 *     }
                 */
                "application/problem+json": components["schemas"]["ProblemDetails"];
            };
        };
    };
    parameters: {
        /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
        watchKey: string;
        /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
        idempotencyKey: string;
        /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
        ifMatch: string;
        /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
        ifNoneMatch: string;
        /** @description The `seq` of the last report seen. It overrides `after`. */
        lastEventId: string;
    };
    requestBodies: never;
    headers: {
        /** @description The game's version, as an opaque tag. */
        ETag: string;
        /** @description Where to read what was created. */
        Location: string;
        /** @description Sent when the request was a repeat, and so had no effect. */
        "Idempotent-Replayed": "true";
        /** @description Seconds to wait. */
        "Retry-After": number;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example # TYPE starmaze_open_streams gauge
                     *     starmaze_open_streams 2
                     */
                    "text/plain": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerWithToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            /**
             * @description - `wrong-registration-key`: This server takes new players only with its registration key.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "wrong-registration-key",
                     *       "detail": "This server takes new players only with its registration key."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    replaceToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TokenReplacement"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerWithToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    playMoves: {
        parameters: {
            query?: {
                /** @description Add the drawn board to each turn. */
                frames?: boolean;
            };
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MovesRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MovesResult"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `game-over`: The game has ended, and takes no more commands.
             *     - `wrong-moment`: The game does not wait for this side, or not in this turn.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game-over",
                     *       "detail": "The game has ended, and takes no more commands."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    playGhosts: {
        parameters: {
            query?: {
                /** @description Add the drawn board to each turn. */
                frames?: boolean;
            };
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GhostsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MovesResult"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `game-over`: The game has ended, and takes no more commands.
             *     - `wrong-moment`: The game does not wait for this side, or not in this turn.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game-over",
                     *       "detail": "The game has ended, and takes no more commands."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listTurns: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only the turns played after the game reached this `moveCount`. */
                at?: number;
                /** @description Add the drawn board to each turn. */
                frames?: boolean;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TurnPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `moment-not-reached`: The game has not reached this moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMazeGames: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only games whose name contains this text, whatever its case and accents. */
                q?: string;
                /** @description The time by which games are sorted, latest first. Default: `createdAt`. */
                sort?: string;
                /** @description List your games of this tournament. Without it, no such game is listed. */
                tournamentId?: string;
                /** @description Only games with this status. */
                status?: "playing" | "won" | "lost";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGamePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    createMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["MazeGameRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `board-not-found`: No board that you may see has this id.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "board-not-found",
                     *       "detail": "No board that you may see has this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMazeGame: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                    /**
                     * @example ## ##
                     *     #*@*#
                     *     & # &
                     *     #* *#
                     *     ## ##
                     *     Score: 0   Screen: 1 of 1   Lives: 3
                     */
                    "text/plain": string;
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `moment-not-reached`: The game has not reached this moment. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GameChanges"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    resignMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `game-over`: The game has ended, and takes no more commands. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game-over",
                     *       "detail": "The game has ended, and takes no more commands."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    replaceMazeGameWatchKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    forkMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ForkRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `limit-reached`: One of the limits on counts is reached.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    exportMazeGame: {
        parameters: {
            query?: {
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeSave"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "locked-until-end",
                     *       "detail": "It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    importMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "format": "starmaze-save",
                 *       "formatVersion": 1,
                 *       "kind": "maze",
                 *       "rulesVersion": 2,
                 *       "name": "Example",
                 *       "side": "player",
                 *       "at": 0,
                 *       "setup": {
                 *         "name": "Example",
                 *         "boardId": "tiny",
                 *         "seed": 7,
                 *         "ghostStrategy": "pack",
                 *         "startScreen": 1
                 *       },
                 *       "world": {
                 *         "screens": [
                 *           [
                 *             "## ##",
                 *             "#* *#",
                 *             "& # &",
                 *             "#* *#",
                 *             "## ##"
                 *           ]
                 *         ],
                 *         "seed": 7,
                 *         "startScreen": 1,
                 *         "opening": []
                 *       },
                 *       "journal": [],
                 *       "hash": "e0b402550ccfebca0a52603c2b656a8662a0d8b31bfae87b8eb6c0cce75c8975"
                 *     }
                 */
                "application/json": components["schemas"]["MazeSave"];
                /**
                 * @example {
                 *       "file": "{\"format\":\"starmaze-save\",\"formatVersion\":1,\"kind\":\"maze\",\"rulesVersion\":2,\"name\":\"Example\",\"side\":\"player\",\"at\":0,\"setup\":{\"name\":\"Example\",\"boardId\":\"tiny\",\"seed\":7,\"ghostStrategy\":\"pack\",\"startScreen\":1},\"world\":{\"screens\":[[\"## ##\",\"#* *#\",\"& # &\",\"#* *#\",\"## ##\"]],\"seed\":7,\"startScreen\":1,\"opening\":[]},\"journal\":[],\"hash\":\"e0b402550ccfebca0a52603c2b656a8662a0d8b31bfae87b8eb6c0cce75c8975\"}"
                 *     }
                 */
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeGame"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            /**
             * @description - `invalid-save`: The save is truncated, edited, or from a newer release.
             *     - `idempotency-key-reused`: The `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid-save",
                     *       "detail": "The save is truncated, edited, or from a newer release.",
                     *       "errors": [
                     *         {
                     *           "pointer": "/hash",
                     *           "detail": "its hash does not match its contents"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMazeGameDebug: {
        parameters: {
            query?: {
                /** @description The first `moveCount` or `cycle` to give. Default: 0. */
                from?: number;
                /** @description The most moments to give. Default: 50. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DebugPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getMazeGameDebugTurns: {
        parameters: {
            query?: {
                /** @description Whose turns to give. Default: your own side, or else the first bot's. */
                side?: string;
                /** @description The last `moveCount` or `cycle` to give. Default: the latest. */
                to?: number;
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastTurns"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["GameNotFound"];
            /** @description - `not-in-tournament`: The game is not part of a tournament. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not-in-tournament",
                     *       "detail": "The game is not part of a tournament."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listBoards: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BoardPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    uploadBoard: {
        parameters: {
            query?: {
                /** @description The name to show. */
                name?: string;
                /** @description How to read other symbols, such as `H:empty,D:wall,$:cookie`. */
                legend?: string;
            };
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Tiny",
                 *       "text": "5\n## ##\n#* *#\n& # &\n#* *#\n## ##\n"
                 *     }
                 */
                "application/json": components["schemas"]["BoardText"];
                /**
                 * @example 5
                 *     ## ##
                 *     #* *#
                 *     & # &
                 *     #* *#
                 *     ## ##
                 */
                "text/plain": string;
                /**
                 * @example {
                 *       "file": "5\n## ##\n#* *#\n& # &\n#* *#\n## ##\n"
                 *     }
                 */
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                    /** @example  */
                    name?: string;
                    /** @example  */
                    legend?: string;
                };
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["BoardNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            /**
             * @description - `invalid-board`: The board file cannot be read. `errors` gives lines and columns.
             *     - `idempotency-key-reused`: The `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid-board",
                     *       "detail": "The board file cannot be read. `errors` gives lines and columns.",
                     *       "errors": [
                     *         {
                     *           "line": 3,
                     *           "column": 2,
                     *           "detail": "The symbol \"?\" is unknown."
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    generateBoard: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BoardRecipe"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["BoardNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                    /**
                     * @example 5
                     *     ## ##
                     *     #* *#
                     *     & # &
                     *     #* *#
                     *     ## ##
                     */
                    "text/plain": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["BoardNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["BoardNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `built-in-board`: A built-in board cannot be deleted. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "built-in-board",
                     *       "detail": "A built-in board cannot be deleted."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listGalaxies: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only games whose name contains this text, whatever its case and accents. */
                q?: string;
                /** @description The time by which games are sorted, latest first. Default: `createdAt`. */
                sort?: string;
                /** @description List your games of this tournament. Without it, no such game is listed. */
                tournamentId?: string;
                /** @description Only galaxies with this status. */
                status?: "waiting" | "playing" | "finished";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GalaxyPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    createGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GalaxyRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `stage-locked`: An earlier stage of the campaign must be won first.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "stage-locked",
                     *       "detail": "An earlier stage of the campaign must be won first."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGalaxy: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description Show only what this faction knew at the time. Without it, a finished galaxy shows everything. */
                seenBy?: "red" | "blue";
                /** @description Lets an invited player see the galaxy before they join. */
                inviteCode?: string;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                    /**
                     * @example Cycle 0 of 20000. You are red. Lock-step.
                     *     Materials: red 500 free of 1000; blue 500 free of 1000
                     *     Planets: id name x,y size/deposits holder loyalty-to-you mines/factories/defences
                     *     [s1]
                     *     p1 Haven -150,0 20/12 red-capital 100% 10/2/1
                     *     …
                     *     No fleets.
                     */
                    "text/plain": string;
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GalaxyChanges"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `wrong-clock`: The command is for the other kind of clock.
             *     - `game-over`: The game has ended, and takes no more commands.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong-clock",
                     *       "detail": "The command is for the other kind of clock."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    giveOrders: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrdersRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrdersResult"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `planet-not-found`: The galaxy has no planet with that id.
             *     - `build-not-found`: That build is neither under way nor queued on the planet.
             *     - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
             *     - `ship-not-found`: One of the ships is not in the fleet.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "planet-not-found",
                     *       "detail": "The galaxy has no planet with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `insufficient-materials`: The order would take more materials than are free.
             *     - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
             *     - `planet-busy`: The planet is working on another project.
             *     - `factory-required`: Ships need a factory on the planet.
             *     - `no-free-slot`: Every slot is built on or spoken for.
             *     - `no-free-deposit`: Every deposit is mined or spoken for.
             *     - `no-such-building`: The planet has no building of that kind.
             *     - `building-protected`: A capital keeps its mines and its last defence.
             *     - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `already-there`: The fleet is at that planet.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
             *     - `planet-not-neutral`: Only a neutral planet takes an order to conquer it.
             *     - `fleets-apart`: The two fleets are not at the same planet.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             *     - `wrong-cycle`: The galaxy is not at the cycle given as `ifCycle`.
             *     - `wrong-clock`: The command is for the other kind of clock.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "insufficient-materials",
                     *       "detail": "The order would take more materials than are free."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    advanceGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AdvanceRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `wrong-clock`: The command is for the other kind of clock.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong-clock",
                     *       "detail": "The command is for the other kind of clock."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    joinGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoinRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `already-seated`: You already have a seat in this galaxy.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "already-seated",
                     *       "detail": "You already have a seat in this galaxy."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    pauseGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `wrong-clock`: The command is for the other kind of clock.
             *     - `game-over`: The game has ended, and takes no more commands.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong-clock",
                     *       "detail": "The command is for the other kind of clock."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    resumeGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `wrong-clock`: The command is for the other kind of clock.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "wrong-clock",
                     *       "detail": "The command is for the other kind of clock."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getSystem: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description Show only what this faction knew at the time. Without it, a finished galaxy shows everything. */
                seenBy?: "red" | "blue";
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description A system of the galaxy.
                 * @example s1
                 */
                systemId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SystemDetail"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `system-not-found`: The galaxy has no system with that id.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "system-not-found",
                     *       "detail": "The galaxy has no system with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getPlanet: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description Show only what this faction knew at the time. Without it, a finished galaxy shows everything. */
                seenBy?: "red" | "blue";
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description In a generated galaxy, red's capital is `p1`.
                 * @example p1
                 */
                planetId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanetDetail"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `planet-not-found`: The galaxy has no planet with that id.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "planet-not-found",
                     *       "detail": "The galaxy has no planet with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    build: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description In a generated galaxy, red's capital is `p1`.
                 * @example p1
                 */
                planetId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BuildRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanetDetail"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `planet-not-found`: The galaxy has no planet with that id.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "planet-not-found",
                     *       "detail": "The galaxy has no planet with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `insufficient-materials`: The order would take more materials than are free.
             *     - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
             *     - `planet-busy`: The planet is working on another project.
             *     - `factory-required`: Ships need a factory on the planet.
             *     - `no-free-slot`: Every slot is built on or spoken for.
             *     - `no-free-deposit`: Every deposit is mined or spoken for.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "insufficient-materials",
                     *       "detail": "The order would take more materials than are free."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    cancelBuild: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description In a generated galaxy, red's capital is `p1`.
                 * @example p1
                 */
                planetId: string;
                /**
                 * @description A planet's project, or an entry of its queue.
                 * @example b1
                 */
                buildId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanetDetail"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `planet-not-found`: The galaxy has no planet with that id.
             *     - `build-not-found`: That build is neither under way nor queued on the planet.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "planet-not-found",
                     *       "detail": "The galaxy has no planet with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "planet-not-owned",
                     *       "detail": "The planet is neutral, in rebellion or the enemy’s."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    demolish: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description In a generated galaxy, red's capital is `p1`.
                 * @example p1
                 */
                planetId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemolishRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanetDetail"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `planet-not-found`: The galaxy has no planet with that id.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "planet-not-found",
                     *       "detail": "The galaxy has no planet with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
             *     - `no-such-building`: The planet has no building of that kind.
             *     - `building-protected`: A capital keeps its mines and its last defence.
             *     - `insufficient-materials`: The order would take more materials than are free.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "planet-not-owned",
                     *       "detail": "The planet is neutral, in rebellion or the enemy’s."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    setAid: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description In a generated galaxy, red's capital is `p1`.
                 * @example p1
                 */
                planetId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AidRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanetDetail"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `planet-not-found`: The galaxy has no planet with that id.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "planet-not-found",
                     *       "detail": "The galaxy has no planet with that id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `insufficient-materials`: The order would take more materials than are free.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "insufficient-materials",
                     *       "detail": "The order would take more materials than are free."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGalaxyTimeline: {
        parameters: {
            query?: {
                /** @description The most items to give. Default: 200. */
                points?: number;
                /** @description Show only what this faction knew at the time. Without it, a finished galaxy shows everything. */
                seenBy?: "red" | "blue";
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Timeline"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "locked-until-end",
                     *       "detail": "It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    resignGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `game-over`: The game has ended, and takes no more commands. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "game-over",
                     *       "detail": "The game has ended, and takes no more commands."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    replaceGalaxyWatchKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    forkGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GalaxyForkRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `limit-reached`: One of the limits on counts is reached.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    exportGalaxy: {
        parameters: {
            query?: {
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GalaxySave"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "locked-until-end",
                     *       "detail": "It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    importGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "format": "starmaze-save",
                 *       "formatVersion": 1,
                 *       "kind": "galaxy",
                 *       "rulesVersion": 2,
                 *       "name": "Example",
                 *       "side": "red",
                 *       "at": 0,
                 *       "setup": {
                 *         "name": "Example",
                 *         "seed": 7,
                 *         "opponent": {
                 *           "kind": "computer",
                 *           "level": "easy"
                 *         },
                 *         "clock": {
                 *           "mode": "lockstep"
                 *         },
                 *         "maxCycles": 5000
                 *       },
                 *       "world": {
                 *         "map": {
                 *           "systems": [
                 *             {
                 *               "id": "red-home",
                 *               "x": -180,
                 *               "y": 0,
                 *               "planets": [
                 *                 {
                 *                   "id": "red-capital",
                 *                   "x": -150,
                 *                   "y": 0,
                 *                   "size": 20,
                 *                   "deposits": 12,
                 *                   "capitalOf": "red",
                 *                   "buildings": {
                 *                     "mine": 10,
                 *                     "factory": 2
                 *                   },
                 *                   "fleets": [
                 *                     {
                 *                       "faction": "red",
                 *                       "ships": {
                 *                         "corvette": 3
                 *                       }
                 *                     }
                 *                   ]
                 *                 },
                 *                 {
                 *                   "id": "red-north",
                 *                   "x": -150,
                 *                   "y": -40,
                 *                   "size": 8,
                 *                   "deposits": 5
                 *                 },
                 *                 {
                 *                   "id": "red-south",
                 *                   "x": -150,
                 *                   "y": 40,
                 *                   "size": 8,
                 *                   "deposits": 5
                 *                 }
                 *               ]
                 *             },
                 *             {
                 *               "id": "blue-home",
                 *               "x": 180,
                 *               "y": 0,
                 *               "planets": [
                 *                 {
                 *                   "id": "blue-capital",
                 *                   "x": 150,
                 *                   "y": 0,
                 *                   "size": 20,
                 *                   "deposits": 12,
                 *                   "capitalOf": "blue",
                 *                   "buildings": {
                 *                     "mine": 10,
                 *                     "factory": 2
                 *                   },
                 *                   "fleets": [
                 *                     {
                 *                       "faction": "blue",
                 *                       "ships": {
                 *                         "corvette": 3
                 *                       }
                 *                     }
                 *                   ]
                 *                 },
                 *                 {
                 *                   "id": "blue-north",
                 *                   "x": 150,
                 *                   "y": -40,
                 *                   "size": 8,
                 *                   "deposits": 5
                 *                 },
                 *                 {
                 *                   "id": "blue-south",
                 *                   "x": 150,
                 *                   "y": 40,
                 *                   "size": 8,
                 *                   "deposits": 5
                 *                 }
                 *               ]
                 *             }
                 *           ]
                 *         },
                 *         "maxCycles": 5000
                 *       },
                 *       "journal": [],
                 *       "hash": "8ae903f6f41a4f9c63540c8d84fc2c14b4638a638dd33e1f20241a7ef1ff9827"
                 *     }
                 */
                "application/json": components["schemas"]["GalaxySave"];
                /**
                 * @example {
                 *       "file": "{\"format\":\"starmaze-save\",\"formatVersion\":1,\"kind\":\"galaxy\",\"rulesVersion\":2,\"name\":\"Example\",\"side\":\"red\",\"at\":0,\"setup\":{\"name\":\"Example\",\"seed\":7,\"opponent\":{\"kind\":\"computer\",\"level\":\"easy\"},\"clock\":{\"mode\":\"lockstep\"},\"maxCycles\":5000},\"world\":{\"map\":{\"systems\":[{\"id\":\"red-home\",\"x\":-180,\"y\":0,\"planets\":[{\"id\":\"red-capital\",\"x\":-150,\"y\":0,\"size\":20,\"deposits\":12,\"capitalOf\":\"red\",\"buildings\":{\"mine\":10,\"factory\":2},\"fleets\":[{\"faction\":\"red\",\"ships\":{\"corvette\":3}}]},{\"id\":\"red-north\",\"x\":-150,\"y\":-40,\"size\":8,\"deposits\":5},{\"id\":\"red-south\",\"x\":-150,\"y\":40,\"size\":8,\"deposits\":5}]},{\"id\":\"blue-home\",\"x\":180,\"y\":0,\"planets\":[{\"id\":\"blue-capital\",\"x\":150,\"y\":0,\"size\":20,\"deposits\":12,\"capitalOf\":\"blue\",\"buildings\":{\"mine\":10,\"factory\":2},\"fleets\":[{\"faction\":\"blue\",\"ships\":{\"corvette\":3}}]},{\"id\":\"blue-north\",\"x\":150,\"y\":-40,\"size\":8,\"deposits\":5},{\"id\":\"blue-south\",\"x\":150,\"y\":40,\"size\":8,\"deposits\":5}]}]},\"maxCycles\":5000},\"journal\":[],\"hash\":\"8ae903f6f41a4f9c63540c8d84fc2c14b4638a638dd33e1f20241a7ef1ff9827\"}"
                 *     }
                 */
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Galaxy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            /**
             * @description - `invalid-save`: The save is truncated, edited, or from a newer release.
             *     - `idempotency-key-reused`: The `Idempotency-Key` was used for another request.
             */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Unprocessable Entity",
                     *       "status": 422,
                     *       "code": "invalid-save",
                     *       "detail": "The save is truncated, edited, or from a newer release.",
                     *       "errors": [
                     *         {
                     *           "pointer": "/hash",
                     *           "detail": "its hash does not match its contents"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGalaxyDebug: {
        parameters: {
            query?: {
                /** @description The first `moveCount` or `cycle` to give. Default: 0. */
                from?: number;
                /** @description The most moments to give. Default: 50. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DebugPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGalaxyDebugTurns: {
        parameters: {
            query?: {
                /** @description Whose turns to give. Default: your own side, or else the first bot's. */
                side?: string;
                /** @description The last `moveCount` or `cycle` to give. Default: the latest. */
                to?: number;
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastTurns"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["GameNotFound"];
            /** @description - `not-in-tournament`: The game is not part of a tournament. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not-in-tournament",
                     *       "detail": "The game is not part of a tournament."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGalaxyRules: {
        parameters: {
            query?: {
                /** @description A galaxy's `rulesVersion`. Default: the version that new galaxies get. */
                version?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GalaxyRules"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Campaign"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listFleets: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only this faction's fleets. */
                faction?: "red" | "blue";
                /** @description Show them as they were when the galaxy reached this cycle. */
                at?: number;
                /** @description Show only what this faction knew at the time. Without it, a finished galaxy shows everything. */
                seenBy?: "red" | "blue";
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FleetPage"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getFleet: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description Show only what this faction knew at the time. Without it, a finished galaxy shows everything. */
                seenBy?: "red" | "blue";
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If the game has not changed since, the response is 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description A fleet of the galaxy.
                 * @example f1
                 */
                fleetId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fleet"];
                };
            };
            /** @description Nothing has changed. */
            304: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "fleet-not-found",
                     *       "detail": "There is no fleet with that id, or it has ceased to exist."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
             *     - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "moment-not-reached",
                     *       "detail": "The game has not reached this moment."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    dispatchFleet: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description A fleet of the galaxy.
                 * @example f1
                 */
                fleetId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DispatchRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fleet"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
             *     - `planet-not-found`: The galaxy has no planet with that id.
             *     - `ship-not-found`: One of the ships is not in the fleet.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "fleet-not-found",
                     *       "detail": "There is no fleet with that id, or it has ceased to exist."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `already-there`: The fleet is at that planet.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "fleet-not-yours",
                     *       "detail": "The fleet is the enemy’s."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    conquer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description A fleet of the galaxy.
                 * @example f1
                 */
                fleetId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fleet"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "fleet-not-found",
                     *       "detail": "There is no fleet with that id, or it has ceased to exist."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-not-neutral`: Only a neutral planet takes an order to conquer it.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "fleet-not-yours",
                     *       "detail": "The fleet is the enemy’s."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    transferShips: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description A fleet of the galaxy.
                 * @example f1
                 */
                fleetId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TransferRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fleet"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
             *     - `ship-not-found`: One of the ships is not in the fleet.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "fleet-not-found",
                     *       "detail": "There is no fleet with that id, or it has ceased to exist."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `fleets-apart`: The two fleets are not at the same planet.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "fleet-not-yours",
                     *       "detail": "The fleet is the enemy’s."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    scrapShips: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /**
                 * @description A fleet of the galaxy.
                 * @example f1
                 */
                fleetId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScrapRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fleet"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `fleet-not-found`: There is no fleet with that id, or it has ceased to exist.
             *     - `ship-not-found`: One of the ships is not in the fleet.
             *     - `game-not-found`: No game that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "fleet-not-found",
                     *       "detail": "There is no fleet with that id, or it has ceased to exist."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
             *     - `game-over`: The game has ended, and takes no more commands.
             *     - `game-not-started`: The galaxy is waiting for its second player.
             *     - `turn-ended`: You have ended your turn, and can give orders again at the next stop.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "fleet-not-yours",
                     *       "detail": "The fleet is the enemy’s."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    simulateBattle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BattleRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BattleResult"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMazeGameReports: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only reports after this `seq`. */
                after?: number;
                /** @description Default: `asc`, the oldest first. */
                order?: "asc" | "desc";
                /** @description Only reports of these types. */
                type?: string[];
                /** @description Only reports that are unread. */
                unread?: boolean;
                /** @description If there are no such reports yet, wait this many seconds for one. */
                waitSeconds?: number;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MazeReportPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    markMazeGameReportsRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReadMark"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadState"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    streamMazeGame: {
        parameters: {
            query?: {
                /** @description Send the reports after this `seq`. Default: 0, which sends them all. */
                after?: number;
                /** @description Send one `state`, and after that a `patch` for each change. */
                delta?: boolean;
                /** @description Send the turns played after this `moveCount`. Default: only new ones. */
                at?: number;
                /** @description Add the drawn board to each turn. */
                frames?: boolean;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description The `seq` of the last report seen. It overrides `after`. */
                "Last-Event-ID"?: components["parameters"]["lastEventId"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example event: report
                     *     id: 1
                     *     data: {"seq":1,…}
                     *
                     *     event: state
                     *     data: {"id":…}
                     */
                    "text/event-stream": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /**
             * @description - `limit-reached`: One of the limits on counts is reached.
             *     - `moment-not-reached`: The game has not reached this moment.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listGalaxyReports: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only reports after this `seq`. */
                after?: number;
                /** @description Default: `asc`, the oldest first. */
                order?: "asc" | "desc";
                /** @description Only reports of these types. */
                type?: string[];
                /** @description Only reports that are unread. */
                unread?: boolean;
                /** @description If there are no such reports yet, wait this many seconds for one. */
                waitSeconds?: number;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GalaxyReportPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    markGalaxyReportsRead: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since, the response is 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReadMark"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    ETag: components["headers"]["ETag"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReadState"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            408: components["responses"]["RequestTimeout"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    streamGalaxy: {
        parameters: {
            query?: {
                /** @description Send the reports after this `seq`. Default: 0, which sends them all. */
                after?: number;
                /** @description Send one `state`, and after that a `patch` for each change. */
                delta?: boolean;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description The `seq` of the last report seen. It overrides `after`. */
                "Last-Event-ID"?: components["parameters"]["lastEventId"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example event: report
                     *     id: 1
                     *     data: {"seq":1,…}
                     *
                     *     event: state
                     *     data: {"id":…}
                     */
                    "text/event-stream": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["GameNotFound"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listTournaments: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    createTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TournamentRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `board-not-found`: No board that you may see has this id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "board-not-found",
                     *       "detail": "No board that you may see has this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getTournament: {
        parameters: {
            query?: {
                /** @description An invite code, which lets you look before you enter. */
                inviteCode?: string;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["TournamentNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateTournament: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TournamentPatch"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `tournament-over`: The tournament has finished, or your time in it has. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "tournament-over",
                     *       "detail": "The tournament has finished, or your time in it has."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    startTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `too-few-entrants`: With these entries there is no game to play.
             *     - `tournament-over`: The tournament has finished, or your time in it has.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "too-few-entrants",
                     *       "detail": "With these entries there is no game to play."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    finishTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    reopenTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ReopenRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    enterTournament: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntryRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            /**
             * @description - `entry-not-found`: The tournament has no entry with this id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "entry-not-found",
                     *       "detail": "The tournament has no entry with this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `already-entered`: You already have an entry in this tournament.
             *     - `name-taken`: Another entry has this name.
             *     - `entries-closed`: The tournament has started, and takes no new entries.
             *     - `tournament-over`: The tournament has finished, or your time in it has.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "already-entered",
                     *       "detail": "You already have an entry in this tournament."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    addToRoster: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RosterRequest"];
            };
        };
        responses: {
            /** @description Created, and saved. */
            201: {
                headers: {
                    Location: components["headers"]["Location"];
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedEntries"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /** @description An entry of the tournament. */
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `entry-not-found`: The tournament has no entry with this id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "entry-not-found",
                     *       "detail": "The tournament has no entry with this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /** @description An entry of the tournament. */
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EntryPatch"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `entry-not-found`: The tournament has no entry with this id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "entry-not-found",
                     *       "detail": "The tournament has no entry with this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            /** @description - `name-taken`: Another entry has this name. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "name-taken",
                     *       "detail": "Another entry has this name."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    inviteToEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /** @description An entry of the tournament. */
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `entry-not-found`: The tournament has no entry with this id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "entry-not-found",
                     *       "detail": "The tournament has no entry with this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    resetEntry: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /** @description An entry of the tournament. */
                entryId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResetRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ResetResult"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `entry-not-found`: The tournament has no entry with this id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "entry-not-found",
                     *       "detail": "The tournament has no entry with this id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    beginAttempt: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entry"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `not-entered`: You have no entry in this tournament.
             *     - `attempt-unfinished`: Your present attempt still has games to play.
             *     - `no-attempts-left`: You have begun all your attempts.
             *     - `tournament-over`: The tournament has finished, or your time in it has.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not-entered",
                     *       "detail": "You have no entry in this tournament."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    playTournamentTurns: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TournamentTurnsRequest"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentTurns"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            /**
             * @description - `not-entered`: You have no entry in this tournament.
             *     - `limit-reached`: One of the limits on counts is reached.
             */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "not-entered",
                     *       "detail": "You have no entry in this tournament."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getStandings: {
        parameters: {
            query?: {
                /** @description An invite code, which lets you look before you enter. */
                inviteCode?: string;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                    /** @example rank,name,score,scoreLow,scoreHigh,played,remaining,wins,draws,losses,forfeits,meanTurnMs,builtIn,entryId */
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["TournamentNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listTournamentGames: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
                /** @description Only the games of this entry. */
                entryId?: string;
                /** @description Only this game, whatever its attempt. */
                gameId?: string;
                /** @description The games of this attempt. Default: those of each entry's latest. */
                attempt?: number;
                /** @description A seat's watch key, in place of a token. It shows the game as that seat sees it. A tournament has a watch key too. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentGamePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["TournamentNotFound"];
            /** @description - `locked-until-end`: It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "locked-until-end",
                     *       "detail": "It would show what is hidden until the war or the tournament ends. After that, `secretShown` and `standings` may still hide it."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    inviteAssistant: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
            };
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    "Idempotent-Replayed": components["headers"]["Idempotent-Replayed"];
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrganiserInvitation"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            /** @description - `limit-reached`: One of the limits on counts is reached. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Conflict",
                     *       "status": 409,
                     *       "code": "limit-reached",
                     *       "detail": "One of the limits on counts is reached."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            413: components["responses"]["TooLarge"];
            422: components["responses"]["IdempotencyKeyReused"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    joinAsAssistant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OrganiserInvitation"];
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tournament"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["TournamentNotFound"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeAssistant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
                /** @description An assistant of the tournament. */
                playerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            /**
             * @description - `assistant-not-found`: The tournament has no assistant with this player id.
             *     - `tournament-not-found`: No tournament that you may see has this id.
             */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Not Found",
                     *       "status": 404,
                     *       "code": "assistant-not-found",
                     *       "detail": "The tournament has no assistant with this player id."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listTournamentChanges: {
        parameters: {
            query?: {
                /** @description The most items to return. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description The `id` that was returned when it was created. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TournamentChangePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthorized"];
            /**
             * @description - `organiser-only`: Only an organiser may do this, or in some cases only the tournament's owner.
             *     - `forbidden-origin`: The request is from a web page that `CORS_ORIGINS` does not list.
             *     - `forbidden-host`: The server listens on loopback, and `Host` names another machine.
             */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "about:blank",
                     *       "title": "Forbidden",
                     *       "status": 403,
                     *       "code": "organiser-only",
                     *       "detail": "Only an organiser may do this, or in some cases only the tournament's owner."
                     *     }
                     */
                    "application/problem+json": components["schemas"]["ProblemDetails"];
                };
            };
            404: components["responses"]["TournamentNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
}
