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
         * @description The server plays on until it is the player's turn again. A move into a wall gives one `blocked` turn, and changes nothing.
         */
        post: operations["playMoves"];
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
        /** List my maze games, newest first */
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
         * @description A new game of mine that goes on from any moment of this one, with an empty feed.
         */
        post: operations["forkMazeGame"];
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
         * @description The save, of up to 32 MiB, is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed.
         */
        post: operations["importMazeGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
         * @description As JSON, as the part `file` of a form, or as a raw body of any other content type: `curl --data-binary @Board.txt`.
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
        /** List my galaxies, newest first */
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
         * @description At a past cycle, it is shown before the orders of that cycle, with the clock of now.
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
         * @description A new galaxy that goes on from any cycle of this one. I keep my faction.
         */
        post: operations["forkGalaxy"];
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
         * @description The save, of up to 32 MiB, is replayed and checked against its hash. That proves that the game was legal, not who played it. The new game has an empty feed.
         */
        post: operations["importGalaxy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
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
         * @description The orders are all given or none, and a refusal points at the one at fault. Advancing needs a lock-step clock, except in a dry run.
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
         * @description The galaxy runs as far as every person is ready. The call waits up to `waitSeconds` for the other, and answers 200 either way.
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
         * @description A standing order to any planet. Each material moves one unit of loyalty a cycle.
         */
        put: operations["setAid"];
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
         * @description It can leave a battle, and be redirected on its way. Answers the fleet that was sent.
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
         * @description Answers the receiving fleet.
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
         * @description A fleet that loses its last ship is answered once more, with none.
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AdvanceRequest: {
            /** @description Be ready up to this cycle, at most 1,000 ahead. It is safe to repeat. */
            untilCycle?: number;
            /** @description Report types that end my readiness early. */
            stopOnReport?: string[];
            /** @description How long to wait for the other person. Default: 0. */
            waitSeconds?: number;
            /** @description Be ready for this many cycles. Default: 1. */
            cycles?: number;
        };
        AidCut: {
            /** @description The planet. */
            planetId: string;
            /** @description The aid that goes on. */
            materials: number;
            /** @description The materials that are free again. */
            freed: number;
        };
        AidEnded: {
            /** @description The planet. */
            planetId: string;
            /** @description Why. */
            cause: string;
            /** @description The materials that are free again. */
            freed: number;
        };
        AidOrder: {
            /** @description The materials to keep sending. 0 ends the aid. */
            materials: number;
            /** @description The loyalty at which it ends by itself. Default: 100. */
            untilPercent?: number;
            /**
             * @description Set the aid to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aid";
            /** @description The planet. */
            planetId: string;
        };
        AidRequest: {
            /** @description The materials to keep sending. 0 ends the aid. */
            materials: number;
            /** @description The loyalty at which it ends by itself. Default: 100. */
            untilPercent?: number;
        };
        Attacker: {
            /** @description A count by type of ship. */
            ships: {
                [key: string]: number;
            };
        };
        BattleEnded: {
            /** @description The planet. */
            planetId: string;
            /**
             * @description My part in it.
             * @enum {string}
             */
            role: "attacker" | "defender";
            /**
             * @description Whom I fight.
             * @enum {string}
             */
            opponent: "red" | "blue" | "neutral";
            /** @description How it went for me. */
            outcome: string;
            /** @description How many rounds were fought. */
            rounds: number;
            /** @description My ships destroyed. */
            shipsLost: number;
            /** @description The enemy's ships destroyed. */
            enemyShipsLost: number;
            /** @description The planet's defences destroyed, whoever held it. */
            defencesLost: number;
        };
        BattleRequest: {
            /** @description Its ships fight with their attack. */
            attacker: components["schemas"]["Attacker"];
            /** @description Its ships fight with their defence. */
            defender: components["schemas"]["Defender"];
        };
        BattleResult: {
            /**
             * @description Who is left standing.
             * @enum {string}
             */
            winner: "attacker" | "defender" | "draw";
            /** @description How many rounds, and so cycles, it takes. */
            rounds: number;
            /** @description The attacker's survivors. */
            attacker: components["schemas"]["Survivors"];
            /** @description The defender's survivors. */
            defender: components["schemas"]["SurvivingDefenders"];
        };
        BattleStarted: {
            /** @description The planet. */
            planetId: string;
            /**
             * @description My part in it.
             * @enum {string}
             */
            role: "attacker" | "defender";
            /**
             * @description Whom I fight.
             * @enum {string}
             */
            opponent: "red" | "blue" | "neutral";
        };
        Board: {
            /** @description The board's id. The built-in one is `classic`. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description Whether it came with the server. */
            builtIn: boolean;
            /** @description In the order of play. */
            screens: components["schemas"]["Screen"][];
            /** @description What the reader had to say about the file. */
            warnings: components["schemas"]["BoardWarning"][];
        };
        BoardPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Board"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
            nextCursor: string | null;
        };
        BoardRecipe: {
            /** @description For display. */
            name?: string;
            /** @description The same seed gives the same board. Default: a random one. */
            seed?: number;
            /** @description Cells a side. Default: 19. */
            size?: number;
            /** @description Default: 5. */
            screens?: number;
        };
        BoardText: {
            /** @description For display. */
            name?: string;
            /** @description How to read other symbols, such as `H:empty,D:wall,$:cookie`. */
            legend?: string;
            /** @description The board file. */
            text: string;
        };
        BoardWarning: {
            /** @description The kind of warning. */
            code: string;
            /** @description What was assumed or left out, or what spoils play. */
            detail: string;
            /** @description The line of the file, from 1. */
            line?: number;
        };
        Build: {
            /** @description The id by which to cancel it. */
            id: string;
            /** @description A building, or a type of ship. */
            item: string;
        };
        BuildCompleted: {
            /** @description The planet. */
            planetId: string;
            /** @description The build. */
            buildId: string;
            /** @description What is built. */
            item: string;
            /** @description The fleet that a ship joined. */
            fleetId: string | null;
            /** @description Whether nothing is queued there. */
            idle: boolean;
        };
        BuildOption: {
            /** @description A building, or a type of ship. */
            item: string;
            /** @description What it takes up. */
            materials: number;
            /** @description How long it takes here. Null for a ship with no factory. */
            cycles: number | null;
            /** @description Whether it can start now. */
            canStart: boolean;
            /** @description Whether it would be taken with `queue: true`. */
            canQueue: boolean;
            /** @description Why it cannot start now. */
            refusal: components["schemas"]["Objection"] | null;
        };
        BuildOrder: {
            /** @description `mine`, `factory`, `defence` or the id of a type of ship. */
            item: string;
            /** @description Let it wait its turn. Without this, it must start now. */
            queue?: boolean;
            /**
             * @description Start or queue a building or a ship. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build";
            /** @description The planet. */
            planetId: string;
        };
        BuildRequest: {
            /** @description `mine`, `factory`, `defence` or the id of a type of ship. */
            item: string;
            /** @description Let it wait its turn. Without this, it must start now. */
            queue?: boolean;
        };
        BuildStarted: {
            /** @description The planet. */
            planetId: string;
            /** @description The build. */
            buildId: string;
            /** @description What is built. */
            item: string;
        };
        BuildingType: {
            /** @description The `item` to order. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description What it takes up, and the work that it needs. */
            materials: number;
        };
        Buildings: {
            /** @description How many mines. */
            mine: number;
            /** @description How many factories. */
            factory: number;
            /** @description How many defences. */
            defence: number;
        };
        ByFaction: {
            /** @description Red's. */
            red: number;
            /** @description Blue's. */
            blue: number;
        };
        Campaign: {
            /** @description In order. Winning one opens the next. */
            stages: components["schemas"]["CampaignStage"][];
        };
        CampaignStage: {
            /** @description Pass it as `stage` to start it. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description What it holds, and what it teaches. */
            description: string;
            /** @description The computer's level. */
            level: string;
            /** @description How many systems it has. */
            systems: number;
            /** @description Whether I have won it. */
            won: boolean;
            /** @description Whether I may start it. */
            unlocked: boolean;
        };
        CancelOrder: {
            /**
             * @description Cancel a project or a queued build. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "cancel";
            /** @description The planet. */
            planetId: string;
            /** @description The build. */
            buildId: string;
        };
        Clock: {
            /**
             * @description How cycles pass.
             * @enum {string}
             */
            mode: "realtime" | "lockstep";
            /** @description Real time: the speed. */
            secondsPerCycle?: number;
            /** @description Real time: whether it is paused. */
            paused?: boolean;
            /**
             * Format: date-time
             * @description Real time: when the next cycle is due, if it runs.
             */
            nextCycleAt?: string;
            /**
             * @description Real time: who waits for the other to pause too.
             * @enum {string}
             */
            pauseRequestedBy?: "red" | "blue";
            /** @description Real time: a speed that needs the other to agree. */
            speedRequest?: components["schemas"]["SpeedRequest"];
            /** @description Lock-step: the cycle up to which each is ready. */
            readyUntil?: components["schemas"]["ByFaction"];
            /** @description Lock-step: how long one may keep the other waiting. */
            turnTimeoutSeconds?: number;
            /**
             * Format: date-time
             * @description Lock-step: when the one who is not ready forfeits.
             */
            forfeitAt?: string;
        };
        ComputerOpponent: {
            /**
             * @description The computer plays the other faction. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "computer";
            /** @description Default: `normal`. */
            level?: string;
        };
        ConquerOrder: {
            /**
             * @description Attack the neutral planet that a fleet is at. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "conquer";
            /** @description The fleet. */
            fleetId: string;
        };
        Defender: {
            /** @description A count by type of ship. */
            ships?: {
                [key: string]: number;
            };
            /** @description The planet's defences. */
            defences?: number;
            /** @description It sets the militia. Without it there is none. */
            planetSize?: number;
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
            /** @description The planet. */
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
            /** @description Where to go. */
            planetId: string;
            /** @description Conquer the planet on arrival, if it is neutral. */
            conquer?: boolean;
            /** @description Send just these ships, as a new fleet. */
            shipIds?: string[];
            /**
             * @description Send a fleet to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dispatch";
            /** @description The fleet. */
            fleetId: string;
        };
        DispatchRequest: {
            /** @description Where to go. */
            planetId: string;
            /** @description Conquer the planet on arrival, if it is neutral. */
            conquer?: boolean;
            /** @description Send just these ships, as a new fleet. */
            shipIds?: string[];
        };
        FactionState: {
            /** @description Its capital. */
            capitalId: string;
            /** @description Its economy. */
            materials: components["schemas"]["Materials"];
            /** @description Whether it was in shortage in the last cycle. */
            shortage: boolean;
        };
        Factions: {
            /** @description The creator's faction. */
            red: components["schemas"]["FactionState"];
            /** @description The opponent's faction. */
            blue: components["schemas"]["FactionState"];
        };
        Fault: {
            /** @description A JSON pointer into the body, or `/` and the name of a parameter. */
            pointer?: string;
            /** @description The line of a board file, from 1. */
            line?: number;
            /** @description The column of a board file, from 1. */
            column?: number;
            /** @description What is wrong there. */
            detail: string;
        };
        Fleet: {
            /** @description Rises to the right. In a maze, the column, from 0. */
            x: number;
            /** @description Rises downwards. In a maze, the row, from 0. */
            y: number;
            /** @description The fleet's id. */
            id: string;
            /**
             * @description Whose it is.
             * @enum {string}
             */
            faction: "red" | "blue";
            /** @description Where it is. Null on a journey. */
            planetId: string | null;
            /** @description Null at a planet. */
            journey: components["schemas"]["Journey"] | null;
            /** @description Whether it has the order to conquer. */
            conquering: boolean;
            /** @description What its ships take up. */
            materials: number;
            /** @description Its power when it attacks. */
            attack: number;
            /** @description Its power when it defends. */
            defence: number;
            /** @description What its ships have left. */
            endurance: number;
            /** @description What they have when whole. */
            maxEndurance: number;
            /** @description Its slowest ship's distance a cycle. */
            speed: number;
            /** @description In the order in which they take hits. */
            ships: components["schemas"]["Ship"][];
        };
        FleetApproaching: {
            /** @description The planet. */
            planetId: string;
            /** @description The fleet. */
            fleetId: string;
            /** @description How many ships it has. */
            ships: number;
            /** @description The cycle in which the enemy's fleet arrives. */
            arrivesAt: number;
        };
        FleetArrived: {
            /** @description The planet. */
            planetId: string;
            /** @description The fleet. */
            fleetId: string;
            /** @description How many ships it has. */
            ships: number;
        };
        FleetDestroyed: {
            /** @description The planet. */
            planetId: string;
            /** @description The fleet. */
            fleetId: string;
        };
        FleetPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Fleet"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
            nextCursor: string | null;
        };
        FleetRepaired: {
            /** @description The planet. */
            planetId: string;
            /** @description The fleet. */
            fleetId: string;
        };
        ForkRequest: {
            /** @description The `moveCount` or `cycle` to go on from. Default: now, less any resignation. */
            at?: number;
            /** @description Default: the source's name. */
            name?: string;
        };
        Galaxy: {
            /** @description The game's id. */
            id: string;
            /** @description What my seat calls the game. */
            name: string;
            /** @description Rises with every change to the game. */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /** @description As `?watchKey=`, it lets anybody read what my seat reads. */
            watchKey: string;
            /** @description The version of the rules that the game keeps to. */
            rulesVersion: number;
            /** @description How the game came to be. */
            origin: components["schemas"]["Origin"];
            /**
             * @description A galaxy is `waiting` until its second person joins.
             * @enum {string}
             */
            status: "waiting" | "playing" | "finished";
            /** @description Null until the end. */
            winner: ("red" | "blue" | "draw") | null;
            /** @description How many cycles have run. */
            cycle: number;
            /**
             * @description My faction.
             * @enum {string}
             */
            you: "red" | "blue";
            /** @description How time passes. */
            clock: components["schemas"]["Clock"];
            /** @description The stage of the campaign that it was set up as. */
            stage?: string;
            /** @description While a seat is open, for its creator to pass on. */
            inviteCode?: string;
            /** @description The request that made it, with its defaults filled in. */
            setup: components["schemas"]["GalaxySetup"];
            /** @description It decided the map and the computer's style. */
            seed: number;
            /** @description Why the war ended. */
            endReason: string | null;
            /** @description The two sides. */
            factions: components["schemas"]["Factions"];
            /** @description All systems. */
            systems: components["schemas"]["System"][];
            /** @description All planets. */
            planets: components["schemas"]["Planet"][];
            /** @description All fleets of both factions. */
            fleets: components["schemas"]["Fleet"][];
        };
        GalaxyAidEntry: {
            /** @description The materials to keep sending. 0 ends the aid. */
            materials: number;
            /** @description The loyalty at which it ends by itself. Default: 100. */
            untilPercent?: number;
            /**
             * @description Set the aid to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "aid";
            /** @description The planet. */
            planetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyBuildEntry: {
            /** @description `mine`, `factory`, `defence` or the id of a type of ship. */
            item: string;
            /** @description Let it wait its turn. Without this, it must start now. */
            queue?: boolean;
            /**
             * @description Start or queue a building or a ship. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "build";
            /** @description The planet. */
            planetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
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
            /** @description The planet. */
            planetId: string;
            /** @description The build. */
            buildId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyChanges: {
            /** @description What my seat calls the game. */
            name?: string;
            /** @description Real time only. Between two people, both must ask for it. */
            secondsPerCycle?: number;
        };
        GalaxyConquerEntry: {
            /**
             * @description Attack the neutral planet that a fleet is at. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "conquer";
            /** @description The fleet. */
            fleetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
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
            /** @description The planet. */
            planetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyDispatchEntry: {
            /** @description Where to go. */
            planetId: string;
            /** @description Conquer the planet on arrival, if it is neutral. */
            conquer?: boolean;
            /** @description Send just these ships, as a new fleet. */
            shipIds?: string[];
            /**
             * @description Send a fleet to a planet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "dispatch";
            /** @description The fleet. */
            fleetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyForkRequest: {
            /** @description The `moveCount` or `cycle` to go on from. Default: now, less any resignation. */
            at?: number;
            /** @description Default: the source's name. */
            name?: string;
            /** @description Default: as the source was set up. */
            opponent?: components["schemas"]["ComputerOpponent"] | components["schemas"]["PlayerOpponent"];
            /** @description Default: as the source was set up. In real time a fork starts paused. */
            clock?: components["schemas"]["RealtimeSetting"] | components["schemas"]["LockstepSetting"];
        };
        GalaxyGameEnded: {
            /**
             * @description Who won.
             * @enum {string}
             */
            winner: "red" | "blue" | "draw";
            /** @description Why. */
            reason: string;
        };
        GalaxyMap: {
            /** @description They may hold up to 5,000 ships in all. */
            systems: components["schemas"]["MapSystem"][];
        };
        GalaxyPage: {
            /** @description This page of the list. */
            items: components["schemas"]["GalaxySummary"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
            nextCursor: string | null;
        };
        GalaxyReport: {
            /** @description Runs 1, 2, 3… for each seat, without gaps. */
            seq: number;
            /** @description What happened. */
            type: string;
            /** @description The `moveCount` or `cycle` at which it happened. */
            at: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            time: string;
            /** @description The same as a sentence. */
            text: string;
            /** @description The particulars. Each type has the schema that is named after it. */
            data: components["schemas"]["BuildStarted"] | components["schemas"]["BuildCompleted"] | components["schemas"]["FleetArrived"] | components["schemas"]["FleetApproaching"] | components["schemas"]["FleetRepaired"] | components["schemas"]["FleetDestroyed"] | components["schemas"]["BattleStarted"] | components["schemas"]["BattleEnded"] | components["schemas"]["PlanetConquered"] | components["schemas"]["PlanetGained"] | components["schemas"]["PlanetLost"] | components["schemas"]["PlanetChanged"] | components["schemas"]["PlanetCourted"] | components["schemas"]["OccupationEnded"] | components["schemas"]["AidCut"] | components["schemas"]["AidEnded"] | components["schemas"]["ShortageBegan"] | components["schemas"]["ShortageEnded"] | components["schemas"]["GalaxyGameEnded"] | {
                [key: string]: unknown;
            };
        };
        GalaxyReportPage: {
            /** @description This page of the list. */
            items: components["schemas"]["GalaxyReport"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
            nextCursor: string | null;
            /** @description How many of all my reports are unread. */
            unreadCount: number;
            /** @description Reports up to this `seq` are read. */
            readSeq: number;
        };
        GalaxyRequest: {
            /** @description How many systems. Default: 4. */
            systems?: number;
            /** @description Default: 4 to 7. */
            planetsPerSystem?: components["schemas"]["PlanetCountRange"];
            /** @description Capitals apart. Default: 4 to 16. */
            planetSizes?: components["schemas"]["PlanetSizeRange"];
            /** @description A planet's deposits, on average, in percent of its size. Default: 60. */
            richness?: number;
            /** @description The chance, in percent, that a large neutral planet is defended. Default: 40. */
            neutralDefences?: number;
            /** @description How far apart the systems lie, from 0 to 100. Default: 50. */
            spread?: number;
            /** @description Whether both factions have the same planets and distances. Default: true. */
            mirrored?: boolean;
            /** @description A hand-made galaxy, in place of the generator's parameters. */
            map?: components["schemas"]["GalaxyMap"];
            /** @description A stage of the campaign. It excludes all else but `name` and `clock`. */
            stage?: string;
            /** @description Default: after the stage, or the first system. */
            name?: string;
            /** @description It decides the map and the computer's style. Default: a random one. */
            seed?: number;
            /** @description Default: the computer, at `normal`. */
            opponent?: components["schemas"]["ComputerOpponent"] | components["schemas"]["PlayerOpponent"];
            /** @description Default: real time, a cycle a second. */
            clock?: components["schemas"]["RealtimeSetting"] | components["schemas"]["LockstepSetting"];
            /** @description The war is a draw at this cycle. Default: 20000. */
            maxCycles?: number;
        };
        GalaxyResignEntry: {
            /**
             * @description The faction gave up. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "resign";
            /**
             * @description Of its own will, or by keeping the other waiting.
             * @enum {string}
             */
            reason: "resigned" | "timeout";
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxyRules: {
            /** @description The version that new galaxies keep to. */
            rulesVersion: number;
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
            /** @description The version of this layout. */
            formatVersion: number;
            /** @description The version of the rules that the game keeps to. */
            rulesVersion: number;
            /** @description The game's name. It alone may be edited. */
            name: string;
            /** @description The `moveCount` or `cycle` that the game has reached. */
            at: number;
            /** @description SHA-256 of the rest of the file and of the state that it leads to. */
            hash: string;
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
            /** @description The request that made the galaxy. */
            setup: components["schemas"]["GalaxySetup"];
            /** @description What a replay starts from. */
            world: components["schemas"]["GalaxyWorld"];
            /** @description Every order, the computer's too. */
            journal: (components["schemas"]["GalaxyBuildEntry"] | components["schemas"]["GalaxyCancelEntry"] | components["schemas"]["GalaxyDemolishEntry"] | components["schemas"]["GalaxyAidEntry"] | components["schemas"]["GalaxyDispatchEntry"] | components["schemas"]["GalaxyConquerEntry"] | components["schemas"]["GalaxyTransferEntry"] | components["schemas"]["GalaxyScrapEntry"] | components["schemas"]["GalaxyResignEntry"])[];
        };
        GalaxyScrapEntry: {
            /** @description The ships. */
            shipIds: string[];
            /**
             * @description Scrap ships. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "scrap";
            /** @description The fleet. */
            fleetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "red" | "blue";
        };
        GalaxySetup: {
            /** @description How many systems. Default: 4. */
            systems?: number;
            /** @description Default: 4 to 7. */
            planetsPerSystem?: components["schemas"]["PlanetCountRange"];
            /** @description Capitals apart. Default: 4 to 16. */
            planetSizes?: components["schemas"]["PlanetSizeRange"];
            /** @description A planet's deposits, on average, in percent of its size. Default: 60. */
            richness?: number;
            /** @description The chance, in percent, that a large neutral planet is defended. Default: 40. */
            neutralDefences?: number;
            /** @description How far apart the systems lie, from 0 to 100. Default: 50. */
            spread?: number;
            /** @description Whether both factions have the same planets and distances. Default: true. */
            mirrored?: boolean;
            /** @description A hand-made galaxy, in place of the generator's parameters. */
            map?: components["schemas"]["GalaxyMap"];
            /** @description A stage of the campaign. It excludes all else but `name` and `clock`. */
            stage?: string;
            /** @description The name that the galaxy began with. */
            name: string;
            /** @description It decides the map and the computer's style. */
            seed: number;
            /** @description Who plays against the creator. */
            opponent: components["schemas"]["ComputerOpponent"] | components["schemas"]["PlayerOpponent"];
            /** @description The clock that it began with. */
            clock: components["schemas"]["RealtimeSetting"] | components["schemas"]["LockstepSetting"];
            /** @description The war is a draw at this cycle. */
            maxCycles: number;
        };
        GalaxySummary: {
            /** @description The game's id. */
            id: string;
            /** @description What my seat calls the game. */
            name: string;
            /** @description Rises with every change to the game. */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /**
             * @description A galaxy is `waiting` until its second person joins.
             * @enum {string}
             */
            status: "waiting" | "playing" | "finished";
            /** @description Null until the end. */
            winner: ("red" | "blue" | "draw") | null;
            /** @description How many cycles have run. */
            cycle: number;
            /**
             * @description My faction.
             * @enum {string}
             */
            you: "red" | "blue";
            /** @description How time passes. */
            clock: components["schemas"]["Clock"];
            /** @description The stage of the campaign that it was set up as. */
            stage?: string;
        };
        GalaxyTransferEntry: {
            /** @description The ships. */
            shipIds: string[];
            /** @description A fleet at the same planet. Default: a new one. */
            toFleetId?: string;
            /**
             * @description Move ships to another fleet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "transfer";
            /** @description The fleet. */
            fleetId: string;
            /** @description The `moveCount` or `cycle` at which it was given. */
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
            /** @description The war is a draw at this cycle. */
            maxCycles: number;
        };
        GameChanges: {
            /** @description What my seat calls the game. */
            name?: string;
        };
        Health: {
            /**
             * @description Anything else is a 503.
             * @enum {string}
             */
            status: "ok";
            /** @description The release. */
            version: string;
        };
        JoinRequest: {
            /** @description The galaxy's `inviteCode`, which its creator sees. */
            inviteCode: string;
        };
        Journey: {
            /** @description Where it set out, or was redirected. */
            from: components["schemas"]["Point"];
            /** @description Where it is going. */
            toPlanetId: string;
            /** @description The cycle at which it set out. */
            departedAt: number;
            /** @description The cycle in which it arrives. */
            arrivesAt: number;
        };
        LifeLost: {
            /** @description The screen, from 1. */
            screen: number;
            /**
             * @description Who caught the player.
             * @enum {string}
             */
            ghost: "player" | "ghost1" | "ghost2" | "ghost3" | "ghost4";
            /** @description Where. */
            cell: components["schemas"]["Point"];
            /** @description Lives left. */
            lives: number;
        };
        LockstepSetting: {
            /**
             * @description Cycles pass when every person is ready. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            mode: "lockstep";
            /** @description Whoever keeps the other person waiting this long forfeits. Default: no limit. */
            turnTimeoutSeconds?: number;
        };
        Loyalty: {
            /** @description In percent. */
            red: number;
            /** @description In percent: what red lacks. */
            blue: number;
            /** @description Red's share exactly. A material of aid moves a unit a cycle. */
            redUnits: number;
            /** @description The units in 100%. */
            totalUnits: number;
        };
        MapBuildings: {
            /** @description At most `deposits`. */
            mine?: number;
            /** @description How many factories. */
            factory?: number;
            /** @description How many defences. */
            defence?: number;
        };
        MapFleet: {
            /**
             * @description Whose it is.
             * @enum {string}
             */
            faction: "red" | "blue";
            /** @description A count by type of ship. */
            ships: {
                [key: string]: number;
            };
        };
        MapPlanet: {
            /** @description Kept as its id in the galaxy. */
            id: string;
            /** @description For display. Default: its id. */
            name?: string;
            /** @description In the galaxy's coordinates. */
            x: number;
            /** @description In the galaxy's coordinates. */
            y: number;
            /** @description Its building slots. A capital has 20. */
            size: number;
            /** @description The most mines that it holds. */
            deposits: number;
            /** @description Each faction has one capital, in systems apart. */
            capitalOf?: ("red" | "blue") | null;
            /** @description In percent. Default: 50, or wholly its founder's. */
            redLoyalty?: number;
            /** @description It has just these, even if it is a capital. */
            buildings?: components["schemas"]["MapBuildings"];
            /** @description In order of arrival. */
            fleets?: components["schemas"]["MapFleet"][];
        };
        MapSystem: {
            /** @description Kept as its id in the galaxy. */
            id: string;
            /** @description For display. Default: its id. */
            name?: string;
            /** @description In the galaxy's coordinates. */
            x: number;
            /** @description In the galaxy's coordinates. */
            y: number;
            /** @description Its planets. */
            planets: components["schemas"]["MapPlanet"][];
        };
        Materials: {
            /** @description What its mines give. It is a capacity, not a stock. */
            output: number;
            /** @description What is taken up. */
            used: number;
            /** @description Output less use. Below zero, a shortage looms. */
            free: number;
            /** @description What `used` is made of. */
            usedBy: components["schemas"]["MaterialsInUse"];
        };
        MaterialsInUse: {
            /** @description By ships. */
            ships: number;
            /** @description By factories. */
            factories: number;
            /** @description By defences. */
            defences: number;
            /** @description By projects under way. */
            projects: number;
            /** @description As aid. */
            aid: number;
        };
        MazeGame: {
            /** @description The game's id. */
            id: string;
            /** @description What my seat calls the game. */
            name: string;
            /** @description Rises with every change to the game. */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /** @description As `?watchKey=`, it lets anybody read what my seat reads. */
            watchKey: string;
            /** @description The version of the rules that the game keeps to. */
            rulesVersion: number;
            /** @description How the game came to be. */
            origin: components["schemas"]["Origin"];
            /**
             * @description Whether the game goes on.
             * @enum {string}
             */
            status: "playing" | "won" | "lost";
            /** @description The board that it began from. */
            boardId: string;
            /** @description How the ghosts hunt. */
            ghostStrategy: string;
            /** @description The player's moves and passes so far. Blocked moves do not count. */
            moveCount: number;
            /** @description The present screen, from 1. */
            screen: number;
            /** @description How many screens the board has. */
            screenCount: number;
            /** @description Points so far. */
            score: number;
            /** @description Lives left. */
            lives: number;
            /** @description The request that made the game, with its defaults filled in. */
            setup: components["schemas"]["MazeGameSetup"];
            /** @description It decides the turn orders and where portals lead. */
            seed: number;
            /** @description Why the game ended. */
            endReason: string | null;
            /** @description Cookies left on this screen. */
            cookiesLeft: number;
            /** @description False when spent portals or walls keep some cookie from the player. */
            cookiesReachable: boolean;
            /** @description The moves that no wall blocks. */
            legalMoves: ("up" | "down" | "left" | "right" | "pass")[];
            /** @description The order of turns on this screen. */
            turnOrder: ("player" | "ghost1" | "ghost2" | "ghost3" | "ghost4")[];
            /** @description Where the player stands. */
            player: components["schemas"]["Point"];
            /** @description Where `ghost1` and the others stand. */
            ghosts: components["schemas"]["Point"][];
            /** @description The terrain, without characters: `#` wall, `*` cookie, `&` portal. */
            rows: string[];
        };
        MazeGameEnded: {
            /** @description The screen, from 1. */
            screen: number;
            /**
             * @description How it ended.
             * @enum {string}
             */
            status: "won" | "lost";
            /** @description Why. */
            reason: string;
            /** @description The final score. */
            score: number;
        };
        MazeGamePage: {
            /** @description This page of the list. */
            items: components["schemas"]["MazeGameSummary"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
            nextCursor: string | null;
        };
        MazeGameRequest: {
            /** @description Default: the board's name. */
            name?: string;
            /** @description Default: `classic`. */
            boardId?: string;
            /** @description The same seed and moves give the same game. Default: a random one. */
            seed?: number;
            /** @description From easy to hard: `random`, `chase`, `pack`. Default: `pack`. */
            ghostStrategy?: string;
            /** @description Each screen after the first adds a ghost, up to four. Default: 1. */
            startScreen?: number;
        };
        MazeGameSetup: {
            /** @description The name that the game began with. */
            name: string;
            /** @description The board, of which the game has its own copy. */
            boardId: string;
            /** @description It decides the turn orders and where portals lead. */
            seed: number;
            /** @description How the ghosts hunt. */
            ghostStrategy: string;
            /** @description The screen that it began on. */
            startScreen: number;
        };
        MazeGameSummary: {
            /** @description The game's id. */
            id: string;
            /** @description What my seat calls the game. */
            name: string;
            /** @description Rises with every change to the game. */
            version: number;
            /**
             * Format: date-time
             * @description When the game was created.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it last changed.
             */
            updatedAt: string;
            /** @description Who plays. */
            players: components["schemas"]["Participant"][];
            /**
             * @description Whether the game goes on.
             * @enum {string}
             */
            status: "playing" | "won" | "lost";
            /** @description The board that it began from. */
            boardId: string;
            /** @description How the ghosts hunt. */
            ghostStrategy: string;
            /** @description The player's moves and passes so far. Blocked moves do not count. */
            moveCount: number;
            /** @description The present screen, from 1. */
            screen: number;
            /** @description How many screens the board has. */
            screenCount: number;
            /** @description Points so far. */
            score: number;
            /** @description Lives left. */
            lives: number;
        };
        MazeMoveEntry: {
            /**
             * @description A move of the player. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "move";
            /**
             * @description What he chose.
             * @enum {string}
             */
            move: "up" | "down" | "left" | "right" | "pass";
            /** @description What the ghosts chose, until it was his turn again. */
            ghosts: ("up" | "down" | "left" | "right")[];
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "player";
        };
        MazeReport: {
            /** @description Runs 1, 2, 3… for each seat, without gaps. */
            seq: number;
            /** @description What happened. */
            type: string;
            /** @description The `moveCount` or `cycle` at which it happened. */
            at: number;
            /**
             * Format: date-time
             * @description When it happened.
             */
            time: string;
            /** @description The same as a sentence. */
            text: string;
            /** @description The particulars. Each type has the schema that is named after it. */
            data: components["schemas"]["ScreenStarted"] | components["schemas"]["ScreenCleared"] | components["schemas"]["PortalUsed"] | components["schemas"]["LifeLost"] | components["schemas"]["MazeGameEnded"] | {
                [key: string]: unknown;
            };
        };
        MazeReportPage: {
            /** @description This page of the list. */
            items: components["schemas"]["MazeReport"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
            nextCursor: string | null;
            /** @description How many of all my reports are unread. */
            unreadCount: number;
            /** @description Reports up to this `seq` are read. */
            readSeq: number;
        };
        MazeResignEntry: {
            /**
             * @description The player gave up. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "resign";
            /** @description The `moveCount` or `cycle` at which it was given. */
            at: number;
            /**
             * @description Who gave it.
             * @enum {string}
             */
            side: "player";
        };
        MazeSave: {
            /**
             * @description Marks the file as a save.
             * @enum {string}
             */
            format: "starmaze-save";
            /** @description The version of this layout. */
            formatVersion: number;
            /** @description The version of the rules that the game keeps to. */
            rulesVersion: number;
            /** @description The game's name. It alone may be edited. */
            name: string;
            /** @description The `moveCount` or `cycle` that the game has reached. */
            at: number;
            /** @description SHA-256 of the rest of the file and of the state that it leads to. */
            hash: string;
            /**
             * @description The kind of game.
             * @enum {string}
             */
            kind: "maze";
            /**
             * @description The seat that was exported.
             * @enum {string}
             */
            side: "player";
            /** @description The request that made the game. */
            setup: components["schemas"]["MazeGameSetup"];
            /** @description What a replay starts from. */
            world: components["schemas"]["MazeWorld"];
            /** @description Every command, in order. */
            journal: (components["schemas"]["MazeMoveEntry"] | components["schemas"]["MazeResignEntry"])[];
        };
        MazeWorld: {
            /** @description The rows of each screen. */
            screens: string[][];
            /** @description It decides the turn orders and where portals lead. */
            seed: number;
            /** @description The screen that the game began on. */
            startScreen: number;
            /** @description What the ghosts chose before the player's first turn. */
            opening: ("up" | "down" | "left" | "right")[];
        };
        MovesRequest: {
            /**
             * @description One move, in any letter case. Give this or `moves`.
             * @enum {string}
             */
            move?: "up" | "down" | "left" | "right" | "pass";
            /** @description Several. They stop after a blocked move, a lost life or the end of a screen. */
            moves?: ("up" | "down" | "left" | "right" | "pass")[];
        };
        MovesResult: {
            /** @description Every character's turns, in the order of play. */
            turns: components["schemas"]["Turn"][];
            /** @description The game as it now is. */
            game: components["schemas"]["MazeGame"];
        };
        Objection: {
            /** @description The code that the order would be refused with. */
            code: string;
            /** @description The same in words. */
            detail: string;
        };
        OccupationEnded: {
            /** @description The planet. */
            planetId: string;
            /** @description Why. */
            cause: string;
            /** @description Who holds the planet now. */
            to: ("red" | "blue") | null;
        };
        OrderResult: {
            /** @description The order's type. */
            type: string;
            /** @description The build that it made. */
            buildId?: string;
            /** @description The fleet that was sent, set to conquer, or given ships. */
            fleetId?: string;
        };
        OrdersRequest: {
            /** @description Be ready up to this cycle, at most 1,000 ahead. It is safe to repeat. */
            untilCycle?: number;
            /** @description Report types that end my readiness early. */
            stopOnReport?: string[];
            /** @description How long to wait for the other person. Default: 0. */
            waitSeconds?: number;
            /** @description Given in order, all or none. */
            orders: (components["schemas"]["BuildOrder"] | components["schemas"]["CancelOrder"] | components["schemas"]["DemolishOrder"] | components["schemas"]["AidOrder"] | components["schemas"]["DispatchOrder"] | components["schemas"]["ConquerOrder"] | components["schemas"]["TransferOrder"] | components["schemas"]["ScrapOrder"])[];
            /** @description Then be ready for this many cycles. */
            advance?: number;
            /** @description Refuse the request unless the galaxy is at this cycle. */
            ifCycle?: number;
            /** @description Play it all on a copy, with no new orders by the opponent. Save nothing. */
            dryRun?: boolean;
            /** @description Give the reports after this `seq`. Default: those from this request on. */
            after?: number;
        };
        OrdersResult: {
            /** @description One for each order. */
            results: components["schemas"]["OrderResult"][];
            /** @description Up to 500. A dry run adds those that it forecasts. */
            reports: components["schemas"]["GalaxyReportPage"];
            /** @description The galaxy as it now is, or would be. */
            galaxy: components["schemas"]["Galaxy"];
        };
        Origin: {
            /** @description How the game came to be. */
            kind: string;
            /** @description The game that was forked. */
            gameId?: string;
            /** @description The moment at which it was forked or imported. */
            at?: number;
        };
        Participant: {
            /** @description `player` in a maze; `red` or `blue` in a galaxy. */
            side: string;
            /** @description Who has the seat. An `open` one is waiting. */
            kind: string;
            /** @description A person's name. */
            name: string | null;
        };
        Planet: {
            /** @description Rises to the right. In a maze, the column, from 0. */
            x: number;
            /** @description Rises downwards. In a maze, the row, from 0. */
            y: number;
            /** @description The planet's id. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description Its system. */
            systemId: string;
            /** @description Its building slots. */
            size: number;
            /** @description The most mines that it holds. */
            deposits: number;
            /** @description Whose capital it is. */
            capitalOf: ("red" | "blue") | null;
            /**
             * @description A planet in rebellion is occupied, and yields nothing.
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Its owner or occupier. */
            controller: ("red" | "blue") | null;
            /** @description Whether a battle is on here. */
            inBattle: boolean;
            /** @description Above 75%, it is owned. */
            loyalty: components["schemas"]["Loyalty"];
            /** @description The materials sent to it as aid. */
            aid: components["schemas"]["ByFaction"];
            /** @description The loyalty at which that aid ends. */
            aidUntilPercent: components["schemas"]["ByFaction"];
            /** @description What is built on it. */
            buildings: components["schemas"]["Buildings"];
            /** @description Slots that are neither built on nor spoken for. */
            freeSlots: number;
            /** @description Deposits that are neither mined nor spoken for. */
            freeDeposits: number;
            /** @description Its defences together. */
            defences: components["schemas"]["Strength"];
            /** @description Its militia. */
            militia: components["schemas"]["Strength"];
            /** @description What it is building. */
            project: components["schemas"]["Project"] | null;
            /** @description What waits, in order. */
            queue: components["schemas"]["Build"][];
            /** @description The fleets here. */
            fleetIds: string[];
        };
        PlanetChanged: {
            /** @description The planet. */
            planetId: string;
            /**
             * @description What it is now.
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Who holds the planet now. */
            controller: ("red" | "blue") | null;
        };
        PlanetConquered: {
            /** @description The planet. */
            planetId: string;
            /** @description Who held it before. */
            from: ("red" | "blue") | null;
        };
        PlanetCountRange: {
            /** @description The fewest. */
            min: number;
            /** @description The most. */
            max: number;
        };
        PlanetCourted: {
            /** @description The planet. */
            planetId: string;
            /** @description The enemy's aid to it. */
            materials: number;
        };
        PlanetDetail: {
            /** @description Rises to the right. In a maze, the column, from 0. */
            x: number;
            /** @description Rises downwards. In a maze, the row, from 0. */
            y: number;
            /** @description The planet's id. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description Its system. */
            systemId: string;
            /** @description Its building slots. */
            size: number;
            /** @description The most mines that it holds. */
            deposits: number;
            /** @description Whose capital it is. */
            capitalOf: ("red" | "blue") | null;
            /**
             * @description A planet in rebellion is occupied, and yields nothing.
             * @enum {string}
             */
            status: "neutral" | "owned" | "rebellion";
            /** @description Its owner or occupier. */
            controller: ("red" | "blue") | null;
            /** @description Whether a battle is on here. */
            inBattle: boolean;
            /** @description Above 75%, it is owned. */
            loyalty: components["schemas"]["Loyalty"];
            /** @description The materials sent to it as aid. */
            aid: components["schemas"]["ByFaction"];
            /** @description The loyalty at which that aid ends. */
            aidUntilPercent: components["schemas"]["ByFaction"];
            /** @description What is built on it. */
            buildings: components["schemas"]["Buildings"];
            /** @description Slots that are neither built on nor spoken for. */
            freeSlots: number;
            /** @description Deposits that are neither mined nor spoken for. */
            freeDeposits: number;
            /** @description Its defences together. */
            defences: components["schemas"]["Strength"];
            /** @description Its militia. */
            militia: components["schemas"]["Strength"];
            /** @description What it is building. */
            project: components["schemas"]["Project"] | null;
            /** @description What waits, in order. */
            queue: components["schemas"]["Build"][];
            /** @description The fleets here. */
            fleetIds: string[];
            /** @description The fleets here. */
            fleets: components["schemas"]["Fleet"][];
            /** @description Whether I can build each item here. */
            buildOptions: components["schemas"]["BuildOption"][];
            /** @description In the answer to a build order: the build that it made. */
            buildId?: string;
        };
        PlanetGained: {
            /** @description The planet. */
            planetId: string;
            /** @description Why. */
            cause: string;
        };
        PlanetLost: {
            /** @description The planet. */
            planetId: string;
            /** @description Why. */
            cause: string;
            /** @description Who holds the planet now. */
            to: ("red" | "blue") | null;
            /** @description The project and queued builds that went with it. */
            buildsLost: number;
        };
        PlanetSizeRange: {
            /** @description The smallest. */
            min: number;
            /** @description The largest. */
            max: number;
        };
        Player: {
            /** @description The player's id. */
            id: string;
            /** @description The name given at registration. */
            name: string;
        };
        PlayerOpponent: {
            /**
             * @description The galaxy waits for a person with its invite code. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            kind: "player";
        };
        PlayerWithToken: {
            /** @description The player's id. */
            id: string;
            /** @description The name given at registration. */
            name: string;
            /** @description Send it as `Authorization: Bearer TOKEN`. It is shown only once. */
            token: string;
        };
        Point: {
            /** @description Rises to the right. In a maze, the column, from 0. */
            x: number;
            /** @description Rises downwards. In a maze, the row, from 0. */
            y: number;
        };
        PortalUsed: {
            /** @description The screen, from 1. */
            screen: number;
            /**
             * @description Who went through.
             * @enum {string}
             */
            actor: "player" | "ghost1" | "ghost2" | "ghost3" | "ghost4";
            /** @description The portal that is now gone. */
            entrance: components["schemas"]["Point"];
            /** @description Where he came out. */
            exit: components["schemas"]["Point"];
            /** @description How many portals remain. */
            portalsLeft: number;
        };
        ProblemDetails: {
            /** @description Always `about:blank`: `code` names the problem. */
            type: string;
            /** @description The name of the HTTP status. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description A stable name to branch on. More may be added. */
            code: string;
            /** @description What is wrong, or what to do, in words. */
            detail: string;
            /** @description The places at fault. */
            errors?: components["schemas"]["Fault"][];
        };
        Project: {
            /** @description The id by which to cancel it. */
            id: string;
            /** @description A building, or a type of ship. */
            item: string;
            /** @description From 0 to 1. */
            progress: number;
            /** @description Null for a ship on a planet with no factory left. */
            cyclesLeft: number | null;
            /** @description By a shortage, or for want of a factory. */
            stalled: boolean;
        };
        ReadMark: {
            /** @description Every report up to this one is read. */
            seq: number;
        };
        ReadState: {
            /** @description How many of all my reports are unread. */
            unreadCount: number;
            /** @description Reports up to this `seq` are read. */
            readSeq: number;
        };
        RealtimeSetting: {
            /**
             * @description Cycles pass by themselves. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            mode: "realtime";
            /** @description Default: 1. */
            secondsPerCycle?: number;
            /** @description Whether it starts paused. */
            paused?: boolean;
        };
        Registration: {
            /** @description For display. It need not be unique. */
            name: string;
            /** @description Needed on a server that has a `REGISTRATION_KEY`. */
            registrationKey?: string;
        };
        RuleConstants: {
            /** @description The materials that a mine gives. */
            mineOutput: number;
            /** @description The work that a factory does in a cycle. An item needs as much as its materials. */
            factoryWork: number;
            /** @description The work that a planet with no factory does in a cycle, on buildings only. */
            handWork: number;
            /** @description A defence's power. */
            defencePower: number;
            /** @description A defence's endurance. */
            defenceEndurance: number;
            /** @description What each defence adds to the power of its side's fleets. */
            defenceBonusPercent: number;
            /** @description A militia's power, for each slot of its planet. */
            militiaPower: number;
            /** @description A militia's endurance, for each slot of its planet. */
            militiaEndurance: number;
            /** @description The units in one percent of loyalty, for each slot. */
            unitsPerPercentPerSize: number;
            /** @description The units that an occupier gains in a cycle. */
            occupationUnits: number;
            /** @description A planet more loyal than this is owned. */
            ownershipPercent: number;
            /** @description The points of loyalty that a conqueror loses. */
            conquestPercent: number;
            /** @description The share of full endurance that is repaired in a cycle. */
            repairPercent: number;
            /** @description A generated capital's deposits. */
            capitalDeposits: number;
            /** @description The mines that a generated capital starts with. */
            capitalMines: number;
            /** @description The factories that it starts with. */
            capitalFactories: number;
            /** @description The defences that it starts with. */
            capitalDefences: number;
            /** @description The cycle at which a war is a draw, by default. */
            maxCycles: number;
        };
        ScrapOrder: {
            /** @description The ships. */
            shipIds: string[];
            /**
             * @description Scrap ships. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "scrap";
            /** @description The fleet. */
            fleetId: string;
        };
        ScrapRequest: {
            /** @description The ships. */
            shipIds: string[];
        };
        Screen: {
            /** @description Columns. */
            width: number;
            /** @description Rows. */
            height: number;
            /** @description A space is empty, `#` a wall, `*` a cookie and `&` a portal. */
            rows: string[];
            /** @description How many cookies there are. */
            cookies: number;
            /** @description How many portals there are. */
            portals: number;
        };
        ScreenCleared: {
            /** @description The screen, from 1. */
            screen: number;
            /** @description The points for clearing it. */
            bonus: number;
            /** @description The score, with the bonus. */
            score: number;
        };
        ScreenStarted: {
            /** @description The screen, from 1. */
            screen: number;
            /** @description How many ghosts it has. */
            ghosts: number;
            /** @description How many cookies it has. */
            cookies: number;
            /** @description The order of turns. */
            turnOrder: ("player" | "ghost1" | "ghost2" | "ghost3" | "ghost4")[];
        };
        Ship: {
            /** @description The ship's id. */
            id: string;
            /** @description The id of its type in the rules. */
            type: string;
            /** @description What it has left. */
            endurance: number;
            /** @description What it has when whole. */
            maxEndurance: number;
        };
        ShipType: {
            /** @description The `item` to order. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description What it takes up, and the work that it needs. */
            materials: number;
            /** @description Its power when it attacks. */
            attack: number;
            /** @description Its power when it defends. */
            defence: number;
            /** @description The hits that it can take. */
            endurance: number;
            /** @description Distance a cycle. */
            speed: number;
        };
        ShortageBegan: {
            /** @description The materials that are lacking. */
            deficit: number;
        };
        ShortageEnded: Record<string, never>;
        SpeedRequest: {
            /**
             * @description Who asked.
             * @enum {string}
             */
            faction: "red" | "blue";
            /** @description For what. */
            secondsPerCycle: number;
        };
        Strength: {
            /** @description The endurance that it takes from an enemy in a round. */
            power: number;
            /** @description What it has left. */
            endurance: number;
            /** @description What it has when whole. */
            maxEndurance: number;
        };
        SurvivingDefenders: {
            /** @description The ships left, by type. */
            ships: {
                [key: string]: number;
            };
            /** @description All that the side has left. */
            endurance: number;
            /** @description The defences left. */
            defences: number;
            /** @description What the militia has left. */
            militiaEndurance: number;
        };
        Survivors: {
            /** @description The ships left, by type. */
            ships: {
                [key: string]: number;
            };
            /** @description All that the side has left. */
            endurance: number;
        };
        System: {
            /** @description Rises to the right. In a maze, the column, from 0. */
            x: number;
            /** @description Rises downwards. In a maze, the row, from 0. */
            y: number;
            /** @description The system's id. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description Its planets. */
            planetIds: string[];
        };
        SystemDetail: {
            /** @description Rises to the right. In a maze, the column, from 0. */
            x: number;
            /** @description Rises downwards. In a maze, the row, from 0. */
            y: number;
            /** @description The system's id. */
            id: string;
            /** @description For display. */
            name: string;
            /** @description Its planets. */
            planetIds: string[];
            /** @description Its planets. */
            planets: components["schemas"]["Planet"][];
            /** @description The fleets at them, or on their way. */
            fleets: components["schemas"]["Fleet"][];
        };
        TransferOrder: {
            /** @description The ships. */
            shipIds: string[];
            /** @description A fleet at the same planet. Default: a new one. */
            toFleetId?: string;
            /**
             * @description Move ships to another fleet. (enum property replaced by openapi-typescript)
             * @enum {string}
             */
            type: "transfer";
            /** @description The fleet. */
            fleetId: string;
        };
        TransferRequest: {
            /** @description The ships. */
            shipIds: string[];
            /** @description A fleet at the same planet. Default: a new one. */
            toFleetId?: string;
        };
        Turn: {
            /**
             * @description Whose turn it was.
             * @enum {string}
             */
            actor: "player" | "ghost1" | "ghost2" | "ghost3" | "ghost4";
            /**
             * @description What he chose.
             * @enum {string}
             */
            move: "up" | "down" | "left" | "right" | "pass";
            /**
             * @description A blocked player keeps his turn, and a ghost loses it.
             * @enum {string}
             */
            outcome: "moved" | "blocked" | "passed";
            /** @description Where he stood. */
            from: components["schemas"]["Point"];
            /** @description Where he came to, after any portal. For a catch, the meeting cell. */
            to: components["schemas"]["Point"];
            /** @description What the move brought about. */
            effects: string[];
            /** @description The screen that it was played on. */
            screen: number;
            /** @description The score after it. */
            score: number;
            /** @description The lives after it. */
            lives: number;
            /** @description The game's `moveCount` after it. */
            moveCount: number;
            /** @description The board as the turn left it, with `@` for the player and `%` for ghosts. */
            frame?: string[];
        };
        TurnPage: {
            /** @description This page of the list. */
            items: components["schemas"]["Turn"][];
            /** @description Pass it as `cursor` for the next page. Null at the end. */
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
        /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
        watchKey: string;
        /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
        idempotencyKey: string;
        /** @description An `ETag` of this game. If the game has changed since: 412. */
        ifMatch: string;
        /** @description An earlier `ETag`. If it still holds: 304. */
        ifNoneMatch: string;
        /** @description The `seq` of the last report seen. It outranks `after`. */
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
            /** @description - `wrong-registration-key`: This server takes new players only with its registration key. */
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
        requestBody?: never;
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
            /**
             * @description - `game-over`: The game has ended, and takes no more commands.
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
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only the turns played after the game reached this `moveCount`. */
                at?: number;
                /** @description Add the drawn board to each turn. */
                frames?: boolean;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that creating it gave. */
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
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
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
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If it still holds: 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
            412: components["responses"]["StaleVersion"];
            413: components["responses"]["TooLarge"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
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
                 *       "rulesVersion": 1,
                 *       "kind": "maze",
                 *       "name": "Example",
                 *       "at": 0,
                 *       "side": "player",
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
                 *       "hash": "9aacc517c254f6c65cffa506a943b10afed1d843909a96c8caec99f1a3182900"
                 *     }
                 */
                "application/json": components["schemas"]["MazeSave"];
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
    resignMazeGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listBoards: {
        parameters: {
            query?: {
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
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
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    uploadBoard: {
        parameters: {
            query?: {
                /** @description For display. */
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
                    name?: string;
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
            404: components["responses"]["BoardNotFound"];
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
            404: components["responses"]["BoardNotFound"];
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
                /** @description The `id` that creating it gave. */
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
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["BoardNotFound"];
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
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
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
            404: components["responses"]["GameNotFound"];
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
                /** @description Lets an invited player see the galaxy before he joins. */
                inviteCode?: string;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If it still holds: 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
    deleteGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
    forkGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
            /**
             * @description - `moment-not-reached`: The game has not reached this moment.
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
                 *       "rulesVersion": 1,
                 *       "kind": "galaxy",
                 *       "name": "Example",
                 *       "at": 0,
                 *       "side": "red",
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
                 *       "hash": "1769dd52333a2ef1023b659a02882d7542efb6bb6ab2838806afc12dbd96731e"
                 *     }
                 */
                "application/json": components["schemas"]["GalaxySave"];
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
    giveOrders: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If it still holds: 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
    getPlanet: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If it still holds: 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
    build: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
             * @description - `insufficient-materials`: The order would take more materials than are free.
             *     - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
             *     - `planet-busy`: The planet is working on another project.
             *     - `factory-required`: Ships need a factory on the planet.
             *     - `no-free-slot`: Every slot is built on or spoken for.
             *     - `no-free-deposit`: Every deposit is mined or spoken for.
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            /**
             * @description - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
             * @description - `planet-not-owned`: The planet is neutral, in rebellion or the enemy’s.
             *     - `no-such-building`: The planet has no building of that kind.
             *     - `building-protected`: A capital keeps its mines and its last defence.
             *     - `insufficient-materials`: The order would take more materials than are free.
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
             * @description - `insufficient-materials`: The order would take more materials than are free.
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
    resignGalaxy: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    getGalaxyRules: {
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
                    "application/json": components["schemas"]["GalaxyRules"];
                };
            };
            400: components["responses"]["InvalidRequest"];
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
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listFleets: {
        parameters: {
            query?: {
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only this faction's fleets. */
                faction?: "red" | "blue";
                /** @description Show them as they were when the galaxy reached this cycle. */
                at?: number;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If it still holds: 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
    getFleet: {
        parameters: {
            query?: {
                /** @description Show the game as it was when it reached this `moveCount` or `cycle`. */
                at?: number;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
                /** @description An earlier `ETag`. If it still holds: 304. */
                "If-None-Match"?: components["parameters"]["ifNoneMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
    dispatchFleet: {
        parameters: {
            query?: never;
            header?: {
                /** @description Up to 255 printable ASCII characters. For 24 hours, a repeat has no second effect. */
                "Idempotency-Key"?: components["parameters"]["idempotencyKey"];
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `already-there`: The fleet is at that planet.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-not-neutral`: Only a neutral planet takes an order to conquer it.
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `fleets-apart`: The two fleets are not at the same planet.
             *     - `fleet-in-transit`: The fleet is on a journey, and the order needs it at a planet.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            /**
             * @description - `fleet-not-yours`: The fleet is the enemy’s.
             *     - `planet-in-battle`: Fleets are not rearranged or scrapped during a battle.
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
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
            500: components["responses"]["ServerFault"];
            503: components["responses"]["Unavailable"];
        };
    };
    listMazeGameReports: {
        parameters: {
            query?: {
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only reports after this `seq`. */
                after?: number;
                /** @description Default: `asc`, the oldest first. */
                order?: "asc" | "desc";
                /** @description Only reports of these types. */
                type?: string[];
                /** @description Only reports that are unread. */
                unread?: boolean;
                /** @description If there are none, wait this long for one. */
                waitSeconds?: number;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that creating it gave. */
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description Send the reports after this `seq`. Default: 0, so all. */
                after?: number;
                /** @description Send the turns played after this `moveCount`. Default: only new ones. */
                at?: number;
                /** @description Add the drawn board to each turn. */
                frames?: boolean;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description The `seq` of the last report seen. It outranks `after`. */
                "Last-Event-ID"?: components["parameters"]["lastEventId"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
                /** @description The most items to give. Default: 50. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only reports after this `seq`. */
                after?: number;
                /** @description Default: `asc`, the oldest first. */
                order?: "asc" | "desc";
                /** @description Only reports of these types. */
                type?: string[];
                /** @description Only reports that are unread. */
                unread?: boolean;
                /** @description If there are none, wait this long for one. */
                waitSeconds?: number;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: never;
            path: {
                /** @description The `id` that creating it gave. */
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
                /** @description An `ETag` of this game. If the game has changed since: 412. */
                "If-Match"?: components["parameters"]["ifMatch"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
            404: components["responses"]["GameNotFound"];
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
                /** @description Send the reports after this `seq`. Default: 0, so all. */
                after?: number;
                /** @description A seat's watch key, in place of a token. It reads what that seat reads. */
                watchKey?: components["parameters"]["watchKey"];
            };
            header?: {
                /** @description The `seq` of the last report seen. It outranks `after`. */
                "Last-Event-ID"?: components["parameters"]["lastEventId"];
            };
            path: {
                /** @description The `id` that creating it gave. */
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
}
