Award:
  type: string
  enum: [direct, spot, service, repeat, promotion, layer, pairing, leader, welfare]
  x-dictionary: award
  x-label: awards.award

Whose:
  type: string
  maxLength: 100
  description: By default the caller. Any other member needs `admin.member.read` or `admin.report.read`.
  examples: [M100001]

AwardStanding:
  type: object
  required: [memberNo, name, lastClosedDay, owed, owedSince]
  properties:
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    name: { type: string }
    lastClosedDay: { type: [string, 'null'], x-label: closing.lastClosedDay, format: date }
    owed: { type: number, format: points, x-label: wallet.owed }
    owedSince:
      {
        type: [string, 'null'],
        x-label: awards.owedSince,
        format: date,
        description: The first day of her present debt.,
      }

AwardSums:
  type: object
  description: >-
    `awarded` is the sum of the lines, reversals included, and `repaid` is what went to her debt.
    `gross` = `tax` + `repeat` + `net`, and `net` is paid in bonus points.
  required: [awarded, repaid, gross, tax, repeat, net]
  properties:
    awarded: { type: number, format: points, x-label: awards.awarded }
    repaid: { type: number, format: points, x-label: awards.repaid }
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }
    repeat: { type: number, format: points, x-label: awards.repeat }
    net: { type: number, format: points, x-label: awards.net }

AwardDay:
  type: object
  required: [day, awarded, repaid, gross, tax, repeat, net, owed]
  properties:
    day: { type: string, x-label: awards.day, format: date }
    awarded: { type: number, format: points, x-label: awards.awarded }
    repaid: { type: number, format: points, x-label: awards.repaid }
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }
    repeat: { type: number, format: points, x-label: awards.repeat }
    net: { type: number, format: points, x-label: awards.net }
    owed: { type: number, format: points, x-label: awards.owedAfter }

AwardDayList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/AwardDay' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary: { $ref: '#/AwardSums' }

AwardPayout:
  type: object
  required:
    [day, awarded, repaid, gross, tax, repeat, net, owed, owedBefore, planVersion, explanation]
  properties:
    day: { type: string, x-label: awards.day, format: date }
    awarded: { type: number, format: points, x-label: awards.awarded }
    repaid: { type: number, format: points, x-label: awards.repaid }
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }
    repeat: { type: number, format: points, x-label: awards.repeat }
    net: { type: number, format: points, x-label: awards.net }
    owed: { type: number, format: points, x-label: awards.owedAfter }
    owedBefore: { type: number, format: points, x-label: awards.owedBefore }
    planVersion: { type: integer, x-label: plan.version, examples: [1] }
    explanation: { type: string, description: In the caller's language. }

AwardLine:
  type: object
  required:
    [
      id,
      day,
      award,
      amount,
      explanation,
      base,
      rate,
      planVersion,
      orderNo,
      reverses,
      reversesDay,
      reversedOn,
    ]
  properties:
    id: { type: integer }
    day: { type: string, x-label: awards.day, format: date }
    award: { $ref: '#/Award' }
    amount: { type: number, format: points, description: A reversal's is negative. }
    explanation:
      { type: string, x-label: awards.explanation, description: In the caller's language. }
    base: { type: number, format: points, x-label: awards.base }
    rate: { type: number, x-label: planField.rate }
    planVersion: { type: integer, x-label: plan.version, examples: [1] }
    orderNo: { type: [string, 'null'], x-label: awards.orderNo }
    reverses: { type: [integer, 'null'], description: The line that it takes back. }
    reversesDay: { type: [string, 'null'], x-label: awards.reversesDay, format: date }
    reversedOn: { type: [string, 'null'], x-label: awards.reversedOn, format: date }

AwardLineSum:
  type: object
  required: [amount]
  properties:
    amount: { type: number, format: points }

AwardLineList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/AwardLine' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary: { $ref: '#/AwardLineSum' }

PlanStatus:
  type: string
  description: A version is `replaced` if a newer one starts no later, so that it closes no day.
  enum: [scheduled, inForce, past, replaced]
  x-dictionary: planStatus

PlanSentence:
  type: object
  required: [text]
  properties:
    text: { type: string, x-label: planDraft.changes, description: In the caller's language. }

PlanRule:
  type: object
  required: [title, text]
  properties:
    title: { type: string, x-label: awards.award }
    text: { type: string }

PlanLevel:
  type: object
  required:
    [id, name, price, directRate, spotDepth, pairingRate, pairingCap, layerDepth, leaderDepth]
  properties:
    id: { type: string }
    name: { type: string, x-label: fields.level }
    price: { type: number, format: points, x-label: planField.price }
    directRate: { type: number, x-label: planField.directRate }
    spotDepth: { type: integer, x-label: planField.spotDepth }
    pairingRate: { type: number, x-label: planField.pairingRate }
    pairingCap: { type: number, format: points, x-label: planField.pairingCap }
    layerDepth: { type: integer, x-label: planField.layerDepth }
    leaderDepth: { type: integer, x-label: planField.leaderDepth }

Plan:
  type: object
  required: [version, startsOn, status, mostPayable, levels, rules, changes]
  properties:
    version: { type: integer, x-label: plan.version, examples: [2] }
    startsOn:
      {
        type: [string, 'null'],
        x-label: plan.startsOn,
        format: date,
        description: Null for the first version.,
      }
    status: { $ref: '#/PlanStatus' }
    mostPayable: { type: number, x-label: plan.mostPayable, examples: [53] }
    levels: { type: array, items: { $ref: '#/PlanLevel' } }
    rules: { type: array, items: { $ref: '#/PlanRule' } }
    changes:
      type: array
      description: From the version that was in force before it.
      items: { $ref: '#/PlanSentence' }

PlanVersion:
  type: object
  required: [version, startsOn, status, mostPayable, publishedAt, publishedBy]
  properties:
    version: { type: integer, x-label: plan.version, examples: [2] }
    startsOn:
      {
        type: [string, 'null'],
        x-label: plan.startsOn,
        format: date,
        description: Null for the first version.,
      }
    status: { $ref: '#/PlanStatus' }
    mostPayable: { type: number, x-label: plan.mostPayable, examples: [53] }
    publishedAt: { type: [string, 'null'], x-label: plan.publishedAt, format: date-time }
    publishedBy: { type: [string, 'null'], x-label: plan.publishedBy }

PlanVersionList:
  type: object
  required: [rows, total]
  properties:
    rows: { type: array, items: { $ref: '#/PlanVersion' } }
    total: { $ref: '../common.yaml#/schemas/Total' }

DraftRevision:
  type: integer
  description: The draft's revision as the caller saw it. If it has moved on, the call is refused.
  minimum: 0
  maximum: 2147483647

LevelForm:
  type: object
  additionalProperties: false
  required: [names, price, directRate, spotDepth, pairingRate, pairingCap, layerDepth, leaderDepth]
  properties:
    id: { type: string, maxLength: 100, description: Left out for a new one. }
    names: { $ref: '../common.yaml#/schemas/Names' }
    price:
      { type: number, format: points, minimum: 0, maximum: 1000000000, x-label: planField.price }
    directRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.directRate,
        default: 0,
      }
    spotDepth: { type: integer, minimum: 0, maximum: 100, default: 0, x-label: planField.spotDepth }
    pairingRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.pairingRate,
        default: 0,
      }
    pairingCap:
      {
        type: number,
        format: points,
        minimum: 0,
        maximum: 1000000000,
        x-label: planField.pairingCap,
        default: 0,
      }
    layerDepth:
      { type: integer, minimum: 0, maximum: 100, default: 0, x-label: planField.layerDepth }
    leaderDepth:
      { type: integer, minimum: 0, maximum: 100, default: 0, x-label: planField.leaderDepth }

WelfareLevelForm:
  type: object
  additionalProperties: false
  required: [names, rate, minDirects]
  properties:
    id: { type: string, maxLength: 100, description: Left out for a new one. }
    names: { $ref: '../common.yaml#/schemas/Names' }
    rate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.rate,
        examples: [5],
      }
    minDirects: { type: integer, minimum: 1, maximum: 1000000, x-label: planField.minDirects }

PromotionForm:
  type: object
  additionalProperties: false
  required: [from, to, rate]
  properties:
    from: { $ref: '../common.yaml#/schemas/From' }
    to: { $ref: '../common.yaml#/schemas/To' }
    rate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.rate,
        examples: [5],
      }

PlanForm:
  type: object
  additionalProperties: false
  required:
    [
      revision,
      levels,
      spotRate,
      serviceRate,
      repeatRates,
      promotions,
      layerRate,
      fundRate,
      leaderRates,
      welfareLevels,
      taxRate,
      taxAbove,
      repeatShare,
      pvRatio,
    ]
  properties:
    revision: { $ref: '#/DraftRevision' }
    levels:
      type: array
      minItems: 1
      maxItems: 20
      x-label: planField.levels
      items: { $ref: '#/LevelForm' }
    spotRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.spotRate,
        examples: [5],
      }
    serviceRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.serviceRate,
        examples: [5],
      }
    repeatRates:
      type: array
      description: In percent, for the first generation and each one after it.
      maxItems: 100
      x-label: planField.repeatRates
      items: { type: number, minimum: 0, maximum: 100, multipleOf: 0.01, x-label: planField.rate }
    promotions:
      type: array
      maxItems: 100
      x-label: planField.promotions
      items: { $ref: '#/PromotionForm' }
    layerRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.layerRate,
        examples: [5],
      }
    fundRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.fundRate,
        examples: [5],
      }
    leaderRates:
      type: array
      description: In percent, for the first generation and each one after it.
      maxItems: 100
      x-label: planField.leaderRates
      items: { type: number, minimum: 0, maximum: 100, multipleOf: 0.01, x-label: planField.rate }
    welfareLevels:
      type: array
      maxItems: 20
      x-label: planField.welfareLevels
      items: { $ref: '#/WelfareLevelForm' }
    taxRate:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.taxRate,
        examples: [5],
      }
    taxAbove:
      {
        type: [number, 'null'],
        format: points,
        minimum: 0,
        maximum: 1000000000,
        x-label: planField.taxAbove,
      }
    repeatShare:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.repeatShare,
        examples: [5],
      }
    pvRatio:
      {
        type: number,
        minimum: 0,
        maximum: 100,
        multipleOf: 0.01,
        x-label: planField.pvRatio,
        examples: [5],
      }
  x-rules:
    - rule: value.taxRate + value.repeatShare <= 100
      message: errors.deductsTooMuch
      field: repeatShare

PlanDraft:
  type: object
  required:
    [
      settings,
      levels,
      hasDraft,
      changedAt,
      changedBy,
      mostPayable,
      inForce,
      scheduled,
      changes,
      obstacles,
      today,
    ]
  properties:
    settings: { $ref: '#/PlanForm' }
    levels: { type: array, items: { $ref: '#/PlanLevel' } }
    hasDraft: { type: boolean }
    changedAt: { type: [string, 'null'], x-label: planDraft.changedAt, format: date-time }
    changedBy: { type: [string, 'null'], x-label: planDraft.changedBy }
    mostPayable: { type: number, x-label: planDraft.mostPayable, examples: [55] }
    inForce: { $ref: '#/PlanVersion' }
    scheduled:
      description: The version that starts last, if that is after today.
      type: [object, 'null']
      required: [version, startsOn]
      properties:
        version: { type: integer }
        startsOn: { $ref: '../common.yaml#/schemas/Day' }
    changes:
      { type: array, description: From the plan in force., items: { $ref: '#/PlanSentence' } }
    obstacles: { type: array, description: Why it cannot be published., items: { type: string } }
    today: { $ref: '../common.yaml#/schemas/Day' }

TrialSides:
  type: object
  required: [current, draft, difference]
  properties:
    current: { type: number, format: points, x-label: planTrial.current }
    draft: { type: number, format: points, x-label: planTrial.draft }
    difference: { type: number, format: points, x-label: planTrial.difference }

TrialAward:
  type: object
  required: [award, current, draft, difference]
  properties:
    award: { $ref: '#/Award' }
    current: { type: number, format: points, x-label: planTrial.current }
    draft: { type: number, format: points, x-label: planTrial.draft }
    difference: { type: number, format: points, x-label: planTrial.difference }

TrialMember:
  type: object
  required: [memberNo, memberName, current, draft, difference]
  properties:
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    memberName: { type: string }
    current: { type: number, format: points, x-label: planTrial.current }
    draft: { type: number, format: points, x-label: planTrial.draft }
    difference: { type: number, format: points, x-label: planTrial.difference }

PlanTrial:
  type: [object, 'null']
  description: Sums of award lines, before debts and tax. A ratio is in percent of a net PV above zero.
  required:
    [from, to, netPv, paid, total, currentRatio, draftRatio, awards, gainers, losers, gains, losses]
  properties:
    from: { $ref: '../common.yaml#/schemas/Day' }
    to: { $ref: '../common.yaml#/schemas/Day' }
    netPv: { type: number, format: points, x-label: closing.netPv }
    paid:
      {
        type: number,
        format: points,
        x-label: planTrial.paid,
        description: What those days really awarded.,
      }
    total: { $ref: '#/TrialSides' }
    currentRatio: { type: [number, 'null'], x-label: planTrial.currentRatio }
    draftRatio: { type: [number, 'null'], x-label: planTrial.draftRatio }
    awards: { type: array, items: { $ref: '#/TrialAward' } }
    gainers: { type: integer, x-label: planTrial.gainers }
    losers: { type: integer, x-label: planTrial.losers }
    gains: { type: array, items: { $ref: '#/TrialMember' } }
    losses: { type: array, items: { $ref: '#/TrialMember' } }

CloseStatus:
  type: object
  required: [state, lastClosedDay, day, dueDays, step, progress, failedAt, failure]
  properties:
    state:
      type: string
      enum: [upToDate, due, requested, running, failed]
      x-dictionary: closeState
      x-label: fields.status
    lastClosedDay: { type: [string, 'null'], x-label: closing.lastClosedDay, format: date }
    day: { type: [string, 'null'], x-label: closing.nextDay, format: date }
    dueDays: { type: integer, x-label: closing.dueDays }
    step:
      type: [string, 'null']
      x-dictionary: closeStep
      x-label: closing.step
      examples: [reading]
    progress: { type: integer, x-label: closing.progress, minimum: 0, maximum: 100 }
    failedAt: { type: [string, 'null'], x-label: closing.failedAt, format: date-time }
    failure: { type: [string, 'null'], description: The error of the last try. }

CloseAward:
  type: object
  required: [award, amount]
  properties:
    award: { $ref: '#/Award' }
    amount: { type: number, format: points }

CloseFigures:
  type: object
  required:
    [
      day,
      planVersion,
      orders,
      refunds,
      netPv,
      awarded,
      payees,
      gross,
      tax,
      repeat,
      net,
      fundAdded,
      fundPaid,
      fundCut,
      fund,
    ]
  properties:
    day: { type: string, x-label: awards.day, format: date }
    planVersion: { type: integer, x-label: plan.version }
    orders: { type: integer, x-label: closing.orders }
    refunds: { type: integer, x-label: closing.refunds }
    netPv: { type: number, format: points, x-label: closing.netPv }
    awarded: { type: number, format: points, x-label: awards.awarded }
    payees: { type: integer, x-label: closing.payees }
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }
    repeat: { type: number, format: points, x-label: awards.repeat }
    net: { type: number, format: points, x-label: awards.net }
    fundAdded: { type: number, format: points, x-label: closing.fundAdded }
    fundPaid: { type: number, format: points, x-label: closing.fundPaid }
    fundCut: { type: number, format: points, x-label: closing.fundCut }
    fund: { type: number, format: points, x-label: closing.fund }

ClosePreview:
  type: [object, 'null']
  required: [figures, isFinished, awards]
  properties:
    figures: { $ref: '#/CloseFigures' }
    isFinished: { type: boolean, description: If not it is today as it stands. }
    awards: { type: array, items: { $ref: '#/CloseAward' } }

Close:
  type: object
  required:
    [
      day,
      planVersion,
      orders,
      refunds,
      netPv,
      awarded,
      payees,
      gross,
      tax,
      repeat,
      net,
      fundAdded,
      fundPaid,
      fundCut,
      fund,
      closedAt,
      closedBy,
    ]
  properties:
    day: { type: string, x-label: awards.day, format: date }
    planVersion: { type: integer, x-label: plan.version }
    orders: { type: integer, x-label: closing.orders }
    refunds: { type: integer, x-label: closing.refunds }
    netPv: { type: number, format: points, x-label: closing.netPv }
    awarded: { type: number, format: points, x-label: awards.awarded }
    payees: { type: integer, x-label: closing.payees }
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }
    repeat: { type: number, format: points, x-label: awards.repeat }
    net: { type: number, format: points, x-label: awards.net }
    fundAdded: { type: number, format: points, x-label: closing.fundAdded }
    fundPaid: { type: number, format: points, x-label: closing.fundPaid }
    fundCut: { type: number, format: points, x-label: closing.fundCut }
    fund: { type: number, format: points, x-label: closing.fund }
    closedAt: { type: string, x-label: closing.closedAt, format: date-time }
    closedBy: { type: [string, 'null'], x-label: closing.closedBy }

CloseSums:
  type: object
  required: [netPv, awarded, gross]
  properties:
    netPv: { type: number, format: points, x-label: closing.netPv }
    awarded: { type: number, format: points, x-label: awards.awarded }
    gross: { type: number, format: points, x-label: awards.gross }

CloseList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/Close' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary: { $ref: '#/CloseSums' }
