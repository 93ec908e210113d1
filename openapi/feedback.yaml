getFeedbackTerms:
  post:
    operationId: getFeedbackTerms
    tags: [feedback]
    summary: The problem types, and whether the caller may send more feedback
    x-permission: feedback.send
    x-effect: read
    responses:
      '200':
        description: The terms.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/FeedbackTerms' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

sendFeedback:
  post:
    operationId: sendFeedback
    tags: [feedback]
    summary: Send a problem or a suggestion to the staff
    x-permission: feedback.send
    x-terms: getFeedbackTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [type, suggestion]
            properties:
              type:
                allOf: [{ $ref: '#/schemas/FeedbackType' }]
                x-messages: { required: feedback.typeRequired }
                x-rules:
                  - { rule: 'includes(terms.types, value)', message: feedback.unknownType }
              suggestion:
                type: string
                maxLength: 2000
                pattern: '\S'
                examples: [Please add Sunday delivery.]
                x-label: feedback.suggestion
                x-messages:
                  { required: feedback.suggestionRequired, pattern: feedback.suggestionRequired }
              picture:
                type: string
                format: image
                description: The address of one of the caller's private uploads.
                maxLength: 200
                x-label: feedback.picture
            x-rules:
              - {
                  rule: terms.open < terms.limit,
                  message: errors.tooMuchFeedback,
                  values: { limit: terms.limit },
                }
    responses:
      '200':
        description: The open feedback.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Feedback' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

listOwnFeedback:
  post:
    operationId: listOwnFeedback
    tags: [feedback]
    summary: The caller's feedback, with its replies
    x-permission: feedback.send
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: 'common.yaml#/schemas/Page' }
              pageSize: { $ref: 'common.yaml#/schemas/PageSize' }
              order: { $ref: 'common.yaml#/schemas/Order' }
              prop: { type: string, enum: [sentAt] }
              status: { $ref: '#/schemas/FeedbackStatus' }
    responses:
      '200':
        description: One page, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data:
                  type: object
                  required: [rows, total]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/Feedback' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

withdrawFeedback:
  post:
    operationId: withdrawFeedback
    tags: [feedback]
    summary: Withdraw one's own feedback while it is open
    x-permission: feedback.send
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'common.yaml#/schemas/ById' }
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

listFeedback:
  post:
    operationId: listFeedback
    tags: [feedback]
    summary: Every member's feedback
    x-permission: admin.feedback.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: 'common.yaml#/schemas/Page' }
              pageSize: { $ref: 'common.yaml#/schemas/PageSize' }
              order: { $ref: 'common.yaml#/schemas/Order' }
              prop: { type: string, enum: [sentAt] }
              status: { $ref: '#/schemas/FeedbackStatus' }
              type: { $ref: '#/schemas/FeedbackType' }
              memberNo: { type: string, maxLength: 100 }
              search: { type: string, maxLength: 100, description: A part of the suggestion. }
              from: { $ref: 'common.yaml#/schemas/From' }
              to: { $ref: 'common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data:
                  type: object
                  required: [rows, total]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/Feedback' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

replyToFeedback:
  post:
    operationId: replyToFeedback
    tags: [feedback]
    summary: Reply to feedback
    description: The member gets a notice. A further reply stands after the earlier ones.
    x-permission: admin.feedback.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, text]
            properties:
              id: { $ref: 'common.yaml#/schemas/Id' }
              text:
                type: string
                maxLength: 2000
                pattern: '\S'
                examples: [Thank you. We have passed it on.]
                x-label: feedback.reply
                x-messages: { required: feedback.replyRequired, pattern: feedback.replyRequired }
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

closeFeedback:
  post:
    operationId: closeFeedback
    tags: [feedback]
    summary: Close open feedback without a reply
    x-permission: admin.feedback.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'common.yaml#/schemas/ById' }
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  FeedbackType:
    type: string
    description: A value of the dictionary `feedbackType`, which administrators edit.
    maxLength: 100
    examples: [delivery]
    x-dictionary: feedbackType
    x-label: feedback.type
  FeedbackStatus:
    type: string
    enum: [open, replied, closed, withdrawn]
    x-dictionary: feedbackStatus
  FeedbackTerms:
    type: object
    required: [types, open, limit]
    properties:
      types: { type: array, items: { type: string }, examples: [[delivery, other]] }
      open: { type: integer, description: How many of hers wait for a reply., examples: [1] }
      limit: { type: integer, examples: [5] }
  Feedback:
    type: object
    required:
      [
        id,
        memberNo,
        memberName,
        type,
        typeName,
        suggestion,
        excerpt,
        picture,
        status,
        sentAt,
        replies,
      ]
    properties:
      id: { $ref: 'common.yaml#/schemas/Id' }
      memberNo: { $ref: 'common.yaml#/schemas/MemberNo' }
      memberName: { type: string, examples: [Siti Aminah] }
      type: { $ref: '#/schemas/FeedbackType' }
      typeName:
        type: string
        description: The type's label. For a type that was deleted since, the label that she chose.
        examples: [Orders and delivery]
        x-label: feedback.type
      suggestion:
        { type: string, x-label: feedback.suggestion, examples: [Please add Sunday delivery.] }
      excerpt:
        type: string
        description: The start of the suggestion, on one line.
        examples: [Please add Sunday delivery.]
        x-label: feedback.suggestion
      picture: { type: [string, 'null'], format: image, x-label: feedback.picture }
      status: { $ref: '#/schemas/FeedbackStatus' }
      sentAt: { type: string, format: date-time, x-label: feedback.sentAt }
      replies:
        type: array
        description: Oldest first.
        items:
          type: object
          required: [at, by, text]
          properties:
            at: { $ref: 'common.yaml#/schemas/Instant' }
            by:
              type: [string, 'null']
              description: The writer's name. A member gets null.
              examples: [Arjun Nair]
              x-label: feedback.by
            text:
              {
                type: string,
                x-label: feedback.reply,
                examples: [Thank you. We have passed it on.],
              }
