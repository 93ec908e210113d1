Reason:
  type: string
  description: It goes into the log.
  maxLength: 200
  pattern: '\S'
  examples: [She asked for it at the counter.]
  x-label: log.reason
  x-messages: { required: people.reasonRequired }
OfferedLevel:
  type: string
  maxLength: 100
  examples: [gold]
  x-rules:
    - { rule: "includes(pluck(terms.levels, 'id'), value)", message: people.unknownLevel }
MemberStatus:
  type: string
  enum: [active, frozen]
  x-dictionary: memberStatus
HandedPassword:
  type: object
  required: [account]
  properties:
    account: { type: string, examples: [M100001] }
    password: { type: string, examples: [k7m2-xq9d-4hfw] }
    transactionPassword: { type: string, examples: ['582047'] }

MemberRow:
  type: object
  required:
    [
      memberNo,
      name,
      phone,
      levelName,
      status,
      isServiceCenter,
      sponsorNo,
      parentNo,
      position,
      joinedAt,
    ]
  properties:
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    name: { type: string, examples: [Tan Wei Ling] }
    phone: { type: [string, 'null'], examples: [012-345 6789] }
    levelName: { type: string, examples: [Gold] }
    status: { $ref: '#/MemberStatus' }
    isServiceCenter: { type: boolean, x-label: people.isServiceCenter }
    sponsorNo: { type: [string, 'null'], examples: [M100001] }
    parentNo: { type: [string, 'null'], examples: [M100001] }
    position: { type: [string, 'null'], enum: [left, right, third, null], x-dictionary: position }
    joinedAt: { $ref: '../common.yaml#/schemas/Instant' }
MemberRecord:
  allOf:
    - { $ref: '../members/account.yaml#/schemas/Profile' }
    - type: object
      required: [level, status, balances, held, owed, hasPlaced, hasCountedOrder]
      properties:
        level: { type: string, examples: [gold] }
        status: { $ref: '#/MemberStatus' }
        balances: { $ref: '../common.yaml#/schemas/Balances' }
        held: { $ref: '../common.yaml#/schemas/Balances' }
        owed: { $ref: '../common.yaml#/schemas/Points', x-label: people.owed }
        hasPlaced:
          { type: boolean, description: Whether anybody is placed under her., examples: [false] }
        hasCountedOrder:
          { type: boolean, description: Whether an order of hers has counted., examples: [false] }
MemberEvent:
  type: object
  required: [id, day, event, levelName, parentNo, position]
  properties:
    id: { type: integer }
    day: { $ref: '../common.yaml#/schemas/Day', x-label: people.history.day }
    event:
      type: string
      enum: [joined, moved, levelChanged, frozen, unfrozen]
      x-dictionary: memberEvent
      x-label: people.history.event
    levelName: { type: [string, 'null'], examples: [Gold], x-label: people.history.level }
    parentNo: { type: [string, 'null'], examples: [M100001] }
    position: { type: [string, 'null'], enum: [left, right, third, null], x-dictionary: position }
