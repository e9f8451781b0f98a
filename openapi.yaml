# Swagger UI sends each parameter's `example` and `default` unasked. So an optional parameter has
# `x-example`, and `x-default` where sending the default differs from leaving it out.
openapi: 3.0.3
info:
  title: puzzled
  version: 0.1.0
  license: {name: MIT, url: 'https://opensource.org/license/mit'}
  description: |
    Minesweeper, mazes, quadtrees, binary search trees, checkers and contests over HTTP.

    **Sessions.** Creating a game, maze or tree gives a session. Its `id` is the permission to play.
    Its `watch_id` works in its place on every GET, and gets 403 on the rest. `version` is 0 at
    creation and rises by one with each change. An action that changes nothing answers 200 and
    keeps the version. In a game for two, each seat has an `id` of its own, which moves only its
    side.

    **Requests.** A body is a JSON object, whatever its `Content-Type`, and no body is `{}`. Scalar
    fields may come as a form instead (`curl -d row=3 -d col=0`). An unknown, repeated, mistyped or
    out-of-range field or parameter is an error. A field that is null counts as left out. Names of
    choices ignore letter case. Limits on the length of a string count bytes of UTF-8. A list in a
    query has commas (`box=0,0,1,1`), or is sent repeated (`box=0&box=0&box=1&box=1`). A path
    may end with a slash.

    **Replies.** `?format=` or `Accept` picks the form, which is otherwise JSON. `?brief=true`
    leaves out the members marked *Large*, and `?omit=` those that it names. A member with no value
    is null, and a number comes back as the same double. A request that gets an error changes
    nothing. Every reply has the header `Puzzled-Time`, the server's clock in milliseconds since 1970.
servers:
  - url: .
    description: The server that gave this document. That of `make run` is at `http://127.0.0.1:8080`.
security: []
tags:
  - {name: mines, description: 'Minesweeper. Cells are `row`, `col`, from 0 at the top left.'}
  - {name: mazes, description: 'Mazes and their searches. A cell is `[x, y]`, from 0 at the top left.'}
  - {name: quadtrees, description: Points in a rectangle that splits in four as it fills.}
  - {name: bsts, description: 'Binary search trees, never rebalanced.'}
  - {name: checkers, description: 'English draughts. The dark squares count from 1, row by row from the top left.'}
  - {name: contests, description: 'One puzzle for everyone, one try each, and standings that the server keeps.'}
  - {name: checkerboard, description: Checkerboards with their pieces set out.}
  - {name: grading, description: 'Exercises for students. These routes keep nothing and run no code.'}
  - {name: server, description: The server itself.}

paths:
  # -------------------- mines --------------------

  /mines:
    post:
      tags: [mines]
      operationId: createGame
      summary: Start a game
      description: >-
        Give a `preset`; or `rows`, `cols` and `mines`; or a `layout`. With none it is `beginner`.
        The board follows from the seed and the first click.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                preset:
                  description: >-
                    In order: 5×5 with 3 mines, 8×8 with 8, 10×10 with 15, 9×9 with 10, 16×16
                    with 40, and 16 rows × 30 with 99.
                  type: string
                  enum: [beginner, intermediate, advanced,
                         classic-beginner, classic-intermediate, classic-expert]
                rows: {type: integer, minimum: 1, maximum: 1000}
                cols: {type: integer, minimum: 1, maximum: 1000}
                mines: {type: integer, minimum: 0, maximum: 999999, description: Fewer than the cells.}
                layout:
                  description: Rows of `*` and `.`, played as given, even if all are mines. Only `assists` and `start` go with it.
                  type: array
                  minItems: 1
                  maxItems: 1000
                  items: {type: string, maxLength: 1000}
                seed: {$ref: '#/components/schemas/Seed'}
                first_click:
                  description: >-
                    `opening` keeps the first cell and its neighbours clear (just the cell where
                    they cannot be), `safe` only the cell, and `any` nothing. The default is `opening`.
                  type: string
                  enum: [opening, safe, any]
                no_guess:
                  description: >-
                    Logic alone wins the board from the first click. A first click for which no
                    such board is found gets `not_generated`. Not with `first_click` `any`.
                  type: boolean
                  default: false
                assists:
                  description: False refuses `hint`, `step`, `solve` and `undo`.
                  type: boolean
                  default: true
                start:
                  description: >-
                    `[row, col]`. The first click must be there, so one seed is one board for
                    everyone. A first click elsewhere is `invalid`.
                  type: array
                  minItems: 2
                  maxItems: 2
                  items: {$ref: '#/components/schemas/Line'}
            examples:
              preset: {value: {preset: beginner, seed: lecture}}
              start: {value: {preset: classic-beginner, seed: monday, start: [4, 4]}}
              custom: {value: {rows: 12, cols: 20, mines: 30, first_click: safe}}
              layout: {value: {layout: ['*..', '...', '...']}}
              no_guess: {value: {preset: classic-expert, no_guess: true, assists: false}}
      responses:
        '201': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/import:
    post:
      tags: [mines]
      operationId: importGame
      summary: Start a game from a file
      description: >-
        The body is the file itself (`curl --data-binary @FILE`), of any `Content-Type`. The
        board is played exactly as given, even if it is all mines. A layout with no line end is one
        row; but as `application/x-www-form-urlencoded` it is refused if it could be rows that
        `curl -d` joined.
      security: [{}, {apiKey: []}]
      parameters:
        - name: from
          in: query
          description: The file's format. Without it, the content tells.
          schema: {type: string, enum: [layout, mbf, mbf-hex, rawvf]}
          x-example: layout
        - $ref: "#/components/parameters/charset"
        - name: mine
          in: query
          description: >-
            The characters that are mines in a layout; every other is then a clear cell. Without
            it, the content tells.
          schema: {type: string, minLength: 1, maxLength: 32}
          x-example: '*'
        - name: assists
          in: query
          description: False refuses `hint`, `step`, `solve` and `undo`.
          schema: {type: boolean, default: true}
          x-example: true
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: "*..\n...\n"
      responses:
        '201': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mines]
      operationId: getGame
      summary: Read a game
      description: As it is now, or as it was at `version`.
      parameters:
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/waitAfter'
        - $ref: '#/components/parameters/timeout'
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/Game'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
    delete:
      tags: [mines]
      operationId: deleteGame
      summary: Delete a game
      description: Its id and its watch id stop working.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '204': {description: Deleted.}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/click:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: clickCell
      summary: Open a cell
      description: >-
        Blanks ripple in 8 directions. A flag stops the ripple; a question mark does not. Clicking a
        flag or an open cell changes nothing. The game is won when every safe cell is open.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Square'}
            example: {row: 2, col: 2}
      responses:
        '200': {$ref: '#/components/responses/GameMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/mark:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: markCell
      summary: Mark a cell
      description: Without `mark` it cycles through none, flag and question.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [row, col]
              properties:
                row: {$ref: '#/components/schemas/Line'}
                col: {$ref: '#/components/schemas/Line'}
                mark: {type: string, enum: [flag, question, none]}
            example: {row: 0, col: 0, mark: flag}
      responses:
        '200': {$ref: '#/components/responses/GameMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/chord:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: chordCell
      summary: Open round a number
      description: >-
        On an open cell with as many flags around it as its number, opens the other neighbours.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Square'}
            example: {row: 1, col: 1}
      responses:
        '200': {$ref: '#/components/responses/GameMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/moves:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: playMoves
      summary: Make several moves at once
      description: >-
        They run in order as one version and one move for `undo`, and stop when the game is over.
        Adds `applied` and the merged `changes`. All are checked before any is played, without a
        look at the mines, and one invalid move refuses them all.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [moves]
              properties:
                moves:
                  type: array
                  minItems: 1
                  maxItems: 1000
                  items:
                    type: object
                    additionalProperties: false
                    required: [action, row, col]
                    properties:
                      action: {type: string, enum: [click, mark, chord]}
                      row: {$ref: '#/components/schemas/Line'}
                      col: {$ref: '#/components/schemas/Line'}
                      mark:
                        description: Only with the action `mark`, which cycles without it.
                        type: string
                        enum: [flag, question, none]
            example:
              moves: [{action: mark, row: 0, col: 0, mark: flag}, {action: click, row: 2, col: 2}]
      responses:
        '200': {$ref: '#/components/responses/GameMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/pause:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: pauseGame
      summary: Stop the clock
      description: While paused, `board` is all `E`, and moves and `?version=` get 409.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/resume:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: resumeGame
      summary: Start the clock again
      description: The time spent paused is not in `elapsed_ms`.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/hint:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: hintGame
      summary: Ask for a hint
      description: >-
        Adds `hint`: a safe cell with its simplest proof, or else the best guess; null if the
        board is all mines. It trusts no
        marks. It sets `assisted`, and keeps the version if that was set already.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/odds:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: oddsGame
      summary: Ask for each cell's chance of a mine
      description: >-
        Adds `probabilities` and `exact`, as `/mines/analyze` gives them. It is an assist like
        `hint`.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/step:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: stepGame
      summary: Let the solver click
      description: >-
        The solver sees only what the player sees, and takes off a flag that is in its way. All its
        clicks are one move.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                count: {type: integer, minimum: 1, maximum: 1000000, default: 1}
            example: {count: 3}
      responses:
        '200': {$ref: '#/components/responses/GameMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/solve:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: solveGame
      summary: Let the solver finish
      description: >-
        It plays to the end as one move, and may lose where it has to guess.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/GameMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/undo:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mines]
      operationId: undoGame
      summary: Take back a move
      description: >-
        Takes back the latest move still in force, as a new version, also after the game is over. It
        sets `assisted` and does not rewind the clock. Hints and pauses are not moves.
      parameters:
        - $ref: '#/components/parameters/gameFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Game'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/events:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mines]
      operationId: watchGame
      summary: Follow the changes
      description: The present state first, then each change, as server-sent events.
      parameters:
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      responses:
        '200': {$ref: '#/components/responses/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/{id}/history:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mines]
      operationId: getGameHistory
      summary: List the changes
      description: One entry a version, oldest first.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/History'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/analyze:
    post:
      tags: [mines]
      operationId: analyzeBoard
      summary: Find the odds without a session
      description: >-
        Each cell's chance of a mine, given the numbers and the mine count. A board that no mines
        fit gets `contradiction`.
      parameters:
        - name: format
          in: query
          description: The form of the reply.
          schema: {type: string, enum: [json, text], x-default: json}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [board, mines]
              properties:
                board:
                  description: >-
                    Rows as a game shows them, of at most 1000 cells. One string of lines is also
                    read, as in a form. `B`, `0` and `.` are open blanks, and all else but `1`-`8`
                    counts as hidden; so does `.` on a board with mines that has only `0`-`8`
                    besides, and at least one `0`. Spaces are ignored.
                  type: array
                  minItems: 1
                  maxItems: 1000
                  items: {type: string, pattern: '^[EB0-8F?XMW.#Hx_\- \t\r\n]+$'}
                mines: {type: integer, minimum: 0, maximum: 1000000, description: On the whole board.}
            example: {board: [EEE, '121'], mines: 2}
      responses:
        '200':
          description: The odds, and the cell to open.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [probabilities, exact, best]
                properties:
                  probabilities: {$ref: '#/components/schemas/Probabilities'}
                  exact: {type: boolean, description: False past the work limit.}
                  best: {$ref: '#/components/schemas/Hint'}
              example:
                probabilities: [[1, 0, 1], [0, 0, 0]]
                exact: true
                best:
                  row: 0
                  col: 1
                  mine_probability: 0
                  reason: >-
                    The 1 at (1, 0) allows at most 1 mine in (0, 0) and (0, 1). The 2 at (1, 1)
                    needs 1 more, so (0, 2) is a mine. That mine also satisfies the 1 at
                    (1, 2), so (0, 1) is safe.
                  because: [{row: 1, col: 0}, {row: 1, col: 1}, {row: 1, col: 2}]
                  mines: [{row: 0, col: 2}]
            text/plain: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mines/reveal:
    post:
      tags: [mines]
      operationId: revealCell
      summary: Reveal a cell without a session
      description: >-
        A mine (`M`) becomes `X`. An `E` next to mines becomes their count. Any other `E` becomes
        `B`, and its `E` neighbours are revealed in turn.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [board, click]
              properties:
                board: {$ref: '#/components/schemas/OpenBoard'}
                click:
                  description: '`[row, col]`'
                  type: array
                  minItems: 2
                  maxItems: 2
                  items: {$ref: '#/components/schemas/Line'}
            example: {board: [[M, E, E], [E, E, E]], click: [0, 2]}
      responses:
        '200':
          description: The board after the click.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [board]
                properties:
                  board: {$ref: '#/components/schemas/OpenBoard'}
              example: {board: [[M, '1', B], [E, '1', B]]}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- mazes --------------------

  /mazes:
    post:
      tags: [mazes]
      operationId: createMaze
      summary: Make a maze
      description: >-
        Generates one of `width` × `height`, or takes yours as `cells`. A wall on one side only is
        `invalid`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                width: {type: integer, minimum: 1, maximum: 2000, default: 35}
                height: {type: integer, minimum: 1, maximum: 2000, default: 25}
                generator:
                  type: string
                  enum: [backtracker, kruskal, prim, wilson, aldous-broder, eller, hunt-and-kill,
                         growing-tree, sidewinder, binary-tree, division]
                  default: backtracker
                loops:
                  type: number
                  minimum: 0
                  maximum: 1
                  default: 0
                  description: The share of dead ends to open. With 0, one path joins any two cells.
                seed: {$ref: '#/components/schemas/Seed'}
                cells: {$ref: '#/components/schemas/Walls'}
                start: {$ref: '#/components/schemas/Cell'}
                goals: {$ref: '#/components/schemas/Goals'}
                fog:
                  type: boolean
                  default: false
                  description: >-
                    Shows only the cells where the player has stood, until the maze is won. Until
                    then `step`, `solve`, `undo`, `reset` and the file formats get `hidden`.
            examples:
              drawn: {value: {cells: ['6c8', '5c8'], start: [0, 0], goals: [[2, 1]]}}
              generated: {value: {width: 12, height: 8, seed: lecture}}
              looped: {value: {width: 12, height: 8, generator: wilson, loops: 0.5, seed: lecture}}
      responses:
        '201': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/import:
    post:
      tags: [mazes]
      operationId: importMaze
      summary: Make a maze from a file
      description: >-
        The body is the file itself (`curl --data-binary @FILE`), of any `Content-Type`. Without
        markers, `map`, `num` and `maz` start at the bottom left and end in the centre, but a `map`
        with two gaps in its outer wall leads from the first to the second. `grid` and `movingai`
        lead from the first free cell to the last. A wall on one side only closes the passage.
      security: [{}, {apiKey: []}]
      parameters:
        - name: from
          in: query
          description: The file's format. Without it, the content tells.
          schema: {type: string, enum: [map, num, maz, grid, movingai]}
          x-example: grid
        - $ref: "#/components/parameters/charset"
        - name: wall
          in: query
          description: The characters that are solid. Without `free`, all others but the marks are free.
          schema: {type: string, minLength: 1, maxLength: 64}
        - name: free
          in: query
          description: The characters that are free, besides `.` and a space.
          schema: {type: string, minLength: 1, maxLength: 64}
        - name: start_mark
          in: query
          description: The characters that mark the start, in place of `S` and `A`.
          schema: {type: string, minLength: 1, maxLength: 64}
        - name: goal_mark
          in: query
          description: The characters that mark a goal, in place of `G`, `B`, `E` and `F`.
          schema: {type: string, minLength: 1, maxLength: 64}
        - name: start
          in: query
          description: "`x,y` from the top left, in place of the file's start."
          explode: false
          schema: {type: array, items: {type: integer}, minItems: 2, maxItems: 2}
          x-example: [0, 0]
        - name: goals
          in: query
          description: "`x,y,x,y,…` from the top left, in place of the file's goals."
          explode: false
          schema: {type: array, items: {type: integer}, minItems: 2, maxItems: 2000}
          x-example: [2, 0, 2, 1]
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: "S#.\n..G\n"
      responses:
        '201': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mazes]
      operationId: getMaze
      summary: Read a maze
      description: As it is now, or as it was at `version`.
      parameters:
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/waitAfter'
        - $ref: '#/components/parameters/timeout'
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/Maze'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
    delete:
      tags: [mazes]
      operationId: deleteMaze
      summary: Delete a maze
      description: Its id and its watch id stop working.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '204': {description: Deleted.}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/step:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mazes]
      operationId: stepSearch
      summary: Run some operations of a search
      description: >-
        The first operation pushes or enqueues the start, and neighbours are tried N, S, E, W. `dfs`
        pushes the first unvisited neighbour of the top cell, pops when there is none, and is solved
        on pushing a goal. `bfs` dequeues a cell, enqueues its unvisited neighbours one operation
        each, and is solved on dequeuing a goal. `greedy` does the same, but dequeues the cell with
        the least Manhattan distance to a goal; `astar` adds the moves from the start, and enqueues
        a waiting cell again on finding a shorter way to it. Ties go to the smaller distance, then
        the earlier enqueue. `wall-follower` starts facing north with its left hand on the wall,
        pushes the cell that it moves to or pops back to it, and ends as `gave_up` on returning to a
        cell and heading that it has had. A finished search stays as it is.
      parameters:
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                algorithm: {$ref: '#/components/schemas/Algorithm'}
                count: {type: integer, minimum: 1, maximum: 100000, default: 1}
            example: {algorithm: dfs, count: 2}
      responses:
        '200': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/solve:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mazes]
      operationId: solveMaze
      summary: Run a search to its end
      description: A maze with no way through is `unsolvable`, which is not an error.
      parameters:
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                algorithm: {$ref: '#/components/schemas/Algorithm'}
            example: {algorithm: bfs}
      responses:
        '200': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/move:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mazes]
      operationId: movePlayer
      summary: Walk the player
      description: >-
        Stops at a goal. A wall on the way gets `blocked`, and nothing moves. With `fog`, the steps
        before the wall are kept, the rest are dropped, and a bump is counted.
      parameters:
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [directions]
              properties:
                directions: {type: string, maxLength: 100000, description: 'A letter a move: N, S, E or W.'}
            example: {directions: SE}
      responses:
        '200': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/reset:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mazes]
      operationId: resetMaze
      summary: Start again
      description: Clears the search and returns the player to the start.
      parameters:
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/exits:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mazes]
      operationId: getExits
      summary: List a cell's open sides
      description: >-
        For a program that explores the maze without reading `cells`. In fog, a cell where the player
        has not stood gets `hidden`.
      parameters:
        - name: x
          in: query
          required: true
          schema: {$ref: '#/components/schemas/Coordinate'}
          example: 0
        - name: y
          in: query
          required: true
          schema: {$ref: '#/components/schemas/Coordinate'}
          example: 0
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: The open sides.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [mask, directions]
                properties:
                  mask: {type: integer, minimum: 0, maximum: 15, description: 'N 1, S 2, E 4, W 8.'}
                  directions: {type: string, pattern: '^N?S?E?W?$'}
              example: {mask: 6, directions: SE}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/undo:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [mazes]
      operationId: undoMaze
      summary: Take back a move
      description: >-
        Takes back the latest step, solve, move or reset still in force, as a new version.
      parameters:
        - $ref: '#/components/parameters/mazeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Maze'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/events:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mazes]
      operationId: watchMaze
      summary: Follow the changes
      description: The present state first, then each change, as server-sent events.
      parameters:
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      responses:
        '200': {$ref: '#/components/responses/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /mazes/{id}/history:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [mazes]
      operationId: getMazeHistory
      summary: List the changes
      description: One entry a version, oldest first.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/History'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- quadtrees --------------------

  /quadtrees:
    post:
      tags: [quadtrees]
      operationId: createQuadtree
      summary: Make a quadtree
      description: >-
        A node holding more than `capacity` distinct positions splits in four at its centre. A point
        on a split line goes to the greater side, empty children do not exist, and a node too small
        to halve stays whole. Points may share a position. A tree holds up to 5,000,000 points.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                bounds:
                  description: >-
                    `[min_x, min_y, max_x, max_y]`, edges included. Without it, `[0, 0, 1, 1]`, or
                    on `earth` the whole world.
                  type: array
                  minItems: 4
                  maxItems: 4
                  items: {type: number, format: double}
                capacity: {type: integer, minimum: 1, maximum: 1024, default: 1}
                metric: {$ref: '#/components/schemas/Metric'}
            example: {bounds: [0, 0, 10, 10], capacity: 1}
      responses:
        '201': {$ref: '#/components/responses/Quadtree'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/import:
    post:
      tags: [quadtrees]
      operationId: importQuadtree
      summary: Make a quadtree from a file
      description: >-
        The body is the file itself (`curl --data-binary @FILE`), of any `Content-Type`. Points get
        ids from 0 in the file's order. A row with no coordinates is skipped. A bad row or feature is
        named by its line, and nothing is imported. Only positions and labels are kept.
      security: [{}, {apiKey: []}]
      parameters:
        - name: from
          in: query
          description: The file's format; `geojson` also reads plain objects. Without it, the content tells.
          schema: {type: string, enum: [csv, geojson]}
          x-example: csv
        - $ref: "#/components/parameters/charset"
        - name: x_column
          in: query
          description: >-
            The column or property for x, if its name is not like `x` or `lon`. In CSV, also its
            number from 1. Give a column of WKT as both x and y.
          schema: {type: string, maxLength: 255}
          x-example: lon
        - name: y_column
          in: query
          description: The same for y, if not like `y` or `lat`.
          schema: {type: string, maxLength: 255}
          x-example: lat
        - name: label_column
          in: query
          description: The same for labels, if not `label` or `name`. `id` takes a feature's id.
          schema: {type: string, maxLength: 255}
          x-example: place
        - name: bounds
          in: query
          description: As `min_x,min_y,max_x,max_y`. Without it, they fit the points, or the whole earth.
          explode: false
          schema: {type: array, minItems: 4, maxItems: 4, items: {type: number, format: double}}
          x-example: [0, 0, 10, 10]
        - name: capacity
          in: query
          description: The distinct positions that a node holds before it splits.
          schema: {type: integer, minimum: 1, maximum: 1024, default: 1}
          x-example: 1
        - name: metric
          in: query
          description: How distances are measured. It is `plane` also for a file of latitudes.
          schema: {$ref: '#/components/schemas/Metric'}
          x-example: plane
        - name: skip_invalid
          in: query
          description: Leaves out faulty rows and features, and counts them in `skipped`.
          schema: {type: boolean, default: false}
          x-example: false
        - name: header
          in: query
          description: Whether a CSV file has a header. Without it, the content tells.
          schema: {type: boolean}
          x-example: true
        - name: totals
          in: query
          description: Whether a CSV file's last row holds totals, and so is skipped. Without it, the content tells.
          schema: {type: boolean}
          x-example: false
        - name: separator
          in: query
          description: What parts the cells of a CSV file. Without it, the header tells.
          schema: {type: string, enum: [comma, semicolon, tab, pipe]}
          x-example: comma
        - name: decimal
          in: query
          description: The decimal mark of a CSV file. Without it, the numbers tell.
          schema: {type: string, enum: [point, comma]}
          x-example: point
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: "place,lon,lat\nwell,1,2\nmill,7.5,4\n"
      responses:
        '201': {$ref: '#/components/responses/Quadtree'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [quadtrees]
      operationId: getQuadtree
      summary: Read a quadtree
      description: As it is now, or as it was at `version`.
      parameters:
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/waitAfter'
        - $ref: '#/components/parameters/timeout'
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/Quadtree'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
    delete:
      tags: [quadtrees]
      operationId: deleteQuadtree
      summary: Delete a quadtree
      description: Its id and its watch id stop working.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '204': {description: Deleted.}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/insert:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [quadtrees]
      operationId: insertPoints
      summary: Insert points
      description: >-
        Give `x`, `y` and `label`; or `points` and `labels`; or `random` and `seed`. All are
        inserted or none. Ids count up from 0 and are not reused.
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                x: {type: number, format: double}
                y: {type: number, format: double}
                label: {type: string, maxLength: 255}
                points:
                  type: array
                  maxItems: 100000
                  items: {type: array, minItems: 2, maxItems: 2, items: {type: number, format: double}}
                labels:
                  description: One for each of `points`.
                  type: array
                  maxItems: 100000
                  items: {type: string, maxLength: 255, nullable: true}
                random: {type: integer, minimum: 0, maximum: 5000000, description: How many to scatter.}
                seed: {$ref: '#/components/schemas/Seed'}
            examples:
              one: {value: {x: 3, y: 4, label: home}}
              many: {value: {points: [[1, 1], [8, 2.5]], labels: [well, null]}}
              random: {value: {random: 100, seed: lecture}}
      responses:
        '200': {$ref: '#/components/responses/QuadtreeInsert'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/remove:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [quadtrees]
      operationId: removePoints
      summary: Remove points
      description: >-
        All are removed or none: an id that is repeated or not in the tree is `invalid`. Nodes
        merge, so they are those of a fresh tree of the remaining points.
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [ids]
              properties:
                ids:
                  type: array
                  maxItems: 100000
                  items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
            example: {ids: [0]}
      responses:
        '200': {$ref: '#/components/responses/QuadtreeRemove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/move:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [quadtrees]
      operationId: movePoints
      summary: Move points
      description: >-
        Each of `ids` goes to its place in `points`, and keeps its id and label. All are moved or
        none: an id that is repeated or not in the tree, or a point outside the bounds, is `invalid`.
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [ids, points]
              properties:
                ids:
                  type: array
                  maxItems: 100000
                  items: {type: integer, format: int64, minimum: 0, maximum: 9007199254740991}
                points:
                  type: array
                  maxItems: 100000
                  items: {type: array, minItems: 2, maxItems: 2, items: {type: number, format: double}}
            example: {ids: [0], points: [[5, 6]]}
      responses:
        '200': {$ref: '#/components/responses/QuadtreeMove'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/reset:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [quadtrees]
      operationId: resetQuadtree
      summary: Remove every point
      description: The bounds, the capacity and the metric stay.
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Quadtree'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/copy:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [quadtrees]
      operationId: copyQuadtree
      summary: Go on in a new session
      description: >-
        Makes a session with the same points, ids, settings and next id, and no history.
        It is the way out of `session_full`. The original stays as it is.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '201': {$ref: '#/components/responses/Quadtree'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/query:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [quadtrees]
      operationId: queryPoints
      summary: Find the points in a region
      description: >-
        Give `x`, `y` and `radius`; or `box`; or nothing, for all. Edges count, and points come by
        id. `format=svg` draws the query; `csv` and `geojson` have every hit unless `limit` is sent.
      parameters:
        - name: x
          in: query
          schema: {type: number, format: double}
          x-example: 3
        - name: y
          in: query
          schema: {type: number, format: double}
          x-example: 3
        - name: radius
          in: query
          description: In metres on `earth`.
          schema: {type: number, format: double, minimum: 0}
          x-example: 2
        - name: shape
          in: query
          description: The default is `circle`. A `square` is the centre ± `radius`, and is `invalid` on `earth`.
          schema: {type: string, enum: [circle, square], x-default: circle}
        - name: box
          in: query
          description: On `earth`, one whose `min_x` is above its `max_x` crosses the date line.
          explode: false
          schema: {$ref: '#/components/schemas/Box'}
        - name: label
          in: query
          description: Only the points whose label contains this, in any ASCII letter case.
          schema: {type: string, maxLength: 255}
          x-example: home
        - name: trace
          in: query
          description: Adds `nodes`, up to `limit` of those that the region touches.
          schema: {type: boolean, default: false}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/searchFormat'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: A page of the points.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [total, points, next]
                properties:
                  total: {$ref: '#/components/schemas/Count'}
                  points: {type: array, items: {$ref: '#/components/schemas/Point'}}
                  next: {$ref: '#/components/schemas/Next'}
                  nodes: {type: array, items: {$ref: '#/components/schemas/Node'}}
              example: {total: 1, points: [{id: 0, x: 3, y: 4, label: home}], next: null}
            text/plain: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
            text/csv: {schema: {type: string}}
            application/geo+json: {schema: {type: object}}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/nearest:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [quadtrees]
      operationId: nearestPoints
      summary: Find the nearest points
      description: >-
        Nearest first, and ties by id. The position may lie outside the bounds. `format=svg` draws
        the circle that reaches the last point.
      parameters:
        - name: x
          in: query
          required: true
          schema: {type: number, format: double}
          example: 0
        - name: y
          in: query
          required: true
          schema: {type: number, format: double}
          example: 0
        - name: k
          in: query
          description: The most points to give.
          schema: {type: integer, minimum: 1, maximum: 100000, default: 1}
          x-example: 3
        - name: max_distance
          in: query
          description: Points farther than this are left out. In metres on `earth`.
          schema: {type: number, format: double, minimum: 0}
          x-example: 5
        - $ref: '#/components/parameters/searchFormat'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: The points.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [points]
                properties:
                  points: {type: array, items: {$ref: '#/components/schemas/Neighbour'}}
              example: {points: [{id: 0, x: 3, y: 4, label: home, distance: 5}]}
            text/plain: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
            text/csv: {schema: {type: string}}
            application/geo+json: {schema: {type: object}}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/nodes:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [quadtrees]
      operationId: listNodes
      summary: List the nodes
      description: Parents come first, then their children by y and then x. The root always exists.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - name: format
          in: query
          schema: {type: string, enum: [json, text], x-default: json}
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: A page of the nodes.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [total, nodes, next]
                properties:
                  total: {$ref: '#/components/schemas/Count'}
                  nodes: {type: array, items: {$ref: '#/components/schemas/Node'}}
                  next: {$ref: '#/components/schemas/Next'}
              example:
                total: 1
                nodes: [{bounds: [0, 0, 10, 10], depth: 0, count: 1, leaf: true}]
                next: null
            text/plain: {schema: {type: string}}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/undo:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [quadtrees]
      operationId: undoQuadtree
      summary: Take back a move
      description: >-
        Takes back the latest insert, move, removal or reset still in force, as a new version. Point
        ids are not rewound.
      parameters:
        - $ref: '#/components/parameters/quadtreeFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Quadtree'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/events:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [quadtrees]
      operationId: watchQuadtree
      summary: Follow the changes
      description: The present state first, then each change, as server-sent events.
      parameters:
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      responses:
        '200': {$ref: '#/components/responses/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /quadtrees/{id}/history:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [quadtrees]
      operationId: getQuadtreeHistory
      summary: List the changes
      description: One entry a version, oldest first.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/History'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- bsts --------------------

  /bsts:
    post:
      tags: [bsts]
      operationId: createBst
      summary: Make a search tree
      description: The values are inserted in order. A tree holds up to 10,000.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                values: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/Value'}}
            example: {values: [8, 3, 10, 6]}
      responses:
        '201': {$ref: '#/components/responses/Bst'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [bsts]
      operationId: getBst
      summary: Read a search tree
      description: As it is now, or as it was at `version`.
      parameters:
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/waitAfter'
        - $ref: '#/components/parameters/timeout'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/Bst'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
    delete:
      tags: [bsts]
      operationId: deleteBst
      summary: Delete a search tree
      description: Its id and its watch id stop working.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '204': {description: Deleted.}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}/insert:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [bsts]
      operationId: insertValue
      summary: Insert a value
      description: A value that is already there changes nothing.
      parameters:
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OneValue'}
            example: {value: 4}
      responses:
        '200': {$ref: '#/components/responses/BstChange'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}/remove:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [bsts]
      operationId: removeValue
      summary: Remove a value
      description: A node with two children is replaced by its successor.
      parameters:
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OneValue'}
            example: {value: 3}
      responses:
        '200': {$ref: '#/components/responses/BstChange'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}/find:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [bsts]
      operationId: findValue
      summary: Look for a value
      description: Says whether it is there, and which values were compared with it.
      parameters:
        - name: value
          in: query
          required: true
          schema: {$ref: '#/components/schemas/Value'}
          example: 6
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: The search.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [found, path]
                properties:
                  found: {type: boolean}
                  path: {$ref: '#/components/schemas/Compared'}
              example: {found: true, path: [8, 3, 6]}
            text/plain: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}/undo:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [bsts]
      operationId: undoBst
      summary: Take back a move
      description: Takes back the latest insert or remove still in force, as a new version.
      parameters:
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Bst'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}/events:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [bsts]
      operationId: watchBst
      summary: Follow the changes
      description: The present state first, then each change, as server-sent events.
      parameters:
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      responses:
        '200': {$ref: '#/components/responses/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /bsts/{id}/history:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [bsts]
      operationId: getBstHistory
      summary: List the changes
      description: One entry a version, oldest first.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/History'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- checkers --------------------

  /checkers:
    post:
      tags: [checkers]
      operationId: createCheckers
      summary: Start a game of checkers
      description: >-
        If the computer is to move first, version 0 already has its move. A game against a human is
        `waiting` until someone joins with its `code`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                size: {$ref: '#/components/schemas/CheckersSize'}
                piece_rows:
                  description: Rows of men a side, fewer than `size` / 2. The default is 3, or as many as fit.
                  type: integer
                  minimum: 1
                  maximum: 12
                fen: {$ref: '#/components/schemas/Fen'}
                opponent:
                  description: With `self`, one id moves both sides.
                  type: string
                  enum: [computer, human, self]
                  default: computer
                side:
                  description: The creator's. `random` follows from the seed.
                  type: string
                  enum: [top, bottom, random]
                  default: top
                level: {type: integer, minimum: 1, maximum: 10, default: 5, description: The computer's strength.}
                name: {$ref: '#/components/schemas/PlayerName'}
                seed: {$ref: '#/components/schemas/Seed'}
                clock_ms:
                  description: Each side's time, which runs from the join. Only against a human.
                  type: integer
                  format: int64
                  minimum: 1
                  maximum: 2592000000
                increment_ms:
                  description: Added to a side's clock after each of its moves.
                  type: integer
                  format: int64
                  minimum: 0
                  maximum: 2592000000
            examples:
              computer: {value: {level: 2, name: Ada}}
              human: {value: {opponent: human, side: random, clock_ms: 300000, increment_ms: 2000}}
              position: {value: {opponent: self, fen: 'B:W6,14,16:B1,12'}}
      responses:
        '201': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/import:
    post:
      tags: [checkers]
      operationId: importCheckers
      summary: Start a game of checkers from a file
      description: >-
        The body is the file itself (`curl --data-binary @FILE`), of any `Content-Type`. It becomes
        a `self` game whose history is the file's moves. So it answers at version `plies`, plus one
        if its result ends it by `resignation` or `agreement`. `1-0` means that `top` won. Automatic
        draws apply only after the last recorded move.
      security: [{}, {apiKey: []}]
      parameters:
        - name: from
          in: query
          description: The file's format. Without it, the content tells.
          schema: {type: string, enum: [pdn, fen]}
          x-example: pdn
        - name: game
          in: query
          description: Which of the file's games, from 1. The reply's `games` is their count.
          schema: {type: integer, minimum: 1, maximum: 2147483647, default: 1}
          x-example: 1
        - name: size
          in: query
          description: Squares a side. The default is what the file says, or else 8.
          schema: {type: integer, minimum: 4, maximum: 26, multipleOf: 2}
        - $ref: '#/components/parameters/charset'
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
            example: "[Black \"Ada\"]\n[White \"Grace\"]\n1. 11-15 22-18 2. 15x22 25x18 *\n"
      responses:
        '201': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/join:
    post:
      tags: [checkers]
      operationId: joinCheckers
      summary: Take the second seat of a game
      description: >-
        Answers 201 with the game and the seat's own `id`, and starts the clocks. A repeat with the
        same `player` answers 200 with the same `id`; anyone else then gets `full`. It needs no API
        key. An unknown code gets 404, and an address that sends 120 of those in a minute gets 429
        for every join.
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody: {$ref: '#/components/requestBodies/Join'}
      responses:
        '200': {$ref: '#/components/responses/Checkers'}
        '201': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [checkers]
      operationId: getCheckers
      summary: Read a game of checkers
      description: As it is now, or as it was at `version`.
      parameters:
        - $ref: '#/components/parameters/version'
        - $ref: '#/components/parameters/waitAfter'
        - $ref: '#/components/parameters/timeout'
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/Checkers'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
    delete:
      tags: [checkers]
      operationId: deleteCheckers
      summary: Delete a game of checkers
      description: >-
        The second seat gets `forbidden`, and the creator `game_in_progress` while a human opponent
        is `playing`.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '204': {description: Deleted.}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/move:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [checkers]
      operationId: moveCheckers
      summary: Make a move
      description: >-
        The computer's answer is part of the same version. `illegal_move` says why, and lists the
        legal moves. Out of turn it gets `not_your_turn`, and before the join `not_started`.
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [move]
              properties:
                move:
                  description: >-
                    Like `11-15` or `2x9x18`. The short form `2x18` works where it names one move, and
                    `-` and `x` are not told apart.
                  type: string
                  maxLength: 1024
            example: {move: 11-15}
      responses:
        '200': {$ref: '#/components/responses/CheckersPlayed'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/resign:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [checkers]
      operationId: resignCheckers
      summary: Resign
      description: At any time in play. In a `self` game, the side to move resigns.
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/draw:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [checkers]
      operationId: drawCheckers
      summary: Offer or accept a draw
      description: >-
        It accepts the other side's offer, if there is one. The next move declines an offer. The
        computer declines at once, which changes nothing. A `self` game ends.
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/hint:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [checkers]
      operationId: hintCheckers
      summary: Ask for the best move
      description: Adds `hint`, and changes nothing. Against a human it gets `assists_off`.
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                level: {$ref: '#/components/schemas/AdviceLevel'}
            example: {level: 3}
      responses:
        '200': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/undo:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [checkers]
      operationId: undoCheckers
      summary: Take back a move
      description: >-
        Takes back the latest move with the computer's answer, or a resignation or an agreed draw,
        as a new version. Against a human it gets `assists_off`.
      parameters:
        - $ref: '#/components/parameters/checkersFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Checkers'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/events:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [checkers]
      operationId: watchCheckers
      summary: Follow the changes
      description: >-
        The present state first, then each change, as server-sent events. A loss on time comes
        within a second.
      parameters:
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      responses:
        '200': {$ref: '#/components/responses/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/{id}/history:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [checkers]
      operationId: getCheckersHistory
      summary: List the changes
      description: One entry a version, oldest first. A loss on time is the action `timeout`.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/History'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkers/analyze:
    post:
      tags: [checkers]
      operationId: analyzeCheckers
      summary: Find the legal moves and the best one
      description: For a position that the caller keeps. It makes no session.
      parameters:
        - name: format
          in: query
          description: Wins over `Accept`. `text` is for a terminal.
          schema: {type: string, enum: [json, text], x-default: json}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [fen]
              properties:
                fen: {$ref: '#/components/schemas/Fen'}
                size: {$ref: '#/components/schemas/CheckersSize'}
                level: {$ref: '#/components/schemas/AdviceLevel'}
            example: {fen: 'B:W14:B9', level: 3}
      responses:
        '200':
          description: The analysis.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [legal_moves, best]
                properties:
                  legal_moves: {type: array, items: {$ref: '#/components/schemas/CheckersMove'}}
                  best: {$ref: '#/components/schemas/CheckersHint'}
              example:
                legal_moves:
                  - {move: 9x18, path: [{row: 2, col: 1}, {row: 4, col: 3}], captures: [{row: 3, col: 2}]}
                best:
                  move: 9x18
                  path: [{row: 2, col: 1}, {row: 4, col: 3}]
                  captures: [{row: 3, col: 2}]
                  score: 99999
                  line:
                    - {move: 9x18, path: [{row: 2, col: 1}, {row: 4, col: 3}], captures: [{row: 3, col: 2}]}
            text/plain: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- contests --------------------

  /contests:
    post:
      tags: [contests]
      operationId: createContest
      summary: Create a contest
      description: >-
        Everyone who joins with its `code` gets the same puzzle, and one try. Its `id` runs it, and
        its `watch_id` is its public page. It lasts until `--session-ttl` after the close.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/contestFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                game: {type: string, enum: [mines, mazes], default: mines}
                settings:
                  description: >-
                    The fields of `POST /mines` or `POST /mazes`, less `seed`, `layout`, `cells` and
                    `assists`, for at most 10,000 cells. Mines are `no_guess` with `start` in the
                    centre unless this says otherwise, and mazes are in fog. In a form it is JSON
                    text. An error's `field` is like `settings.rows`.
                  type: object
                  additionalProperties: true
                from:
                  description: >-
                    In place of `game` and `settings`, the `id` of a finished game, whose puzzle is
                    played. An entrant's game gets `hidden` until its round closes, and one that was
                    lost at its first click `invalid`. Not for `daily`.
                  type: string
                mode:
                  description: >-
                    All start a `race` together. A `daily` has a round with a new puzzle each UTC day.
                  type: string
                  enum: [anytime, race, daily]
                  default: anytime
                title: {type: string, description: '1 to 100 characters, on one line.'}
                rank_by:
                  description: >-
                    `moves` are clicks, or in a maze moves and bumps. The other breaks ties, then the
                    earlier finish.
                  type: string
                  enum: [time, moves]
                  default: time
                closes_at:
                  description: >-
                    A time to come, at most 366 days ahead. The default is a day after it opens. Not
                    for `daily`.
                  type: string
                  format: date-time
                  maxLength: 64
                max_entrants:
                  description: The default is the most allowed, which for a race is 100.
                  type: integer
                  minimum: 1
                  maximum: 100000
                entry:
                  description: >-
                    With `key`, joining also needs an API key, and never an app key. That is `invalid`
                    on a server without API keys.
                  type: string
                  enum: [code, key]
                  default: code
            examples:
              race: {value: {mode: race, title: Friday, settings: {preset: intermediate}}}
              daily: {value: {mode: daily, game: mazes, settings: {width: 12, height: 8}, rank_by: moves}}
              anytime: {value: {max_entrants: 30, rank_by: moves}}
      responses:
        '201': {$ref: '#/components/responses/Contest'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/join:
    post:
      tags: [contests]
      operationId: joinContest
      summary: Enter a contest
      description: >-
        Answers 201 with the entrant's own game, an ordinary session of `/mines` or `/mazes`. A
        repeat with the same `player` answers 200 with that game, for as long as the round lasts.
        Anyone else gets `full` past `max_entrants`, and `closed` after the close or a race's start.
        It needs an API key only where `entry` is `key`. Unknown codes count as in checkers.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/contestFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      requestBody: {$ref: '#/components/requestBodies/Join'}
      responses:
        '200': {$ref: '#/components/responses/EntrantsGame'}
        '201': {$ref: '#/components/responses/EntrantsGame'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [contests]
      operationId: getContest
      summary: Read a contest
      description: >-
        A daily shows its present round.
      parameters:
        - name: version
          in: query
          description: Always `invalid`, since a contest shows no past version.
          schema: {type: integer, format: int64, minimum: 0}
        - $ref: '#/components/parameters/waitAfter'
        - $ref: '#/components/parameters/timeout'
        - $ref: '#/components/parameters/contestFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/Contest'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
    delete:
      tags: [contests]
      operationId: deleteContest
      summary: Delete a contest
      description: >-
        Its code and its standings go with it.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
      responses:
        '204': {description: Deleted.}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}/start:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [contests]
      operationId: startContest
      summary: Start a race
      description: >-
        It takes no more entrants, and opens three seconds later. Moves before then get
        `not_started`, and all clocks run from `opens_at`. A second start changes nothing. In any
        other mode it is `invalid`.
      parameters:
        - $ref: '#/components/parameters/contestFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Contest'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}/close:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [contests]
      operationId: closeContest
      summary: Close a contest now
      description: >-
        Moves then get `closed`, the games show their secrets, and each row has its `replay`. A daily
        has no further round. A second close changes nothing.
      parameters:
        - $ref: '#/components/parameters/contestFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      responses:
        '200': {$ref: '#/components/responses/Contest'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}/remove:
    parameters: [{$ref: '#/components/parameters/id'}]
    post:
      tags: [contests]
      operationId: removeEntrant
      summary: Take an entrant off the standings
      description: >-
        Also after the close; in a daily, from the present round. It frees a place. The entrant keeps
        the game, which no longer counts.
      parameters:
        - $ref: '#/components/parameters/contestFormat'
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [entrant]
              properties:
                entrant: {type: integer, minimum: 1, maximum: 100000}
            example: {entrant: 1}
      responses:
        '200': {$ref: '#/components/responses/Contest'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}/standings:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [contests]
      operationId: getStandings
      summary: List the standings
      description: >-
        Winners come first, then the rest by progress.
      parameters:
        - name: format
          in: query
          description: Wins over `Accept`. `csv` holds every row, unless `limit` or `around` is given.
          schema: {type: string, enum: [json, text, csv], x-default: json}
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - name: around
          in: query
          description: An entrant, on whom the page is centred. Not with `after`.
          schema: {type: integer, format: int64, minimum: 1, maximum: 4294967295}
        - name: round
          in: query
          description: A daily's round, like `2030-01-31`. One that no one came to, or that has expired, gets 404.
          schema: {type: string, format: date, maxLength: 32}
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: A page of the standings.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [total, standings, next]
                properties:
                  total: {$ref: '#/components/schemas/Count'}
                  standings: {type: array, items: {$ref: '#/components/schemas/Standing'}}
                  next: {$ref: '#/components/schemas/Next'}
              example:
                total: 1
                standings:
                  - {rank: 1, entrant: 2, name: Grace, status: won, progress: 1, elapsed_ms: 8412, moves: 14, replay: null}
                next: null
            text/plain: {schema: {type: string}}
            text/csv: {schema: {type: string}}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}/events:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [contests]
      operationId: watchContest
      summary: Follow the changes
      description: >-
        The present state first, then each change, as server-sent events. The opening and the close
        come within a second.
      parameters:
        - $ref: '#/components/parameters/brief'
        - $ref: '#/components/parameters/omit'
      responses:
        '200': {$ref: '#/components/responses/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /contests/{id}/history:
    parameters: [{$ref: '#/components/parameters/id'}]
    get:
      tags: [contests]
      operationId: getContestHistory
      summary: List the changes
      description: >-
        One entry a version, oldest first. A race's opening is the action `open`, and news of a game
        is `report`. A daily lists its present round.
      parameters:
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200': {$ref: '#/components/responses/History'}
        '304': {$ref: '#/components/responses/Unchanged'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- checkerboard --------------------

  /checkerboard:
    get:
      tags: [checkerboard]
      operationId: getCheckerboard
      summary: Set out a checkerboard
      description: The top-left square is light, and pieces stand on dark squares only.
      parameters:
        - $ref: '#/components/parameters/size'
        - $ref: '#/components/parameters/pieceRows'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/light'
        - $ref: '#/components/parameters/dark'
        - $ref: '#/components/parameters/top'
        - $ref: '#/components/parameters/bottom'
        - $ref: '#/components/parameters/format'
      responses:
        '200':
          description: The board.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [size, board]
                properties:
                  size: {type: integer}
                  board:
                    description: '`.` is light, `#` dark, and `t` and `b` are the top and bottom pieces.'
                    type: array
                    items: {type: string, pattern: '^[.#tb]+$'}
              example: {size: 4, board: ['.t.t', '#.#.', '.#.#', 'b.b.']}
            text/plain: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /checkerboard.svg:
    get:
      tags: [checkerboard]
      operationId: drawCheckerboard
      summary: Draw a checkerboard
      description: The board fills a square image.
      parameters:
        - $ref: '#/components/parameters/size'
        - $ref: '#/components/parameters/pieceRows'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/light'
        - $ref: '#/components/parameters/dark'
        - $ref: '#/components/parameters/top'
        - $ref: '#/components/parameters/bottom'
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema: {type: string}
              example: <svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">…</svg>
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- grading --------------------

  /exercises:
    get:
      tags: [grading]
      operationId: listExercises
      summary: List the exercises
      description: >-
        In each, a program reads text on standard input and prints text. An `interactive` one talks
        with the grader line by line, so only `puzzled-grade` can judge it.
      responses:
        '200':
          description: Every exercise.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [exercises]
                properties:
                  exercises:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [name, title, interactive]
                      properties:
                        name: {type: string}
                        title: {type: string}
                        interactive: {type: boolean}
              example:
                exercises: [{name: stack, title: A stack of coordinates, interactive: false}]
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /exercises/{name}:
    get:
      tags: [grading]
      operationId: getExercise
      summary: Read an exercise
      description: >-
        The `statement` is Markdown, and gives the formats of the input and the output. A sample of
        an `interactive` exercise is all that a right program reads in one game, and all that it prints.
      parameters:
        - $ref: '#/components/parameters/exercise'
        - name: format
          in: query
          description: >-
            `markdown` is one document with the title, the statement and the samples, and `html`
            is that as a page to print. `Accept` does not choose them.
          schema: {type: string, enum: [json, markdown, html], x-default: json}
      responses:
        '200':
          description: The exercise.
          content:
            text/markdown:
              schema: {type: string}
            text/html:
              schema: {type: string}
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [name, title, interactive, statement, samples]
                properties:
                  name: {type: string}
                  title: {type: string}
                  interactive: {type: boolean}
                  statement: {type: string}
                  samples:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [input, output]
                      properties:
                        input: {type: string}
                        output: {type: string}
              example:
                name: stack
                title: A stack of coordinates
                interactive: false
                statement: Keep a stack of coordinates.
                samples: [{input: "2\npush 1 2\npop\n", output: "1 2\n"}]
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /exercises/{name}/check:
    post:
      tags: [grading]
      operationId: checkOutput
      summary: Judge one output
      description: >-
        Any right answer is accepted, whatever its line ends and trailing spaces. An `input` that
        breaks the statement is `invalid`, and gets no verdict. So is any request for an
        `interactive` exercise.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/exercise'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [input, output]
              properties:
                input: {type: string, maxLength: 1048576}
                output: {type: string}
            example: {input: "2\npush 1 2\npop\n", output: "1 2\n"}
      responses:
        '200':
          description: The verdict, and a message for the student.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [verdict, message]
                properties:
                  verdict: {$ref: '#/components/schemas/Verdict'}
                  message: {type: string}
              example:
                verdict: accepted
                message: the output is right
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /assignments:
    get:
      tags: [grading]
      operationId: listAssignments
      summary: List the assignments
      description: >-
        Each exercise that is not `interactive` is an assignment worth 100; `data-structures` and `all`
        combine some of them. The files of `--assignments` follow. The server has the cases of all these.
      responses:
        '200':
          description: Every assignment.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [assignments]
                properties:
                  assignments:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [name, title, max_score, exercises]
                      properties:
                        name: {type: string}
                        title: {type: string}
                        max_score: {type: number}
                        exercises:
                          type: array
                          items:
                            type: object
                            additionalProperties: false
                            required: [name, points, bonus]
                            properties:
                              name: {type: string}
                              points: {type: number}
                              bonus: {type: boolean, description: Its points do not count in `max_score`.}
              example:
                assignments:
                  - name: stack
                    title: A stack of coordinates
                    max_score: 100
                    exercises: [{name: stack, points: 100, bonus: false}]
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /assignments/{name}/cases:
    post:
      tags: [grading]
      operationId: makeCases
      summary: Make the cases of a seed
      description: >-
        Cases follow from the `seed` alone, so a secret seed keeps them secret. An assignment with an
        `interactive` exercise is refused as `invalid`, here and in `grade`.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/assignment'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [seed]
              properties:
                seed: {$ref: '#/components/schemas/CaseSeed'}
                student: {$ref: '#/components/schemas/Student'}
            example: {seed: autumn}
      responses:
        '200':
          description: The cases, from tiny to large within each exercise.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [cases]
                properties:
                  cases:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [name, exercise, input]
                      properties:
                        name: {type: string}
                        exercise: {type: string}
                        input: {type: string}
              example:
                cases: [{name: stack/one-pair, exercise: stack, input: "2\npush 1 2\npop\n"}]
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /assignments/{name}/grade:
    post:
      tags: [grading]
      operationId: gradeOutputs
      summary: Grade the outputs for a seed
      description: >-
        Each case is an equal share of its exercise's points, to 0.0001. A missing case scores 0;
        an unknown or repeated one is `invalid`. No report holds the seed.
      security: [{}, {apiKey: []}]
      parameters:
        - $ref: '#/components/parameters/assignment'
        - name: format
          in: query
          description: >-
            `gradescope` and `prairielearn` are those platforms' `results.json`, with the schemas
            `GradescopeResults` and `PrairieLearnResults`. `autolab` is `text` and a last line of
            scores by exercise. `junit` is XML, and `tap` is TAP version 13.
          schema:
            type: string
            enum: [json, text, gradescope, prairielearn, autolab, junit, tap]
            x-default: json
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [seed, outputs]
              properties:
                seed: {$ref: '#/components/schemas/CaseSeed'}
                student: {$ref: '#/components/schemas/Student'}
                outputs:
                  type: array
                  items:
                    type: object
                    additionalProperties: false
                    required: [name]
                    minProperties: 2
                    maxProperties: 2
                    properties:
                      name: {type: string}
                      output: {type: string}
                      verdict:
                        description: In place of `output`, for a program that did not end well.
                        type: string
                        enum: [time_limit, memory_limit, output_limit, crashed, compile_error]
            example: {seed: autumn, outputs: [{name: stack/one-pair, output: "1 2\n"}]}
      responses:
        '200':
          description: The report.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [score, max_score, exercises]
                properties:
                  score: {type: number, minimum: 0}
                  max_score: {type: number, minimum: 0}
                  exercises:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [name, score, max_score, bonus, program, build_log, cases, example]
                      properties:
                        name: {type: string}
                        score: {type: number, minimum: 0}
                        max_score: {type: number, minimum: 0}
                        bonus: {type: boolean, description: A bonus is left out of the whole's `max_score`.}
                        program:
                          description: What `puzzled-grade` built and ran. The server runs nothing.
                          type: string
                          nullable: true
                        build_log:
                          description: The compiler's message, if a build by `puzzled-grade` failed.
                          type: string
                          nullable: true
                        example:
                          description: A failure that the student may see, if `puzzled-grade` found one.
                          type: object
                          nullable: true
                          additionalProperties: false
                          required: [input, expected, output, stderr, verdict, message]
                          properties:
                            input: {type: string}
                            expected: {type: string}
                            output: {type: string}
                            stderr: {type: string, description: Its last 20 lines.}
                            exchanges: {type: string, description: The last lines of an interactive run.}
                            verdict: {type: string}
                            message: {type: string}
                        cases:
                          type: array
                          items:
                            type: object
                            additionalProperties: false
                            required: [name, verdict, message]
                            properties:
                              name: {type: string}
                              verdict: {$ref: '#/components/schemas/Verdict'}
                              message: {type: string}
              example:
                score: 0
                max_score: 100
                exercises:
                  - name: stack
                    score: 0
                    max_score: 100
                    bonus: false
                    program: null
                    build_log: null
                    cases: [{name: stack/one-pair, verdict: malformed_output, message: no output was given}]
                    example: null
            text/plain:
              schema: {type: string}
            application/xml:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  # -------------------- server --------------------

  /:
    get:
      tags: [server]
      operationId: getPlayground
      summary: Open the playground
      description: It is built into the server. Open it in a browser. It and its files ignore any query.
      responses:
        '200':
          description: The file.
          content:
            text/html:
              schema: {type: string}
              example: '<!doctype html> …'
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /scripts/{name}:
    get:
      tags: [server]
      operationId: getScript
      summary: Read a script of the playground
      description: It is built into the server. Its files may change between releases.
      parameters:
        - {name: name, in: path, required: true, description: The file., schema: {type: string}, example: main.js}
      responses:
        '200':
          description: The file.
          content:
            text/javascript:
              schema: {type: string}
              example: '// Shows the view …'
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /scripts/{folder}/{name}:
    get:
      tags: [server]
      operationId: getViewScript
      summary: Read a script of one of the playground's views
      description: It is built into the server. Its files may change between releases.
      parameters:
        - {name: folder, in: path, required: true, description: 'A view, or `shared`.', schema: {type: string}, example: mines}
        - {name: name, in: path, required: true, description: The file., schema: {type: string}, example: view.js}
      responses:
        '200':
          description: The file.
          content:
            text/javascript:
              schema: {type: string}
              example: '// Minesweeper …'
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /styles/{name}:
    get:
      tags: [server]
      operationId: getStyle
      summary: Read a style sheet of the playground
      description: It is built into the server. Its files may change between releases.
      parameters:
        - {name: name, in: path, required: true, description: The file., schema: {type: string}, example: base.css}
      responses:
        '200':
          description: The file.
          content:
            text/css:
              schema: {type: string}
              example: '/* The colours …'
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /healthz:
    get:
      tags: [server]
      operationId: getHealth
      summary: See whether the server is alive
      description: For health checks.
      responses:
        '200': {$ref: '#/components/responses/Ok'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /readyz:
    get:
      tags: [server]
      operationId: getReadiness
      summary: See whether the store answers
      description: >-
        For load balancers. It is 503 while the store is away. A full store is still ready, since
        sessions can be read and deleted.
      responses:
        '200':
          description: The store answers.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                additionalProperties: false
                properties:
                  status: {type: string, enum: [ok]}
                  store_full:
                    type: boolean
                    description: Present, and true, while the store refuses growth for lack of room.
              example: {status: ok}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /metrics:
    get:
      tags: [server]
      operationId: getMetrics
      summary: Read the metrics
      description: Requests and latency by route, sessions by kind, memory and streams.
      security: [{}, {apiKey: []}]
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
              example: |
                # HELP puzzled_streams Open event streams.
                # TYPE puzzled_streams gauge
                puzzled_streams 2
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /problems/{name}:
    get:
      tags: [server]
      operationId: getProblemType
      summary: See what a problem's code means
      description: A problem's `type` leads here.
      parameters:
        - name: name
          in: path
          required: true
          description: A problem's `code`.
          schema: {type: string}
          example: game_over
      responses:
        '200':
          description: What all problems with this code share.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [type, title, status, code, description]
                properties:
                  type: {type: string}
                  title: {type: string}
                  status: {type: integer, minimum: 400, maximum: 599}
                  code: {type: string}
                  description: {type: string}
              example:
                type: /problems/game_over
                title: Game over
                status: 409
                code: game_over
                description: The game has ended, and takes no more moves.
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /openapi.yaml:
    get:
      tags: [server]
      operationId: getOpenApi
      summary: Read this document
      description: It is built into the server.
      responses:
        '200':
          description: This document.
          content:
            application/yaml:
              schema: {type: string}
              example: 'openapi: 3.0.3 …'
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

  /openapi.json:
    get:
      tags: [server]
      operationId: getOpenApiJson
      summary: Read this document as JSON
      description: It has the content of `/openapi.yaml`, in the same order.
      parameters:
        - name: replies
          in: query
          description: >-
            With `json`, a reply that can be JSON lists no other media type, and `format` no other
            choice. A client generated from that has plain types for its replies.
          schema: {type: string, enum: [all, json], default: all}
      responses:
        '200':
          description: This document.
          content:
            application/json:
              schema: {type: object}
              example: {openapi: 3.0.3}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}

components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: >-
        Needed only where the server has keys, as from `--api-key-file`. An app key
        (`--app-key-file`) only creates minesweeper games, mazes and checkers games of up to 10,000
        cells, and contests, at a limited rate; for all else it gets `forbidden`.

  parameters:
    charset:
      name: charset
      in: query
      description: >-
        The encoding of a text file, as iconv names it. Bytes that are not valid in it are
        refused. Without it the file is UTF-8, UTF-16 or else Windows-1252. The charset in
        `Content-Type` is ignored.
      schema: {type: string}
      x-example: UTF-8
    exercise:
      name: name
      in: path
      required: true
      description: One that `GET /exercises` lists.
      schema: {type: string}
      example: stack
    assignment:
      name: name
      in: path
      required: true
      description: One that `GET /assignments` lists.
      schema: {type: string}
      example: stack
    id:
      name: id
      in: path
      required: true
      description: The session's `id`, or on a GET its `watch_id`.
      schema: {type: string}
      example: 7bv8vevvd87pbzezp4svsd155c
    format:
      name: format
      in: query
      description: Wins over `Accept`. `text` is for a terminal.
      schema: {type: string, enum: [json, text, svg], x-default: json}
    searchFormat:
      name: format
      in: query
      description: Wins over `Accept`, which cannot pick `csv` or `geojson`. `text` is for a terminal.
      schema: {type: string, enum: [json, text, svg, csv, geojson], x-default: json}
    quadtreeFormat:
      name: format
      in: query
      description: Wins over `Accept`. `text` is for a terminal; `csv` and `geojson` hold every point.
      schema: {type: string, enum: [json, text, svg, csv, geojson], x-default: json}
    checkersFormat:
      name: format
      in: query
      description: Wins over `Accept`. `text` is for a terminal; `pdn` is the game, and `fen` its position.
      schema: {type: string, enum: [json, text, svg, pdn, fen], x-default: json}
    contestFormat:
      name: format
      in: query
      description: Wins over `Accept`. `text` is for a terminal.
      schema: {type: string, enum: [json, text], x-default: json}
    gameFormat:
      name: format
      in: query
      description: >-
        Wins over `Accept`. `text` is for a terminal. The files `layout` and `mbf` show the mines, so
        they get `game_in_progress` except in a read of a game that is over.
      schema: {type: string, enum: [json, text, svg, layout, mbf], x-default: json}
    mazeFormat:
      name: format
      in: query
      description: >-
        Wins over `Accept`. `text` is for a terminal. Of the files `map`, `num` and `maz`, only `map`
        keeps the start and the goals, and `maz` is `invalid` unless the maze is 16 × 16.
      schema: {type: string, enum: [json, text, svg, map, num, maz], x-default: json}
    brief:
      name: brief
      in: query
      description: Leaves out the members marked *Large*.
      schema: {type: boolean, default: false}
    omit:
      name: omit
      in: query
      description: >-
        Leaves out the members marked *Large* that it names, also those within `search` and those
        that an action adds. With `omit=board`, a click answers with `changes` alone. A name that
        the kind does not have is `invalid`.
      explode: false
      schema: {type: array, items: {type: string}}
    version:
      name: version
      in: query
      description: Shows the session as it was.
      schema: {type: integer, format: int64, minimum: 0}
      x-example: 0
    waitAfter:
      name: wait_after
      in: query
      description: Answers once `version` is above this, or as things stand after `timeout`.
      schema: {type: integer, format: int64, minimum: 0}
    timeout:
      name: timeout
      in: query
      description: Seconds, for `wait_after`. The default is 25.
      schema: {type: number, minimum: 0, maximum: 300, x-default: 25}
    ifMatch:
      name: If-Match
      in: header
      description: The request runs only on this version, given as its `ETag`, and else gets 412.
      schema: {type: string}
    ifNoneMatch:
      name: If-None-Match
      in: header
      description: >-
        The answer is 304 if the session is at this version, given as its `ETag`, or at any for `*`.
        A POST or a DELETE then gets 412.
      schema: {type: string}
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        The action is applied at most once. A session knows the keys of its last 100 changes, and
        checks them before `If-Match`. A repeat answers with the session as it now stands and the
        first answer's extra members, less the *Large* ones. The same key with another action or
        other fields gets `idempotency_mismatch`.
      schema: {type: string, minLength: 1, maxLength: 255}
    limit:
      name: limit
      in: query
      description: The most items in a page. The default is 1000.
      schema: {type: integer, minimum: 1, maximum: 100000, x-default: 1000}
    after:
      name: after
      in: query
      description: The `next` of the previous page.
      schema: {type: integer, format: int64, minimum: 0}
    size:
      name: size
      in: query
      description: Squares a side.
      schema: {type: integer, minimum: 2, maximum: 200, multipleOf: 2, default: 8}
      x-example: 4
    pieceRows:
      name: piece_rows
      in: query
      description: Rows of pieces a player. The default is 3, or `size` / 2 if that is less.
      schema: {type: integer, minimum: 0, maximum: 100}
      x-example: 1
    width:
      name: width
      in: query
      description: Of the picture, in pixels.
      schema: {type: integer, minimum: 1, maximum: 16384, default: 512}
    light:
      name: light
      in: query
      description: The colour of the light squares, as a CSS name or in hex (`#` optional).
      schema: {type: string, maxLength: 64, default: red}
      x-example: ivory
    dark:
      name: dark
      in: query
      description: The colour of the dark squares, as a CSS name or in hex (`#` optional).
      schema: {type: string, maxLength: 64, default: black}
      x-example: '769656'
    top:
      name: top
      in: query
      description: The colour of the top pieces, as a CSS name or in hex (`#` optional).
      schema: {type: string, maxLength: 64, default: yellow}
    bottom:
      name: bottom
      in: query
      description: The colour of the bottom pieces, as a CSS name or in hex (`#` optional).
      schema: {type: string, maxLength: 64, default: green}

  requestBodies:
    Join:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [code]
            properties:
              code:
                description: In any letter case, with or without spaces and hyphens.
                type: string
              name: {$ref: '#/components/schemas/PlayerName'}
              player:
                description: >-
                  A secret of 16 to 256 bytes that the client makes up and keeps, so that a lost reply
                  or a second device loses nothing. It is never stored in clear, shown or logged.
                type: string
                maxLength: 256
          example: {code: K7QM-3XWD, name: Grace, player: 3f0c9a52-7be1-4d68-a0c4-91d25e6b7f83}

  headers:
    Time:
      description: The server's clock, in milliseconds since 1970. Every reply has it.
      required: true
      schema: {type: string, pattern: '^[0-9]+$'}
    ETag:
      description: The version, in double quotes.
      required: true
      schema: {type: string, pattern: '^"[0-9]+"$'}
    Location:
      description: With a 201 or a join, the path of the session.
      schema: {type: string}

  responses:
    Problem:
      description: A refusal (RFC 9457). Nothing has changed.
      headers:
        Puzzled-Time: {$ref: '#/components/headers/Time'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: /problems/invalid
            title: Invalid request
            status: 422
            detail: row is 9, but this board has rows 0 to 4
            code: invalid
            field: row
    Ok:
      description: All is well.
      headers:
        Puzzled-Time: {$ref: '#/components/headers/Time'}
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [status]
            properties:
              status: {type: string, enum: [ok]}
          example: {status: ok}
    Unchanged:
      description: The session is at the version that `If-None-Match` names.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
    Events:
      description: >-
        Events named `state`, with the version as their id and the session's JSON as their data. A
        slow reader skips to the latest. `end` follows deletion or expiry. A stream that closes
        without `end` should be opened again.
      content:
        text/event-stream:
          schema: {type: string}
          example: |
            id: 3
            event: state
            data: {"id":null,"watch_id":"wxbb1mnwqsf824v4xgq3ejceqv8","version":3, …}

            event: end
            data: {}
    History:
      description: A page of the history.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/History'}
          example:
            entries: [{version: 0, at: '2026-03-02T09:30:00.000Z', action: create, by: null, arguments: {}}]
            next: null
    Game:
      description: The game.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Game'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 0
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            contest: null
            rows: 2
            cols: 3
            mines: 1
            first_click: any
            no_guess: false
            start: null
            assists: true
            mines_left: 1
            status: ready
            clicks: 0
            elapsed_ms: 0
            paused_ms: 0
            assisted: false
            board: [EEE, EEE]
            seed: null
            stats: null
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        application/octet-stream: {schema: {type: string, format: binary}}
    GameMove:
      description: The game, with `changes` unless it is brief.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Game'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 1
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            contest: null
            rows: 2
            cols: 3
            mines: 1
            first_click: any
            no_guess: false
            start: null
            assists: true
            mines_left: 0
            status: ready
            clicks: 1
            elapsed_ms: 0
            paused_ms: 0
            assisted: false
            board: [FEE, EEE]
            seed: null
            stats: null
            changes: [{row: 0, col: 0, cell: F}]
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        application/octet-stream: {schema: {type: string, format: binary}}
    Maze:
      description: The maze.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Maze'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 1
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            contest: null
            width: 3
            height: 2
            start: [0, 0]
            goals: [[2, 1]]
            generator: null
            fog: false
            seed: null
            cells: ['6c8', '5c8']
            player: [0, 0]
            moves: 0
            bumps: 0
            elapsed_ms: 0
            status: playing
            search:
              algorithm: dfs
              status: running
              steps: 2
              visited: 2
              length: null
              visited_cells: ['100', '100']
              path: [[0, 0], [0, 1]]
              frontier: [[0, 0], [0, 1]]
            operations: [{op: push, cell: [0, 0]}, {op: push, cell: [0, 1]}]
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        application/octet-stream: {schema: {type: string, format: binary}}
    Quadtree:
      description: The quadtree.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Quadtree'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 0
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            bounds: [0, 0, 10, 10]
            capacity: 1
            metric: plane
            count: 0
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        text/csv: {schema: {type: string}}
        application/geo+json: {schema: {type: object}}
    QuadtreeInsert:
      description: The quadtree, and what was inserted.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Quadtree'
              - required: [inserted, first_id]
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 1
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            bounds: [0, 0, 10, 10]
            capacity: 1
            metric: plane
            count: 1
            inserted: 1
            first_id: 0
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        text/csv: {schema: {type: string}}
        application/geo+json: {schema: {type: object}}
    QuadtreeRemove:
      description: The quadtree, and how many points were removed.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Quadtree'
              - required: [removed]
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 2
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            bounds: [0, 0, 10, 10]
            capacity: 1
            metric: plane
            count: 0
            removed: 1
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        text/csv: {schema: {type: string}}
        application/geo+json: {schema: {type: object}}
    QuadtreeMove:
      description: The quadtree, and how many points were moved.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Quadtree'
              - required: [moved]
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 2
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            bounds: [0, 0, 10, 10]
            capacity: 1
            metric: plane
            count: 1
            moved: 1
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
        text/csv: {schema: {type: string}}
        application/geo+json: {schema: {type: object}}
    Bst:
      description: The search tree.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Bst'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 0
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            count: 4
            height: 3
            preorder: [8, 3, 6, 10]
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
    BstChange:
      description: The search tree, and how the change went.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Bst'
              - required: [changed, path]
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 1
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            count: 5
            height: 4
            preorder: [8, 3, 6, 4, 10]
            changed: true
            path: [8, 3, 6]
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
    Checkers:
      description: The game, as its viewer sees it.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Checkers'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            code: null
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            size: 4
            opponent: computer
            level: 2
            side: top
            players: {top: {name: Ada, clock_ms: null}, bottom: {name: Computer, clock_ms: null}}
            draw_offer: null
            version: 0
            board: ['.t.#', '#.b.', '.#.#', '#.#.']
            fen: 'B:W4:B1'
            turn: top
            status: playing
            winner: null
            reason: null
            plies: 0
            last_move: null
            legal_moves:
              - {move: 1x6, path: [{row: 0, col: 1}, {row: 2, col: 3}], captures: [{row: 1, col: 2}]}
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}
    Contest:
      description: The contest.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Contest'}
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            code: K7QM3XWD
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 2
            updated_at: '2026-03-02T09:31:00.000Z'
            expires_at: '2026-03-04T09:30:00.000Z'
            game: mines
            settings: {rows: 5, cols: 5, mines: 3, first_click: opening, no_guess: true, start: [2, 2]}
            mode: anytime
            title: Friday
            rank_by: time
            max_entrants: 100000
            entry: code
            status: open
            opens_at: '2026-03-02T09:30:00.000Z'
            closes_at: '2026-03-03T09:30:00.000Z'
            round: null
            entrants: 1
            finished: 1
            leaders:
              - {rank: 1, entrant: 1, name: Grace, status: won, progress: 1, elapsed_ms: 8412, moves: 14, replay: null}
        text/plain: {schema: {type: string}}
    EntrantsGame:
      description: The entrant's own game, of the contest's kind.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
        Location: {$ref: '#/components/headers/Location'}
      content:
        application/json:
          schema:
            anyOf: [{$ref: '#/components/schemas/Game'}, {$ref: '#/components/schemas/Maze'}]
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            version: 0
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            contest: null
            rows: 2
            cols: 3
            mines: 1
            first_click: any
            no_guess: false
            start: null
            assists: true
            mines_left: 1
            status: ready
            clicks: 0
            elapsed_ms: 0
            paused_ms: 0
            assisted: false
            board: [EEE, EEE]
            seed: null
            stats: null
        text/plain: {schema: {type: string}}
    CheckersPlayed:
      description: The game, and the moves that were played.
      headers:
        ETag: {$ref: '#/components/headers/ETag'}
      content:
        application/json:
          schema:
            allOf:
              - $ref: '#/components/schemas/Checkers'
              - required: [played]
          example:
            id: 7bv8vevvd87pbzezp4svsd155c
            code: null
            watch_id: wxbb1mnwqsf824v4xgq3ejceqv8
            updated_at: '2026-03-02T09:30:00.000Z'
            expires_at: '2026-03-03T09:30:00.000Z'
            size: 4
            opponent: computer
            level: 2
            side: top
            players: {top: {name: Ada, clock_ms: null}, bottom: {name: Computer, clock_ms: null}}
            draw_offer: null
            version: 1
            board: ['.#.#', '#.#.', '.#.t', '#.#.']
            fen: 'W:W:B6'
            turn: bottom
            status: over
            winner: top
            reason: no_moves
            plies: 1
            last_move: {move: 1x6, path: [{row: 0, col: 1}, {row: 2, col: 3}], captures: [{row: 1, col: 2}]}
            legal_moves: []
            played:
              - {move: 1x6, path: [{row: 0, col: 1}, {row: 2, col: 3}], captures: [{row: 1, col: 2}]}
        text/plain: {schema: {type: string}}
        image/svg+xml: {schema: {type: string}}

  schemas:
    Count: {type: integer, minimum: 0}
    Time: {type: string, format: date-time}
    Id:
      description: The permission to play, from the viewer's own seat. Null in a reply to a watch id.
      type: string
      nullable: true
      pattern: '^[A-Za-z0-9]+$'
    WatchId: {type: string, pattern: '^[A-Za-z0-9]+$', description: The permission to look.}
    Expiry: {type: string, format: date-time, nullable: true, description: Each change puts it off.}
    Next: {type: integer, format: int64, nullable: true, description: '`after` for the next page.'}
    Seed:
      description: >-
        Any string; an integer is taken as its digits. The same seed and requests give the same
        result on every machine. The default is 128 random bits.
      type: string
      maxLength: 256
    Problem:
      type: object
      additionalProperties: false
      required: [type, title, status, detail, code, field]
      properties:
        type: {type: string, description: 'The path `/problems/CODE`, which explains the code.'}
        title: {type: string}
        status: {type: integer, minimum: 400, maximum: 599}
        detail: {type: string, description: The cause and the cure.}
        code:
          description: |
            Stable, so that a program can act on it.

            | status | code |
            |---|---|
            | 400 | `malformed` |
            | 401 | `unauthorized` |
            | 403 | `read_only`, `forbidden` |
            | 404 | `not_found` (expired too) |
            | 405 | `method_not_allowed` |
            | 409 | `game_over`, `game_in_progress`, `paused`, `nothing_to_undo`, `assists_off`, `session_full`, `not_your_turn`, `not_started`, `full`, `closed`, `hidden` |
            | 412 | `version_mismatch` |
            | 413 | `too_large` |
            | 422 | `invalid`, `blocked`, `illegal_move`, `contradiction`, `not_generated`, `idempotency_mismatch` |
            | 429 | `rate_limited` |
            | 500 | `internal` |
            | 503 | `unavailable` |
          type: string
          enum: [malformed, unauthorized, read_only, forbidden, not_found, method_not_allowed,
                 game_over, game_in_progress, paused, nothing_to_undo, assists_off, session_full,
                 not_your_turn, not_started, full, closed, hidden, version_mismatch, too_large,
                 invalid, blocked, illegal_move, contradiction, not_generated,
                 idempotency_mismatch, rate_limited, internal, unavailable]
        field: {type: string, nullable: true, description: The field or parameter at fault.}
    History:
      type: object
      additionalProperties: false
      required: [entries, next]
      properties:
        entries:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [version, at, action, by, arguments]
            properties:
              version: {$ref: '#/components/schemas/Count'}
              at: {$ref: '#/components/schemas/Time'}
              action: {type: string, description: '`create` at version 0.'}
              by:
                type: string
                nullable: true
                description: In checkers, the side that joined, moved, resigned or drew. Otherwise null.
              arguments:
                description: Those of the request's fields that are small and public.
                type: object
                additionalProperties: true
        next: {$ref: '#/components/schemas/Next'}

    # -------------------- mines --------------------

    Line: {type: integer, minimum: 0, maximum: 999, description: A row or a column.}
    Square:
      type: object
      additionalProperties: false
      required: [row, col]
      properties:
        row: {$ref: '#/components/schemas/Line'}
        col: {$ref: '#/components/schemas/Line'}
    OpenBoard:
      description: Rows of cells, where `M` is a hidden mine and `E` any other hidden cell.
      type: array
      items:
        type: array
        items: {type: string, pattern: '^[MEBX1-8]$'}
    Hint:
      description: The cell to open next. Null if every hidden cell is a mine.
      type: object
      nullable: true
      additionalProperties: false
      required: [row, col, mine_probability, reason, because, mines]
      properties:
        row: {$ref: '#/components/schemas/Line'}
        col: {$ref: '#/components/schemas/Line'}
        mine_probability: {type: number, format: double, minimum: 0, maximum: 1}
        reason: {type: string, description: 'For a beginner. It names cells as (row, col).'}
        because:
          description: The numbers that prove the cell safe. None for a guess or a first click.
          type: array
          items: {$ref: '#/components/schemas/Square'}
        mines:
          description: The cells that `reason` shows to be mines, in reading order.
          type: array
          items: {$ref: '#/components/schemas/Square'}
    Probabilities:
      description: >-
        *Large.* By row and column; 0 for an open cell. A 0 or a 1 is never a rounding. In a game,
        it comes after `odds`.
      type: array
      items:
        type: array
        items: {type: number, format: double, minimum: 0, maximum: 1}
    GameContest:
      description: The contest that this is an entrant's game in, or null.
      type: object
      nullable: true
      additionalProperties: false
      required: [watch_id, entrant, round]
      properties:
        watch_id: {$ref: '#/components/schemas/WatchId'}
        entrant: {type: integer, minimum: 1}
        round: {type: string, format: date, nullable: true, description: A daily's date.}
    Game:
      type: object
      additionalProperties: false
      required: [id, watch_id, version, updated_at, expires_at, contest, rows, cols, mines, first_click,
                 no_guess, start, assists, mines_left, status, clicks, elapsed_ms, paused_ms,
                 assisted, seed, stats]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        watch_id: {$ref: '#/components/schemas/WatchId'}
        version: {$ref: '#/components/schemas/Count'}
        updated_at: {$ref: '#/components/schemas/Time'}
        expires_at: {$ref: '#/components/schemas/Expiry'}
        rows: {$ref: '#/components/schemas/Count'}
        cols: {$ref: '#/components/schemas/Count'}
        mines: {$ref: '#/components/schemas/Count'}
        first_click: {type: string, enum: [opening, safe, any]}
        no_guess: {type: boolean}
        start:
          description: '`[row, col]` of the first click, or null if that may be anywhere.'
          type: array
          nullable: true
          minItems: 2
          maxItems: 2
          items: {$ref: '#/components/schemas/Line'}
        contest: {$ref: '#/components/schemas/GameContest'}
        assists: {type: boolean}
        mines_left: {type: integer, description: Mines less flags. It can be negative.}
        status:
          description: '`ready` until the first cell opens.'
          type: string
          enum: [ready, playing, paused, won, lost]
        clicks: {type: integer, description: 'The clicks, chords and marks that changed something.'}
        elapsed_ms:
          description: From the first opened cell to `updated_at`, less the pauses.
          type: integer
          format: int64
        paused_ms: {type: integer, format: int64, description: The length of the pauses that have ended.}
        assisted: {type: boolean, description: 'True after a hint, odds, step, solve or undo.'}
        applied:
          description: After `moves`, how many ran, with or without an effect, until the game was over.
          type: integer
        probabilities: {$ref: '#/components/schemas/Probabilities'}
        exact: {type: boolean, description: 'After `odds`. False past the work limit.'}
        hint: {$ref: '#/components/schemas/Hint'}
        board:
          description: >-
            *Large.* `E` hidden, `B` open with no mine near, `1`-`8` open, `F` flag, `?` question
            mark. Once the game is over, `X` is the mine that was hit, `M` a mine with no flag and
            `W` a wrong flag.
          type: array
          items: {type: string, pattern: '^[EB1-8F?XMW]+$'}
        seed:
          description: Null until the game is over and its contest has closed, and always for a layout.
          type: string
          nullable: true
        stats:
          description: Null until the game is over and its contest has closed.
          type: object
          nullable: true
          additionalProperties: false
          required: [three_bv, three_bv_solved, openings, islands, three_bv_per_second, efficiency]
          properties:
            three_bv: {type: integer, description: The fewest clicks that win without chords.}
            three_bv_solved: {type: integer, description: Those of them whose work the player did.}
            openings: {type: integer, description: Connected regions of blanks.}
            islands: {type: integer, description: Connected groups of numbers that touch no blank.}
            three_bv_per_second: {type: number, format: double, nullable: true}
            efficiency:
              description: 3BV solved ÷ `clicks`.
              type: number
              format: double
              nullable: true
        changes:
          description: '*Large.* After a move, each cell that looks different, once, in ripple order.'
          type: array
          items:
            type: object
            additionalProperties: false
            required: [row, col, cell]
            properties:
              row: {$ref: '#/components/schemas/Line'}
              col: {$ref: '#/components/schemas/Line'}
              cell: {type: string, pattern: '^[EB1-8F?XMW]$'}

    # -------------------- mazes --------------------

    Coordinate: {type: integer, minimum: 0, maximum: 1999}
    Cell:
      description: '`[x, y]`. A start that is not given is the top left.'
      type: array
      minItems: 2
      maxItems: 2
      items: {$ref: '#/components/schemas/Coordinate'}
    Goals:
      description: The default is the bottom right.
      type: array
      minItems: 1
      maxItems: 1000
      items: {$ref: '#/components/schemas/Cell'}
    Walls:
      description: '*Large.* Rows with a hex digit a cell, the sum of its open sides: N 1, S 2, E 4, W 8.'
      type: array
      minItems: 1
      maxItems: 2000
      items: {type: string, maxLength: 2000, pattern: '^[0-9a-fA-F]+$'}
    Algorithm:
      description: Naming another starts a new search. Naming none goes on, or starts `bfs`.
      type: string
      enum: [dfs, bfs, astar, greedy, wall-follower]
    Search:
      description: Null until a search starts.
      type: object
      nullable: true
      additionalProperties: false
      required: [algorithm, status, steps, visited, length]
      properties:
        algorithm: {$ref: '#/components/schemas/Algorithm'}
        status: {type: string, enum: [running, solved, unsolvable, gave_up]}
        steps: {$ref: '#/components/schemas/Count'}
        visited: {$ref: '#/components/schemas/Count'}
        length: {type: integer, nullable: true, description: 'Moves on the path, once solved.'}
        visited_cells:
          description: '*Large.* Rows with a `1` for each visited cell.'
          type: array
          items: {type: string, pattern: '^[01]+$'}
        path:
          description: >-
            *Large.* From the start to the cell last pushed, returned to or enqueued; to the goal
            once solved; empty after a failure.
          type: array
          items: {$ref: '#/components/schemas/Cell'}
        frontier:
          description: '*Large.* The stack from its bottom, or the queue from its front.'
          type: array
          items: {$ref: '#/components/schemas/Cell'}
    Maze:
      type: object
      additionalProperties: false
      required: [id, watch_id, version, updated_at, expires_at, contest, width, height, start, goals,
                 generator, fog, seed, player, moves, bumps, elapsed_ms, status, search]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        watch_id: {$ref: '#/components/schemas/WatchId'}
        version: {$ref: '#/components/schemas/Count'}
        updated_at: {$ref: '#/components/schemas/Time'}
        expires_at: {$ref: '#/components/schemas/Expiry'}
        width: {$ref: '#/components/schemas/Count'}
        height: {$ref: '#/components/schemas/Count'}
        start: {$ref: '#/components/schemas/Cell'}
        goals: {$ref: '#/components/schemas/Goals'}
        generator: {type: string, nullable: true, description: Null if it was not generated.}
        fog: {type: boolean, description: 'Whether it was made with fog, even if that has lifted.'}
        seed: {type: string, nullable: true, description: 'Null in fog, or if it was not generated.'}
        cells:
          description: '*Large.* As in a creation, but in fog with `?` where the player has not stood.'
          type: array
          items: {type: string, pattern: '^[0-9a-f?]+$'}
        player: {$ref: '#/components/schemas/Cell'}
        moves: {$ref: '#/components/schemas/Count'}
        bumps: {$ref: '#/components/schemas/Count'}
        elapsed_ms:
          description: From the first move, or the opening of a race, to the latest move.
          type: integer
          format: int64
          minimum: 0
        status: {type: string, enum: [playing, won]}
        search: {$ref: '#/components/schemas/Search'}
        contest: {$ref: '#/components/schemas/GameContest'}
        bumped: {type: boolean, description: 'After a `move` with `fog`, whether a wall ended it.'}
        exits:
          description: After a `move` with `fog`, the open sides where the player now stands.
          type: string
          pattern: '^N?S?E?W?$'
        operations:
          description: '*Large.* After a `step`, what it did.'
          type: array
          items:
            type: object
            additionalProperties: false
            required: [op, cell]
            properties:
              op: {type: string, enum: [push, pop, enqueue, dequeue]}
              cell: {$ref: '#/components/schemas/Cell'}

    # -------------------- quadtrees --------------------

    Box:
      description: '`[min_x, min_y, max_x, max_y]`, edges included.'
      type: array
      minItems: 4
      maxItems: 4
      items: {type: number, format: double}
    Metric:
      description: >-
        On `earth`, x is longitude (-180 to 180) and y latitude (-90 to 90), and distances are metres
        on a sphere of radius 6,371,008.8.
      type: string
      enum: [plane, earth]
      default: plane
    Point:
      type: object
      additionalProperties: false
      required: [id, x, y, label]
      properties:
        id: {type: integer, format: int64}
        x: {type: number, format: double}
        y: {type: number, format: double}
        label: {type: string, nullable: true}
    Neighbour:
      type: object
      additionalProperties: false
      required: [id, x, y, label, distance]
      properties:
        id: {type: integer, format: int64, minimum: 0}
        x: {type: number, format: double}
        y: {type: number, format: double}
        label: {type: string, nullable: true}
        distance:
          description: In metres on `earth`. Null only if it is above the largest double.
          type: number
          format: double
          nullable: true
    Node:
      type: object
      additionalProperties: false
      required: [bounds, depth, count, leaf]
      properties:
        bounds: {$ref: '#/components/schemas/Box'}
        depth: {type: integer, description: 0 for the root.}
        count: {type: integer, description: The points at or below it.}
        leaf: {type: boolean}
    Quadtree:
      type: object
      additionalProperties: false
      required: [id, watch_id, version, updated_at, expires_at, bounds, capacity, metric, count]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        watch_id: {$ref: '#/components/schemas/WatchId'}
        version: {$ref: '#/components/schemas/Count'}
        updated_at: {$ref: '#/components/schemas/Time'}
        expires_at: {$ref: '#/components/schemas/Expiry'}
        bounds: {$ref: '#/components/schemas/Box'}
        capacity: {$ref: '#/components/schemas/Count'}
        metric: {$ref: '#/components/schemas/Metric'}
        count: {$ref: '#/components/schemas/Count'}
        columns:
          description: After an import, the first 1,000 names of the header or of the first feature's properties.
          type: array
          items: {type: string}
        geographic: {type: boolean, description: 'After an import, whether x and y were longitude and latitude.'}
        skipped: {type: integer, description: 'After an import, how many rows or features were left out.'}
        skipped_lines:
          description: After an import, the lines of the first 100 of those.
          type: array
          items: {type: integer}
        inserted: {type: integer, description: 'After an insert, how many.'}
        removed: {type: integer, description: 'After a removal, how many.'}
        moved: {type: integer, description: 'After a move, how many.'}
        first_id:
          description: After an insert, the first new id, or null if there was none.
          type: integer
          format: int64
          nullable: true

    # -------------------- bsts --------------------

    Value: {type: integer, format: int64, minimum: -9007199254740991, maximum: 9007199254740991}
    OneValue:
      type: object
      additionalProperties: false
      required: [value]
      properties:
        value: {$ref: '#/components/schemas/Value'}
    Compared:
      description: The values that an insert, a remove or a find compared, from the root down.
      type: array
      items: {$ref: '#/components/schemas/Value'}
    Bst:
      type: object
      additionalProperties: false
      required: [id, watch_id, version, updated_at, expires_at, count, height]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        watch_id: {$ref: '#/components/schemas/WatchId'}
        version: {$ref: '#/components/schemas/Count'}
        updated_at: {$ref: '#/components/schemas/Time'}
        expires_at: {$ref: '#/components/schemas/Expiry'}
        count: {$ref: '#/components/schemas/Count'}
        height: {type: integer, description: The nodes on the longest path.}
        preorder:
          description: '*Large.* Inserting these in order gives the same tree.'
          type: array
          items: {$ref: '#/components/schemas/Value'}
        changed: {type: boolean, description: 'After an insert or a remove, whether it did anything.'}
        path: {$ref: '#/components/schemas/Compared'}

    # -------------------- checkers --------------------

    CheckersSize: {type: integer, minimum: 4, maximum: 26, multipleOf: 2, default: 8, description: Squares a side.}
    AdviceLevel: {type: integer, minimum: 1, maximum: 10, default: 10, description: How deep to search.}
    PlayerName: {type: string, default: Anonymous, description: '1 to 40 characters, on one line.'}
    Fen:
      description: >-
        A position as PDN writes it: the side to move, then each side's squares, with `K` before a
        king's. `B` is `top` and `W` is `bottom`.
      type: string
      maxLength: 2048
    Notation: {type: string, pattern: '^[0-9]+([-x][0-9]+)+$', description: 'With every square, like `11-15` or `2x9x18`.'}
    CheckersMove:
      type: object
      additionalProperties: false
      required: [move, path, captures]
      properties:
        move: {$ref: '#/components/schemas/Notation'}
        path: {type: array, minItems: 2, items: {$ref: '#/components/schemas/Square'}}
        captures: {type: array, items: {$ref: '#/components/schemas/Square'}}
    CheckersHint:
      description: The best move that was found. Null if there is no legal one.
      type: object
      nullable: true
      additionalProperties: false
      required: [move, path, captures, score, line]
      properties:
        move: {$ref: '#/components/schemas/Notation'}
        path: {type: array, minItems: 2, items: {$ref: '#/components/schemas/Square'}}
        captures: {type: array, items: {$ref: '#/components/schemas/Square'}}
        score:
          description: For the side to move. A man is 100, and a forced win is 100000 less its plies.
          type: integer
        line:
          description: This move, and the play that is expected to follow.
          type: array
          items: {$ref: '#/components/schemas/CheckersMove'}
    CheckersPlayer:
      type: object
      additionalProperties: false
      required: [name, clock_ms]
      properties:
        name: {type: string, nullable: true, description: Null while the seat is free.}
        clock_ms:
          description: The time left at `updated_at`. Null in a game with no clock.
          type: integer
          format: int64
          nullable: true
    Checkers:
      type: object
      additionalProperties: false
      required: [id, code, watch_id, version, updated_at, expires_at, size, fen, turn, status, winner,
                 reason, opponent, level, side, players, draw_offer, plies, last_move]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        code:
          description: With this a second player joins. Only the creator sees it, and only while `waiting`.
          type: string
          nullable: true
          pattern: '^[A-Z0-9]{8}$'
        watch_id: {$ref: '#/components/schemas/WatchId'}
        version: {$ref: '#/components/schemas/Count'}
        updated_at: {$ref: '#/components/schemas/Time'}
        expires_at: {$ref: '#/components/schemas/Expiry'}
        size: {$ref: '#/components/schemas/Count'}
        board:
          description: '*Large.* `.` light, `#` dark, `t` and `b` the men of `top` and `bottom`, `T` and `B` their kings.'
          type: array
          items: {type: string, pattern: '^[.#tbTB]+$'}
        fen: {$ref: '#/components/schemas/Fen'}
        turn: {type: string, enum: [top, bottom]}
        status: {type: string, enum: [waiting, playing, over]}
        winner: {type: string, nullable: true, enum: [top, bottom, null]}
        reason:
          description: Why the game is over.
          type: string
          nullable: true
          enum: [no_moves, resignation, agreement, repetition, no_progress, time, null]
        opponent: {type: string, enum: [computer, human, self]}
        level: {type: integer, nullable: true, description: Null unless the opponent is the computer.}
        side:
          description: The viewer's. Null for a watcher, and in a `self` game.
          type: string
          nullable: true
          enum: [top, bottom, null]
        players:
          type: object
          additionalProperties: false
          required: [top, bottom]
          properties:
            top: {$ref: '#/components/schemas/CheckersPlayer'}
            bottom: {$ref: '#/components/schemas/CheckersPlayer'}
        draw_offer: {type: string, nullable: true, enum: [top, bottom, null], description: The side that offers one.}
        plies: {type: integer, description: The moves of both sides together.}
        last_move:
          type: object
          nullable: true
          additionalProperties: false
          required: [move, path, captures]
          properties:
            move: {$ref: '#/components/schemas/Notation'}
            path: {type: array, minItems: 2, items: {$ref: '#/components/schemas/Square'}}
            captures: {type: array, items: {$ref: '#/components/schemas/Square'}}
        legal_moves:
          description: '*Large.* Those of the side to move. None once the game is over.'
          type: array
          items: {$ref: '#/components/schemas/CheckersMove'}
        played:
          description: After a move, that move and the computer's answer.
          type: array
          items: {$ref: '#/components/schemas/CheckersMove'}
        hint: {$ref: '#/components/schemas/CheckersHint'}
        games: {type: integer, description: 'After an import, how many games the file has.'}

    # -------------------- contests --------------------

    Standing:
      type: object
      additionalProperties: false
      required: [rank, entrant, name, status, progress, elapsed_ms, moves, replay]
      properties:
        rank: {type: integer, nullable: true, description: Null unless won.}
        entrant: {type: integer, description: 'A number from 1, in the order of joining.'}
        name: {type: string}
        status: {type: string, enum: [playing, won, lost]}
        progress:
          description: The share of safe cells opened, or of cells seen, in tenths. Kept up only in a race.
          type: number
          minimum: 0
          maximum: 1
        elapsed_ms: {type: integer, format: int64, description: 0 until the game is over.}
        moves: {$ref: '#/components/schemas/Count'}
        replay: {type: string, nullable: true, description: The game's `watch_id`. Null until the close.}
    Contest:
      type: object
      additionalProperties: false
      required: [id, code, watch_id, version, updated_at, expires_at, game, settings, mode, title,
                 rank_by, max_entrants, entry, status, opens_at, closes_at, round, entrants, finished]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        code: {type: string, nullable: true, pattern: '^[A-Z0-9]{8}$', description: With this others join. Only the creator sees it.}
        watch_id: {$ref: '#/components/schemas/WatchId'}
        version: {$ref: '#/components/schemas/Count'}
        updated_at: {$ref: '#/components/schemas/Time'}
        expires_at: {$ref: '#/components/schemas/Expiry'}
        game: {type: string, enum: [mines, mazes]}
        settings: {type: object, additionalProperties: true, description: With the defaults filled in.}
        mode: {type: string, enum: [anytime, race, daily]}
        title: {type: string, nullable: true}
        rank_by: {type: string, enum: [time, moves]}
        max_entrants: {$ref: '#/components/schemas/Count'}
        entry: {type: string, enum: [code, key]}
        status: {type: string, enum: [waiting, open, closed], description: A race is `waiting` until `opens_at`.}
        opens_at: {type: string, format: date-time, nullable: true, description: Null until a race is started.}
        closes_at:
          description: When it will close, or did. Null in a race that was given none, until it is started.
          type: string
          format: date-time
          nullable: true
        round: {type: string, format: date, nullable: true, description: 'A daily''s date, in UTC.'}
        entrants: {type: integer, description: How many are on the standings.}
        finished: {type: integer, description: How many of them have won or lost.}
        leaders:
          description: '*Large.* The first ten rows of the standings.'
          type: array
          items: {$ref: '#/components/schemas/Standing'}

    # -------------------- grading --------------------

    Student:
      description: >-
        Mixed into the seed of an assignment file with `seed: per-student`, which needs it unless
        the seed is `practice`. Other assignments ignore it. At most 256 bytes.
      type: string
      maxLength: 256
    CaseSeed:
      description: Any string; an integer is taken as its digits. Keep it from the students.
      type: string
      maxLength: 256
    Verdict:
      type: string
      enum: [accepted, wrong_answer, malformed_output, time_limit, memory_limit, output_limit, crashed,
             compile_error]
    GradescopeResults:
      type: object
      additionalProperties: false
      required: [score, stdout_visibility, tests]
      properties:
        score: {type: number, minimum: 0}
        stdout_visibility: {type: string, enum: [hidden]}
        output_format: {type: string, enum: [text]}
        tests:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, output, output_format, status, visibility, score, max_score]
            properties:
              name: {type: string}
              output: {type: string}
              output_format: {type: string, enum: [text]}
              status: {type: string, enum: [passed, failed]}
              visibility: {type: string, enum: [visible]}
              score: {type: number, minimum: 0}
              max_score: {type: number, minimum: 0}
    PrairieLearnResults:
      type: object
      additionalProperties: false
      required: [gradable, score, tests]
      properties:
        gradable: {type: boolean}
        score: {type: number, minimum: 0, maximum: 1}
        format_errors: {type: array, items: {type: string}}
        tests:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, output, points, max_points]
            properties:
              name: {type: string}
              output: {type: string}
              points: {type: number, minimum: 0}
              max_points: {type: number, minimum: 0}
