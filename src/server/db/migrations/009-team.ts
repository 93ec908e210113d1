export const team = /* sql */ `
-- Not compressed, so that a slice of an array is read without the rest.
create table team_arrays (
  tree text not null check (tree in ('placement', 'sponsor')),
  name text not null,
  numbers bytea not null,
  primary key (tree, name)
);
alter table team_arrays alter numbers set storage external;

create table team_arrivals (
  tree text not null check (tree in ('placement', 'sponsor')),
  member_id integer not null,
  above_id integer not null,
  anchor integer not null,
  depth integer not null,
  left_rank integer,
  primary key (tree, member_id)
);
create index on team_arrivals (tree, anchor) include (member_id, depth, left_rank);
create index on team_arrivals (tree) where left_rank is not null;

create table waiting_sums (closed_day date, sums bytea not null);
alter table waiting_sums alter sums set storage external;

create table waiting_changes (anchor integer not null, pv bigint not null);
create index on waiting_changes (anchor) include (pv);

create index joins_by_day on member_events (day, member_id) where type = 'join';
create index users_by_name_start on users (lower(name) text_pattern_ops);
`;
