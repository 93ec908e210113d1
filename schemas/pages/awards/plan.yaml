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
      columns: 3
      body:
        - table:
            id: levels
            title: planField.levels
            rows: plan.levels
            columns:
              name: { card: title }
              price: {}
              directRate: { label: planTab.direct, format: percent }
        - table:
            id: pairing
            title: award.pairing
            rows: plan.levels
            columns:
              name: { card: title }
              pairingRate: { label: planField.rate, format: percent }
              pairingCap: { label: plan.dailyCap }
        - table:
            id: depths
            title: plan.depths
            rows: plan.levels
            columns:
              name: { card: title }
              spotDepth: { label: planTab.spot }
              layerDepth: { label: planTab.layer }
              leaderDepth: { label: planTab.leader }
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
