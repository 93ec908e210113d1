listLog:
  post:
    operationId: listLog
    tags: [system]
    summary: Who did what, and when
    x-permission: admin.log.read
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
              prop: { type: string, enum: [at] }
              actor: { type: string, maxLength: 100, description: An account. }
              topic: { $ref: '#/schemas/LogTopic' }
              search:
                type: string
                maxLength: 100
                description: A part of the subject, or a whole member number, reference or IP address.
              action: { $ref: '#/schemas/LogAction' }
              from: { $ref: 'common.yaml#/schemas/From' }
              to: { $ref: 'common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of the log, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/LogLine' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

runAudit:
  post:
    operationId: runAudit
    tags: [system]
    summary: Recompute every balance and invariant
    description: The same checks as `rattan audit`, which cannot open a served embedded database.
    x-permission: admin.audit.run
    x-effect: read
    x-slow: true
    responses:
      '200':
        description: What each check found.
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
                  required: [passed, checkedAt, checks]
                  properties:
                    passed: { type: boolean }
                    checkedAt: { $ref: 'common.yaml#/schemas/Instant' }
                    checks: { type: array, items: { $ref: '#/schemas/AuditCheck' } }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  LogAction:
    type: string
    x-dictionary: logAction
    enum:
      - signedIn
      - signInFailed
      - transactionPasswordFailed
      - signedOut
      - userCreated
      - pointsGranted
      - collectionAccountAdded
      - collectionAccountChanged
      - collectionAccountDeleted
      - applied
      - approved
      - rejected
      - cancelled
      - filePublished
      - fileDeleted
      - bulletinSaved
      - bulletinPublished
      - bulletinWithdrawn
      - bulletinDeleted
      - draftSaved
      - draftDiscarded
      - pagePublished
      - pageRolledBack
      - pageReset
      - menuChanged
      - menuReset
      - dictionaryChanged
      - memberEdited
      - levelChanged
      - memberFrozen
      - memberUnfrozen
      - memberMoved
      - contactSetByStaff
      - passwordResetByStaff
      - staffChanged
      - roleSaved
      - roleDeleted
      - companyChanged
      - agreementChanged
      - sessionsEnded
      - phoneChanged
      - emailChanged
      - secondFactorEnrolled
      - passwordSet
      - transactionPasswordSet
      - secondFactorReset
      - renamed
      - identityChanged
      - membersImported
      - productSaved
      - productPutOnSale
      - productWithdrawn
      - productDeleted
      - categorySaved
      - categoryDeleted
      - stockAdjusted
      - freightChanged
      - orderShipped
      - shipmentCorrected
      - orderRestocked
      - mallSettingsChanged
      - pointsTransferred
      - pointsConverted
      - grantRequested
      - grantDeclined
      - payoutBatchCreated
      - payoutBatchPaid
      - payoutFailed
      - walletRuleChanged
      - grantThresholdChanged
      - currencySaved
      - currencyDeleted
      - planDraftSaved
      - planDraftDiscarded
      - planPublished
      - exported
      - payoutFileDownloaded
      - trackingAdded
      - trackingRemoved
      - shipmentsImported
      - importUploaded
      - importConfirmed
      - importDiscarded
      - feedbackReplied
      - feedbackClosed
      - clientAdded
      - clientChanged
      - clientSecretRenewed
      - clientDeleted
      - otherStaffAction
      - closeStarted
      - reportThresholdChanged
      - backupDownloaded
  LogTopic:
    type: string
    description: A group of actions.
    x-dictionary: logTopic
    x-label: log.topic
    enum: [signIns, approvals, grants, money, people, mall, settings, contact, exports, other]
  LogLine:
    type: object
    required: [id, at, actor, actorName, action, subject, address]
    properties:
      id: { type: integer }
      details: { type: string, description: 'What else it records, in words.' }
      at: { $ref: 'common.yaml#/schemas/Instant' }
      actor:
        type: [string, 'null']
        description: An account. Null for the server itself and for a visitor.
        examples: [admin]
      actorName: { type: [string, 'null'], examples: [Farid Osman] }
      action: { $ref: '#/schemas/LogAction' }
      subject: { type: string, description: What it was done to., examples: [W10000012] }
      address: { type: [string, 'null'], x-label: log.address, examples: [203.0.113.7] }
  AuditCheck:
    type: object
    required: [check, passed, faultCount, faults]
    properties:
      check:
        type: string
        x-dictionary: auditCheck
        enum:
          - postings
          - balances
          - runningBalances
          - holds
          - applications
          - withdrawals
          - treeLinks
          - stock
          - orderPayments
          - orderRefunds
          - orderStock
          - orderVolumes
          - payouts
          - transfers
          - conversions
          - remittances
          - grants
          - awardLines
          - awardPayouts
          - debts
          - fund
          - countedVolume
      passed: { type: boolean }
      faultCount: { type: integer, minimum: 0 }
      faults: { type: array, description: The first few records at fault., items: { type: string } }
