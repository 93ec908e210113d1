// The steps of ledger/post.ts. In a function they take one round trip, and keep their plans.
export const posting = /* sql */ `
create function post_lines(
  posted_at timestamptz, posted_cause text, posted_reference text, lines json,
  out posted_id bigint, out lacking_kind text
) language plpgsql as $$
declare
  line entries;
  posted entries[];
begin
  for line in select * from json_populate_recordset(null::entries, lines) loop
    if line.member_id is null then
      null;
    elsif line.amount > 0 then
      insert into balances values (line.member_id, line.kind, line.account, line.amount)
      on conflict (member_id, kind, account) do update set amount = balances.amount + line.amount
      returning amount into line.balance;
    else
      update balances set amount = amount + line.amount
      where (member_id, kind, account) = (line.member_id, line.kind, line.account)
        and amount + line.amount >= 0
      returning amount into line.balance;
      if not found then
        lacking_kind := line.kind;
        return;
      end if;
    end if;
    posted := posted || line;
  end loop;

  -- Entries are numbered while their balances are locked, so their order is the balances' order.
  insert into postings (at, cause, reference) values (posted_at, posted_cause, posted_reference)
  returning id into posted_id;
  insert into entries (posting_id, member_id, kind, account, amount, balance)
  select posted_id, member_id, kind, account, amount, balance from unnest(posted);
end $$;
`;
