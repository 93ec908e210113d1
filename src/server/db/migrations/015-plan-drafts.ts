export const planDrafts = /* sql */ `
create table plan_draft (
  only_row boolean primary key default true check (only_row),
  revision integer not null default 0,
  content jsonb,
  changed_at timestamptz,
  changed_by integer references users
);
insert into plan_draft default values;
`;
