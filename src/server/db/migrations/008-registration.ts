export const registration = /* sql */ `
create sequence member_numbers start 100001;

alter table profiles
  add avatar_id integer references files,
  add id_front_id integer references files,
  add id_back_id integer references files,
  add is_invited boolean not null default false,
  add invite_key text not null default upper(left(md5(gen_random_uuid()::text), 24));
create index on profiles (left(invite_key, 12));
-- Deleting a file looks for it in every table that could refer to it.
create index on profiles (avatar_id) where avatar_id is not null;
create index on profiles (id_front_id) where id_front_id is not null;
create index on profiles (id_back_id) where id_back_id is not null;

create table reserved_numbers (
  member_id integer primary key references members,
  member_no text not null unique
);

create table push_settings (
  user_id integer primary key references users,
  approvals boolean not null,
  shipments boolean not null,
  transfers boolean not null,
  language text not null
);

create table unmailed_notices (notice_id integer primary key references notices);

create table center_applications (
  id integer primary key references applications,
  center_no text not null,
  center_name text not null,
  remarks text not null
);
create trigger append_only before update or delete or truncate on center_applications
  execute function refuse_change();

-- A row stands from the application on, and goes if that is rejected or withdrawn.
create table centers (
  member_id integer primary key references members,
  center_no text not null constraint one_center_per_number unique,
  center_name text not null
);
`;
