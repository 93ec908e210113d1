# yaml-language-server: $schema=../../page.schema.json
title: planTrial.title
params: { from: string, to: string }
data:
  trial: { call: tryPlanDraft, with: { from: params.from, to: params.to } }
  draft: { call: getPlanDraft }
body:
  - text: { id: about, text: planTrial.about }
  - text: { id: noChanges, text: planDraft.noChanges, tone: info, hide: '!empty(draft.changes)' }
  - grid:
      body:
        - form:
            call: tryPlanDraft
            guard: false
            submit: planTrial.run
            fields:
              dates: { parts: [from, to], initial: 'trial == null ? null : [trial.from, trial.to]' }
            actions:
              - { label: planTrial.edit, go: /planSettings }
            then: { go: { to: /planTrial, with: { from: form.from, to: form.to } } }
        - table:
            id: changes
            hide: empty(draft.changes)
            rows: draft.changes
            columns:
              text: { card: title }
  - text: { id: noDays, text: planTrial.noDays, tone: warning, hide: trial != null }
  - stats:
      hide: trial == null
      record: trial
      items:
        currentRatio: { format: percent }
        draftRatio: { format: percent }
        total.difference: { signed: true }
        netPv: {}
  - grid:
      id: byAward
      hide: trial == null
      body:
        - chart:
            title: planTrial.byAward
            span: 2
            call: tryPlanDraft
            with: { from: params.from, to: params.to }
            rows: data.awards
            x: award
            series: { current: {}, draft: {} }
            kind: bar
        - table:
            id: awards
            span: 2
            record: trial
            rows: data.awards
            columns:
              award: { format: text, card: title }
              current: {}
              draft: {}
              difference: { signed: true, card: none }
            footer:
              paid: {}
              total.current: {}
              total.draft: {}
        - table:
            id: gains
            title: { text: planTrial.gains, values: { members: trial.gainers } }
            rows: trial.gains
            empty: planTrial.nobody
            columns: &member
              memberName: { card: title }
              memberNo: { card: subtitle }
              current: { card: none }
              draft: {}
              difference: { signed: true, tone: "row.difference > 0 ? 'success' : 'danger'" }
        - table:
            id: losses
            title: { text: planTrial.losses, values: { members: trial.losers } }
            rows: trial.losses
            empty: planTrial.nobody
            columns: *member
