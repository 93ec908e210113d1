# yaml-language-server: $schema=../../page.schema.json
title: { text: plan.titleOf, values: { version: plan.version } }
params: { version: integer }
data:
  plan: { call: getPlan, with: { version: params.version } }
body:
  - detail:
      record: plan
      columns: 3
      items:
        status: {}
        startsOn: { hide: empty(data.startsOn) }
        mostPayable: { format: percent }
  - grid:
      body:
        - table:
            id: levels
            title: planField.levels
            rows: plan.levels
            columns:
              name: { card: title }
              price: {}
              directRate: { format: percent }
              spotDepth: {}
              layerDepth: {}
        - table:
            id: pairing
            title: plan.pairingByLevel
            rows: plan.levels
            columns:
              name: { card: title }
              pairingRate: { format: percent }
              pairingCap: {}
              leaderDepth: {}
  - table:
      id: rules
      title: plan.rules
      rows: plan.rules
      columns:
        title: { card: title }
        text: { label: awards.explanation, card: subtitle }
  - table:
      id: changes
      hide: empty(plan.changes)
      rows: plan.changes
      columns:
        text: { label: plan.changes, card: title }
  - text: plan.noPromise
