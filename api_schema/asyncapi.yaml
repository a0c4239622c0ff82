asyncapi: 3.0.0
info:
  title: Durak server sockets
  version: "1"
  description: |
    One socket follows one room, in JSON text frames of at most 16 KiB from the client.
    Everything it does can also be done over REST.

    A frame is sent only after its change is committed. A match's events arrive in order, each
    once, with no gaps. A new match arrives after the old one's last event, as a `room` frame and
    then an `update` from `seq` 1.

    A frame holds at most 1,000 events. A longer run goes on in further `update`s, and until the
    last of them `match` is an earlier view, with no `legal` move.

    | close code | meaning |
    | --- | --- |
    | 1009 | a frame was too large |
    | 1012, 1013 | the node is stopping or cannot serve now: connect again |
    | 4401 | bad or revoked token |
    | 4403 | banned |
    | 4404 | no such room, or no seat in it |
    | 4408 | the first frame was not a `hello`, or none came within 10 s |
    | 4410 | the room has expired or is closed |
    | 4429 | too many sockets, sending too fast, or reading too slowly |
defaultContentType: application/json
channels:
  room:
    address: /ws/v1/rooms/{id}
    parameters:
      id:
        description: The room's id.
    messages:
      hello:
        summary: The first frame. The token goes here, never in the URL.
        payload: {$ref: "#/components/schemas/Hello"}
      move:
        summary: Answered by an `update` or a `problem` whose `reply_to` is this frame's `id`.
        payload: {$ref: "#/components/schemas/Move"}
      react:
        summary: Passed to the table as a `reaction`.
        payload: {$ref: "#/components/schemas/React"}
      ping:
        summary: Answered by `pong`.
        payload: {$ref: "#/components/schemas/Ping"}
      frame:
        summary: Whatever the server sends.
        payload: {$ref: "#/components/schemas/ServerFrame"}
operations:
  hearClient:
    action: receive
    channel: {$ref: "#/channels/room"}
    messages:
      - $ref: "#/channels/room/messages/hello"
      - $ref: "#/channels/room/messages/move"
      - $ref: "#/channels/room/messages/react"
      - $ref: "#/channels/room/messages/ping"
  tellClient:
    action: send
    channel: {$ref: "#/channels/room"}
    messages:
      - $ref: "#/channels/room/messages/frame"
components:
  schemas:
    Hello:
      type: object
      required: [type, token]
      properties:
        type: {const: hello}
        token: {type: string}
        match_id: {type: [string, "null"], format: uuid}
        after:
          type: [integer, "null"]
          description: If `match_id` is the room's match, the snapshot has the events since this.
    Move:
      type: object
      required: [type, match_id, move]
      properties:
        type: {const: move}
        id: {type: [string, "null"]}
        match_id: {type: string, format: uuid}
        move: {$ref: "openapi.yaml#/components/schemas/MoveInput"}
    React:
      type: object
      required: [type, code]
      properties:
        type: {const: react}
        id: {type: [string, "null"]}
        code: {$ref: "openapi.yaml#/components/schemas/ReactionInput/properties/code"}
    Ping:
      type: object
      required: [type]
      properties:
        type: {const: ping}
        id: {type: [string, "null"]}
    ServerFrame:
      type: object
      required: [type, now, reply_to, room, match, events, problem, reaction]
      properties:
        type:
          type: string
          description: |
            Ignore a type that you do not know.

            - `snapshot` answers `hello` with `room`, `match` (or null) and the missed `events`.
            - `update` has `events` and the `match` after them. `events` is empty in a reply whose
              events were already sent, and when only a seat, a name or the deadline has changed.
            - `room` has the `room`, whenever it changes.
            - `reaction` has a `reaction`.
            - `problem` has a `problem`.
            - `pong` answers `ping`.
        now:
          type: string
          format: date-time
          description: The server's time, to count a `deadline` down against.
        reply_to: {type: [string, "null"]}
        room:
          anyOf: [{$ref: "openapi.yaml#/components/schemas/Room"}, {type: "null"}]
        match:
          anyOf: [{$ref: "openapi.yaml#/components/schemas/Match"}, {type: "null"}]
        events:
          type: array
          items: {$ref: "openapi.yaml#/components/schemas/Event"}
        problem:
          anyOf: [{$ref: "openapi.yaml#/components/schemas/Problem"}, {type: "null"}]
        reaction:
          type: [object, "null"]
          required: [seat, code]
          properties:
            seat: {type: integer}
            code: {type: string}
