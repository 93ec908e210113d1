# yaml-language-server: $schema=../../page.schema.json
title: plan.versions
data:
  draft: { call: getPlanDraft }
body:
  - list:
      call: listPlanVersions
      rowKey: version
      columns:
        version: { label: plan.version, value: "'v' + row.version", format: text, card: title }
        status: { card: badge }
        startsOn: {}
        mostPayable: { format: percent }
        publishedBy: {}
        publishedAt: {}
      open: { go: { to: /plan/:version, with: { version: row.version } } }
      rowActions:
        - label: planDraft.restore
          confirm: { text: planDraft.restoreQuestion, values: { version: row.version } }
          call: restorePlanVersion
          with: { version: row.version, revision: draft.settings.revision }
          then: { go: /planSettings }
