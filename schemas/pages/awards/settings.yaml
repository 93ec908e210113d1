# yaml-language-server: $schema=../../page.schema.json
title: planDraft.title
data:
  draft: { call: getPlanDraft }
body:
  - text:
      id: scheduled
      tone: info
      hide: draft.scheduled == null
      text:
        text: planDraft.scheduled
        values: { version: draft.scheduled.version, day: draft.scheduled.startsOn }
  - text:
      id: obstacles
      tone: danger
      hide: empty(draft.obstacles)
      value: "join(draft.obstacles, ' ')"
  - table:
      id: changes
      title: planDraft.draft
      record: draft
      rows: data.changes
      empty: planDraft.noChanges
      columns:
        text: { card: title }
      footer:
        changedBy: { hide: '!data.hasDraft' }
        changedAt: { hide: '!data.hasDraft' }
        inForce.mostPayable: { label: planDraft.mostPayableNow, format: percent }
        mostPayable: { format: percent, tone: "data.mostPayable > 100 ? 'danger' : null" }
      actions:
        - label: planDraft.publish
          look: primary
          disabled: '!empty(draft.obstacles) || (!draft.hasDraft && draft.scheduled == null)'
          dialog:
            body:
              - table:
                  id: published
                  rows: draft.changes
                  empty: planDraft.noChanges
                  columns:
                    text: { card: title }
              - form:
                  id: publish
                  call: publishPlanDraft
                  values: draft.settings
                  submit: planDraft.publish
                  fields:
                    startsOn: { initial: draft.today, help: planDraft.startsOnHelp }
                    replacesScheduled:
                      widget: checkbox
                      hide: draft.scheduled == null || form.startsOn > draft.scheduled.startsOn
                  then:
                    notify:
                      text: planDraft.published
                      values: { version: result.version, day: result.startsOn }
        - { label: planTrial.title, icon: chart-bar, go: /planTrial }
        - label: planDraft.discard
          look: danger
          hide: '!draft.hasDraft'
          confirm: planDraft.discardQuestion
          call: discardPlanDraft
          with: { revision: draft.settings.revision }
  - tabs:
      panes:
        levels:
          title: planTab.levels
          body:
            - text: { id: levelsAbout, text: planHelp.levels }
            # Each form sends the whole draft back, with the revision that it was filled from.
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: levels
                columns: 2
                fields:
                  levels:
                    span: 2
                    fields:
                      names: { label: planField.names }
                      price: {}
        direct:
          title: planTab.direct
          body:
            - text: { id: directAbout, text: planHelp.direct }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: direct
                columns: 2
                fields:
                  levels:
                    span: 2
                    label: planDraft.byLevel
                    settings: { fixed: true }
                    fields:
                      levelName: &levelName
                        computed: "pick(draft.levels, 'id', parent.id).name"
                      directRate: { label: planInput.directRate }
        spot:
          title: planTab.spot
          body:
            - text: { id: spotAbout, text: planHelp.spot }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: spot
                columns: 2
                fields:
                  spotRate: { label: planInput.spotRate }
                  levels:
                    span: 2
                    label: planDraft.byLevel
                    settings: { fixed: true }
                    fields:
                      levelName: *levelName
                      spotDepth: {}
        pairing:
          title: planTab.pairing
          body:
            - text: { id: pairingAbout, text: planHelp.pairing }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: pairing
                columns: 2
                fields:
                  levels:
                    span: 2
                    label: planDraft.byLevel
                    settings: { fixed: true }
                    fields:
                      levelName: *levelName
                      pairingRate: { label: planInput.pairingRate }
                      pairingCap: {}
        layer:
          title: planTab.layer
          body:
            - text: { id: layerAbout, text: planHelp.layer }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: layer
                columns: 2
                fields:
                  layerRate: { label: planInput.layerRate }
                  levels:
                    span: 2
                    label: planDraft.byLevel
                    settings: { fixed: true }
                    fields:
                      levelName: *levelName
                      layerDepth: {}
        leader:
          title: planTab.leader
          body:
            - text: { id: leaderAbout, text: planHelp.leader }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: leader
                columns: 2
                fields:
                  leaderRates: { label: planInput.generations, widget: rows }
                  levels:
                    span: 2
                    label: planDraft.byLevel
                    settings: { fixed: true }
                    fields:
                      levelName: *levelName
                      leaderDepth: {}
        welfare:
          title: planTab.welfare
          body:
            - text: { id: welfareAbout, text: planHelp.welfare }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: welfare
                columns: 2
                fields:
                  welfareLevels:
                    span: 2
                    fields:
                      names: { label: planField.names }
                      rate: { label: planInput.rate }
                      minDirects: {}
        service:
          title: planTab.service
          body:
            - text: { id: serviceAbout, text: planHelp.service }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: service
                columns: 2
                fields:
                  serviceRate: { label: planInput.serviceRate }
        repeat:
          title: planTab.repeat
          body:
            - text: { id: repeatAbout, text: planHelp.repeat }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: repeat
                columns: 2
                fields:
                  repeatRates: { label: planInput.generations, widget: rows }
        promotion:
          title: planTab.promotion
          body:
            - text: { id: promotionAbout, text: planHelp.promotion }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: promotion
                columns: 2
                fields:
                  promotions:
                    span: 2
                    fields:
                      from: {}
                      to: {}
                      rate: { label: planInput.rate }
        general:
          title: planTab.general
          body:
            - text: { id: generalAbout, text: planHelp.general }
            - form:
                call: savePlanDraft
                values: draft.settings
                submit: planDraft.save
                then: { notify: planDraft.saved }
                id: general
                columns: 2
                fields:
                  fundRate: { label: planInput.fundRate, help: planHelp.fundRate }
                  pvRatio: { label: planInput.pvRatio, help: planHelp.pvRatio }
                  taxRate: { label: planInput.taxRate, help: planHelp.taxRate }
                  taxAbove: { help: planHelp.taxAbove }
                  repeatShare: { label: planInput.repeatShare, help: planHelp.repeatShare }
