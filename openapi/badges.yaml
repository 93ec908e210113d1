getBadges:
  post:
    operationId: getBadges
    tags: [system]
    summary: What waits for the caller, counted for the menu
    x-permission: common.session
    x-effect: read
    responses:
      '200':
        description: Each count is 0 for somebody who may not open what it counts.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data:
                  type: object
                  required: [bulletins, notices, cart, approvals, feedback, failedEmails]
                  properties:
                    bulletins:
                      { type: integer, minimum: 0, description: Unread bulletins., examples: [3] }
                    notices:
                      { type: integer, minimum: 0, description: Unread notices., examples: [2] }
                    cart:
                      { type: integer, minimum: 0, description: Lines in her cart., examples: [2] }
                    approvals:
                      {
                        type: integer,
                        minimum: 0,
                        description: Pending applications of the kinds that she decides.,
                        examples: [4],
                      }
                    feedback:
                      {
                        type: integer,
                        minimum: 0,
                        description: Feedback that waits for a reply.,
                        examples: [2],
                      }
                    failedEmails:
                      {
                        type: integer,
                        minimum: 0,
                        description: Emails that were given up.,
                        examples: [0],
                      }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }
