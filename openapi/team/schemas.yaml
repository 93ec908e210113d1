TeamTop:
  type: string
  description: A member number, however it was typed.
  maxLength: 100
  examples: [M100001]
TeamPart:
  type: string
  description: A whole tree, an area of the placement tree, or those whom she sponsored herself.
  enum: [placement, left, right, third, sponsor, direct]
  default: placement
  x-dictionary: teamPart
  x-label: team.part
TeamSearch:
  type: string
  description: >-
    Among up to 1,000 members, any part of a number or name. Among more, a whole number or the
    start of a name.
  maxLength: 100
  x-label: team.search
TeamSortKey: { type: string, enum: [joinedAt] }
TeamMemberState:
  type: string
  enum: [active, frozen]
  x-dictionary: teamMemberState
  x-label: team.state

ChartNode:
  type: object
  description: A member, or an empty place, which has only `aboveNo`, `position` and `isOpen`.
  properties:
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    name: { type: string, x-label: team.name, examples: [Tan Mei Ling] }
    levelName: { type: string, x-label: team.level, examples: [Gold] }
    state: { $ref: '#/TeamMemberState' }
    joinedAt: { type: string, format: date-time, x-label: team.joinedAt }
    aboveNo:
      type: string
      description: Her parent or sponsor. Missing for the caller, and for the first member.
      examples: [M100001]
    position: { $ref: '../common.yaml#/schemas/Position' }
    childCount: { type: integer, minimum: 0, description: How many are directly under her. }
    isOpen: { type: boolean, description: Whether somebody can be placed here now. }
TeamChart:
  type: object
  required: [member, rows, total]
  properties:
    member: { $ref: '#/ChartNode' }
    rows: { type: array, items: { $ref: '#/ChartNode' } }
    total: { $ref: '../common.yaml#/schemas/Total' }

TeamList:
  type: object
  required: [rows, total]
  properties:
    rows:
      type: array
      items:
        type: object
        required: [memberNo, name, levelName, state, joinedAt, distance]
        properties:
          memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
          name: { type: string, x-label: team.name, examples: [Tan Mei Ling] }
          levelName: { type: string, x-label: team.level, examples: [Gold] }
          state: { $ref: '#/TeamMemberState' }
          joinedAt: { type: string, format: date-time, x-label: team.joinedAt }
          aboveNo: { type: string, x-label: team.aboveNo, examples: [M100001] }
          position: { $ref: '../common.yaml#/schemas/Position' }
          distance:
            type: integer
            description: How many layers or generations down she is.
            minimum: 1
            x-label: team.distance
    total: { $ref: '../common.yaml#/schemas/Total' }

TeamSummary:
  type: object
  required:
    - memberNo
    - name
    - levelName
    - state
    - joinedAt
    - directCount
    - sponsorTeamSize
    - placementTeamSize
    - closedDay
    - areas
  properties:
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    name: { type: string, x-label: team.name, examples: [Tan Mei Ling] }
    levelName: { type: string, x-label: team.level, examples: [Gold] }
    state: { $ref: '#/TeamMemberState' }
    joinedAt: { type: string, format: date-time, x-label: team.joinedAt }
    directCount: { type: integer, minimum: 0, x-label: team.directCount }
    sponsorTeamSize: { type: integer, minimum: 0, x-label: team.sponsorTeamSize }
    placementTeamSize: { type: integer, minimum: 0, x-label: team.placementTeamSize }
    closedDay:
      type: [string, 'null']
      format: date
      description: The close that the volumes are from. Null before the first.
    areas:
      type: array
      description: Left, right and third.
      items:
        type: object
        required: [position, people, layers, volume, carry, waiting]
        properties:
          position: { $ref: '../common.yaml#/schemas/Position' }
          people: { type: integer, minimum: 0, x-label: team.people }
          layers: { type: integer, minimum: 0, x-label: team.layers }
          volume: { type: number, format: points, x-label: team.volume }
          carry: { type: number, format: points, x-label: team.carry }
          waiting: { type: number, format: points, x-label: team.waiting }

TeamGrowth:
  type: object
  required: [rows, total, summary]
  properties:
    rows:
      type: array
      description: Left, right and third.
      items:
        type: object
        required: [position, newPeople, newVolume]
        properties:
          position: { $ref: '../common.yaml#/schemas/Position' }
          newPeople: { type: integer, minimum: 0, x-label: team.newPeople }
          newVolume: { type: number, format: points, x-label: team.newVolume }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary:
      type: object
      required: [newPeople, newVolume]
      properties:
        newPeople: { type: integer, minimum: 0, x-label: team.newPeople }
        newVolume: { type: number, format: points, x-label: team.newVolume }
