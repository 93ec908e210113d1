WhoseFigures:
  type: string
  maxLength: 100
  description: >-
    With `admin.report.read` any member, and by default the company. Anybody else gets her own
    figures, and can name only herself.
  examples: [M100001]

Period:
  type: string
  description: What one point of `series` covers. A week starts on Monday.
  enum: [day, week, month]
  default: day
  x-dictionary: reportPeriod
  x-label: reports.period

RankingBasis:
  type: string
  enum: [income, sales, growth]
  default: income
  x-dictionary: rankingBasis
  x-label: reports.by

Year: { type: integer, minimum: 1000, maximum: 2999, x-label: reports.year, examples: [2026] }

Threshold:
  type: number
  format: points
  minimum: 0
  maximum: 1000000000
  description: A member whose income of a calendar year is above this is flagged for form CP58.
  x-label: reports.threshold
  examples: [5000]

IncomeItem:
  type: string
  x-dictionary: incomeItem
  x-label: reports.item
  enum:
    [
      direct,
      spot,
      service,
      repeat,
      promotion,
      layer,
      pairing,
      leader,
      welfare,
      debtChange,
      tax,
      repeatShare,
    ]

ReportSettings:
  type: object
  required: [threshold]
  properties:
    threshold: { $ref: '#/Threshold' }

ReportStart:
  type: object
  required: [report, closedDay, mostDays, presets]
  properties:
    report:
      { type: object, additionalProperties: true, description: The same as `getReport` gives. }
    closedDay: { type: [string, 'null'], format: date, x-label: awards.closedThrough }
    mostDays: { type: integer, description: The longest range. }
    presets: { type: array, items: { $ref: '#/DatePreset' } }

DatePreset:
  type: object
  required: [name, label, from, to]
  properties:
    name: { type: string, examples: [thisMonth] }
    label: { type: string }
    from: { $ref: '../common.yaml#/schemas/Day' }
    to: { $ref: '../common.yaml#/schemas/Day' }

ReportHeading:
  type: object
  required: [memberNo, closedDay, caption]
  properties:
    memberNo: { type: [string, 'null'], description: Null for the company., examples: [M100001] }
    closedDay: { type: [string, 'null'], format: date, x-label: awards.closedThrough }
    caption:
      { type: string, description: 'Whose figures these are, and from which tree and close.' }

PayoutSums:
  description: '`awarded` + `debtChange` = `gross` = `tax` + `repeatShare` + `net`.'
  type: object
  required: [awarded, debtChange, gross, tax, repeatShare, net]
  properties:
    awarded: { type: number, format: points, x-label: awards.awarded }
    debtChange: { type: number, format: points, x-label: reports.debtChange }
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }
    repeatShare: { type: number, format: points, x-label: awards.repeat }
    net: { type: number, format: points, x-label: awards.net }

PerformanceSums:
  type: object
  required:
    [
      joining,
      joiningPv,
      upgrade,
      upgradePv,
      repeat,
      repeatPv,
      sales,
      pv,
      left,
      right,
      third,
      areaPv,
    ]
  properties:
    joining: { type: number, format: points, x-label: reports.joining }
    joiningPv: { type: number, format: points, x-label: reports.joiningPv }
    upgrade: { type: number, format: points, x-label: reports.upgrade }
    upgradePv: { type: number, format: points, x-label: reports.upgradePv }
    repeat: { type: number, format: points, x-label: reports.repeat }
    repeatPv: { type: number, format: points, x-label: reports.repeatPv }
    sales: { type: number, format: points, x-label: reports.sales }
    pv: { type: number, format: points, x-label: reports.pv }
    left: { type: number, format: points, x-label: reports.left }
    right: { type: number, format: points, x-label: reports.right }
    third: { type: number, format: points, x-label: reports.third }
    areaPv: { type: number, format: points, x-label: reports.areaPv }

Carries:
  type: object
  required: [carryLeft, carryRight, carryThird]
  properties:
    carryLeft: { type: number, format: points, x-label: reports.carryLeft }
    carryRight: { type: number, format: points, x-label: reports.carryRight }
    carryThird: { type: number, format: points, x-label: reports.carryThird }

PerformancePoint:
  allOf:
    - $ref: '#/PerformanceSums'
    - type: object
      required: [day]
      properties:
        day: { type: string, format: date, x-label: awards.day }

PerformanceDay:
  allOf:
    - $ref: '#/PerformancePoint'
    - $ref: '#/Carries'

PerformanceArea:
  type: object
  required: [position, people, layers, newPeople, newVolume, carry]
  properties:
    position: { $ref: '../common.yaml#/schemas/Position' }
    people: { type: integer, x-label: reports.people }
    layers: { type: integer, x-label: reports.layers }
    newPeople: { type: integer, x-label: reports.newPeople }
    newVolume: { type: number, format: points, x-label: reports.newVolume }
    carry: { type: number, format: points, x-label: reports.carry }

PerformanceReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, series, areas]
      properties:
        rows: { type: array, items: { $ref: '#/PerformanceDay' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/PerformanceSums' }
        series:
          {
            type: array,
            description: 'Every period of the range, oldest first, with zeros where nothing happened.',
            items: { $ref: '#/PerformancePoint' },
          }
        areas: { type: array, items: { $ref: '#/PerformanceArea' } }

IncomeLine:
  type: object
  required: [item, reversed, amount]
  properties:
    item: { $ref: '#/IncomeItem' }
    reversed: { type: number, format: points, x-label: reports.reversed }
    amount: { type: number, format: points, x-label: awards.amount }

IncomeSummary:
  allOf:
    - $ref: '#/PayoutSums'
    - type: object
      required: [reversed]
      properties:
        reversed: { type: number, format: points, x-label: reports.reversed }

IncomeReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, awards]
      properties:
        rows: { type: array, items: { $ref: '#/IncomeLine' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/IncomeSummary' }
        awards:
          { type: array, description: 'The nine awards alone.', items: { $ref: '#/IncomeLine' } }

DailyIncomeSums:
  allOf:
    - $ref: '#/PayoutSums'
    - type: object
      required: [direct, spot, service, repeat, promotion, layer, pairing, leader, welfare]
      properties:
        direct: { type: number, format: points, x-label: award.direct }
        spot: { type: number, format: points, x-label: award.spot }
        service: { type: number, format: points, x-label: award.service }
        repeat: { type: number, format: points, x-label: award.repeat }
        promotion: { type: number, format: points, x-label: award.promotion }
        layer: { type: number, format: points, x-label: award.layer }
        pairing: { type: number, format: points, x-label: award.pairing }
        leader: { type: number, format: points, x-label: award.leader }
        welfare: { type: number, format: points, x-label: award.welfare }

DailyIncome:
  allOf:
    - $ref: '#/DailyIncomeSums'
    - type: object
      required: [day, memberNo]
      properties:
        day: { type: string, format: date, x-label: awards.day }
        memberNo: { type: [string, 'null'], description: The report’s own. }

DailyIncomePoint:
  allOf:
    - $ref: '#/DailyIncomeSums'
    - type: object
      required: [day]
      properties:
        day: { type: string, format: date, x-label: awards.day }

DailyIncomeReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, series]
      properties:
        rows: { type: array, items: { $ref: '#/DailyIncome' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/DailyIncomeSums' }
        series:
          {
            type: array,
            description: 'Every period of the range, oldest first, with zeros where nothing happened.',
            items: { $ref: '#/DailyIncomePoint' },
          }

Indicators:
  type: object
  required: [gross, net, sales, pv, orders, countedPv, newMembers]
  properties:
    gross: { type: number, format: points, x-label: awards.gross }
    net: { type: number, format: points, x-label: awards.net }
    sales: { type: number, format: points, x-label: reports.sales }
    pv: { type: number, format: points, x-label: reports.pv }
    orders: { type: integer, x-label: reports.orders }
    countedPv: { type: number, format: points, x-label: reports.countedPv }
    newMembers: { type: integer, x-label: reports.newMembers }

AnalysisPeriod:
  allOf:
    - $ref: '#/Indicators'
    - type: object
      required: [day]
      properties:
        day: { type: string, format: date, x-label: reports.periodStart }

AnalysisReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, series]
      properties:
        rows: { type: array, items: { $ref: '#/AnalysisPeriod' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/Indicators' }
        series:
          {
            type: array,
            description: 'Every period of the range, oldest first, with zeros where nothing happened.',
            items: { $ref: '#/AnalysisPeriod' },
          }

RankedFigures:
  type: object
  required: [income, sales, growth]
  properties:
    income: { type: number, format: points, x-label: reports.income }
    sales: { type: number, format: points, x-label: reports.sales }
    growth: { type: integer, x-label: reports.growth }

RankedMember:
  allOf:
    - $ref: '#/RankedFigures'
    - type: object
      required: [place, rank, name, isOwn]
      properties:
        place: { type: integer, description: 'Her line in the list, from 1.' }
        rank: { type: integer, x-label: reports.rank }
        name: { type: string, x-label: fields.memberName }
        memberNo: { type: string, description: Only with `admin.report.read`., examples: [M100001] }
        isOwn: { type: boolean, description: Whether she is the report’s member. }

RankingSummary:
  description: The sums of the list. `own` is the report’s member’s, whether she is in the list or not.
  allOf:
    - $ref: '#/RankedFigures'
    - type: object
      required: [ownRank]
      properties:
        ownRank:
          { type: [integer, 'null'], x-label: reports.ownRank, description: Null outside the list. }
        own: { $ref: '#/RankedFigures' }

RankingReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary]
      properties:
        rows: { type: array, items: { $ref: '#/RankedMember' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/RankingSummary' }

RegionSums:
  type: object
  required: [members, newMembers, orders, sales, pv]
  properties:
    members: { type: integer, x-label: reports.members }
    newMembers: { type: integer, x-label: reports.newMembers }
    orders: { type: integer, x-label: reports.orders }
    sales: { type: number, format: points, x-label: reports.sales }
    pv: { type: number, format: points, x-label: reports.pv }

Region:
  description: The names are in the caller’s language.
  allOf:
    - $ref: '#/RegionSums'
    - type: object
      required: [key, country, state]
      properties:
        key: { type: string }
        country: { type: string, x-label: reports.country, examples: [Malaysia] }
        state: { type: string, x-label: address.state, examples: [Selangor] }

RegionReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, regions]
      properties:
        rows: { type: array, items: { $ref: '#/Region' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/RegionSums' }
        regions: { type: array, description: 'The rows of all pages.', items: { $ref: '#/Region' } }

TaxSums:
  type: object
  required: [gross, tax]
  properties:
    gross: { type: number, format: points, x-label: awards.gross }
    tax: { type: number, format: points, x-label: awards.tax }

TaxDay:
  allOf:
    - $ref: '#/TaxSums'
    - type: object
      required: [day]
      properties:
        day: { type: string, format: date, x-label: awards.day }

TaxReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, series]
      properties:
        rows: { type: array, items: { $ref: '#/TaxDay' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/TaxSums' }
        series:
          {
            type: array,
            description: 'Every period of the range, oldest first, with zeros where nothing happened.',
            items: { $ref: '#/TaxDay' },
          }

WelfareSums:
  type: object
  required: [paid]
  properties:
    paid: { type: number, format: points, x-label: reports.paid }

WelfareMonth:
  description: A month is given as its first day.
  allOf:
    - $ref: '#/WelfareSums'
    - type: object
      required: [month]
      properties:
        month: { type: string, format: date, x-label: reports.month }

WelfarePool:
  allOf:
    - $ref: '#/WelfareMonth'
    - type: object
      required: [key, level, rate, pool, holders, share]
      properties:
        key: { type: string }
        level: { type: string, x-label: reports.level, examples: [Star] }
        rate: { type: number, format: percent, x-label: reports.rate }
        pool: { type: number, format: points, x-label: reports.pool }
        holders: { type: integer, x-label: reports.holders }
        share: { type: number, format: points, x-label: reports.share }

WelfareReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, series]
      properties:
        rows: { type: array, items: { $ref: '#/WelfarePool' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/WelfareSums' }
        series:
          {
            type: array,
            description: 'Every period of the range, oldest first, with zeros where nothing happened.',
            items: { $ref: '#/WelfareMonth' },
          }

IncomeMonth:
  description: A month is given as its first day.
  allOf:
    - $ref: '#/PayoutSums'
    - type: object
      required: [month]
      properties:
        month: { type: string, format: date, x-label: reports.month }

YearIncome:
  description: A whole calendar year. `broughtForward` was paid before an import.
  type: object
  required: [gross, broughtForward, total]
  properties:
    gross: { type: number, format: points, x-label: awards.gross }
    broughtForward: { type: number, format: points, x-label: reports.broughtForward }
    total: { type: number, format: points, x-label: reports.yearTotal }

IncomeYear:
  allOf:
    - $ref: '#/YearIncome'
    - type: object
      required: [year, flagged]
      properties:
        year: { $ref: '#/Year' }
        flagged:
          {
            type: integer,
            x-label: reports.flagged,
            description: 'How many are above the threshold: 0 or 1 for one member.',
          }

YearlyIncomeReport:
  allOf:
    - $ref: '#/ReportHeading'
    - type: object
      required: [rows, total, summary, series, years, threshold]
      properties:
        rows: { type: array, items: { $ref: '#/IncomeMonth' } }
        total: { $ref: '../common.yaml#/schemas/Total' }
        summary: { $ref: '#/PayoutSums' }
        series:
          {
            type: array,
            description: 'Every period of the range, oldest first, with zeros where nothing happened.',
            items: { $ref: '#/IncomeMonth' },
          }
        years:
          {
            type: array,
            description: 'Each year that the range touches.',
            items: { $ref: '#/IncomeYear' },
          }
        threshold: { $ref: '#/Threshold' }

YearStatement:
  type: object
  required:
    [companyName, memberNo, name, closedDay, isFinal, threshold, income, payout, awards, months]
  properties:
    companyName: { type: string, x-label: reports.issuer }
    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
    name: { type: string, x-label: fields.memberName }
    closedDay: { type: [string, 'null'], format: date, x-label: awards.closedThrough }
    isFinal: { type: boolean, description: Whether the year’s last day is closed. }
    threshold: { $ref: '#/Threshold' }
    income: { $ref: '#/IncomeYear' }
    payout: { $ref: '#/PayoutSums' }
    awards: { type: array, items: { $ref: '#/IncomeLine' } }
    months: { type: array, items: { $ref: '#/IncomeMonth' } }

ReportableMember:
  allOf:
    - $ref: '#/YearIncome'
    - type: object
      required: [year, memberNo, name, tax]
      properties:
        year: { $ref: '#/Year' }
        memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
        name: { type: string, x-label: fields.memberName }
        tax: { type: number, format: points, x-label: awards.tax }

ReportableSums:
  allOf:
    - $ref: '#/YearIncome'
    - type: object
      required: [tax]
      properties:
        tax: { type: number, format: points, x-label: awards.tax }

ReportableMemberList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/ReportableMember' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary: { $ref: '#/ReportableSums' }

AmountSum:
  type: object
  required: [amount]
  properties:
    amount: { type: number, format: points, x-label: awards.amount }

WelfareAward:
  allOf:
    - $ref: '#/AmountSum'
    - type: object
      required: [key, day, memberNo, name, level, directs]
      properties:
        key: { type: string }
        day: { type: string, format: date, x-label: reports.paidFor }
        memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
        name: { type: string, x-label: fields.memberName }
        level: { type: string, x-label: reports.level, examples: [Star] }
        directs: { type: integer, x-label: reports.directs }

WelfareAwardList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/WelfareAward' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary: { $ref: '#/AmountSum' }

DayEarner:
  allOf:
    - $ref: '#/AmountSum'
    - type: object
      required: [memberNo, name]
      properties:
        memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
        name: { type: string, x-label: fields.memberName }

DayEarnerList:
  type: object
  required: [rows, total, summary]
  properties:
    rows: { type: array, items: { $ref: '#/DayEarner' } }
    total: { $ref: '../common.yaml#/schemas/Total' }
    summary: { $ref: '#/AmountSum' }
