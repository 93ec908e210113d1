getPlan:
  post:
    operationId: getPlan
    tags: [plans]
    summary: A version of the plan, in words
    description: >-
      By default, the one in force. Only with `admin.plan.edit` can one be read that has not been
      in force.
    x-permission: common.plan
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              version: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: The version.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Plan' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listPlanVersions:
  post:
    operationId: listPlanVersions
    tags: [plans]
    summary: Every published version
    x-permission: admin.plan.edit
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [version] }
    responses:
      '200':
        description: One page of versions, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanVersionList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getPlanDraft:
  post:
    operationId: getPlanDraft
    tags: [plans]
    summary: The draft, and what it would change
    x-permission: admin.plan.edit
    x-effect: read
    responses:
      '200':
        description: The draft. While there is none, it has the newest version's settings.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

savePlanDraft:
  post:
    operationId: savePlanDraft
    tags: [plans]
    summary: Change the draft
    x-permission: admin.plan.edit
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/PlanForm' }
    responses:
      '200':
        description: The draft.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

discardPlanDraft:
  post:
    operationId: discardPlanDraft
    tags: [plans]
    summary: Discard the draft
    x-permission: admin.plan.edit
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [revision]
            properties:
              revision: { $ref: 'schemas.yaml#/DraftRevision' }
    responses:
      '200':
        description: What is left.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

restorePlanVersion:
  post:
    operationId: restorePlanVersion
    tags: [plans]
    summary: Replace the draft with a version's settings
    x-permission: admin.plan.edit
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [revision, version]
            properties:
              revision: { $ref: 'schemas.yaml#/DraftRevision' }
              version: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: The draft.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

tryPlanDraft:
  post:
    operationId: tryPlanDraft
    tags: [plans]
    summary: Replay closed days under the plan in force and under the draft
    description: >-
      It changes nothing. The range has at most 366 days, and by default is the last 90 closed
      days. A server works on one replay at a time.
    x-permission: admin.plan.edit
    x-slow: true
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: Both outcomes, or null if no day of the range is closed.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanTrial' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

publishPlanDraft:
  post:
    operationId: publishPlanDraft
    tags: [plans]
    summary: Publish the draft as a new version
    x-permission: admin.plan.publish
    x-terms: getPlanDraft
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [revision, startsOn]
            properties:
              revision: { $ref: 'schemas.yaml#/DraftRevision' }
              startsOn:
                type: string
                format: date
                pattern: '^[12]'
                x-label: plan.startsOn
                x-rules:
                  - { rule: value >= terms.today, message: errors.startsInPast }
              replacesScheduled:
                type: boolean
                description: Needed if a scheduled version starts on that day or later. It then never takes effect.
                x-label: planDraft.replacesScheduled
    responses:
      '200':
        description: The new version.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PlanVersion' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
