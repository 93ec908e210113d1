getAttention:
  post:
    operationId: getAttention
    tags: [dashboard]
    summary: What needs the caller's attention
    x-permission: dashboard.read
    x-effect: read
    responses:
      '200':
        description: What is due as of now.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Attention' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getOwnResults:
  post:
    operationId: getOwnResults
    tags: [dashboard]
    summary: The caller's recent income and her areas' volumes
    x-permission: dashboard.read
    x-effect: read
    responses:
      '200':
        description: Both as of the last close.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/OwnResults' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getWaitingWork:
  post:
    operationId: getWaitingWork
    tags: [dashboard]
    summary: The work that waits for the caller, as a member of staff
    description: A count is null unless she holds the permissions to do that work.
    x-permission: common.session
    x-effect: read
    responses:
      '200':
        description: How much waits of each kind.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/WaitingWork' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getCompanyResults:
  post:
    operationId: getCompanyResults
    tags: [dashboard]
    summary: The company's sales, new members and payout ratio
    x-permission: admin.report.read
    x-effect: read
    responses:
      '200':
        description: The last 30 days, with today.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/CompanyResults' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getPointsOutstanding:
  post:
    operationId: getPointsOutstanding
    tags: [dashboard]
    summary: The points that all members hold
    x-permission: admin.report.read
    x-effect: read
    responses:
      '200':
        description: Available and held points together, by kind.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PointsOutstanding' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  Attention:
    type: object
    required:
      - unpaidOrders
      - parcels
      - unreadNotices
      - owed
      - lacksCollectionAccount
      - lacksTransactionPassword
      - waitingLevel
      - applications
    properties:
      unpaidOrders: { type: integer, minimum: 0, description: Those that can still be paid. }
      parcels:
        { type: integer, minimum: 0, description: 'Orders that are shipped, and not confirmed.' }
      unreadNotices: { type: integer, minimum: 0 }
      owed: { type: number, format: points, description: Reversed awards that she still owes. }
      lacksCollectionAccount:
        type: boolean
        description: She has bonus points, and no enabled account to withdraw them to.
      lacksTransactionPassword: { type: boolean }
      waitingLevel:
        type: [object, 'null']
        description: Her level, while its package has not counted.
        required: [name, earnsFrom]
        properties:
          name: { type: string, examples: [Gold] }
          earnsFrom: { $ref: 'common.yaml#/schemas/Day' }
      applications:
        type: array
        description: >-
          Her 10 latest that are pending, or were rejected in the last 7 days and not made again.
        items:
          type: object
          required: [id, number, kind, status, text, reason, orderId]
          properties:
            id: { $ref: 'common.yaml#/schemas/Id' }
            number: { type: string, examples: [W10000012] }
            kind: { $ref: 'wallet/approvals.yaml#/schemas/ApplicationKind' }
            status: { type: string, enum: [pending, rejected] }
            text:
              type: string
              description: In the caller's language.
              examples: [Withdrawal awaits approval]
            reason: { type: [string, 'null'], examples: [The name differs from yours.] }
            orderId: { type: [integer, 'null'], description: The order of a refund. }

  OwnResults:
    type: object
    required: [closedDay, lastNet, net, days, areas]
    properties:
      closedDay:
        type: [string, 'null']
        format: date
        x-label: team.closedDay
        description: Null before the first close.
      lastNet: { type: number, format: points, x-label: dashboard.lastNet }
      net: { type: number, format: points, x-label: dashboard.thirtyDays }
      days:
        type: array
        description: The 30 days up to the last close. Empty if she had no award in them.
        items:
          type: object
          required: [day, net]
          properties:
            day: { type: string, format: date, x-label: dashboard.day }
            net: { type: number, format: points, x-label: dashboard.netIncome }
      areas:
        type: array
        description: Left, right and third. Empty before the first close.
        items:
          type: object
          required: [position, volume, carry]
          properties:
            position: { $ref: 'common.yaml#/schemas/Position' }
            volume: { type: number, format: points, x-label: team.volume }
            carry: { type: number, format: points, x-label: team.carry }

  WaitingWork:
    type: object
    required:
      [applications, ordersToShip, payoutsToBatch, payoutsToSettle, grants, feedback, failedCloses]
    properties:
      applications:
        { type: [integer, 'null'], description: 'Pending, of the kinds that she decides.' }
      ordersToShip: { type: [integer, 'null'] }
      payoutsToBatch: { type: [integer, 'null'] }
      payoutsToSettle:
        { type: [integer, 'null'], description: 'Sent, and not marked paid or failed.' }
      grants: { type: [integer, 'null'], description: Those that she can confirm. }
      feedback: { type: [integer, 'null'], description: What has no reply yet. }
      failedCloses: { type: [integer, 'null'], description: The days that a failed close holds up. }

  CompanyResults:
    type: object
    required: [sales, salesToday, newMembers, payoutRatio, days]
    properties:
      sales: { type: number, format: points, x-label: dashboard.sales }
      salesToday: { type: number, format: points, x-label: dashboard.salesToday }
      newMembers: { type: integer, minimum: 0, x-label: dashboard.newMembers }
      payoutRatio:
        type: [number, 'null']
        x-label: dashboard.payoutRatio
        description: Awards as a percentage of net PV, over those days that are closed. Null without PV.
        examples: [42.5]
      days:
        type: array
        items:
          type: object
          required: [day, sales, newMembers]
          properties:
            day: { type: string, format: date, x-label: dashboard.day }
            sales: { type: number, format: points, x-label: dashboard.sales }
            newMembers: { type: integer, minimum: 0, x-label: dashboard.newMembers }

  PointsOutstanding:
    type: object
    required: [kinds, total]
    properties:
      kinds: { $ref: 'common.yaml#/schemas/Balances' }
      total: { type: number, format: points, x-label: list.summary }
