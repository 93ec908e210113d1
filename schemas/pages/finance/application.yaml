# yaml-language-server: $schema=../../page.schema.json
title: pages.approvals.detail
params: { id: integer }
data:
  application: { call: getApplication, with: { id: params.id } }
body:
  - text: { value: application.warning, tone: warning, hide: empty(application.warning) }
  - text: { value: application.summary, tone: info }
  - grid:
      body:
        - table:
            rows: application.facts
            columns: { label: {}, value: {} }
        - detail:
            record: application
            columns: 1
            items:
              number: { copy: true }
              kind: { format: text }
              status: {}
              memberNo: {}
              memberName: {}
              appliedAt: {}
              decidedAt: { hide: empty(data.decidedAt) }
              decidedBy: { hide: empty(data.decidedBy) }
              reason: { hide: empty(data.reason) }
              photos: { hide: empty(data.photos), settings: { size: 220 } }
            actions:
              - label: pages.approvals.approve
                look: primary
                hide: application.status != 'pending'
                call: approveApplication
                with: { id: application.id }
                then: { notify: pages.approvals.approved, go: /approvals }
              - label: pages.approvals.reject
                look: danger
                hide: application.status != 'pending'
                dialog:
                  body:
                    - form:
                        call: rejectApplication
                        with: { id: application.id }
                        submit: pages.approvals.reject
                        fields:
                          reason: { help: pages.approvals.reasonHelp }
                then: { notify: pages.approvals.rejected, go: /approvals }
              - { label: ui.back, go: /approvals }
